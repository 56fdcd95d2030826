#include "make24/solve.hpp"

#include "search/plain/reference.hpp"
#include "search/route.hpp"

namespace make24 {
namespace {

std::optional<Plan> plan_by(Method method, const Puzzle& puzzle, const Budget& budget) {
  validate(puzzle);
  return metered(budget, [&](Meter& meter) {
    const auto& [cards, target, rules] = puzzle;
    if (method == Method::automatic) return find_plan(cards, target, rules, meter);
    return first_plan(method == Method::enumerate ? enumerate : recurse, cards, target, rules,
                      meter);
  });
}

}  // namespace

bool solvable(const Puzzle& puzzle, const Budget& budget, Method method) {
  return plan_by(method, puzzle, budget).has_value();
}

std::optional<Expression> solve(const Puzzle& puzzle, const Budget& budget, Method method) {
  const std::optional<Plan> plan = plan_by(method, puzzle, budget);
  if (!plan) return std::nullopt;
  return plan->express(puzzle.numbers, puzzle.rules);
}

}  // namespace make24
