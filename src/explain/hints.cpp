#include <algorithm>
#include <utility>

#include "core/regroup.hpp"
#include "explain/easiest.hpp"
#include "explain/strategy.hpp"
#include "explain/thresholds.hpp"
#include "explain/traits.hpp"
#include "search/route.hpp"

namespace make24 {
namespace explain {
namespace {

bool divides_by_one(const Expression& solution) {
  return any_step(solution, [&](const Expression::Node& step) {
    return step.op == Op::divide && solution.nodes()[step.right].value == 1;
  });
}

// The rules, less all that this solution does without and that would make another less plain.
Rules no_looser_than(const Expression& solution, Rules rules) {
  if (!uses(solution, Op::divide)) {
    rules.ops = rules.ops.without(Op::divide);
    if (!uses(solution, Op::multiply)) rules.ops = rules.ops.without(Op::multiply);
  }
  rules.fractions = has_fraction(solution);
  rules.negatives = has_negative(solution);
  return rules;
}

// That of solve(), but one without fractions if there is one: the first hint promises as much.
std::optional<Expression> plainest(Puzzle puzzle, Meter& meter) {
  std::optional<Expression> first = first_solution(puzzle, meter);
  if (!first || !has_fraction(*first)) return first;
  puzzle.rules.fractions = false;
  std::optional<Expression> whole = first_solution(puzzle, meter);
  if (!whole || (puzzle.rules.fewest && cards_used(*whole) > cards_used(*first))) return first;
  return whole;
}

// Such as `9 - 9 + 3 * 8`. The model's easiest tree may hide the pair, as in `(9 - (9 - 8)) * 3`.
std::optional<Expression> cancelling_a_pair(const Puzzle& puzzle, Meter& meter) {
  const auto& [cards, target, rules] = puzzle;
  if (cards.size() < 3 || cards.size() > most_cards_with_pair_cancelled) return std::nullopt;
  if (may_leave_cards(rules) || !may_regroup(rules)) return std::nullopt;
  for (auto card = cards.begin(); card != cards.end(); ++card) {
    const auto twin = std::find(card + 1, cards.end(), *card);
    if (twin == cards.end()) continue;
    if (violation(rules, *card, Op::subtract, *twin) || violation(rules, 0, Op::add, target)) break;
    Puzzle others = puzzle;
    others.numbers.erase(others.numbers.begin() + (twin - cards.begin()));
    others.numbers.erase(others.numbers.begin() + (card - cards.begin()));
    const std::optional<Expression> rest = first_solution(others, meter);
    if (!rest || divides_by_one(*rest)) continue;
    return Expression({Expression(*card), Op::subtract, Expression(*twin)}, Op::add, *rest);
  }
  return std::nullopt;
}

// The solution that people find most easily, or else `plain`.
Expression easiest_like(Expression plain, const Puzzle& puzzle, Meter& meter) {
  std::optional<Expression> easiest = easiest_in_sight(puzzle, meter);
  if (!easiest || (divides_by_one(*easiest) && !divides_by_one(plain))) return plain;
  if (puzzle.rules.fewest && cards_used(*easiest) > cards_used(plain)) return plain;
  return *std::move(easiest);
}

// A solution as plain as `plain`, in the form that shows its method.
Expression to_teach(Expression plain, Puzzle puzzle, Meter& meter) {
  if (uses_extras(plain)) return plain;
  puzzle.rules = no_looser_than(plain, puzzle.rules);
  if (uses(plain, Op::multiply) || uses(plain, Op::divide)) {
    if (std::optional<Expression> found = cancelling_a_pair(puzzle, meter)) return *found;
  }
  Expression solution = with_straight_sums(easiest_like(std::move(plain), puzzle, meter), puzzle);
  const Strategy::Code method = strategy_of(solution, puzzle.rules).code;
  if (method == Strategy::Code::close_and_adjust || method == Strategy::Code::two_parts) {
    return with_largest_term_apart(solution, puzzle);
  }
  return solution;
}

Hint first_hint(const Puzzle& puzzle, const Expression& solution) {
  Hint hint{.code = Hint::Code::needs_fractions, .strategy = strategy_of(solution, puzzle.rules)};
  if (has_irrational(solution)) hint.code = Hint::Code::needs_irrational;
  if (has_fraction(solution)) return hint;
  hint.code = Hint::Code::possible;
  const auto is_fraction = [](const Number& card) { return !card.is_whole(); };
  hint.starts_from_fraction =
      uses(solution, Op::point) || uses(solution, Op::recur) ||
      std::any_of(puzzle.numbers.begin(), puzzle.numbers.end(), is_fraction);
  return hint;
}

}  // namespace
}  // namespace explain

std::vector<Hint> hints(const Puzzle& puzzle, const Budget& budget) {
  using Code = Hint::Code;
  return metered(puzzle, budget, [&](const Puzzle& full, Meter& meter) -> std::vector<Hint> {
    std::optional<Expression> plain = explain::plainest(full, meter);
    if (!plain) return {{Code::impossible}};
    const Expression solution = explain::to_teach(*std::move(plain), full, meter);
    std::vector<Hint> all{explain::first_hint(full, solution)};
    const std::vector<Step> steps = solution.steps();
    if (steps.size() >= 2) {
      all.push_back({Code::last_step, steps.back()});
      all.push_back({Code::first_step, steps.front()});
    }
    all.push_back({.code = Code::solution, .solution = solution});
    return all;
  });
}

std::string_view name(Hint::Code code) {
  constexpr std::string_view names[] = {"impossible", "possible", "needs_fractions", "last_step",
                                        "first_step", "solution", "needs_irrational"};
  return names[static_cast<int>(code)];
}

std::string Hint::to_string() const {
  std::string shown;
  if (solution) shown = solution->to_string() + " = " + solution->value().to_string();
  if (step) shown = step->to_string();
  switch (code) {
    case Code::impossible:
      return "It cannot be done.";
    case Code::possible:
      if (starts_from_fraction) return "It can be done, and no step needs to give a fraction.";
      return "It can be done, and every step gives a whole number.";
    case Code::needs_fractions:
      return "It can be done, but only through a fraction.";
    case Code::needs_irrational:
      return "It can be done, but only through an irrational value.";
    case Code::last_step:
      return "The last step is " + shown + ".";
    case Code::first_step:
      return "Start with " + shown + ".";
    default:
      return "A solution is " + shown + ".";
  }
}

}  // namespace make24
