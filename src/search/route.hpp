// The questions about one target. README.md says which engine answers each.
#pragma once

#include <algorithm>

#include "make24/solve.hpp"
#include "model/arithmetic.hpp"
#include "model/plan.hpp"
#include "support/meter.hpp"

namespace make24 {

// The `auto` method: a solution, or nothing if there is none. It takes numbers of any size.
std::optional<Plan> find_plan(std::span<const Number> cards, const Number& target,
                              const Rules& rules, Meter& meter);

// The same verdict, sooner.
bool can_make(std::span<const Number> cards, const Number& target, const Rules& rules,
              Meter& meter);

inline bool is_solvable(const Puzzle& puzzle, Meter& meter) {
  return can_make(puzzle.numbers, puzzle.target, puzzle.rules, meter);
}

// The verdict, where the kernel gives it at once; else nothing.
std::optional<bool> quick_verdict(std::span<const std::int64_t> cards, std::int64_t target,
                                  const Rules& rules);

// Whether a chain that has come to `running` can go on, left to right, to the target. The rules
// must not be wider.
bool can_continue(const Number& running, std::span<const Number> rest, const Number& target,
                  const Rules& rules, Meter& meter);

// What solve() returns: for up to six cards, the solution that a person would give.
std::optional<Expression> first_solution(const Puzzle& puzzle, Meter& meter);

// The same by any method.
std::optional<Expression> solution_by(Method method, const Puzzle& puzzle, Meter& meter);

inline std::optional<Expression> expression_of(const std::optional<Plan>& plan,
                                               const Puzzle& puzzle) {
  if (!plan) return std::nullopt;
  return plan->express(puzzle.numbers, puzzle.rules);
}

// Whether the four operators, and no others, may be used in any order and shape.
inline bool is_free_form(const Rules& rules) {
  return rules.ops == Ops{} && !rules.keep_order && !rules.left_to_right && !is_wider(rules);
}

// Whether a solution for a target of at least `least` may need a negative step. With no negative
// card or target, replacing each value of a solution by its size gives another, with + and -
// exchanged as needed. Leaving out negative steps then halves the tables, and reads better.
inline bool may_need_negatives(std::span<const Number> cards, const Number& least,
                               const Rules& rules) {
  const auto is_negative = [](const Number& number) { return number.sign() < 0; };
  if (!rules.negatives) return false;
  if (is_wider(rules) || is_negative(least)) return true;
  if (std::any_of(cards.begin(), cards.end(), is_negative)) return true;
  const bool can_turn = rules.ops.contains(Op::add) && !rules.keep_order && !rules.left_to_right;
  return !can_turn && rules.ops.contains(Op::subtract);
}

// The same rules, or equivalent ones that are quicker.
inline Rules without_needless_negatives(std::span<const Number> cards, const Number& least,
                                        Rules rules) {
  rules.negatives = may_need_negatives(cards, least, rules);
  return rules;
}

// That, and no fractions where only a division could give one and there is none.
inline Rules simplified(std::span<const Number> cards, const Number& least, const Rules& given) {
  Rules rules = given;
  rules.negatives = may_need_negatives(cards, least, given);
  rules.subset = may_leave_cards(given);
  if (is_wider(given) || given.ops.contains(Op::divide)) return rules;
  const auto is_whole = [](const Number& card) { return card.is_whole(); };
  if (std::all_of(cards.begin(), cards.end(), is_whole)) rules.fractions = false;
  return rules;
}

}  // namespace make24
