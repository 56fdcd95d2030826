// The present language, and the page's fixed labels in it.
import { en, type Words } from "./en";
import { zh } from "./zh";

export type Label = keyof Words["labels"];

export let words: Words = en;

/** A rule's description: the language's own, or else the engine's. */
export function ruleText(flag: string): string {
  const rule = [...ABOUT.switches, ...ABOUT.limits].find((known) => known.flag === flag);
  return words.rules[flag] ?? rule?.description ?? flag;
}

/** Takes the first of `tags`, such as `zh-TW`, that the page speaks, or else English. */
export function speak(tags: readonly string[]): void {
  words = tags.find((tag) => /^(en|zh)\b/i.test(tag))?.match(/^zh/i) ? zh : en;
  document.documentElement.lang = words.tag;
  const each = (kind: string, apply: (element: HTMLElement, key: Label) => void) => {
    for (const element of document.querySelectorAll<HTMLElement>(`[data-${kind}]`)) {
      apply(element, element.dataset[kind] as Label);
    }
  };
  each("text", (element, key) => (element.textContent = words.labels[key]));
  each("label", (element, key) => element.setAttribute("aria-label", words.labels[key]));
  each("title", (element, key) => (element.title = words.labels[key]));
  each("placeholder", (element, key) => element.setAttribute("placeholder", words.labels[key]));
  each("rule", (element, flag) => (element.textContent = ruleText(flag)));
}
