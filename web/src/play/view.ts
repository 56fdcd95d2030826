// The Play view: passes taps, keys and the passing of time to the game.
import type { Fields, Op, Table } from "../engine/protocol";
import { afterTick } from "../state/clock";
import { View } from "../state/view";
import { byId, onSubmit, reveal } from "../ui/dom";
import { onEdit } from "../ui/form";
import { remedyFor } from "../ui/remedy";
import * as actions from "./actions";
import { advance, keyOf, progressOf, today } from "./progress";
import { dealOne, settingControls } from "./settings";
import { complete, dailySettings, derive, isKnownImpossible, isTimeUp } from "./state";
import { nearMiss, noPuzzle, schema, type Shown } from "./state";
import { drawClock, drawTable, type Handlers } from "./table";

const form = byId<HTMLFormElement>("play-form");
const typed = byId<HTMLInputElement>("typed");
const declared = byId<HTMLInputElement>("declared");

const view: View<Shown> = new View<Shown>({
  name: "play",
  schema,
  resumes: true,
  complete,
  derive,
  draw: (fields, shown) => drawTable(fields, shown, handlers),
  // Settings that were turned down in the middle of a game are gone, and need no remedy.
  remedy: (failure) => (view.shown.table ? undefined : remedyFor(failure, schema, dealNext)),
});
export const playView = view;

/** Does something to the game on the table, unless that is over, or gone when its turn comes. */
function inGame(action: (fields: Fields, table: Table) => Promise<void>): Promise<void> {
  const { fields } = view;
  return view.act(async () => {
    const { table } = view.shown;
    if (fields === view.fields && table?.solution === null) await action(fields, table);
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

/** Leaving a puzzle unsolved for a new one is a skip, whichever control asks for it. */
async function mayLeave(settings?: Fields): Promise<boolean> {
  const { fields, shown } = view;
  if (shown.table?.solution !== null || isKnownImpossible(shown)) return true;
  if (settings && actions.isStreakAtStake(fields)) {
    // Settings that deal nothing fail here, before they cost the streak.
    view.foreignLink = null;
    await dealOne({ ...fields, ...settings }, {});
  }
  return fields === view.fields && actions.giveUp(fields, "skipped");
}

function dealNext(settings?: Fields): Promise<void> {
  if (!view.shown.table) view.interrupt();
  return view.act(async () => {
    if (!(await mayLeave(settings))) return;
    void view.edit({ ...settings, ...noPuzzle }, view.fields.numbers ? "new" : "same");
  });
}

function tick(): void {
  const { fields, shown } = view;
  const { table } = shown;
  const isAway = document.hidden || view.element.hidden || document.querySelector("dialog[open]");
  if (isAway || table?.solution !== null || table.declared || isTimeUp(fields, table)) return;
  advance(fields, { seconds: afterTick(keyOf(fields), progressOf(fields).seconds) });
  if (isTimeUp(fields, table)) view.draw();
  else drawClock(fields, table);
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
onEdit(form, "change", dealNext);
onSubmit(form, () => {});
byId("table").onkeydown = onKey;
byId("undo").onclick = () => inGame(actions.undo);
byId("hint").onclick = () => inGame(actions.hint);
byId("next").onclick = () => dealNext();
byId("daily").onclick = async () => {
  if (view.fields.daily !== today()) {
    await view.edit({ ...dailySettings, ...noPuzzle, daily: today() }, "new");
  }
  reveal("table");
};
typed.oninput = () => advance(view.fields, { draft: typed.value });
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
