// The parts of the forms. Their words are filled in by speak().
import type { Label } from "../words/language";
import { type Child, h } from "./dom";

export const label = (key: Label) => h("span", { "data-text": key });

/** Not a fieldset: in opened details WebKit counts its legend twice, until a tap moves it all. */
export const group = (legend: Label, kind: string, ...controls: Child[]) =>
  h("div", { class: kind, role: "group", "data-label": legend }, label(legend), ...controls);

/** One of several values, side by side. */
export function choice(name: string, legend: Label, options: [string, Child][]): HTMLElement {
  const option = ([value, face]: [string, Child]) =>
    h("label", {}, h("input", { type: "radio", name, value }), face);
  return group(legend, "segments", ...options.map(option));
}

/** Options whose values are the keys of their labels. */
export const worded = (values: readonly Label[]) =>
  values.map((value): [string, Child] => [value, label(value)]);

export const literal = (...values: string[]) =>
  values.map((value): [string, Child] => [value, value]);

export function textField(name: string, title: Label, more: Record<string, string> = {}) {
  const input = h("input", { name, spellcheck: false, autocapitalize: "off", ...more });
  return h("label", {}, label(title), input);
}

export const fieldRow = (...fields: Child[]) => h("div", { class: "fields even" }, ...fields);

export const tick = (name: string, title: Child, more: Record<string, string> = {}) =>
  h("label", { class: "switch" }, h("input", { type: "checkbox", name, ...more }), title);

/** Controls that stay folded away until they are wanted. */
export const folded = (id: string, title: Label, ...controls: Child[]) =>
  h(
    "details",
    { id, class: "more" },
    h("summary", {}, label(title)),
    h("div", { class: "stack" }, ...controls),
  );
