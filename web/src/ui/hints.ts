// Draws hints, and a solution with its steps.
import type { Expression, Hint } from "../engine/protocol";
import { words } from "../words/language";
import { h, styled } from "./dom";
import { equation, math, tree, treeWidth } from "./math";

export function hintText(hint: Hint): string {
  return hint.solution ? equation(hint.solution) : words.hint(hint);
}

/** The solution is left to worked(), which shows its steps. */
export function hintList(hints: Hint[]): HTMLElement | false {
  const items = hints.filter((hint) => !hint.solution).map((hint) => math(hintText(hint)));
  return items.length > 0 && h("ol", { class: "hints" }, ...items.map((item) => h("li", {}, item)));
}

/** The label of the button that gives `next`: nobody should see the solution by accident. */
export function hintLabel(next: Hint | undefined): string {
  return next?.code === "solution" ? words.labels.showSolution : words.labels.hint;
}

/** One that is drawn again stays as open or as shut as the visitor left it. */
export function worked(expression: Expression, id: string, startsOpen = true): HTMLElement {
  const earlier = document.getElementById(id)?.closest("details");
  const isOpen = earlier?.dataset.expression === expression.text ? earlier.open : startsOpen;
  const steps = expression.steps.map((step) => h("li", {}, math(step.text)));
  const figure = { class: "tree", role: "img", "aria-label": words.labels.tree, tabindex: 0 };
  const drawing = styled(h("div", figure, tree(expression.tree)), {
    width: treeWidth(expression.tree),
  });
  return h(
    "details",
    { class: "solution", "data-expression": expression.text, open: isOpen ? "" : undefined },
    h("summary", { id }, math(equation(expression))),
    h("div", { class: "working" }, h("ol", {}, ...steps), drawing),
  );
}
