// What the page keeps in the browser, and how each stored version is read.

export const version = 3;

const outcomes = ["won", "shown", "skipped", "practised"] as const;

/** How far the player has got with one puzzle. */
export interface Progress {
  moves: string[];
  /** How many hints have been asked for since the last move. */
  hints: number;
  seconds: number;
  /** What stands in the field for a typed answer. */
  draft: string;
  /** Whether the player has done anything to it. Undo does not take that back. */
  touched: boolean;
  /** The link by which Next goes back to it, once it is touched. */
  link: string;
  /** A hint has said that nobody can win it, as may happen with a link. */
  impossible: boolean;
  /** Set when the puzzle counts for the streak or against it. Any later win is `practised`. */
  outcome: "" | (typeof outcomes)[number];
  /** The date whose puzzle of the day it is, if any. */
  daily: string;
}

export interface Team {
  name: string;
  score: number;
}

export interface Saved {
  version: number;
  /** The streak, and the longest so far. */
  count: number;
  best: number;
  /** From Countdown. */
  points: number;
  /** By puzzle, the one played last at the end. */
  games: Record<string, Progress>;
  /** The link of the puzzle that was dealt last. Its settings are the player's own. */
  dealt: string;
  /** Where each view was left. */
  links: Record<string, string>;
  /** The rules that each kind of worksheet was left with, as links. */
  sheetRules: Record<string, string>;
  language: string;
  teams: Team[];
  /** The projector's clock, and the round that it belongs to. */
  clock: { round: string; seconds: number; running: boolean };
}

type Loose = Record<string, unknown>;

const loose = (value: unknown) => (typeof value === "object" && value ? value : {}) as Loose;
const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const text = (value: unknown) => (typeof value === "string" ? value : "");
const whole = (value: unknown) => (Number.isSafeInteger(value) ? (value as number) : 0);
const count = (value: unknown) => Math.max(0, whole(value));

function each<T>(value: unknown, read: (item: unknown) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(loose(value)).map(([key, item]) => [key, read(item)]));
}

function parsed(json: string): Loose {
  try {
    return loose(JSON.parse(json));
  } catch {
    return {};
  }
}

export function readProgress(value: unknown): Progress {
  const { moves, hints, seconds, draft, touched, link, impossible, outcome, daily } = loose(value);
  return {
    moves: list(moves).map(text),
    hints: count(hints),
    seconds: count(seconds),
    draft: text(draft),
    touched: !!touched,
    link: text(link),
    impossible: !!impossible,
    outcome: outcomes.find((known) => known === outcome) ?? "",
    daily: text(daily),
  };
}

/** Version 1 had the streak, and in `last` the puzzle that had last counted for or against it. */
function fromVersion1({ count, best, last }: Loose): Loose {
  const { numbers, target, rules } = parsed(text(last));
  const outcome = whole(count) > 0 ? "won" : "skipped";
  const key = [numbers, target, rules].map(text).join("|");
  return { count, best, games: numbers ? { [key]: { outcome } } : {} };
}

/** Version 2 did not note a touch, and named a round by all its settings, then seed and number. */
function fromVersion2(stored: Loose): Loose {
  const games = each(stored.games, (game) => {
    const { moves, hints, draft } = readProgress(game);
    return { ...loose(game), touched: moves.length > 0 || hints > 0 || draft !== "" };
  });
  const clock = loose(stored.clock);
  const round = text(clock.round).split("|").slice(-2).join("|");
  return { ...stored, games, clock: { ...clock, round } };
}

/** A part that is damaged starts afresh, and the rest is kept. Nothing for a later version. */
export function readSaved(json: string): Saved | null {
  let stored = parsed(json);
  if (Number(stored.version) > version) return null;
  if (stored.version === 1) stored = fromVersion1(stored);
  if (stored.version === 2) stored = fromVersion2(stored);
  const clock = loose(stored.clock);
  return {
    version,
    count: count(stored.count),
    best: count(stored.best),
    points: count(stored.points),
    games: each(stored.games, readProgress),
    dealt: text(stored.dealt),
    links: each(stored.links, text),
    sheetRules: each(stored.sheetRules, text),
    language: text(stored.language),
    teams: list(stored.teams)
      .map(loose)
      .map(({ name, score }) => ({ name: text(name), score: whole(score) })),
    clock: { round: text(clock.round), seconds: count(clock.seconds), running: !!clock.running },
  };
}
