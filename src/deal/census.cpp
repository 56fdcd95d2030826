#include "make24/census.hpp"

#include <algorithm>
#include <array>

#include "search/reach.hpp"
#include "search/route.hpp"
#include "support/parallel.hpp"

namespace make24 {
namespace {

// A hand as rising positions in the list of kinds of card.
using Hand = std::array<std::size_t, max_numbers>;

// Every hand of a deck, in rising order.
class Hands {
 public:
  explicit Hands(const Deck& deck) : size_(static_cast<std::size_t>(deck.cards)) {
    constexpr std::int64_t most_kinds = 1'000'000;
    for (const Deck::Run& run : deck.runs) {
      if (run.values.size() + std::ssize(kinds_) > most_kinds) {
        throw InputError("the deck is past the limit of a million kinds of card in a census");
      }
      for (std::int64_t value = run.values.first; value <= run.values.last; ++value) {
        kinds_.push_back(value);
        copies_.push_back(run.copies == 0 ? size_ : std::min<std::size_t>(run.copies, size_));
      }
    }
    more_ = fill(0, 0);
  }

  const std::vector<std::int64_t>& kinds() const { return kinds_; }

  std::vector<Number> highest() const {
    std::vector<Number> cards;
    for (std::size_t kind = kinds_.size() - 1; cards.size() < size_; --kind) {
      cards.insert(cards.end(), std::min(copies_[kind], size_ - cards.size()), kinds_[kind]);
    }
    return cards;
  }

  // For showing progress, so it need not be exact.
  double rough_count() const {
    std::vector<double> ways(size_ + 1);
    ways[0] = 1;
    for (const std::size_t copies : copies_) {
      for (std::size_t size = size_; size > 0; --size) {
        for (std::size_t taken = 1; taken <= std::min(copies, size); ++taken) {
          ways[size] += ways[size - taken];
        }
      }
    }
    return ways[size_];
  }

  bool take(std::vector<Hand>& batch, std::size_t most) {
    batch.clear();
    while (more_ && batch.size() < most) {
      batch.push_back(hand_);
      more_ = false;
      for (std::size_t card = size_; card-- > 0 && !more_;) more_ = fill(card, hand_[card] + 1);
    }
    return !batch.empty();
  }

 private:
  // Sets the cards from `card` on to the lowest that remain from `kind` on, if enough do.
  bool fill(std::size_t card, std::size_t kind) {
    for (; card < size_ && kind < kinds_.size(); ++kind) {
      for (std::size_t copy = 0; copy < copies_[kind] && card < size_; ++copy) hand_[card++] = kind;
    }
    return card == size_;
  }

  std::size_t size_;
  std::vector<std::int64_t> kinds_;
  std::vector<std::size_t> copies_;
  Hand hand_{};
  bool more_ = false;
};

// One thread's means to count the targets that a hand makes.
class Counter {
 public:
  Counter(const Hands& hands, int size, Range range, const Rules& rules)
      : kinds_(hands.kinds()), range_(range), rules_(rules), cards_(size) {
    if (range.size() > 4 && is_free_form(rules) && !rules.fractions && kinds_.front() >= 0 &&
        size <= 8 && Sweep::can_sweep(hands.highest(), range)) {
      sweep_.emplace(kinds_, size, range, rules.subset);
    }
  }

  // For another thread.
  Counter(const Counter& first)
      : kinds_(first.kinds_), range_(first.range_), rules_(first.rules_), cards_(first.cards_) {
    if (first.sweep_) sweep_ = first.sweep_->sibling();
  }

  const std::vector<Number>& cards_of(const Hand& hand) {
    for (std::size_t card = 0; card < cards_.size(); ++card) cards_[card] = kinds_[hand[card]];
    return cards_;
  }

  std::int64_t count(const Hand& hand, const Budget& budget) {
    return metered(budget, [&](Meter& meter) -> std::int64_t {
      if (range_.size() == 1) return find_plan(cards_of(hand), range_.first, rules_, meter) ? 1 : 0;
      if (!sweep_) return reach(cards_of(hand), range_, rules_, meter).count();
      Marks marks(range_);
      sweep_->mark({hand.data(), cards_.size()}, marks, meter);
      return marks.count();
    });
  }

 private:
  const std::vector<std::int64_t>& kinds_;
  Range range_;
  const Rules& rules_;
  std::vector<Number> cards_;
  std::optional<Sweep> sweep_;
};

}  // namespace

Census census(const Deck& deck, Range targets, const Rules& rules, const Budget& budget,
              const std::function<void(const CensusRow&)>& each_hand) {
  validate(deck);
  validate_targets(targets);
  Hands hands(deck);
  const double total = hands.rough_count();
  if (total * static_cast<double>(targets.size()) > 1e18) {
    throw InputError("the census is past the limit of 10^18 puzzles");
  }
  const unsigned threads = thread_count(budget.threads);
  std::vector<Counter> counters(threads, Counter(hands, deck.cards, targets, rules));
  const Budget one_hand{budget.seconds, budget.memory_mib, 1, budget.cancelled};
  const auto stop_if_cancelled = [&] { Meter(one_hand).check_cancelled(); };

  // Rows go out a batch at a time; a slice is one turn of one thread.
  const std::size_t slice_size = deck.cards <= 6 && targets.size() <= 1000 ? 32 : 1;
  Census totals;
  std::vector<Hand> batch;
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
        counts[index] = counters[worker].count(batch[index], one_hand);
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
      if (each_hand) each_hand({counters[0].cards_of(batch[index]), counts[index]});
    }
    if (failure) std::rethrow_exception(failure);
  }
  return totals;
}

}  // namespace make24
