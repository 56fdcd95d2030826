#include "explain/needs.hpp"

#include <array>
#include <bit>
#include <limits>

#include "explain/thresholds.hpp"
#include "explain/traits.hpp"
#include "search/route.hpp"
#include "search/shared/mask.hpp"
#include "search/thresholds.hpp"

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

// A larger set is asked about first only where its proof costs little more than a smaller one's.
int most_asked_ahead(const Puzzle& puzzle) {
  const bool is_small = puzzle.numbers.size() <= thresholds::most_cards_of_kernel;
  return is_small && !is_wider(puzzle.rules) ? 3 : 0;
}

// Which sets of operators solve a puzzle. More operators never solve less, so the "no" of one set
// is also that of all within it.
class OperatorSets {
 public:
  OperatorSets(const Puzzle& puzzle, const Expression& solution, Meter& meter)
      : puzzle_(puzzle),
        rules_(puzzle.rules),
        meter_(meter),
        allowed_(bits_where([&](Op op) { return puzzle.rules.ops.contains(op); })),
        enough_(bits_where([&](Op op) { return uses(solution, op); })),
        most_asked_ahead_(most_asked_ahead(puzzle)) {
    rules_.subset = may_leave_cards(rules_);
    rules_.fewest = false;
  }

  // The sets that solve it, and have none within them that does.
  std::vector<std::string> least_sets() {
    std::vector<std::string> names;
    std::array<bool, std::size(rising_sets)> holds_a_least{};
    for (const OperatorBits set : rising_sets) {
      if (holds_a_least[set] || !solves(set)) continue;
      names.push_back(ops_of(set).to_string());
      for (const OperatorBits other : rising_sets) holds_a_least[other] |= is_among(set, other);
    }
    return names;
  }

 private:
  bool solves(OperatorBits set) {
    if (!is_among(set, allowed_)) return false;
    if (is_among(enough_, set)) return true;
    if (!known_[set]) known_[set] = all_next_larger_solve(set) && ask_engine(set);
    return known_[set] == true;
  }

  bool all_next_larger_solve(OperatorBits set) {
    if (std::popcount(set) >= most_asked_ahead_) return true;
    for (OperatorBits more = allowed_ & ~set; more != 0; more ^= lowest(more)) {
      if (!solves(set | lowest(more))) return false;
    }
    return true;
  }

  bool ask_engine(OperatorBits set) {
    rules_.ops = ops_of(set);
    return can_make(puzzle_.numbers, puzzle_.target, rules_, meter_);
  }

  const Puzzle& puzzle_;
  Rules rules_;
  Meter& meter_;
  const OperatorBits allowed_;
  const OperatorBits enough_;
  const int most_asked_ahead_;
  std::array<std::optional<bool>, std::size(rising_sets)> known_{};
};

// The proof that a set is not enough can take far longer than the rating. So this counts work, on
// one thread, and gives up at the same point on every machine.
std::vector<std::string> least_sets_soon(const Puzzle& puzzle, const Expression& solution,
                                         Meter& meter) {
  Budget budget{.seconds = std::numeric_limits<double>::infinity(),
                .memory_mib = meter.budget().memory_mib};
  Meter attempt(budget);
  bool gave_up = false;
  budget.cancelled = [&] {
    meter.check();
    gave_up = attempt.work() > most_work_for_needs;
    return gave_up;
  };
  try {
    return OperatorSets(puzzle, solution, attempt).least_sets();
  } catch (const BudgetError& error) {
    if (!gave_up && error.cause() != BudgetError::Cause::memory) throw;
    return {};
  }
}

}  // namespace

std::vector<std::string> least_operator_sets(const Puzzle& puzzle, const Expression& solution,
                                             Meter& meter) {
  const std::size_t most_cards = is_wider(puzzle.rules) ? tail_cards : most_cards_in_full;
  if (puzzle.numbers.size() <= most_cards)
    return OperatorSets(puzzle, solution, meter).least_sets();
  // Just to go through the parts of such a hand takes longer than the work allowed.
  const bool is_huge = puzzle.numbers.size() > most_cards_read_backward;
  if (is_huge && may_leave_cards(puzzle.rules)) return {};
  return least_sets_soon(puzzle, solution, meter);
}

}  // namespace make24::explain
