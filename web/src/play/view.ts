// The Play view: passes taps, keys and the passing of time to the game.
import type { Fields, Op, Table } from "../engine/protocol";
import { hasOtherGame, linkForGame } from "../projector/state";
import { afterTick } from "../state/clock";
import { View } from "../state/view";
import { byId, isInView, onSubmit, reveal } from "../ui/dom";
import { onEdit } from "../ui/form";
import { remedyFor } from "../ui/remedy";
import { words } from "../words/language";
import * as actions from "./actions";
import { advance, keyOf, progressOf, today } from "./progress";
import { fitSettings, settingControls, settingsSchema } from "./settings";
import { begin, complete, deal, derive, isClockStopped, isTimeUp, nearMiss } from "./state";
import { noPuzzle, schema, setTurn, type Shown } from "./state";
import { leave, maySetUp, touch } from "./streak";
import { drawScore, drawTable, type Handlers } from "./table";

const form = byId<HTMLFormElement>("play-form");
const typed = byId<HTMLInputElement>("typed");
const declared = byId<HTMLInputElement>("declared");
/** Settings take effect when they have dealt a puzzle. Until then they are only in the form. */
let wanted: { settings: Fields; over: Fields } | null = null;

function wantedSettings(): Fields {
  const isWanted = wanted?.over === view.fields && view.failure?.code !== "cancelled";
  return isWanted ? wanted!.settings : {};
}

const inForm = (fields: Fields): Fields => ({ ...fields, ...wantedSettings() });

const view: View<Shown> = new View<Shown>({
  name: "play",
  schema,
  resumes: true,
  hasNoticeFarFromForm: true,
  complete,
  derive,
  draw(fields, shown) {
    drawTable(fields, shown, handlers);
    fitSettings("play-form", inForm(fields));
    byId("on-projector").setAttribute("href", linkForGame(fields));
  },
  inForm,
  remedy: (failure) => remedyFor(failure, settingsSchema, inForm(view.fields), setUp),
});
export const playView = view;

/** Does something to the game on the table, unless that is over, or gone when its turn comes. */
function inGame(action: (fields: Fields, table: Table) => Promise<void>): Promise<void> {
  const { fields } = view;
  return view.act(async () => {
    const { table } = view.shown;
    wanted = null;
    if (fields !== view.fields || table?.solution !== null) return;
    await action(fields, table);
  });
}

const handlers: Handlers = {
  card: (place) => void inGame((fields, table) => actions.pickCard(fields, table, place)),
  op: (op) => void inGame((fields, table) => actions.pickOp(fields, table, op)),
  leaveDeadEnd() {
    byId("hint").focus();
    void inGame((fields, table) => actions.undo(fields, table, view.shown.advice?.moves_too_many));
  },
};

function next(): Promise<void> {
  if (!view.shown.table) view.interrupt();
  return view.act(async () => {
    const { fields } = view;
    wanted = null;
    const changes = await leave(fields, !!view.shown.table);
    if (changes) void view.edit(changes, fields.numbers ? "new" : "same");
  });
}

/** Deals by other settings. */
function setUp(changes: Fields): Promise<void> {
  const request = { settings: { ...wantedSettings(), ...changes }, over: view.fields };
  wanted = request;
  view.foreignLink = null;
  view.interrupt();
  return view.act(async () => {
    const { fields } = view;
    const settings = { ...fields, ...request.settings, ...noPuzzle };
    const puzzle = { ...settings, ...(await deal(settings)) };
    if (wanted !== request || fields !== view.fields) return;
    wanted = null;
    if (!(await maySetUp(fields))) return;
    begin(puzzle);
    void view.edit(puzzle, fields.numbers ? "new" : "same");
  });
}

/** Scrolls to the table once the work under way has drawn it. */
async function revealTable(): Promise<void> {
  await view.act();
  reveal("table");
}

function isClockRunning(fields: Fields, table: Table): boolean {
  const { seconds, touched } = progressOf(fields);
  const hasBeenSeen = seconds > 0 || touched || isInView("cards");
  const isOver = isClockStopped(fields, table) || isTimeUp(fields, table);
  return hasBeenSeen && !isOver && !document.querySelector("dialog[open]");
}

function tick(): void {
  const { fields, shown } = view;
  const { table } = shown;
  if (!table || document.hidden || view.element.hidden) return;
  // The date may change even when the clock stands.
  if (!isClockRunning(fields, table)) return drawScore(fields, table);
  advance(fields, { seconds: afterTick(keyOf(fields), progressOf(fields).seconds) });
  if (!isTimeUp(fields, table)) return drawScore(fields, table);
  touch(fields);
  setTurn(fields, {});
  view.draw();
}

function onKey(event: KeyboardEvent): void {
  const isTyping = event.target instanceof HTMLInputElement;
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key === "x" ? "*" : event.key;
  if (key === "Backspace") byId("undo").click();
  else if (view.shown.table?.operators.some(({ op }) => op === key)) handlers.op(key as Op);
  else return;
  event.preventDefault();
}

form.prepend(...settingControls("play-options"));
onEdit(form, "change", async (changes, input) => {
  const before = view.fields;
  await setUp(changes);
  // Under More options one change seldom comes alone, so there the form stays in view.
  if (view.fields !== before && !input.closest("details")) await revealTable();
});
onSubmit(form, () => {});
byId("table").onkeydown = onKey;
byId("undo").onclick = () => inGame(actions.undo);
byId("hint").onclick = () => inGame(actions.hint);
byId("next").onclick = next;
byId("on-projector").onclick = (event) => {
  if (hasOtherGame(view.fields) && !confirm(words.labels.replaceGameQuestion))
    event.preventDefault();
};
byId("again").onclick = async () => {
  await view.act(() => actions.playAgain(view.fields));
  byId("card-0").focus();
};
byId("daily").onclick = async () => {
  if (view.fields.daily !== today()) {
    await view.edit({ ...noPuzzle, daily: today() }, "new");
  }
  reveal("table");
};
typed.oninput = () => {
  advance(view.fields, { draft: typed.value });
  if (view.shown.table) touch(view.fields);
};
onSubmit(byId("typed-form"), async () => {
  const answer = typed.value;
  await inGame((fields, table) => actions.answer(fields, table, answer));
  reveal(byId("feedback").textContent ? "feedback" : "prompt");
});
onSubmit(byId("declare-form"), () => {
  const number = declared.value.trim();
  declared.value = "";
  return inGame((fields, table) =>
    actions.declare(fields, table, number || nearMiss(fields, table)),
  );
});
setInterval(tick, 1000);
