// The projector view. A clicker has just two keys, so those two lead through a whole round.
import type { Fields } from "../engine/protocol";
import { randomSeed, settingControls, settingsSchema } from "../play/settings";
import { afterTick } from "../state/clock";
import { saved } from "../state/storage";
import { View } from "../state/view";
import { choice, label, literal } from "../ui/controls";
import { byId, h, onSubmit, reveal } from "../ui/dom";
import { onEdit } from "../ui/form";
import { remedyFor } from "../ui/remedy";
import { words } from "../words/language";
import { drawClock, drawStage } from "./stage";
import { changeTeam, clockOf, complete, derive, isTimeUp, schema, setClock } from "./state";
import { firstRound, type Shown, stages } from "./state";

const mostTeams = 6;
const form = byId<HTMLFormElement>("projector-form");

const view: View<Shown> = new View<Shown>({
  name: "projector",
  schema,
  resumes: true,
  isSameInAllWindows: true,
  hasNoticeFarFromForm: true,
  complete,
  derive,
  draw: drawStage,
  remedy: (failure) =>
    hasRunOut()
      ? { label: words.labels.dealAgain, apply: () => newSeries() }
      : remedyFor(failure, settingsSchema, view.fields, newSeries),
});
export const projectorView = view;

/** Whether the earlier rounds have had every puzzle that the settings leave. */
const hasRunOut = (): boolean =>
  view.failure?.code === "too_few_puzzles" && view.fields.round !== "1";

function newSeries(settings: Fields = {}): void {
  void view.edit({ ...settings, ...firstRound, seed: randomSeed() }, "new");
}

function show(stage: (typeof stages)[number]): void {
  if (stage === "solutions") setClock(view.fields, { running: false });
  void view.edit({ reveal: stage });
}

function nextRound(): void {
  if (hasRunOut()) return newSeries();
  const round = String(Number(view.fields.round) + 1);
  if (schema.round.read(round) === null) return;
  void view.edit({ round, reveal: "cards" });
  setClock(view.fields, { running: true });
}

/** Starts or stops the clock. One that has run out starts again. */
function toggleClock(): void {
  const { fields } = view;
  if (isTimeUp(fields)) setClock(fields, { seconds: 0, running: true });
  else setClock(fields, { running: !clockOf(fields).running });
  drawClock(fields);
}

const stage = () => stages.findIndex((name) => name === view.fields.reveal);

function forward(): void {
  const { running, seconds } = clockOf(view.fields);
  const next = stages[stage() + 1];
  if (hasRunOut()) newSeries();
  else if (stage() === 0 && !running && seconds === 0) toggleClock();
  else if (next) show(next);
  else nextRound();
}

function backward(): void {
  const earlier = stages[stage() - 1];
  const round = Number(view.fields.round) - 1;
  if (earlier) show(earlier);
  else if (round > 0) void view.edit({ round: String(round), reveal: "solutions" });
}

function score(team: number, points: number): void {
  if (team >= Number(view.fields.teams)) return;
  changeTeam(team, ({ score }) => ({ score: score + points }));
  view.draw();
}

/** Asks first, if there are any to lose. Returns whether the teacher went on. */
function resetScores(question: string): boolean {
  const hasPoints = saved().teams.some(({ score }) => score !== 0);
  if (hasPoints && !confirm(question)) return false;
  for (const team of teams) changeTeam(team, () => ({ score: 0 }));
  view.draw();
  return true;
}

async function toggleFullScreen(): Promise<void> {
  if (document.fullscreenElement) await document.exitFullscreen();
  else await byId("stage").requestFullscreen();
}

const commands = {
  clock: toggleClock,
  hint: () => show(view.fields.reveal === "hint" ? "step" : "hint"),
  solutions: () => show(view.fields.reveal === "solutions" ? "cards" : "solutions"),
  next: nextRound,
  // A browser may refuse, and the stage fills the window all the same.
  screen: () => void toggleFullScreen().catch(() => {}),
};

/** Clickers send Page Down and Page Up or the arrows, and `b` or `.` to blank the screen. */
const keys: Record<string, () => void> = {
  pagedown: forward,
  arrowright: forward,
  arrowdown: forward,
  " ": forward,
  pageup: backward,
  arrowleft: backward,
  arrowup: backward,
  b: toggleClock,
  ".": toggleClock,
  p: toggleClock,
  h: commands.hint,
  s: commands.solutions,
  n: commands.next,
  f: commands.screen,
};

/** Whether the key means something to the control that has the focus. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || key.startsWith("Page")) return false;
  if (target.closest("dialog, input:not([type])")) return true;
  if (key.startsWith("Arrow")) return target.matches("[type=radio]");
  return key === " " && target.matches("input, button, summary");
}

function commandOf({ key, code, shiftKey }: KeyboardEvent): (() => void) | undefined {
  const team = /^(?:Digit|Numpad)([1-6])$/.exec(code)?.[1];
  if (team) return () => score(Number(team) - 1, shiftKey ? -1 : 1);
  return keys[key.toLowerCase()];
}

function onKey(event: KeyboardEvent): void {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (view.element.hidden || isShortcut || event.isComposing) return;
  const field = view.element.querySelector<HTMLElement>("input:focus");
  const endsEntry = event.key === "Enter" && field;
  const command = isTaken(event) ? undefined : commandOf(event);
  // A key that is held down counts once, even on a team's button.
  if (event.repeat && (command || event.key === "Enter")) return event.preventDefault();
  if (!command && !endsEntry) return;
  event.preventDefault();
  field?.blur();
  command?.();
  reveal("stage");
}

function teamPanel(team: number): HTMLElement {
  const name = h("input", { id: `team-name-${team}`, maxlength: 24 }) as HTMLInputElement;
  name.oninput = () => changeTeam(team, () => ({ name: name.value }));
  return h(
    "div",
    { class: "team" },
    name,
    h("button", { id: `team-minus-${team}`, onclick: () => score(team, -1) }, "−"),
    h("b", { id: `team-score-${team}`, role: "status" }),
    h("button", { id: `team-plus-${team}`, onclick: () => score(team, 1) }, "+"),
  );
}

const teams = Array.from({ length: mostTeams }, (_, team) => team);
byId("teams").append(...teams.map(teamPanel));
byId("projector-game").append(...settingControls("projector-options"));
byId("projector-class").prepend(
  choice("seconds", "timeLimit", [
    ["0", label("none")],
    ["30", "0:30"],
    ["60", "1:00"],
    ["120", "2:00"],
  ]),
  choice("teams", "teams", [["0", label("none")], ...literal("2", "3", "4", "5", "6")]),
);

onEdit(form, "change", (changes, { name }) =>
  name === "seconds" || name === "teams" ? view.edit(changes) : newSeries(changes),
);
onSubmit(form, () => {});
for (const [name, command] of Object.entries(commands)) byId(`stage-${name}`).onclick = command;
byId("stage-screen").hidden = !document.fullscreenEnabled;
byId("reset-scores").onclick = () => void resetScores(words.labels.resetScoresQuestion);
byId("new-game").onclick = () => {
  if (!resetScores(words.labels.newGameQuestion)) return;
  newSeries();
  reveal("stage");
};
addEventListener("keydown", onKey);
// A control that the mouse has used must not keep the clicker's keys for itself.
view.element.addEventListener("pointerup", () => {
  // A label hands the focus to its control only after this event.
  setTimeout(() =>
    view.element.querySelector<HTMLElement>(":is(button, summary, input[type]):focus")?.blur(),
  );
});
setInterval(() => {
  const { fields, shown, element } = view;
  const { round, running, seconds } = clockOf(fields);
  if (!running || !shown.deal || element.hidden || document.hidden || isTimeUp(fields)) return;
  setClock(fields, { seconds: afterTick(round, seconds) });
  drawClock(fields);
}, 1000);
