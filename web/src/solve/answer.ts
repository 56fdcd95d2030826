// Draws what Solve has found: the verdict, hints, solutions and the map of targets.
import type { Fields, Solved, Targets, Value } from "../engine/protocol";
import { valueAsTyped } from "../engine/typed";
import { byId, type Child, enable, fill, h } from "../ui/dom";
import { hintLabel, hintList, hintText, worked } from "../ui/hints";
import { math } from "../ui/math";
import { proofText, rulesText } from "../ui/rules";
import { words } from "../words/language";
import type { Shown } from "./state";

function verdict(solved: Solved, fields: Fields): HTMLElement {
  const { expression, level, cards_used, limits } = solved;
  const target = valueAsTyped(solved.target, fields.target);
  const fewest = cards_used && words.fewest(cards_used, proofText(limits, "shorter"));
  const proof = expression ? fewest : proofText(limits);
  return h(
    "div",
    { class: expression ? "verdict good" : "verdict bad" },
    h("h2", {}, math(expression ? words.solvable(target) : words.unsolvable(target))),
    h("p", {}, rulesText(fields)),
    level && h("p", {}, words.difficulty(words.labels[level])),
    !!proof && h("p", {}, math(proof)),
  );
}

function help(fields: Fields, shown: Partial<Shown>): Child[] {
  const { solved, hints = [], solutions = [], hasMoreSolutions = false } = shown;
  const nearest = solved?.nearest?.expression;
  if (nearest) return [h("h3", {}, words.nearest(nearest.value)), worked(nearest, "nearest")];
  const given = hints.slice(0, Number(fields.hints));
  const solution = given.at(-1)?.solution;
  return [
    hintList(given),
    solution && worked(solution, "hinted"),
    solutions.length > 0 && h("h3", {}, words.solutions(solutions.length, hasMoreSolutions)),
    ...solutions.map((expression, index) => worked(expression, `solution-${index}`, index === 0)),
  ];
}

function mapCells({ reachable, unreachable }: Targets, target?: Value): HTMLElement[] {
  const targets = [...reachable, ...unreachable].sort((left, right) => +left - +right);
  return targets.map((value) => {
    const canBeMade = reachable.includes(value);
    const name = canBeMade ? words.solvable(value) : words.unsolvable(value);
    const cell = { id: `target-${value}`, value, "aria-label": name };
    const state = { class: canBeMade ? "can" : undefined, "aria-current": value === target };
    return h("button", { ...cell, ...state }, value);
  });
}

function drawMap(fields: Fields, { solved, map }: Partial<Shown>): void {
  // While the next hundred is sought, the last one keeps its room.
  if (!map && fields.map && !fields.draft) return;
  byId("map").hidden = !map;
  byId("solve-map").setAttribute("aria-expanded", String(!!map));
  if (!map) return;
  const cells = mapCells(map, solved?.target);
  const [first, last] = [cells[0]?.textContent ?? "", cells.at(-1)?.textContent ?? ""];
  fill("map-title", words.targetsMade(map.reachable.length, first, last));
  fill("map-cells", ...cells);
  const hasOpenGaps = map.limits && map.unreachable.length > 0;
  fill("map-proof", hasOpenGaps && math(words.forTheGaps(proofText(map.limits))));
  byId("map-cells").dataset.digits = String(last.length);
  enable("map-lower", Number(fields.map) > 1);
}

export function drawAnswer(fields: Fields, shown: Partial<Shown>): void {
  const { solved, hints, solutions = [] } = shown;
  const hintsGiven = Number(fields.hints);
  fill("verdict", solved && verdict(solved, fields));
  byId("asks").hidden = !solved;
  byId("solve-hint").hidden = byId("solve-all").hidden = !solved?.expression;
  fill("solve-hint", hintLabel(hints?.[Math.min(hintsGiven, hints.length - 1)]));
  enable("solve-hint", !hints || hintsGiven < hints.length);
  enable("solve-all", solutions.length === 0);
  drawMap(fields, shown);
  fill("help", ...help(fields, shown));
  byId("solve-more").hidden = !shown.hasMoreSolutions;
  const latest = hints?.[hintsGiven - 1];
  fill("solve-news", latest && hintText(latest));
}
