// Draws a game: the cards, the operators, the score, and a line that says what is going on.
import type { Fields, Op, Table } from "../engine/protocol";
import { saved } from "../state/storage";
import { card, gap, layOut } from "../ui/card";
import { byId, type Child, clockText, enable, fill, h } from "../ui/dom";
import { hintLabel, hintList, hintText, worked } from "../ui/hints";
import { math, written } from "../ui/math";
import { operators, opFace } from "../ui/operators";
import { changedRules, classicOps, proofText } from "../ui/rules";
import { failureText, words } from "../words/language";
import { complaint } from "./complaint";
import { inPlay, isDailyDone, keyOf, progressOf, today } from "./progress";
import { isPractice, isTimeUp, nearMiss, secondsLeft, type Shown, turnOf } from "./state";
import { isAtStake } from "./streak";

export interface Handlers {
  card(place: number): void;
  op(op: Op): void;
  leaveDeadEnd(): void;
}

function cards(table: Table, picked: number | undefined, handlers: Handlers): HTMLElement[] {
  return table.places.map((held, place) => {
    if (!held) return gap();
    const button = {
      id: `card-${place}`,
      label: words.labels.card,
      onclick: () => handlers.card(place),
    };
    const element = card(held.value, { place, madeFrom: held.tree.op && held.text, button });
    element.setAttribute("aria-pressed", String(place === picked));
    element.classList.toggle("winner", place === table.winning_place);
    return element;
  });
}

function victory(fields: Fields, table: Table): HTMLElement {
  const { solution, winning_place, declared, target, scores_near_miss, points } = table;
  const { seconds } = progressOf(fields);
  const typed = solution ?? "";
  const sum = winning_place === null ? written(typed) : math(`${typed} = ${declared ?? target}`);
  const cheer = scores_near_miss ? words.scored(points) : words.won(clockText(seconds));
  const title = isPractice(fields, table) ? words.labels.wonLate : cheer;
  return h("span", { class: "victory" }, h("b", {}, title), h("span", { id: "solution" }, sum));
}

/** What the player is to make, and for what. */
function task(fields: Fields, table: Table): string {
  const { declared, target, points, scores_near_miss } = table;
  if (scores_near_miss && isPractice(fields, table)) return words.forPractice(declared ?? target);
  return declared ? words.showWorking(declared, points) : words.labels.pickFirst;
}

/** What to do next. Screen readers also hear what the last move made. */
function nextStep(fields: Fields, table: Table): Child {
  const { picked, op } = turnOf(fields);
  const left = table.places.filter((held) => held !== null);
  const goal = table.declared ?? table.target;
  const canGoOnAlone = table.operators.some(({ unary }) => unary);
  if (left.length === 1 && !canGoOnAlone) return math(words.missed(left[0]!.value, goal));
  if (op) return words.labels.pickSecond;
  const hasMadeGoal = left.some(({ value, tree }) => value === goal && tree.op);
  if (hasMadeGoal && left.length > 1) return math(words.cardsLeft(goal));
  const last = table.places[picked ?? -1]?.steps.at(-1);
  const made = last && h("span", { class: "unseen" }, `${last.text}. `);
  return h("span", {}, made, picked === undefined ? task(fields, table) : words.labels.pickOp);
}

function message(fields: Fields, { table, advice }: Partial<Shown>, handlers: Handlers): Child {
  if (!table) return null;
  if (table.solution !== null) return victory(fields, table);
  const { refusal, failure, answer, worthless, op, wantsHint } = turnOf(fields);
  const warning = (...text: Child[]) => h("span", { class: "warning" }, ...text);
  if (refusal && answer === undefined) return warning(written(words.cause(refusal)));
  if (failure && failure.code !== "undecided") return warning(failureText(failure));
  if (worthless) return warning(words.worthless(worthless));
  if (isTimeUp(fields, table) && !wantsHint) return warning(words.labels.timeUp);
  if (advice?.moves_too_many) {
    const back = { id: "go-back", class: "button", onclick: () => handlers.leaveDeadEnd() };
    return warning(words.labels.deadEnd, h("button", back, words.labels.goBack));
  }
  const hint = advice?.hints[progressOf(fields).hints - 1];
  if (!hint || op) return nextStep(fields, table);
  const proof = hint.code === "impossible" && advice.limits ? ` ${proofText(advice.limits)}` : "";
  return h("span", { class: "tip" }, math(hintText(hint) + proof));
}

function drawClock(fields: Fields, table?: Table): void {
  const left = table ? secondsLeft(fields, table) : null;
  fill("timer", clockText(left ?? progressOf(fields).seconds));
  byId("timer").classList.toggle("urgent", left !== null && left <= 5);
}

function goalLabel({ daily }: Fields): string {
  if (!daily) return words.labels.make;
  if (daily === today()) return words.labels.daily;
  const [year, month, day] = [daily.slice(0, 4), daily.slice(4, 6), daily.slice(6)];
  const midnight = Date.UTC(Number(year), Number(month) - 1, Number(day));
  const format = new Intl.DateTimeFormat(words.tag, { dateStyle: "medium", timeZone: "UTC" });
  return words.dailyOf(format.format(midnight));
}

export function drawScore(fields: Fields, table?: Table): void {
  const { count, best, points } = saved();
  fill("streak", String(count));
  fill("best", table?.scores_near_miss ? words.pointsInAll(points) : words.best(best));
  fill("goal-label", goalLabel(fields));
  fill("goal", table ? math(table.target) : "?");
  fill("play-rules", changedRules(inPlay(fields)).join(" · "));
  fill("daily", isDailyDone() ? words.labels.dailyDone : words.labels.daily);
  drawClock(fields, table);
}

function drawOperators(fields: Fields, table: Table | undefined, handlers: Handlers): void {
  const { picked, op: chosen } = turnOf(fields);
  const button = (op: Op) => {
    const name = words.labels[operators[op].name];
    const state = { "aria-pressed": op === chosen, "aria-disabled": picked === undefined };
    const identity = { id: `op-${operators[op].name}`, value: op, "aria-label": name, title: name };
    return h("button", { ...identity, ...state, onclick: () => handlers.op(op) }, opFace(op));
  };
  fill("ops", ...(table?.operators.map(({ op }) => op) ?? classicOps).map(button));
}

const canDeclare = (fields: Fields, table?: Table): boolean =>
  !!table?.scores_near_miss && !table.declared && !progressOf(fields).outcome;

function drawDeclaration(fields: Fields, table?: Table): void {
  const field = byId<HTMLInputElement>("declared");
  byId("declare-form").hidden = !table?.scores_near_miss;
  byId<HTMLFieldSetElement>("declare-fields").disabled = !canDeclare(fields, table);
  if (field.dataset.puzzle !== keyOf(fields)) field.value = "";
  field.dataset.puzzle = keyOf(fields);
  field.placeholder = table ? (table.declared ?? nearMiss(fields, table)) : "";
}

export function drawTable(fields: Fields, shown: Partial<Shown>, handlers: Handlers): void {
  const { table, advice, exact } = shown;
  const { picked, refusal, failure, answer } = turnOf(fields);
  const { hints: hintsGiven, draft } = progressOf(fields);
  const isWon = table !== undefined && table.solution !== null;
  const hints = advice?.hints ?? [];
  const solution = hints[hintsGiven - 1]?.solution;

  byId("table").dataset.game = inPlay(fields).rules;
  byId("table").classList.toggle("won", isWon);
  drawScore(fields, table);
  layOut("cards", table ? cards(table, picked, handlers) : [], table ? 0 : 4);
  fill("prompt", message(fields, shown, handlers));
  drawOperators(fields, table, handlers);
  drawDeclaration(fields, table);

  byId("again").hidden = !isWon;
  byId("undo").hidden = byId("hint").hidden = isWon;
  enable("undo", !!table?.can_undo);
  fill("hint", hintLabel(hints[Math.min(hintsGiven, hints.length - 1)]));
  enable("hint", !!table && (hintsGiven === 0 || hintsGiven < hints.length));
  fill("next", isAtStake(fields) ? words.labels.skip : words.labels.next);
  byId("next").classList.toggle("primary", isWon);

  const typed = byId<HTMLInputElement>("typed");
  if (typed.value !== draft) typed.value = draft;
  const isNearMiss = refusal?.code === "not_target" && canDeclare(fields, table);
  fill(
    "feedback",
    refusal && answer !== undefined && complaint(refusal, answer),
    failure?.code === "undecided" && h("p", { class: "note" }, words.labels.undecided),
    isNearMiss && h("p", { class: "about" }, words.labels.declareFirst),
  );
  fill(
    "play-hints",
    hintsGiven > 1 && hintList(hints.slice(0, hintsGiven)),
    solution && worked(solution, "shown"),
    exact && worked(exact, "exact"),
  );
}
