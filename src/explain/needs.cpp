#include "explain/needs.hpp"

#include <algorithm>
#include <limits>

#include "explain/traits.hpp"
#include "search/route.hpp"
#include "search/ways/thresholds.hpp"

namespace make24::explain {
namespace {

// A bit for each of `all_ops`.
using OperatorBits = unsigned;

// The smaller first, and then in the order of + - * /.
constexpr OperatorBits rising_sets[] = {0b0000, 0b0001, 0b0010, 0b0100, 0b1000, 0b0011,
                                        0b0101, 0b1001, 0b0110, 0b1010, 0b1100, 0b0111,
                                        0b1011, 0b1101, 0b1110, 0b1111};

template <class Test>
OperatorBits bits_where(const Test& holds) {
  OperatorBits bits = 0;
  for (const Op op : all_ops) {
    if (holds(op)) bits |= 1U << static_cast<int>(op);
  }
  return bits;
}

Ops ops_of(OperatorBits bits) {
  Ops ops;
  for (const Op op : all_ops) {
    if ((bits >> static_cast<int>(op) & 1) == 0) ops = ops.without(op);
  }
  return ops;
}

bool is_among(OperatorBits some, OperatorBits all) { return (some & ~all) == 0; }

std::vector<std::string> settle(Puzzle puzzle, const Expression& solution, Meter& meter) {
  const OperatorBits allowed = bits_where([&](Op op) { return puzzle.rules.ops.contains(op); });
  const OperatorBits enough = bits_where([&](Op op) { return uses(solution, op); });
  puzzle.rules.subset = may_leave_cards(puzzle.rules);
  puzzle.rules.fewest = false;
  std::vector<OperatorBits> least;
  std::vector<std::string> names;
  for (const OperatorBits set : rising_sets) {
    const auto is_inside = [&](OperatorBits smaller) { return is_among(smaller, set); };
    if (!is_among(set, allowed) || std::any_of(least.begin(), least.end(), is_inside)) continue;
    puzzle.rules.ops = ops_of(set);
    if (!is_among(enough, set) && !is_solvable(puzzle, meter)) continue;
    least.push_back(set);
    names.push_back(puzzle.rules.ops.to_string());
  }
  return names;
}

// The proof that a set is not enough can take far longer than the rating. So this counts work, on
// one thread, and gives up at the same point on every machine.
std::vector<std::string> settle_soon(const Puzzle& puzzle, const Expression& solution,
                                     Meter& meter) {
  Budget budget{.seconds = std::numeric_limits<double>::infinity(),
                .memory_mib = meter.budget().memory_mib};
  Meter attempt(budget);
  bool gave_up = false;
  budget.cancelled = [&] {
    meter.check();
    gave_up = attempt.work() > ways::most_work_for_needs;
    return gave_up;
  };
  try {
    return settle(puzzle, solution, attempt);
  } catch (const BudgetError& error) {
    if (!gave_up && error.cause() != BudgetError::Cause::memory) throw;
    return {};
  }
}

}  // namespace

std::vector<std::string> least_operator_sets(const Puzzle& puzzle, const Expression& solution,
                                             Meter& meter) {
  const std::size_t most_cards =
      is_wider(puzzle.rules) ? ways::tail_cards : ways::most_cards_in_full;
  if (puzzle.numbers.size() <= most_cards) return settle(puzzle, solution, meter);
  return settle_soon(puzzle, solution, meter);
}

}  // namespace make24::explain
