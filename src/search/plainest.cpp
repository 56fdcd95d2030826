// The solution that a person would give. The kernel chooses it for up to four cards, by the costs
// of four/kernel.cpp. For a few more, the search is tried under ever looser rules, in that order.

#include "core/regroup.hpp"
#include "search/route.hpp"
#include "search/thresholds.hpp"

namespace make24 {
namespace {

// The same tree with `x * 1` for each `x / 1`.
Expression without_division_by_one(const Expression& whole, const Expression::Node& node) {
  if (node.is_leaf()) return Expression(node.value);
  const Expression right = without_division_by_one(whole, whole.nodes()[node.right]);
  const Op op = node.op == Op::divide && right.value() == 1 ? Op::multiply : node.op;
  return {without_division_by_one(whole, whole.nodes()[node.left]), op, right};
}

// Stricter rules than these, the plainest first. The last are these.
std::vector<Rules> ladder_of(const Puzzle& puzzle) {
  const Ops no_division = puzzle.rules.ops.without(Op::divide);
  std::vector<Rules> ladder;
  for (const Ops ops : {no_division.without(Op::multiply), no_division, puzzle.rules.ops}) {
    for (const int looseness : {0, 1, 2, 3}) {
      Rules rules = puzzle.rules;
      rules.ops = ops;
      rules.fractions = rules.fractions && looseness >= 2;
      rules.negatives = rules.negatives && looseness % 2 == 1;
      rules = simplified(puzzle.numbers, puzzle.target, rules);
      const auto is_same = [&](const Rules& other) {
        return other.ops == ops && other.fractions == rules.fractions &&
               other.negatives == rules.negatives;
      };
      if (std::none_of(ladder.begin(), ladder.end(), is_same)) ladder.push_back(rules);
    }
  }
  return ladder;
}

Expression plainest_of(const Puzzle& puzzle, const Expression& known, Meter& meter) {
  for (const Rules& rules : ladder_of(puzzle)) {
    const Puzzle stricter{puzzle.numbers, puzzle.target, rules};
    if (obeys(known, rules)) return with_straight_sums(known, stricter);
    const std::optional<Plan> plan = find_plan(puzzle.numbers, puzzle.target, rules, meter);
    if (!plan) continue;
    const Expression plainer = plan->express(puzzle.numbers, rules);
    if (rules.fewest && plainer.nodes().size() != known.nodes().size()) continue;
    return with_straight_sums(plainer, stricter);
  }
  return known;
}

}  // namespace

std::optional<Expression> first_solution(const Puzzle& puzzle, Meter& meter) {
  const auto& [cards, target, rules] = puzzle;
  const std::optional<Plan> plan = find_plan(cards, target, rules, meter);
  if (!plan) return std::nullopt;
  if (cards.size() <= thresholds::most_cards_of_kernel) return plan->express(cards, rules);
  const Rules quicker = simplified(cards, target, rules);
  Expression solution = plan->express(cards, quicker);
  if (has_extras(quicker)) return solution;
  if (cards.size() <= thresholds::most_cards_of_plainest) {
    solution = plainest_of({cards, target, quicker}, solution, meter);
  } else if (is_wider(rules)) {
    solution = with_straight_sums(solution, {cards, target, quicker});
  }
  if (!rules.ops.contains(Op::multiply)) return solution;
  solution = without_division_by_one(solution, solution.nodes().back());
  solution.set_flat(rules.flat);
  return solution;
}

}  // namespace make24
