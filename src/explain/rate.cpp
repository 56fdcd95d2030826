// A rating: the reasons for a difficulty, and the operators that a puzzle needs.

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <span>
#include <utility>

#include "core/text/choices.hpp"
#include "explain/easiest.hpp"
#include "explain/thresholds.hpp"
#include "explain/traits.hpp"
#include "search/route.hpp"
#include "search/shared/mask.hpp"
#include "search/thresholds.hpp"

namespace make24 {
namespace explain {
namespace {

using Reason = Rating::Reason;

struct ReasonText {
  std::string_view name;
  std::string_view sentence;  // The step, if any, follows it.
};

constexpr ReasonText reason_texts[] = {
    {"card_is_target", "One of the numbers is the target already"},
    {"sums_only", "Adding and subtracting are enough"},
    {"factor_pair", "It multiplies two factors of the target, which people try first"},
    {"cancels", "Numbers pair off to give 0 or 1"},
    {"many_ways", "There are many ways to do it"},
    {"few_ways", "There are few ways to do it"},
    {"unusual_finish", "It does not end in a product of two whole numbers"},
    {"division", "It takes a division"},
    {"large_value", "It passes through a value far beyond the target"},
    {"negative_value", "It passes through a value below zero"},
    {"needs_fractions", "It cannot be done without a fraction"},
    {"many_steps", "It takes many steps"},
    {"uses_extras", "It takes more than the four operators"},
    {"needs_irrational", "It cannot be done without an irrational value"}};

bool is_neutral(const Number& operand, Op op) {
  return is_classic(op) && operand == (is_additive(op) ? 0 : 1);
}

// Whether the step has an operand of this value that changes nothing.
bool drops(const Step& step, const Number& value) {
  if (!is_neutral(value, step.op)) return false;
  return step.right == value || (is_commutative(step.op) && step.left == value);
}

bool is_idle(const Step& step) { return drops(step, 0) || drops(step, 1); }

bool is_factor_pair(const Step& step) {
  return step.op == Op::multiply && step.left.is_whole() && step.right.is_whole();
}

// Whether the step pairs off equal values before the end, or gives a 0 or 1 that is later dropped.
bool cancels(const Step& step, std::span<const Step> later_steps) {
  if (is_idle(step) || !is_classic(step.op)) return false;
  if (!is_commutative(step.op) && step.left == step.right && !later_steps.empty()) return true;
  const auto drops_it = [&](const Step& later) { return drops(later, step.result); };
  return std::count_if(later_steps.begin(), later_steps.end(), drops_it) > 0;
}

bool is_true_division(const Step& step) {
  return step.op == Op::divide && !is_idle(step) && step.left != step.right &&
         step.result.is_whole();
}

// A reason, with the step that shows it, if one does.
struct Trait {
  Reason::Code code;
  const Step* step = nullptr;
};

std::vector<Trait> traits_of(const Easiest& easiest, std::span<const Step> steps) {
  using Code = Reason::Code;
  const bool has_extras = uses_extras(easiest.solution);
  if (steps.empty()) return {{has_extras ? Code::uses_extras : Code::card_is_target}};
  const Number& target = easiest.solution.value();
  std::vector<Trait> traits;
  const auto note_first = [&](Code code, const auto& applies) {
    for (const Step& step : steps) {
      if (applies(step)) return traits.push_back({code, &step});
    }
  };
  const Step* finish = nullptr;  // The last step that changes something.
  bool only_sums = !has_extras;
  for (const Step& step : steps) {
    if (!is_idle(step)) finish = &step;
    only_sums &= is_additive(step.op);
  }
  const bool ends_in_factors = finish != nullptr && is_factor_pair(*finish);

  if (has_irrational(easiest.solution)) {
    traits.push_back({Code::needs_irrational});
  } else {
    note_first(Code::needs_fractions, [](const Step& step) { return !step.result.is_whole(); });
  }
  if (only_sums) traits.push_back({Code::sums_only});
  if (ends_in_factors) traits.push_back({Code::factor_pair, finish});
  if (has_extras) traits.push_back({Code::uses_extras});
  note_first(Code::cancels, [&](const Step& step) {
    return cancels(step, steps.subspan(&step - steps.data() + 1));
  });
  const Number large = 2 * magnitude(target) + 20;
  note_first(Code::large_value, [&](const Step& step) { return magnitude(step.result) > large; });
  if (target.sign() >= 0) {
    note_first(Code::negative_value, [](const Step& step) { return step.result.sign() < 0; });
  }
  note_first(Code::division, is_true_division);
  if (steps.size() > 3) traits.push_back({Code::many_steps});
  if (easiest.trees >= 12) traits.push_back({Code::many_ways});
  if (easiest.trees > 0 && easiest.trees <= 3 && steps.size() >= 3) {
    traits.push_back({Code::few_ways});
  }
  if ((!only_sums && !ends_in_factors && easiest.difficulty >= 50) || traits.empty()) {
    traits.push_back({Code::unusual_finish, finish != nullptr ? finish : &steps.back()});
  }
  return traits;
}

// Those that point the same way as the score come first.
std::vector<Reason> reasons_for(const Easiest& easiest) {
  const std::vector<Step> steps = easiest.solution.steps();
  const std::vector<Trait> traits = traits_of(easiest, steps);
  std::vector<Reason> reasons;
  for (const bool harder : {easiest.difficulty >= 50, easiest.difficulty < 50}) {
    for (const auto& [code, step] : traits) {
      if ((code >= Reason::Code::few_ways) != harder) continue;
      reasons.push_back({code, step != nullptr ? std::optional(*step) : std::nullopt});
    }
  }
  return reasons;
}

std::optional<Rating> rating_of(const Puzzle& puzzle, Meter& meter) {
  std::optional<Easiest> easiest = easiest_if_any(puzzle, meter);
  if (!easiest) return std::nullopt;
  std::vector<Reason> reasons = reasons_for(*easiest);
  const bool needs_fractions = has_fraction(easiest->solution);
  return Rating{.difficulty = easiest->difficulty,
                .level = level_of(easiest->difficulty),
                .solution = std::move(easiest->solution),
                .reasons = std::move(reasons),
                .needs_fractions = needs_fractions};
}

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

// Rating::needs, for a puzzle that has this solution.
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

}  // namespace
}  // namespace explain

std::optional<Rating> rate(const Puzzle& puzzle, const Budget& budget) {
  return metered(puzzle, budget, [&](const Puzzle& full, Meter& meter) {
    std::optional<Rating> rating = explain::rating_of(full, meter);
    if (rating) rating->needs = explain::least_operator_sets(full, rating->solution, meter);
    return rating;
  });
}

std::optional<Rating> rate_without_needs(const Puzzle& puzzle, const Budget& budget) {
  return metered(puzzle, budget, explain::rating_of);
}

std::string Rating::Reason::to_string() const {
  std::string text(explain::reason_texts[static_cast<int>(code)].sentence);
  if (step) text.append(": ").append(step->to_string());
  return text.append(".");
}

std::string_view name(Rating::Reason::Code code) {
  return explain::reason_texts[static_cast<int>(code)].name;
}

constexpr std::string_view level_names[] = {"easy", "medium", "hard", "expert"};

std::string_view name(Level level) { return level_names[static_cast<int>(level)]; }

Level parse_level(std::string_view text) {
  return static_cast<Level>(place_of_word(text, level_names, "unknown level", "unknown_level"));
}

}  // namespace make24
