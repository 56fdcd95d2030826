// The questions about many targets: which of a range can be made, and which comes closest.

#include "search/reach.hpp"

#include <algorithm>

#include "make24/solve.hpp"
#include "search/join/tables.hpp"
#include "search/route.hpp"
#include "support/parallel.hpp"

namespace make24 {
namespace {

// Shows `visit` every whole value that the cards can make, some more than once.
template <class Visit>
void each_whole_value(std::span<const Number> cards, const Rules& rules, Meter& meter,
                      const Visit& visit) {
  const Number no_target;
  Tables tables(cards, no_target, rules, meter);
  ValueSet scratch(meter);
  const auto offer = [&](const auto& value) {
    if constexpr (std::is_same_v<decltype(value), const Ratio&>) {
      const auto whole = static_cast<std::int64_t>(value.above / value.below);
      if (Ratio{static_cast<double>(whole), 1} == value) visit(Number(whole));
    } else {
      meter.spend(500);
      if (value.is_whole()) visit(value);
    }
    return false;
  };
  const Mask all = tables.cards();
  if (cards.size() == 1) offer(cards[0]);
  for (Mask mask = 1; rules.subset && mask < all; ++mask) {
    if (tables.is_first_choice(mask, all)) tables.get(mask, scratch).any_of(offer);
  }
  tables.any_split(all, [&](Mask x, Mask y, const Junction& steps) {
    const Table& xs = tables.get(x, scratch);
    return tables.any_step(xs, tables.get(y, scratch), steps,
                           [&](Form, auto&&, auto&&, const auto& value) { return offer(value); });
  });
}

void sweep_hand(std::span<const Number> cards, bool subset, Marks& marks, Meter& meter) {
  std::vector<std::int64_t> kinds;
  for (const Number& card : cards) kinds.push_back(card.to_int64().value());
  std::sort(kinds.begin(), kinds.end());
  std::vector<std::size_t> hand;
  hand.reserve(kinds.size());
  for (const std::int64_t card : kinds) {
    hand.push_back(std::find(kinds.begin(), kinds.end(), card) - kinds.begin());
  }
  Sweep sweep(kinds, cards.size(), marks.range(), subset);
  sweep.mark(hand, marks, meter);
  meter.release(sweep.bytes());
}

// Solves for each target of `open` that is not marked yet.
void solve_each(std::span<const Number> cards, Range open, const Rules& rules, Marks& marks,
                Meter& meter) {
  constexpr std::int64_t batch_size = 1024;
  const Budget& budget = meter.budget();
  const bool shared = cards.size() > 6 && open.size() > 1;
  for (std::int64_t first = open.first; first <= open.last; first += batch_size) {
    std::vector<std::int64_t> batch;
    for (std::int64_t target = first; target <= std::min(open.last, first + batch_size - 1);
         ++target) {
      if (!marks.has(target)) batch.push_back(target);
    }
    std::vector<char> made(batch.size());
    const auto decide = [&](std::size_t index, unsigned worker) {
      meter.spend(1000);
      if (worker == 0 && shared && budget.progress) {
        budget.progress(static_cast<double>(batch[index] - open.first) /
                        static_cast<double>(open.size()));
      }
      made[index] =
          find_plan(cards, batch[index], rules, meter, shared ? Threads::one : Threads::of_budget)
              .has_value();
    };
    parallel_for(batch.size(), shared ? budget.threads : 1, decide, [&] { meter.check(); });
    for (std::size_t index = 0; index < batch.size(); ++index) {
      if (made[index] != 0) marks.mark(batch[index]);
    }
  }
}

bool lower_is_closer(const Number& lower, const Number& higher, const Number& target) {
  return target - lower <= higher - target;
}

std::optional<Number> closest_value(const Puzzle& puzzle, Meter& meter) {
  const std::vector<Number>& cards = puzzle.numbers;
  const Number& target = puzzle.target;
  const Rules& rules = puzzle.rules;
  // A value from 0 to twice the target is closer than any beyond.
  constexpr std::int64_t largest_swept = 1'000'000;
  const std::int64_t middle = target.to_int64().value_or(-1);
  if (!rules.fractions && is_free_form(rules) && middle <= largest_swept && middle >= 0 &&
      Sweep::can_sweep(cards, {0, 2 * middle})) {
    Marks marks({0, 2 * middle});
    sweep_hand(cards, rules.subset, marks, meter);
    for (std::int64_t distance = 0; distance <= middle; ++distance) {
      if (marks.has(middle - distance)) return middle - distance;
      if (marks.has(middle + distance)) return middle + distance;
    }
  }
  std::optional<Number> below;
  std::optional<Number> above;
  const auto consider = [&](const Number& value) {
    if (value <= target) {
      if (!below || value > *below) below = value;
    } else if (!above || value < *above) {
      above = value;
    }
  };
  // At a target of 0, -v ties with v and wins.
  const Number least = target.sign() > 0 ? 0 : -1;
  each_whole_value(cards, without_needless_negatives(cards, least, rules), meter, consider);
  return !above || (below && lower_is_closer(*below, *above, target)) ? below : above;
}

}  // namespace

void validate_targets(Range range) {
  validate(range);
  if (range.size() > max_range_size) {
    throw InputError("the range is past the limit of " + std::to_string(max_range_size) +
                     " targets");
  }
}

Marks reach(std::span<const Number> cards, Range range, const Rules& rules, Meter& meter) {
  Marks marks(range);
  Range open = range;
  if (const auto bound = value_bound(cards).value().to_int64()) {
    open = {std::max(range.first, -*bound), std::min(range.last, *bound)};
  }
  // Listing all values costs about as much as this many searches for one.
  const std::int64_t few = std::max<std::int64_t>(16, std::int64_t{1} << 2 * cards.size() >> 8);
  if (open.size() > few && is_free_form(rules) && Sweep::can_sweep(cards, range)) {
    sweep_hand(cards, rules.subset, marks, meter);
    if (!rules.fractions) return marks;
  }
  // Past seven cards, all the fractions would not fit in memory.
  if (cards.size() <= 7 && open.size() - marks.count() > 16 * few) {
    each_whole_value(cards, without_needless_negatives(cards, range.first, rules), meter,
                     [&](const Number& value) {
                       const auto whole = value.to_int64();
                       if (whole && *whole >= range.first && *whole <= range.last)
                         marks.mark(*whole);
                     });
  } else {
    solve_each(cards, open, rules, marks, meter);
  }
  return marks;
}

Targets targets(const std::vector<Number>& numbers, Range range, const Rules& rules,
                const Budget& budget) {
  validate(Puzzle{numbers});
  validate_targets(range);
  return metered(budget, [&](Meter& meter) {
    meter.reserve(static_cast<std::size_t>(range.size()) * sizeof(std::int64_t));
    const Marks marks = reach(numbers, range, rules, meter);
    Targets sorted;
    sorted.reachable.reserve(static_cast<std::size_t>(marks.count()));
    sorted.unreachable.reserve(static_cast<std::size_t>(range.size() - marks.count()));
    for (std::int64_t target = range.first; target <= range.last; ++target) {
      (marks.has(target) ? sorted.reachable : sorted.unreachable).push_back(target);
    }
    return sorted;
  });
}

std::optional<Expression> nearest(const Puzzle& puzzle, const Budget& budget) {
  validate(puzzle);
  const std::vector<Number>& cards = puzzle.numbers;
  return metered(budget, [&](Meter& meter) -> std::optional<Expression> {
    // A near miss is the usual case, and a few searches cost less than listing all values.
    std::optional<Plan> plan;
    Number below = puzzle.target.floor();
    Number above = below + 1;
    for (int tries = cards.size() <= 7 ? 3 : 65; tries > 0 && !plan; --tries) {
      const bool down = lower_is_closer(below, above, puzzle.target);
      plan = find_plan(cards, down ? below : above, puzzle.rules, meter);
      (down ? below : above) = down ? below - 1 : above + 1;
    }
    if (!plan) {
      const std::optional<Number> value = closest_value(puzzle, meter);
      if (!value) return std::nullopt;
      plan = find_plan(cards, *value, puzzle.rules, meter);
    }
    return plan.value().express(cards, puzzle.rules);
  });
}

}  // namespace make24
