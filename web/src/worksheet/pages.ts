// Lays a worksheet out in pages. The preview is the very pages that print.
import type { Deal, Expression, Fields, Targets, Value } from "../engine/protocol";
import { toCode } from "../state/code";
import { levels, sharedFields } from "../state/schema";
import { type Child, h, styled } from "../ui/dom";
import { equation, math, widthOf, withBars } from "../ui/math";
import { operatorsText, proofText, widerSwitches } from "../ui/rules";
import { type Label, ruleText, words } from "../words/language";
import { allowsIrrational, paperOf, schema, sheetSwitches, type Shown } from "./state";

const itemsOnPage = { problems: 20, targets: 26, cutouts: 12, key: 30, "left-out": 1 };
/** How many characters of the targets that were left out fit in a key's head, and on a page. */
const roomForLeftOut = { head: 200, page: 3500 };

interface Section {
  kind: keyof typeof itemsOnPage;
  items: HTMLElement[];
  head: () => Child[];
}

function inGroupsOf<T>(size: number, items: T[]): T[][] {
  const length = Math.ceil(items.length / size);
  return Array.from({ length }, (_, group) => items.slice(group * size, (group + 1) * size));
}

const blank = () => h("span", { class: "blank" });
const fillIn = (label: string) => h("span", { class: "fill-in" }, label, blank());
const numbered = (index: number, ...content: Child[]) =>
  h("li", { "data-number": index + 1 }, h("div", {}, ...content));

function boxes(numbers: Value[]): HTMLElement {
  const row = numbers.map((value) => h("span", { class: "box" }, math(value)));
  const length = numbers.reduce((sum, value) => sum + Math.max(2, widthOf(value)) + 1.5, 0);
  return styled(h("span", { class: "boxes" }, ...row), { length });
}

function answerLine(target: Value): HTMLElement {
  return h("span", { class: "line" }, blank(), math(`= ${target}`));
}

function solutionLine(solution: Expression): HTMLElement {
  const line = math(equation(solution));
  line.className = "sum";
  return styled(line, { length: equation(solution).replaceAll("sqrt", "").length });
}

/** A card to cut out. It has a dot for each level, up to its own. */
function cutout({ numbers, target, level }: Deal, index: number): HTMLElement {
  const faces = numbers.map((value, place) => styled(h("b", {}, math(value)), { place }));
  const dots = Array.from({ length: levels.indexOf(level) + 1 }, () => h("i"));
  const card = numbered(
    index,
    h("span", { class: "aim" }, math(target)),
    ...faces,
    h("span", { class: "dots", role: "img", "aria-label": words.labels[level] }, ...dots),
  );
  return styled(card, { cards: numbers.length, digits: Math.max(...numbers.map(widthOf)) });
}

/** The rules of the sheet, in a pupil's words. */
function task(fields: Fields): HTMLElement {
  const isOn = (name: string) => !!fields[name];
  const inSentence = ["subset", "no-brackets", "no-negatives", ...widerSwitches];
  const others = sheetSwitches.filter((name) => isOn(name) && !inSentence.includes(name));
  const otherRules = others.map(ruleText);
  const text = words.sheetTask({
    ops: operatorsText(fields.ops),
    mayLeaveNumbers: isOn("subset"),
    hasBrackets: !isOn("no-brackets"),
    hasFractions: fields.fractions !== "no",
    wider: widerSwitches.filter(isOn),
    otherRules: allowsIrrational(fields) ? [words.labels.irrational, ...otherRules] : otherRules,
  });
  return h("p", {}, ...withBars(text));
}

const keyHead = (title: string, note = words.labels.otherAnswers) => [
  h("h2", {}, title),
  h("p", {}, note),
];

function dealSections(fields: Fields, sheets: Deal[][]): Section[] {
  const { labels } = words;
  const firstWeek = Number(fields.week) || 1;
  const isSeries = sheets.length > 1 || firstWeek > 1;
  const inWeek = (title: string, sheet: number) =>
    isSeries ? `${title} · ${words.week(firstWeek + sheet)}` : title;
  const targets = new Set(sheets.flat().map(({ target }) => target));
  const title = targets.size === 1 ? words.sheetTitle([...targets].join()) : labels.makeTheTarget;

  const problems = sheets.map((deals, sheet): Section => {
    const heading = () => h("h2", {}, inWeek(title, sheet));
    if (fields.kind === "cards") {
      return { kind: "cutouts", items: deals.map(cutout), head: () => [heading(), task(fields)] };
    }
    return {
      kind: "problems",
      items: deals.map((deal, index) =>
        numbered(index, boxes(deal.numbers), answerLine(deal.target)),
      ),
      head: () => [heading(), fillIn(labels.name), fillIn(labels.date), task(fields)],
    };
  });
  const keys = sheets.map((deals, sheet): Section => {
    const items = deals.map(({ numbers, solution }, index) =>
      numbered(index, h("div", { class: "hand" }, numbers.join(" ")), solutionLine(solution)),
    );
    return { kind: "key", items, head: () => keyHead(inWeek(labels.answerKey, sheet)) };
  });
  return [...problems, ...keys];
}

/** Pages that name the targets that were left out. */
function leftOutSection(targets: Value[]): Section {
  const widest = Math.max(...targets.map((target) => `${target}, `.length));
  const lists = inGroupsOf(Math.floor(roomForLeftOut.page / widest), targets);
  return {
    kind: "left-out",
    items: lists.map((list) => h("li", {}, words.leftOut(list))),
    head: () => [h("h2", {}, words.labels.answerKey)],
  };
}

function targetSections(fields: Fields, targets: Targets): Section[] {
  const { numbers, reachable, unreachable, limits, expressions = [] } = targets;
  const { labels } = words;
  if (reachable.length === 0) return [];
  const leftOut = unreachable.length > 0 ? words.leftOut(unreachable) : "";
  const fitsInHead = unreachable.join(", ").length <= roomForLeftOut.head;
  return [
    {
      kind: "targets",
      items: reachable.map((target) => h("li", {}, answerLine(target))),
      head: () => [
        h("h2", {}, labels.makeTheTarget),
        fillIn(labels.name),
        fillIn(labels.date),
        h("p", { class: "given" }, boxes(numbers)),
        task(fields),
      ],
    },
    {
      kind: "key",
      items: expressions.map((solution) => h("li", {}, solutionLine(solution))),
      head: () => [
        ...keyHead(labels.answerKey, labels.otherAnswers + (fitsInHead ? leftOut : "")),
        leftOut && limits && h("p", {}, math(words.forTheGaps(proofText(limits)))),
      ],
    },
    ...(fitsInHead ? [] : [leftOutSection(unreachable)]),
  ];
}

export function pages(fields: Fields, { dealt, targets }: Partial<Shown>): HTMLElement[] {
  const sections = targets
    ? targetSections(fields, targets)
    : dealSections(fields, dealt?.sheets ?? []);
  const level = words.labels[(fields.difficulty || "mixed") as Label];
  const code = toCode("worksheet", sharedFields(schema, fields));
  const footer = () =>
    h(
      "footer",
      {},
      h("span", {}, targets ? "make24" : `make24 · ${level}`),
      h("span", {}, `${words.labels.code} `, h("span", { class: "code" }, code)),
    );
  return sections.flatMap(({ kind, items, head }) => {
    const size = itemsOnPage[kind];
    return inGroupsOf(size, items).map((group, index) => {
      const list = h("ol", { start: index * size + 1 }, ...group);
      const page = h(
        "article",
        { class: `page ${kind}` },
        h("header", {}, ...head()),
        list,
        footer(),
      );
      return h("div", { class: `paper ${paperOf(fields)}` }, page);
    });
  });
}
