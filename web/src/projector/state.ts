// The projector's state. The fields name a series of puzzles, the round and how much of it is
// revealed. The clock and the teams' scores are stored, so that Back cannot take a point away.
import { ask } from "../engine/engine";
import type { Deal, Expression, Fields, Hint } from "../engine/protocol";
import { dealOne, randomSeed, ruleSchema, settingsSchema } from "../play/settings";
import { storedFields, toLink } from "../state/link";
import type { Saved, Team } from "../state/saved";
import { changedFields, initialFields, matching, oneOf, only, personal } from "../state/schema";
import { save, saved } from "../state/storage";

export const stages = ["cards", "hint", "step", "solutions"] as const;
export const timeLimits = ["60", "30", "120", "0"];
export const teamCounts = ["2", "0", "3", "4", "5", "6"];

export const schema = {
  ...settingsSchema,
  seed: matching(/^\d{1,19}$/),
  /** The time for a round. With 0 the clock counts up. */
  seconds: oneOf(...timeLimits),
  teams: oneOf(...teamCounts),
  round: matching(/^[1-9]\d{0,3}$/, "1"),
  reveal: personal(oneOf(...stages)),
};

export interface Shown {
  deal: Deal;
  hints: Hint[];
  solutions: Expression[];
  hasMoreSolutions: boolean;
}

/** With no seed, one is chosen. */
export const firstRound = { seed: "", round: "1", reveal: "cards" };

const lastGame = () => storedFields(saved().links.projector, "projector", schema);

/** Whether the projector has a game that one with these settings would replace. */
export function hasOtherGame(settings: Fields): boolean {
  const last = lastGame();
  return !!last && Object.keys(settingsSchema).some((name) => last[name] !== settings[name]);
}

/** The link to a game with these settings. One that is under way with them goes on. */
export function linkForGame(settings: Fields): string {
  const fields = {
    ...(lastGame() ?? initialFields(schema)),
    ...only(settingsSchema, settings),
    ...(hasOtherGame(settings) && firstRound),
  };
  // A link with no field at all would go on with the last game.
  return toLink("projector", { ...changedFields(schema, fields), round: fields.round! });
}

export const complete = ({ seed }: Fields): Fields => (seed ? {} : { seed: randomSeed() });

export async function derive(fields: Fields, shown: Partial<Shown>): Promise<void> {
  const { seed = "", round = "1", reveal } = fields;
  const deal = await dealOne(fields, { seed, unique: "on", week: round });
  shown.deal = deal;
  const puzzle = {
    ...only(ruleSchema, fields),
    numbers: deal.numbers.join(" "),
    target: deal.target,
    rational: "on",
  };
  if (reveal === "solutions") {
    // Few of a large hand's solutions fit in type that the back row can read.
    const mostSolutions = deal.numbers.length > 4 ? 2 : 6;
    const { solutions } = await ask("solutions", { ...puzzle, limit: String(mostSolutions + 1) });
    shown.solutions = solutions.slice(0, mostSolutions);
    shown.hasMoreSolutions = solutions.length > mostSolutions;
  } else if (reveal !== "cards") {
    shown.hints = (await ask("hint", puzzle)).hints;
  }
}

/** A round's clock waits at zero until it is started. */
export function clockOf(fields: Fields): Saved["clock"] {
  const round = `${fields.seed}|${fields.round}`;
  return saved().clock.round === round ? saved().clock : { round, seconds: 0, running: false };
}

export function setClock(fields: Fields, changes: Partial<Saved["clock"]>): void {
  save((state) => (state.clock = { ...clockOf(fields), ...changes }));
}

export const isTimeUp = (fields: Fields): boolean =>
  Number(fields.seconds) > 0 && clockOf(fields).seconds >= Number(fields.seconds);

const teamAt = (index: number): Team => saved().teams[index] ?? { name: "", score: 0 };

export const teamsOf = (fields: Fields): Team[] =>
  Array.from({ length: Number(fields.teams) }, (_, index) => teamAt(index));

export function changeTeam(index: number, change: (team: Team) => Partial<Team>): void {
  save((state) => {
    for (let other = 0; other <= index; other++) state.teams[other] = teamAt(other);
    state.teams[index] = { ...teamAt(index), ...change(teamAt(index)) };
  });
}
