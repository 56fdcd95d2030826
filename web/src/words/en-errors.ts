// Errors in English, by the codes and values that docs/errors.md lists. The engine's own messages
// are written for the command line.
import type { Fields } from "../engine/protocol";

function tooFew({ found, certainty }: Fields): string {
  if (certainty === "sample") return "puzzles that suit these choices are too rare to find";
  if (found === "0") return "no puzzle suits these choices";
  if (found === "1") return "only one puzzle suits these choices";
  return `only ${certainty === "estimate" ? "about " : ""}${found} different puzzles suit these choices`;
}

const deckForms = "write a range such as 1-10, or a list such as 1,2,2,5";

export const errors: Record<string, (values: Fields) => string> = {
  budget: () => "the search ran out of time or memory, so the puzzle is undecided",
  not_in_range: ({ text, first, last }) =>
    `“${text}” is not a whole number from ${first} to ${last}`,
  too_many_targets: ({ limit }) => `there can be at most ${limit} targets`,

  not_a_number: ({ text }) => `“${text}” is not a number: write 7, -3, 1.5, 1/2 or A, J, Q, K`,
  zero_denominator: ({ text }) => `“${text}” divides by zero`,
  ambiguous_comma: ({ text }) =>
    `the comma in “${text}” is unclear: write a decimal with a point, and put the same mark between all numbers`,
  rounded_number: ({ text, fraction }) =>
    `“${text}” looks like ${fraction} rounded: write ${fraction}`,
  one_number: ({ text }) =>
    `“${text}” is one number: if its digits are the cards, put spaces between them`,
  not_a_range: ({ text }) => `“${text}” is not one whole number or a range, such as 24 or 100-999`,
  too_many_digits: ({ text, limit }) =>
    `“${text}” is too long: a number has at most ${limit} digits`,
  backward_range: ({ text }) => `“${text}” runs backward: write the smaller number first`,
  no_numbers: () => "give some numbers",
  too_many_numbers: ({ count, limit }) => `a hand has at most ${limit} numbers, not ${count}`,
  too_few_numbers: () => "a hand needs at least 2 numbers",
  blank_target: () => "the target is missing after the equals sign",

  no_operators: () => "choose at least one of + − × ÷",
  rules_conflict: ({ rule, other }) => `“${rule}” does not go with “${other}”`,
  rule_needs_other: ({ rule, other }) => `“${rule}” needs “${other}” as well`,

  cannot_join: () =>
    "only whole cards as they were dealt make a number, with one point at most and no leading zero",
  impossible_move: () => "that move cannot be made now",
  unreadable_move: () => "the saved moves are damaged",
  unplayable_rule: ({ rule }) => `“${rule}” cannot be played card by card`,
  declared_fraction: () => "only a whole number can be declared",

  too_few_puzzles: tooFew,
  unknown_start: () =>
    "say how many they were, so that none comes again. The code of your latest sheet shows the number",
  conflicting_options: ({ choice, other }) => `“${choice}” does not go with “${other}”`,
  target_out_of_reach: () => "the target is too large for this deck",
  unknown_deck: ({ text }) => `“${text}” is not a deck: ${deckForms}`,
  bad_deck: () => deckForms,
  deck_too_small: ({ available, cards }) =>
    `${available} ${available === "1" ? "card is" : "cards are"} too few to deal ${cards}`,
  too_many_large: ({ last }) => `a hand of ${last} cards holds at most ${last}`,
  census_too_large: () => "this deck is too large to count",
  bad_hand_size: ({ cards, limit }) => `a hand has at most ${limit} cards, not ${cards}`,
};
