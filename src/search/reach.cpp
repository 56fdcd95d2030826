// Many targets are solved one by one, until their cost shows that a search for all would be
// cheaper. Many hands may share the tables of that search.

#include "search/reach.hpp"

#include <algorithm>
#include <mutex>

#include "search/bitset/sweep.hpp"
#include "search/route.hpp"
#include "search/thresholds.hpp"

namespace make24 {
namespace {

enum class Until { end, first_gap };

void start_target(Range range, std::int64_t target, Meter& meter) {
  const auto length = static_cast<double>(range.size());
  meter.set_phase(static_cast<double>(target - range.first) / length, 1 / length);
  meter.spend(thresholds::least_work_of_target);
}

// Marks the targets of one part of a range.
class Marking {
 public:
  Marking(std::span<const Number> cards, const Rules& rules, Range part, Marks& marks, Until until,
          Meter& meter)
      : cards_(cards),
        rules_(rules),
        marks_(marks),
        until_(until),
        meter_(meter),
        open_(part),
        hands_(cards, rules),
        engine_(engine_for(cards, rules, Aim::at(part), meter)),
        may_sweep_(!has_extras(rules) && Sweep::takes(cards, marks.range())) {}

  void run() {
    start_counting(open_.size());
    std::int64_t target = open_.first;
    for (; target <= open_.last; target = marks_.next(target + 1, false)) {
      if (is_time_to_review() && settles_all_from(target)) return;
      if (marks_.has(target)) continue;
      start_target(open_, target, meter_);
      ++solved_singly_;
      if (engine_->makes(target)) {
        marks_.mark(target);
      } else if (until_ == Until::first_gap) {
        return;
      }
    }
  }

 private:
  void start_counting(std::int64_t open_targets) {
    work_at_start_ = meter_.work();
    next_review_ = 0;
    solved_singly_ = 0;
    open_at_start_ = static_cast<std::uint64_t>(open_targets);
  }

  std::uint64_t work_so_far() const { return meter_.work() - work_at_start_; }

  bool is_time_to_review() {
    if (work_so_far() < next_review_) return false;
    next_review_ = thresholds::work_of_next_review(work_so_far());
    return true;
  }

  std::uint64_t work_of_going_on() const {
    const std::uint64_t each =
        solved_singly_ == 0 ? thresholds::least_work_of_target : work_so_far() / solved_singly_;
    return weight_of_step(each, open_at_start_ - std::min(solved_singly_, open_at_start_));
  }

  // Either search is given up if it does not fit in memory.
  bool settles_all_from(std::int64_t target) {
    meter_.set_phase(0, 1);
    if (may_sweep_ && thresholds::work_of_sweep(hands_) <= work_of_going_on()) {
      may_sweep_ = false;
      engine_->forget_tables();
      bool is_complete = false;
      fits_memory([&] { is_complete = sweep_hand(cards_, rules_, marks_, meter_); });
      if (is_complete && !rules_.fractions && !rules_.negatives) return true;
      start_counting(open_.size() - marks_.count());
    }
    return !may_sweep_ && list_from(target);
  }

  // The first gap may be the very next target, so only the work done so far can justify a list.
  // With extras a list holds values of every size, so for a gap it never pays.
  std::uint64_t allowance_of_list() const {
    if (!has_extras(rules_)) return until_ == Until::first_gap ? work_so_far() : work_of_going_on();
    if (until_ == Until::first_gap) return 0;
    return thresholds::allowance_of_extended_list(work_so_far(), work_of_going_on());
  }

  bool list_from(std::int64_t target) {
    const auto mark_value = [&](const Number& value) {
      const std::optional<std::int64_t> whole = value.to_int64();
      if (whole && marks_.covers(*whole)) marks_.mark(*whole);
    };
    const std::uint64_t before = meter_.work();
    const bool is_listed =
        engine_->list(Aim::at(Range{target, open_.last}), allowance_of_list(), mark_value);
    work_at_start_ += meter_.work() - before;
    return is_listed;
  }

  std::span<const Number> cards_;
  Rules rules_;
  Marks& marks_;
  Until until_;
  Meter& meter_;
  Range open_;
  SubHands hands_;
  std::unique_ptr<Engine> engine_;
  bool may_sweep_;
  std::uint64_t work_at_start_ = 0;
  std::uint64_t open_at_start_ = 0;
  std::uint64_t solved_singly_ = 0;
  std::uint64_t next_review_ = 0;
};

void mark(std::span<const Number> cards, const Rules& given, Range part, Marks& marks, Until until,
          Meter& meter) {
  const Rules rules = simplified_for_verdicts(cards, part.first, given);
  const Range open = within_extent(cards, rules, part);
  if (open.first > open.last) return;
  if (until == Until::first_gap && open.first > part.first) return;
  Marking(cards, rules, open, marks, until, meter).run();
}

// The sweep needs marks of its own for the part of a range that it takes.
void mark_apart(std::span<const Number> cards, const Rules& rules, Range part, Marks& marks,
                Meter& meter) {
  part = within_extent(cards, rules, part);
  if (part.first > part.last) return;
  Reservation memory(meter);
  memory.add(Marks::bytes_for(part));
  Marks own(part);
  const auto copy = [&] {
    for (auto at = own.next(part.first, true); at <= part.last; at = own.next(at + 1, true)) {
      marks.mark(at);
    }
  };
  try {
    mark(cards, rules, part, own, Until::end, meter);
  } catch (const BudgetError&) {
    copy();
    throw;
  }
  copy();
}

// The state of a HandCounter.
class Counter {
 public:
  Counter(std::span<const Number> kinds, std::size_t hand_size, Range range, const Rules& rules)
      : kinds_(kinds),
        range_(range),
        rules_(simplified_for_verdicts(kinds, range.first, rules)),
        cards_(hand_size) {
    // A hand that repeats a card may pass what the kinds cannot.
    rules_.max_value = rules.max_value;
    rules_.must_calculate = rules.must_calculate;  // That depends on the size of the hand.
    const bool sweep_settles = !rules_.fractions && !rules_.negatives && !has_extras(rules_);
    const bool pays = hand_size >= 2 && thresholds::shares_a_sweep(hand_size, range.size());
    if (sweep_settles && pays && Sweep::takes(kinds, range)) latest_ = std::make_shared<Latest>();
  }

  std::int64_t operator()(std::span<const std::size_t> hand, Meter& meter) {
    for (std::size_t card = 0; card < hand.size(); ++card) cards_[card] = kinds_[hand[card]];
    if (rules_.repeat && hand.size() == 1) {
      Puzzle full = with_copies({{cards_[0]}, 0, rules_});
      cards_ = std::move(full.numbers);
      rules_ = full.rules;
    }
    if (range_.size() == 1) return can_make(cards_, range_.first, rules_, meter) ? 1 : 0;
    Reservation memory(meter);
    memory.add(Marks::bytes_for(range_));
    if (const std::optional<std::int64_t> count = count_by_shared_sweep(hand, meter)) return *count;
    Marks marks(range_);
    mark_reachable(cards_, rules_, marks, meter);
    return marks.count();
  }

 private:
  // The shared tables outlive the meter of any one hand, so they have one of their own.
  struct Store {
    Store(const Counter& counter, const Budget& of_hand)
        : budget{.memory_mib = of_hand.memory_mib / 2},
          memory(budget),
          tables(counter.kinds_, std::vector<Number>(counter.cards_.size(), counter.kinds_.back()),
                 counter.rules_, counter.range_, memory) {}

    Budget budget;
    Meter memory;
    SweepTables tables;
    std::atomic<bool> is_full = false;
  };

  // When a store runs full, all threads go on to the same new one.
  struct Latest {
    std::mutex mutex;
    std::shared_ptr<Store> store;
  };

  // The store has half the budget, for the reason given at Solver::meet_within_memory().
  std::optional<std::int64_t> count_by_shared_sweep(std::span<const std::size_t> hand,
                                                    Meter& meter) {
    if (!latest_) return std::nullopt;
    Marks marks(range_);
    bool is_complete = false;
    const bool fits = fits_memory([&] {
      if (!store_ || store_->is_full) {
        sweep_.reset();
        const std::lock_guard lock(latest_->mutex);
        store_ = latest_->store;
        if (!store_ || store_->is_full) store_ = std::make_shared<Store>(*this, meter.budget());
        latest_->store = store_;
      }
      // A sweep that is cut short cannot be used again.
      Sweep sweep = sweep_ ? *std::move(sweep_) : Sweep(store_->tables);
      sweep_.reset();
      is_complete = sweep.mark(SubHands(cards_, rules_), hand, marks, meter);
      sweep_.emplace(std::move(sweep));
    });
    if (!fits && store_) store_->is_full = true;
    return is_complete ? std::optional(marks.count()) : std::nullopt;
  }

  std::span<const Number> kinds_;
  Range range_;
  Rules rules_;
  std::vector<Number> cards_;
  std::shared_ptr<Latest> latest_;  // Null if the hands share nothing.
  std::shared_ptr<Store> store_;
  std::optional<Sweep> sweep_;  // On that store.
};

}  // namespace

Range within_extent(std::span<const Number> cards, const Rules& rules, Range range) {
  const Extent extent = extent_of(cards, rules);
  if (extent.least_sign >= 0) range.first = std::max<std::int64_t>(range.first, extent.least_sign);
  Weight size = extent.largest();
  // The bound binds no card, nor a number that is written with several.
  if (rules.max_value && !rules.join) {
    auto of_steps_and_cards = static_cast<Weight>(*rules.max_value);
    for (const Number& card : cards)
      of_steps_and_cards = std::max(of_steps_and_cards, height_of(card));
    size = std::min(size, of_steps_and_cards);
  }
  if (size >= limit_of_int64) return range;
  const auto bound = static_cast<std::int64_t>(size);
  return {std::max(range.first, -bound), std::min(range.last, bound)};
}

void mark_reachable(std::span<const Number> cards, const Rules& rules, Marks& marks, Meter& meter) {
  const Range range = marks.range();
  const bool crosses_zero = range.first < 0 && range.last >= 0;
  const bool crosses_sweep =
      range.first <= Sweep::largest_value && range.last > Sweep::largest_value;
  const bool may_sweep = !has_extras(simplified(cards, 0, rules));
  if (!may_sweep || (!crosses_zero && !crosses_sweep))
    return mark(cards, rules, range, marks, Until::end, meter);
  // The targets that the sweep takes need not wait for the others.
  const std::int64_t first_swept = std::max<std::int64_t>(range.first, 0);
  const std::int64_t last_swept = std::min<std::int64_t>(range.last, Sweep::largest_value);
  mark_apart(cards, rules, {first_swept, last_swept}, marks, meter);
  mark(cards, rules, {range.first, first_swept - 1}, marks, Until::end, meter);
  mark(cards, rules, {last_swept + 1, range.last}, marks, Until::end, meter);
}

void each_plan(std::span<const Number> cards, const Rules& rules, const Marks& marks, Meter& meter,
               const std::function<void(const Plan&)>& visit) {
  const Range range = marks.range();
  const Rules quicker = simplified(cards, range.first, rules);
  const auto engine = engine_for(cards, quicker, Aim::at(range), meter, marks.count());
  for (auto at = marks.next(range.first, true); at <= range.last; at = marks.next(at + 1, true)) {
    start_target(range, at, meter);
    visit(engine->find(at).value());
  }
}

void find_gap(std::span<const Number> cards, const Rules& rules, std::int64_t& gap,
              std::int64_t last, Meter& meter) {
  // The marks take up to an eighth of the memory.
  const auto mib =
      static_cast<std::int64_t>(std::min<std::size_t>(meter.budget().memory_mib, 1 << 20));
  const std::int64_t longest = std::min(mib << 20, thresholds::last_range_of_gap);
  for (std::int64_t length = thresholds::first_range_of_gap;;) {
    // The sweep takes no range that starts below 0.
    const std::int64_t end = gap < 0 ? std::min<std::int64_t>(gap + length, 0) : gap + length;
    const Range range{gap, std::min(end - 1, last)};
    Reservation memory(meter);
    memory.add(Marks::bytes_for(range));
    Marks marks(range);
    try {
      mark(cards, rules, range, marks, Until::first_gap, meter);
    } catch (const BudgetError&) {
      gap = marks.next(gap, false);
      throw;
    }
    gap = marks.next(gap, false);
    if (gap <= range.last || gap > last) return;
    length = std::min(length * thresholds::growth_of_gap_range, longest);
  }
}

HandCounter hand_counter(std::span<const Number> kinds, std::size_t hand_size, Range range,
                         const Rules& rules) {
  return Counter(kinds, hand_size, range, rules);
}

}  // namespace make24
