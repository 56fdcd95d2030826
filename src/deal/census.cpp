#include "make24/census.hpp"

#include <algorithm>

#include "deal/hands.hpp"
#include "search/hand_counter.hpp"
#include "search/reach.hpp"
#include "support/parallel.hpp"

namespace make24 {

using dealing::Hands;

Census census(const Deck& deck, Range targets, const Rules& rules, const Budget& budget,
              const std::function<void(const CensusRow&)>& each_hand) {
  validate(deck);
  validate_targets(targets);
  validate(rules);
  Hands hands(deck, rules.keep_order);
  const double total = hands.rough_count();
  if (total * static_cast<double>(targets.size()) > 1e18) {
    throw InputError("the census is past the limit of 10^18 puzzles", "census_too_large",
                     {{"what", "puzzles"}, {"limit", "1000000000000000000"}});
  }
  const unsigned threads = thread_count(budget.threads);
  const auto cards = static_cast<std::size_t>(deck.cards);
  std::vector<HandCounter> counters(threads, HandCounter(hands.kinds(), cards, targets, rules));
  const Budget one_hand{budget.seconds, budget.memory_mib, 1, budget.cancelled};
  const auto stop_if_cancelled = [&] { Meter(one_hand).check_cancelled(); };

  // Rows go out a batch at a time; a slice is one turn of one thread.
  const std::size_t slice_size = deck.cards <= 6 && targets.size() <= 1000 ? 32 : 1;
  Census totals;
  std::vector<Hands::Hand> batch;
  while (hands.take(batch, 128 * slice_size * threads)) {
    constexpr std::int64_t undecided = -1;
    std::vector<std::int64_t> counts(batch.size(), undecided);
    const auto count_slice = [&](std::size_t slice, unsigned worker) {
      stop_if_cancelled();
      const std::size_t first = slice * slice_size;
      if (worker == 0 && budget.progress) {
        budget.progress((static_cast<double>(totals.hands) + static_cast<double>(first)) / total);
      }
      for (std::size_t index = first; index < std::min(first + slice_size, batch.size()); ++index) {
        counts[index] = metered(one_hand, [&](Meter& meter) {
          return counters[worker].count({batch[index].data(), cards}, meter);
        });
      }
    };
    std::exception_ptr failure;
    try {
      parallel_for((batch.size() - 1) / slice_size + 1, threads, count_slice, stop_if_cancelled);
    } catch (const BudgetError&) {
      failure = std::current_exception();
    }
    for (std::size_t index = 0; index < batch.size() && counts[index] != undecided; ++index) {
      ++totals.hands;
      totals.puzzles += targets.size();
      totals.solvable += counts[index];
      totals.perfect += counts[index] == targets.size() ? 1 : 0;
      if (!each_hand) continue;
      CensusRow row{{}, counts[index]};
      for (std::size_t card = 0; card < cards; ++card)
        row.numbers.push_back(hands.kinds()[batch[index][card]]);
      each_hand(row);
    }
    if (failure) std::rethrow_exception(failure);
  }
  return totals;
}

}  // namespace make24
