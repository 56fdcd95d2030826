#pragma once

#include <algorithm>

#include "model/plan.hpp"
#include "support/meter.hpp"

namespace make24 {

// `one` is for a caller that shares out threads and reports progress itself.
enum class Threads { of_budget, one };

// The `auto` method: a solution, or nothing if there is none. It takes numbers of any size.
std::optional<Plan> find_plan(std::span<const Number> cards, const Number& target, Rules rules,
                              Meter& meter, Threads threads = Threads::of_budget);

inline bool is_solvable(const Puzzle& puzzle, Meter& meter) {
  return find_plan(puzzle.numbers, puzzle.target, puzzle.rules, meter).has_value();
}

// Whether all four operators may be used, in any order and shape.
inline bool is_free_form(const Rules& rules) {
  return rules.ops == Ops{} && !rules.keep_order && !rules.left_to_right;
}

// The same rules, or equivalent ones that are quicker, for targets of at least `least`. With no
// negative card or target, replacing each value of a solution by its size gives another, with + and
// - exchanged as needed. Leaving out negative steps then halves the tables, and reads better.
inline Rules without_needless_negatives(std::span<const Number> cards, const Number& least,
                                        Rules rules) {
  const auto is_negative = [](const Number& number) { return number.sign() < 0; };
  if (is_negative(least) || std::any_of(cards.begin(), cards.end(), is_negative)) return rules;
  const bool can_turn = rules.ops.contains(Op::add) && !rules.keep_order && !rules.left_to_right;
  if (can_turn || !rules.ops.contains(Op::subtract)) rules.negatives = false;
  return rules;
}

// What solve() returns: for up to six cards, the solution that a person would give.
std::optional<Expression> first_solution(const Puzzle& puzzle, Meter& meter);

// Whether a chain that has come to `running` can go on, left to right, to the target.
bool can_continue(const Number& running, std::span<const Number> rest, const Number& target,
                  const Rules& rules, Meter& meter);

// The verdict, where a kernel gives it at once; else nothing.
std::optional<bool> quick_verdict(std::span<const std::int64_t> cards, std::int64_t target,
                                  const Rules& rules);

// No value that the cards can make is larger in size. Nothing if a card is past 64 bits.
std::optional<Number> value_bound(std::span<const Number> cards);

}  // namespace make24
