// The present language, and the page's fixed labels in it.
import type { Failure } from "../engine/protocol";
import { operators, opOfSwitch } from "../ui/operators";
import { en, type Words } from "./en";
import { zh } from "./zh";

export type Label = keyof Words["labels"];

export let words: Words = en;

/** A rule's description: the language's own, or else the engine's. */
export function ruleText(flag: string): string {
  const rule = [...ABOUT.switches, ...ABOUT.limits].find((known) => known.flag === flag);
  return words.rules[flag] ?? rule?.description ?? flag;
}

/** The label of each field or option that is no rule. */
const fieldLabels: Record<string, Label> = {
  target: "target",
  targets: "targets",
  count: "count",
  deck: "deck",
  cards: "cardCount",
  large: "largeTiles",
  week: "firstWeek",
  weeks: "weeks",
  start: "earlierPuzzles",
  difficulty: "level",
  ops: "operators",
  fractions: "fractions",
  "needs-fractions": "needsFractions",
  "needs-wider": "needsWider",
  needs: "needsWider",
};

/** What the page calls a field, or an option or a rule of the engine. */
export function fieldName(field: string): string {
  const op = opOfSwitch.get(field);
  const label = op ? operators[op].name : fieldLabels[field];
  return label ? words.labels[label] : ruleText(field);
}

/** The engine names options by their flags. Those become the labels that the visitor sees. */
export function failureText({ code, message, values, field }: Failure): string {
  const named = { ...values };
  for (const key of ["rule", "choice", "other"]) named[key] &&= fieldName(named[key]);
  const reason = words.errors[code]?.(named) ?? words.otherError(message);
  const isNamed = field && !["numbers", "ops"].includes(field);
  return words.failure(reason, isNamed ? fieldName(field) : "");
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
