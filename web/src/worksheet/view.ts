// The Worksheet view.
import type { Failure, Fields } from "../engine/protocol";
import { randomSeed } from "../play/settings";
import { type Entry, View } from "../state/view";
import { byId, enable, fill, h, onSubmit, reveal } from "../ui/dom";
import { onEdit } from "../ui/form";
import { failureNote, type Remedy } from "../ui/notice";
import { offer, remedyFor } from "../ui/remedy";
import { words } from "../words/language";
import { fitControls, sheetControls } from "./form";
import { pages } from "./pages";
import { printOn } from "./paper";
import { keepRules, rulesOf, rulesOfGame } from "./rules";
import { changeToFit, startAfter, startOf } from "./series";
import { complete, derive, hasRevisedLevel, isClassicGame, paperOf, schema } from "./state";
import type { Shown } from "./state";

const form = byId<HTMLFormElement>("worksheet-form");
/** These do not choose the puzzles, so they must leave the levels of a link as they are. */
const withinSeries = ["kind", "paper", "count", "week", "weeks"];
/** The keystrokes that fill one field make one entry in the history. */
let beingTyped: { input: HTMLInputElement; leftAs: Fields } | null = null;
/** The sheet that somebody may have on paper, and what the form has made of it since. */
let series: { issued: Fields; leftAs: Fields } | null = null;

const view: View<Shown> = new View<Shown>({
  name: "worksheet",
  schema,
  resumes: true,
  hasNoticeFarFromForm: true,
  complete,
  derive,
  draw,
  inForm: (fields) => ({ ...fields, paper: paperOf(fields) }),
  remedy,
});
export const worksheetView = view;

function draw(fields: Fields, shown: Partial<Shown>): void {
  const sheet = pages(fields, shown);
  const shortfall = shown.dealt?.shortfall;
  const isNewSheet = view.foreignLink?.seed === "" && fields.kind !== "targets";
  const { wanted, found } = (shortfall ?? view.failure)?.values ?? {};
  const lastWeek = (Number(fields.week) || 1) + (Number(fields.weeks) || 1) - 1;
  const isUsedUp = Number(found) > 0 && Number(found) <= startOf(fields);
  const note = (text: string) => h("p", { class: "note" }, text);
  fitControls(fields);
  fill(
    "sheet-notes",
    isNewSheet && note(words.labels.linkHasNoSeed),
    !!view.foreignLink?.seed && hasRevisedLevel(fields) && note(words.labels.linkHasOldLevel),
    shortfall && failureNote(shortfall, "note", remedy(shortfall)),
    wanted && lastWeek > 1 && note(words.seriesTakes(lastWeek, Number(wanted))),
    isUsedUp && note(words.labels.seriesIsUsedUp),
    shown.targets?.reachable.length === 0 && note(words.labels.noTargets),
  );
  fill("pages", ...sheet);
  printOn(paperOf(fields));
  enable("print", sheet.length > 0);
}

function change(changes: Fields, entry: Entry = "new"): void {
  const before = view.fields;
  keepRules(before);
  const fields = { ...before, ...(changes.kind && rulesOf(changes.kind)), ...changes };
  const isSameSeries = Object.keys(changes).every((name) => withinSeries.includes(name));
  if (!isSameSeries) fields.fitted = fields.difficulty && !isClassicGame(fields) ? "on" : "";
  const issued = series?.leftAs === before ? series.issued : before;
  fields.start = startAfter(issued, fields);
  keepRules(fields);
  void view.edit(fields, entry);
  series = { issued, leftAs: view.fields };
}

/** The engine's `count` is that of the whole series. */
function remedy(failure: Failure): Remedy | undefined {
  const { choice, would_work } = failure.values;
  if (choice !== "count") return remedyFor(failure, schema, view.fields, change);
  const fitting = changeToFit(Number(would_work), view.fields);
  return fitting && offer(fitting, change);
}

async function printSheet(): Promise<void> {
  // After the work under way, so that one press prints what has just been typed.
  if (view.element.hasAttribute("data-busy")) await view.act();
  if (byId("pages").hasChildNodes()) print();
  else reveal("worksheet-notice");
}

form.append(...sheetControls());
onEdit(form, "input", (changes, input) => {
  const goesOn = beingTyped?.input === input && beingTyped.leftAs === view.fields;
  change(changes, goesOn ? "same" : "new");
  beingTyped = input.type === "text" ? { input, leftAs: view.fields } : null;
});
onSubmit(form, () => {});
addEventListener("beforeprint", () => (series = null));
byId("print").onclick = printSheet;
byId("shuffle").onclick = () => view.edit({ seed: randomSeed() }, "new");
byId("four-fours").onclick = () =>
  change({ ...rulesOfGame("four-fours"), numbers: "4 4 4 4", targets: "0..100" });
byId("year-game").onclick = () => {
  const numbers = [...String(new Date().getFullYear())].join(" ");
  change({ ...rulesOfGame("year-game"), numbers, targets: "1..100" });
};
