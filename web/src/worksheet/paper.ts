// Tells the browser which paper to print on. Firefox heeds only an @page rule with no name,
// and no selector can choose among those, so the one rule is rewritten.

const styles = document.styleSheets[0]!;
const place = styles.insertRule("@page {}", styles.cssRules.length);

export function printOn(paper: string): void {
  styles.deleteRule(place);
  styles.insertRule(`@page { size: ${paper}; margin: 0 }`, place);
}
