// The Worksheet view.
import type { Failure, Fields } from "../engine/protocol";
import { randomSeed } from "../play/settings";
import { View } from "../state/view";
import { byId, enable, fill, h, onSubmit, reveal } from "../ui/dom";
import { onEdit } from "../ui/form";
import { failureNote, type Remedy } from "../ui/notice";
import { offer, remedyFor } from "../ui/remedy";
import { words } from "../words/language";
import { fitControls, sheetControls } from "./form";
import { pages } from "./pages";
import { printOn } from "./paper";
import { keepRules, rulesOf, rulesOfGame } from "./rules";
import { changeToFit, earlierWeeks, evenStart, seriesNotes, startOf } from "./series";
import { complete, derive, hasRevisedLevel, isClassicGame, paperOf, schema } from "./state";
import type { Shown } from "./state";

const form = byId<HTMLFormElement>("worksheet-form");
/** These do not choose the puzzles, so they must leave the levels of a link as they are. */
const withinSeries = ["kind", "paper", "count", "week", "weeks", "start"];
/** The keystrokes that fill one field are one change, made to the sheet as it was `from`. */
let beingTyped: { input: HTMLInputElement; from: Fields; leftAs: Fields } | null = null;

const view: View<Shown> = new View<Shown>({
  name: "worksheet",
  schema,
  resumes: true,
  hasNoticeFarFromForm: true,
  complete,
  derive,
  draw,
  inForm: (fields) => ({ ...fields, paper: paperOf(fields), start: startOf(fields) }),
  remedy,
});
export const worksheetView = view;

function draw(fields: Fields, shown: Partial<Shown>): void {
  const sheet = pages(fields, shown);
  const shortfall = shown.dealt?.shortfall;
  const isNewSheet = view.foreignLink?.seed === "" && fields.kind !== "targets";
  const note = (text: string) => h("p", { class: "note" }, text);
  fitControls(fields);
  fill(
    "sheet-notes",
    isNewSheet && note(words.labels.linkHasNoSeed),
    !!view.foreignLink?.seed && hasRevisedLevel(fields) && note(words.labels.linkHasOldLevel),
    shortfall && failureNote(shortfall, "note", remedy(shortfall)),
    ...seriesNotes(fields, shown.dealt?.sheets).map(note),
    shown.targets?.reachable.length === 0 && note(words.labels.noTargets),
  );
  fill("pages", ...sheet);
  printOn(paperOf(fields));
  enable("print", sheet.length > 0);
}

function change(changes: Fields, from = view.fields): void {
  keepRules(from);
  const rules = changes.kind && rulesOf(changes.kind);
  const fields = { ...from, ...rules, ...earlierWeeks(from, changes), ...changes };
  const isSameSeries = Object.keys(changes).every((name) => withinSeries.includes(name));
  if (!isSameSeries) fields.fitted = fields.difficulty && !isClassicGame(fields) ? "on" : "";
  keepRules(fields);
  void view.edit(fields, from === view.fields ? "new" : "same");
}

function remedy(failure: Failure): Remedy | undefined {
  const { fields } = view;
  const { choice, would_work, available } = failure.values;
  if (failure.code === "unknown_start") {
    const apply = () => change({ start: evenStart(view.fields) });
    return { label: words.eachWeekHad(fields.count!), apply };
  }
  // The engine's `count` is that of the whole series.
  if (choice === "count") {
    const fitting = changeToFit(Number(would_work), fields);
    return fitting && offer(fitting, change);
  }
  const offered = remedyFor(failure, schema, fields, change);
  return offered && { ...offered, available };
}

async function printSheet(): Promise<void> {
  // After the work under way, so that one press prints what has just been typed.
  if (view.element.hasAttribute("data-busy")) await view.act();
  if (byId("pages").hasChildNodes()) print();
  else reveal("worksheet-notice");
}

form.append(...sheetControls());
onEdit(form, "input", (changes, input) => {
  const earlier = beingTyped?.input === input && beingTyped.leftAs === view.fields && beingTyped;
  const from = earlier ? earlier.from : view.fields;
  change(changes, from);
  beingTyped = input.type === "text" ? { input, from, leftAs: view.fields } : null;
});
onSubmit(form, () => {});
byId("print").onclick = printSheet;
byId("shuffle").onclick = () => view.edit({ seed: randomSeed() }, "new");
byId("four-fours").onclick = () =>
  change({ ...rulesOfGame("four-fours"), numbers: "4 4 4 4", targets: "0..100" });
byId("year-game").onclick = () => {
  const numbers = [...String(new Date().getFullYear())].join(" ");
  change({ ...rulesOfGame("year-game"), numbers, targets: "1..100" });
};
