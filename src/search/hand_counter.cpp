#include "search/hand_counter.hpp"

#include "search/reach.hpp"
#include "search/route.hpp"
#include "search/sweep/sweep.hpp"
#include "search/thresholds.hpp"

namespace make24 {

// The shared tables outlive the meter of any one hand, so they have one of their own.
struct HandCounter::Store {
  Store(const HandCounter& counter, std::size_t memory_mib)
      : budget{.memory_mib = memory_mib},
        memory(budget),
        tables(counter.kinds_.size(),
               std::vector<Number>(counter.cards_.size(), counter.kinds_.back()), counter.rules_,
               counter.range_, memory) {}

  Budget budget;
  Meter memory;
  SweepTables tables;
};

HandCounter::HandCounter(std::span<const Number> kinds, std::size_t hand_size, Range range,
                         const Rules& rules)
    : kinds_(kinds),
      range_(range),
      rules_(simplified(kinds, range.first, rules)),
      cards_(hand_size) {
  rules_.fewest = false;
  const bool sweep_settles = !rules_.fractions && !rules_.negatives && !is_wider(rules_);
  const bool pays = range.size() >= thresholds::fewest_targets_of_shared_sweep && hand_size >= 2 &&
                    hand_size <= thresholds::most_cards_of_shared_sweep;
  if (sweep_settles && pays && Sweep::takes(kinds, range)) {
    renew_store(thresholds::most_mib_of_shared_sweep);
  }
}

HandCounter::HandCounter(const HandCounter& first)
    : kinds_(first.kinds_),
      range_(first.range_),
      rules_(first.rules_),
      cards_(first.cards_),
      store_(first.store_) {}

HandCounter::~HandCounter() = default;

void HandCounter::renew_store(std::size_t memory_mib) {
  sweep_.reset();
  store_.reset();
  fits_memory([&] { store_ = std::make_shared<Store>(*this, memory_mib); });
}

// The store has at most half the budget, for the reason given at Solver::join_within_memory().
std::optional<std::int64_t> HandCounter::count_by_shared_sweep(std::span<const std::size_t> hand,
                                                               Meter& meter) {
  const std::size_t half_mib = meter.budget().memory_mib / 2;
  if (store_->budget.memory_mib > half_mib) renew_store(half_mib);
  if (!store_) return std::nullopt;
  // A sweep that is cut short cannot be used again.
  std::unique_ptr<Sweep> sweep =
      sweep_ ? std::move(sweep_) : std::make_unique<Sweep>(store_->tables);
  Marks marks(range_);
  bool is_complete = false;
  if (!fits_memory(
          [&] { is_complete = sweep->mark(SubHands(cards_, rules_), hand, marks, meter); })) {
    sweep.reset();
    renew_store(store_->budget.memory_mib);
    return std::nullopt;
  }
  sweep_ = std::move(sweep);
  return is_complete ? std::optional(marks.count()) : std::nullopt;
}

std::int64_t HandCounter::count(std::span<const std::size_t> hand, Meter& meter) {
  for (std::size_t card = 0; card < hand.size(); ++card) cards_[card] = kinds_[hand[card]];
  if (range_.size() == 1) return can_make(cards_, range_.first, rules_, meter) ? 1 : 0;
  Reservation memory(meter);
  memory.add(Marks::bytes_for(range_));
  if (store_) {
    if (const std::optional<std::int64_t> count = count_by_shared_sweep(hand, meter)) return *count;
  }
  Marks marks(range_);
  mark_reachable(cards_, rules_, marks, meter);
  return marks.count();
}

}  // namespace make24
