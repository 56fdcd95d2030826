#include "search/route.hpp"

#include <climits>
#include <utility>

#include "core/parallel.hpp"
#include "search/extended/hand.hpp"
#include "search/four/kernel.hpp"
#include "search/greedy/peel.hpp"
#include "search/meet/meet.hpp"
#include "search/thresholds.hpp"

namespace make24 {
namespace {

bool has_negative_card(std::span<const Number> cards) {
  return std::any_of(cards.begin(), cards.end(),
                     [](const Number& card) { return card.sign() < 0; });
}

// Whether a step can give the size of any sum or difference, from the sizes of its operands.
bool turns_differences(const Rules& rules) {
  return rules.ops.contains(Op::add) && !rules.keep_order && !rules.left_to_right;
}

bool has_only_minus_sign(const Rules& rules) {
  if (!rules.unary_minus) return false;
  Rules without = rules;
  without.unary_minus = false;
  return !has_extras(without);
}

// Each minus sign can then move outward, as `-a + b` is `b - a` and `-a - b` is `-(a + b)`. No step
// changes in size, and at most one sign is left, before the whole.
bool minus_only_turns_whole(const Rules& rules) {
  return has_only_minus_sign(rules) && rules.negatives && rules.ops.contains(Op::subtract) &&
         turns_differences(rules);
}

bool needs_extended_engine(std::span<const Number> cards, const Rules& rules) {
  if (!has_extras(rules)) return false;
  return !minus_only_turns_whole(rules) || rules.fewest ||
         cards.size() <= thresholds::most_cards_of_plainest;
}

// The kernel needs nothing else to be worked out first.
std::optional<SmallPuzzle> for_kernel(std::span<const Number> cards, const Number& target,
                                      const Rules& rules) {
  return has_extras(rules) ? std::nullopt : as_small_puzzle(cards, target);
}

// The engine for the basic rules. Quick tries come first, and the complete search last.
class Solver final : public Engine {
 public:
  // `rules` come from simplified(). Their one extra may be a minus sign, which is then tried only
  // before the whole. The cards must outlive this. A target outside the aim takes new tables.
  Solver(std::span<const Number> cards, const Rules& rules, Aim aim, Meter& meter,
         Start start = Start::anywhere)
      : cards_(cards),
        rules_(rules),
        may_negate_(std::exchange(rules_.unary_minus, false)),
        aim_(aim),
        meter_(meter),
        start_(start) {}

  std::optional<Plan> find(const Number& target) override {
    const std::optional<SmallPuzzle> puzzle = as_small_puzzle(cards_, target);
    assert(start_ == Start::anywhere && !(puzzle && may_negate_));
    if (!puzzle) return find_any(target);
    return plan_of(find_tree(*puzzle, rules_, Want::plainest), rules_);
  }

  bool makes(const Number& target) override { return find_any(target).has_value(); }

  bool list(Aim aim, std::uint64_t allowance, const ValueVisitor& visit) override {
    const SubHands& hands = stock(false).with_gaps;
    if (is_list_given_up_ || allowance < thresholds::least_work_of_survey(hands)) return false;
    const ValueVisitor with_both_signs = [&](const Number& value) {
      visit(value);
      if (is_legal_result(rules_, value)) visit(-value);
    };
    bool is_listed = false;
    is_list_given_up_ = !fits_memory([&] {
      if (!list_) list_.emplace(hands, aim, meter_);
      is_listed = list_->list(allowance, may_negate_ ? with_both_signs : visit);
    });
    if (is_list_given_up_ || is_listed) list_.reset();
    return is_listed;
  }

  void forget_tables() override {
    if (of_all_steps_) of_all_steps_->tables.reset();
    if (of_whole_steps_) of_whole_steps_->tables.reset();
  }

 private:
  // The sub-hands under one set of rules, and their tables once a meeting search has needed them.
  struct Stock {
    Stock(std::span<const Number> cards, const Rules& rules, Start start)
        : hands(cards, rules, start), with_gaps(hands.with_gaps()) {}

    SubHands hands;
    SubHands with_gaps;
    std::optional<HandTables> tables;
  };

  Stock& stock(bool whole_steps_only) {
    std::optional<Stock>& known = whole_steps_only ? of_whole_steps_ : of_all_steps_;
    if (known) return *known;
    Rules rules = rules_;
    rules.fractions = rules.fractions && !whole_steps_only;
    return known.emplace(cards_, rules, start_);
  }

  std::optional<Plan> find_any(const Number& target) {
    if (!list_) return find_with_either_sign(target);
    std::optional<Plan> plan;
    if (fits_memory([&] { plan = find_with_either_sign(target); })) return plan;
    list_.reset();
    is_list_given_up_ = true;
    return find_with_either_sign(target);
  }

  std::optional<Plan> find_with_either_sign(const Number& target) {
    std::optional<Plan> plan = search(target);
    if (plan || !may_negate_ || !is_legal_result(rules_, target)) return plan;
    meter_.note_use("negated");
    plan = search(-target);
    if (plan) plan->add(Op::negate, plan->root());
    return plan;
  }

  std::optional<Plan> search(const Number& target) {
    if (!is_legal_result(rules_, target) && !rules_.subset && cards_.size() > 1)
      return std::nullopt;
    if (start_ == Start::anywhere && cards_.size() <= thresholds::most_cards_of_kernel) {
      if (const auto puzzle = as_small_puzzle(cards_, target)) {
        meter_.note_use("kernel");
        return plan_of(find_tree(*puzzle, rules_, Want::any), rules_);
      }
    }

    // 1. The descent, which settles small hands under rules of whole steps. It starts with the
    // fewest cards.
    const bool descends =
        cards_.size() > thresholds::most_cards_of_kernel && can_descend(cards_, target, rules_);
    const bool is_full =
        cards_.size() <= thresholds::most_cards_of_full_descent && !rules_.fractions;
    if (descends && (is_full || !rules_.fewest)) {
      const int tries = is_full ? INT_MAX : thresholds::tries_of_descent;
      std::optional<Plan> plan = descend(cards_, target, rules_, tries, meter_);
      if (plan || is_full) return plan;
    }

    // 2. Targets that need no search.
    if (!extent_of(cards_, rules_).admits(target)) return std::nullopt;
    const int size = static_cast<int>(cards_.size());
    if (!is_legal_result(rules_, target)) return find_completely(target, {1, 1});
    for (int cards = 1; rules_.fewest; ++cards) {
      std::optional<Plan> plan = find_completely(target, {cards, cards});
      if (plan || cards == size) return plan;
    }

    // 3. A bound only removes solutions, and without it one order of the cards may serve for all.
    Rules unbounded = rules_;
    if (std::exchange(unbounded.max_value, {}) && needs_only_one_order(cards_, unbounded)) {
      std::optional<Plan> plan = Solver(cards_, unbounded, aim_, meter_).search(target);
      if (!plan || obeys(plan->express(cards_, rules_), rules_)) return plan;
    }

    // 4. Quick tries, short solutions first.
    const int most_of_kernel = std::min<int>(thresholds::most_cards_of_kernel, size - 1);
    for (int cards = 1; rules_.subset && cards <= most_of_kernel; ++cards) {
      if (std::optional<Plan> plan = find_by_kernel(target, cards)) return plan;
    }
    if (std::optional<Plan> plan = find_by_peeling(target)) return plan;

    // 5. The complete search.
    return find_completely(target, {rules_.subset ? 1 : size, size});
  }

  // It passes over what the kernel cannot take.
  std::optional<Plan> find_by_kernel(const Number& target, int cards) {
    if (start_ != Start::anywhere) return std::nullopt;
    const SubHands& hands = stock(false).hands;
    Rules all_used = rules_;
    all_used.subset = false;
    std::vector<Number> chosen;
    std::vector<Plan::Slot> positions;
    std::optional<Plan> plan;
    hands.any_of_size(cards, [&](Mask mask) {
      meter_.spend(100);
      hands.list(mask, chosen, positions);
      const std::optional<SmallPuzzle> puzzle = as_small_puzzle(chosen, target);
      if (puzzle) plan = plan_of(find_tree(*puzzle, all_used, Want::any), all_used);
      return plan.has_value();
    });
    if (plan) plan->move_cards(positions);
    return plan;
  }

  std::optional<Plan> find_by_peeling(const Number& target) {
    const SubHands& hands = stock(false).hands;
    const auto finish = [&](std::span<const Number> cards, const Number& need) {
      return Solver(cards, rules_, Aim::at(need), meter_, start_).search(need);
    };
    for (const thresholds::PeelRound& round : thresholds::peel_rounds) {
      if (thresholds::cards_by_effort(stock(false).with_gaps) < round.fewest_cards) break;
      std::optional<Plan> plan;
      fits_memory([&] { plan = peel(hands, target, round, finish, meter_); });
      if (plan) return plan;
    }
    return std::nullopt;
  }

  std::optional<Plan> find_completely(const Number& target, CardCount count) {
    if (!aim_.covers(target)) {
      aim_ = Aim::around(target);
      forget_tables();
    }
    const bool tries_whole_steps = rules_.fractions && target.is_whole() &&
                                   count.most >= thresholds::fewest_cards_of_whole_steps_first &&
                                   !needs_only_one_order(cards_, rules_);
    if (tries_whole_steps) {
      if (std::optional<Plan> plan = meet_within_memory(stock(true), target, count)) return plan;
    }
    return meet_within_memory(stock(false), target, count);
  }

  // Threads take more memory, and so do the tables of earlier targets, but neither may change the
  // verdict. So they get half the budget. If that is enough, one thread that started afresh would
  // have needed no more than the tables and one scratch set, each within that half. If it is not
  // enough, one thread does start afresh.
  std::optional<Plan> meet_within_memory(Stock& stock, const Number& target, CardCount count) {
    const bool is_long = count.most >= thresholds::fewest_cards_of_threads;
    const unsigned threads = is_long ? thread_count(meter_.budget().threads) : 1;
    const bool has_tables =
        (of_all_steps_ && of_all_steps_->tables) || (of_whole_steps_ && of_whole_steps_->tables);
    std::optional<Plan> plan;
    const auto search = [&](unsigned workers) {
      if (!stock.tables) stock.tables.emplace(stock.with_gaps, aim_, meter_);
      plan = find_by_meeting(*stock.tables, target, count, workers);
    };
    if (threads > 1 || has_tables) {
      const Meter::HalfMemory half(meter_);
      if (fits_memory([&] { search(threads); })) return plan;
    }
    forget_tables();
    search(1);
    return plan;
  }

  std::span<const Number> cards_;
  Rules rules_;
  bool may_negate_;
  Aim aim_;
  Meter& meter_;
  Start start_;
  std::optional<Stock> of_all_steps_;
  std::optional<Stock> of_whole_steps_;
  // The list only saves time, so it is given up for good when memory is short.
  std::optional<HandTables> list_;
  bool is_list_given_up_ = false;
};

}  // namespace

// With no negative card or target, replacing each value of a solution by its size gives another,
// with + and - exchanged as needed. Leaving out negative steps then halves the tables, and reads
// better.
bool may_need_negatives(std::span<const Number> cards, const Number& least, const Rules& rules) {
  if (!rules.negatives || has_negative_card(cards) || rules.unary_minus) return rules.negatives;
  if (!rules.ops.contains(Op::subtract)) return false;
  return has_extras(rules) || least.sign() < 0 || !turns_differences(rules);
}

Rules simplified(std::span<const Number> cards, const Number& least, const Rules& given) {
  Rules rules = given;
  if (rules.fewest) rules.subset = true;
  if (rules.must_calculate) rules.must_calculate = rules.subset || rules.join || cards.size() == 1;
  if (has_only_minus_sign(rules) && !has_negative_card(cards)) {
    rules.unary_minus = rules.negatives && !(minus_only_turns_whole(rules) && least.sign() >= 0);
  }
  if (rules.negatives && !may_need_negatives(cards, least, rules)) rules.negatives = false;
  const bool has_negative_power = rules.powers && (rules.negatives || has_negative_card(cards));
  if (!rules.ops.contains(Op::divide) && !has_negative_power && !has_decimals(rules) &&
      !allows_irrational(rules)) {
    const auto is_whole = [](const Number& card) { return card.is_whole(); };
    if (std::all_of(cards.begin(), cards.end(), is_whole)) rules.fractions = false;
  }
  if (rules.max_value) {
    const Extent extent = extent_of(cards, rules);
    const Weight largest_term = rules.fractions ? extent.height : extent.largest();
    if (largest_term <= static_cast<Weight>(*rules.max_value)) rules.max_value.reset();
  }
  return rules;
}

bool obeys(const Expression& solution, const Rules& rules) {
  const auto is_legal = [&](const Expression::Node& node) {
    return node.is_leaf() || (rules.ops.contains(node.op) && is_legal_result(rules, node.value));
  };
  return std::all_of(solution.nodes().begin(), solution.nodes().end(), is_legal);
}

std::unique_ptr<Engine> engine_for(std::span<const Number> cards, const Rules& rules, Aim aim,
                                   Meter& meter, std::int64_t plans) {
  if (needs_extended_engine(cards, rules))
    return std::make_unique<extended::Hand>(cards, rules, meter, plans);
  return std::make_unique<Solver>(cards, rules, aim, meter);
}

std::optional<Plan> find_plan(std::span<const Number> cards, const Number& target,
                              const Rules& rules, Meter& meter) {
  if (const std::optional<SmallPuzzle> puzzle = for_kernel(cards, target, rules)) {
    meter.note_use("kernel");
    return plan_of(find_tree(*puzzle, rules, Want::plainest), rules);
  }
  const Rules quicker = simplified(cards, target, rules);
  if (needs_extended_engine(cards, quicker))
    return extended::Hand(cards, quicker, meter).find(target);
  return Solver(cards, quicker, Aim::at(target), meter).find(target);
}

bool can_make(std::span<const Number> cards, const Number& target, const Rules& rules,
              Meter& meter) {
  if (const std::optional<SmallPuzzle> puzzle = for_kernel(cards, target, rules)) {
    meter.note_use("kernel");
    return find_tree(*puzzle, rules, Want::any) != nullptr;
  }
  const Rules quicker = simplified_for_verdicts(cards, target, rules);
  if (needs_extended_engine(cards, quicker))
    return extended::Hand(cards, quicker, meter).makes(target);
  return Solver(cards, quicker, Aim::at(target), meter).makes(target);
}

std::optional<bool> quick_verdict(std::span<const std::int64_t> cards, std::int64_t target,
                                  const Rules& rules) {
  SmallPuzzle puzzle{{}, cards.size(), target};
  if (cards.size() > puzzle.cards.size() || has_extras(rules)) return std::nullopt;
  std::copy(cards.begin(), cards.end(), puzzle.cards.begin());
  return find_tree(puzzle, rules, Want::any) != nullptr;
}

bool can_finish(std::span<const Leftover> leftovers, int running, const Number& target,
                const Rules& rules, Meter& meter) {
  std::vector<Number> values;
  values.reserve(leftovers.size());
  for (const Leftover& leftover : leftovers) values.push_back(leftover.value);
  if (running < 0 && !has_extras(rules)) return can_make(values, target, rules, meter);
  const Rules quicker = simplified_for_verdicts(values, target, rules);
  if (needs_extended_engine(values, quicker))
    return extended::Hand(values, leftovers, running, quicker, meter).makes(target);
  if (running >= 0)
    std::rotate(values.begin(), values.begin() + running, values.begin() + running + 1);
  const Start start = running < 0 ? Start::anywhere : Start::first_card;
  return Solver(values, quicker, Aim::at(target), meter, start).makes(target);
}

}  // namespace make24
