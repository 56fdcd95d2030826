// Costs for what the data does not cover. They are set by judgement, so that easy and hard puzzles
// look so in the usual games. None of them touches the classic game.
#pragma once

namespace make24::explain::unfitted {

inline constexpr double negative = 1;
inline constexpr double oversize = 0.05;  // For each doubling past cards of 13 or a target of 24.
inline constexpr double extra_step = 0.6;
inline constexpr double saved_step = -2;
inline constexpr double spare_card = -0.3;
// Past four cards, some part can nearly always be made equal to another and divided by it.
inline constexpr double divides_by_step = 0.8;
// Past four cards, a 0 is the usual way to be rid of cards. This takes back most of `idle_zero`.
inline constexpr double uses_zero = -1;
// Reading steps backward, as people do, found no solution soon.
inline constexpr double giving_up = 10;

// The wider rules. Each is added to the score.
inline constexpr double power = 1;
inline constexpr double unary_step = 1.2;
inline constexpr double join = 2.5;  // It also saves a step.
inline constexpr double decimal_point = 2;

// From this target on, people reckon with round numbers, get close and adjust.
inline constexpr int large_target = 50;
inline constexpr double past_times_tables = 0.6;  // For each doubling of a factor past 12.
inline constexpr double lands_near = -0.9;        // Within a sixteenth of the target.
inline constexpr double round_start = -2.5;  // A round card times a card, within a quarter of it.
// Only to choose the solution to show, among those of several lengths.
inline constexpr double card_in_solution = 1;

// With only + and -, factors mean nothing, and these stand in for all the fitted weights.
inline constexpr double sums_hand = -2.4;
inline constexpr double sums_low_size = 0.12;
inline constexpr double sums_high_size = 0.12;
inline constexpr double sums_carry = 0.35;
inline constexpr double sums_subtract = 0.4;
inline constexpr double sums_brackets = 1;
inline constexpr double sums_double = -0.2;
inline constexpr double sums_fraction = 1.5;

}  // namespace make24::explain::unfitted
