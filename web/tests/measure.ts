// Prints how long the page takes from Enter to a laid-out verdict, over all 1,820 hands.
import { launch } from "./browser";
import { pageFile } from "./origin";
import { Tab } from "./tab";

const browser = await launch();
const profile = await browser.newProfile({ script: "", onError: console.error, onRequest() {} });
const tab = await Tab.load(profile, pageFile.href, "#solve?numbers=1+2+3+4");
await tab.sees("#verdict h2", "Yes");

const times = await tab.evaluate(async () => {
  const field = document.querySelector<HTMLInputElement>("#numbers")!;
  const verdict = document.querySelector<HTMLElement>("#verdict")!;
  const waiting: (() => void)[] = [];
  new MutationObserver(() => verdict.offsetHeight > 0 && waiting.pop()?.()).observe(verdict, {
    childList: true,
  });
  const taken = [];
  for (let a = 1; a <= 13; a++)
    for (let b = a; b <= 13; b++)
      for (let c = b; c <= 13; c++)
        for (let d = c; d <= 13; d++) {
          field.value = `${a} ${b} ${c} ${d}`;
          field.dispatchEvent(new Event("input", { bubbles: true }));
          // The typed cards are drawn before a person can press Enter.
          await new Promise((resolve) => setTimeout(resolve, 50));
          const start = performance.now();
          field.form!.requestSubmit();
          await new Promise<void>((resolve) => waiting.push(resolve));
          taken.push(performance.now() - start);
        }
  return taken.sort((left, right) => left - right);
});
await profile.close();
await browser.close();

const at = (share: number) => times[Math.floor(share * (times.length - 1))]!.toFixed(1);
console.log(
  `${times.length} hands: median ${at(0.5)} ms, 99th percentile ${at(0.99)}, most ${at(1)}`,
);
