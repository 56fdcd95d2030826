#include <algorithm>
#include <atomic>
#include <mutex>
#include <string>
#include <tuple>

#include "core/scope.hpp"
#include "deal/series.hpp"
#include "explain/traits.hpp"
#include "make24/error.hpp"
#include "search/route.hpp"

namespace make24 {
namespace {

using dealing::Count;
using dealing::Dealt;
using dealing::Random;
using dealing::Series;

constexpr std::int64_t most_puzzles = 1'000'000'000'000'000'000;

enum class Detail { puzzle_alone, rated };

void check_indexes(std::int64_t start, std::int64_t count) {
  if (start >= 0 && count >= 0 && count <= most_puzzles - start) return;
  throw InputError("the index of a puzzle must be from 0 to 10^18 - 1", "bad_index",
                   {{"start", std::to_string(start)}, {"count", std::to_string(count)}});
}

// Where the impossible puzzles lie among the others. Each ten in a row hold their share, at random
// places.
class Mix {
 public:
  explicit Mix(const DealOptions& options)
      : seed_(options.seed),
        billionths_(static_cast<std::int64_t>(options.unsolvable * 2e9 + 1) / 2) {}

  bool is_solvable(std::int64_t index) const {
    return impossible_before(index + 1) == impossible_before(index);
  }

  // How many of the puzzles before `index` are of that kind.
  std::int64_t count_before(std::int64_t index, bool is_solvable) const {
    const std::int64_t impossible = impossible_before(index);
    return is_solvable ? index - impossible : impossible;
  }

 private:
  std::int64_t share_of(std::int64_t count) const {
    constexpr std::int64_t billion = 1'000'000'000;
    const Count scaled = static_cast<Count>(count) * billionths_;
    return static_cast<std::int64_t>((scaled + billion / 2) / billion);
  }

  std::int64_t impossible_before(std::int64_t index) const {
    if (billionths_ == 0) return 0;
    const std::int64_t start = index - index % 10;
    Random random(seed_, Random::Purpose::mix, start);
    const std::int64_t by_end = share_of(start + 10);
    std::int64_t count = share_of(start);
    for (int place = 0; place < index % 10; ++place) {
      if (static_cast<std::int64_t>(random.below(10 - place)) < by_end - count) ++count;
    }
    return count;
  }

  std::uint64_t seed_;
  std::int64_t billionths_;
};

// Turns the puzzle as it was searched into the one that was asked for, whose key may be shorter.
void restore(Dealt& dealt, const Rules& rules, Meter& meter) {
  if (dealt.easiest && rules.fewest && plainer(rules)) {
    Expression fewest =
        first_solution({dealt.puzzle.numbers, dealt.puzzle.target, rules}, meter).value();
    if (explain::cards_used(fewest) < explain::cards_used(dealt.easiest->solution))
      dealt.easiest->solution = std::move(fewest);
  }
  dealt.puzzle.rules = rules;
  dealt.puzzle.numbers.resize(dealt.candidate.size);
}

Deal deal_of(std::int64_t index, Dealt dealt) {
  Deal deal{index, std::move(dealt.puzzle)};
  if (!dealt.easiest) return deal;
  deal.solution = std::move(dealt.easiest->solution);
  deal.difficulty = dealt.easiest->difficulty;
  deal.level = explain::level_of(dealt.easiest->difficulty);
  return deal;
}

}  // namespace

class Dealer::State {
 public:
  explicit State(DealOptions options) : source_(std::move(options)) {}

  Dealt at(std::int64_t index, Detail detail, const Budget& budget) const {
    if (index == kept_index_) {
      const std::lock_guard lock(kept_mutex_);
      if (index == kept_index_) return kept_;
    }
    return metered(budget, [&](Meter& meter) { return find(index, index + 1, detail, meter); });
  }

  void require(std::int64_t start, std::int64_t end, const Budget& budget) const {
    metered(budget, [&](Meter& meter) { keep(start, find(start, end, Detail::rated, meter)); });
    for (const bool is_solvable : {false, true}) {
      const std::int64_t wanted = mix_.count_before(end, is_solvable);
      if (wanted == mix_.count_before(start, is_solvable)) continue;
      try {
        series(is_solvable).require(wanted, budget);
      } catch (const dealing::Shortage& shortage) {
        Meter meter(budget);
        throw explain_shortage(shortage, source_, is_solvable, wanted, meter);
      }
    }
  }

 private:
  const Series& series(bool is_solvable) const { return is_solvable ? solvable_ : impossible_; }

  // The puzzle at `index`, for a caller that wants all those before `end`.
  Dealt find(std::int64_t index, std::int64_t end, Detail detail, Meter& meter) const {
    const bool is_solvable = mix_.is_solvable(index);
    const std::int64_t place = mix_.count_before(index, is_solvable);
    const std::int64_t wanted = mix_.count_before(end, is_solvable);
    try {
      Dealt dealt = series(is_solvable).at(place, wanted, meter);
      if (is_solvable && detail == Detail::rated) dealt.rated(meter);
      restore(dealt, source_.options.rules, meter);
      return dealt;
    } catch (const dealing::Shortage& shortage) {
      throw explain_shortage(shortage, source_, is_solvable, wanted, meter);
    }
  }

  void keep(std::int64_t index, Dealt dealt) const {
    const std::lock_guard lock(kept_mutex_);
    kept_ = std::move(dealt);
    kept_index_ = index;
  }

  const dealing::Source source_;
  const Mix mix_{source_.options};
  const Series solvable_{source_, true};
  const Series impossible_{source_, false};

  // The puzzle that require() found, so that a command of one puzzle spends one budget.
  mutable std::mutex kept_mutex_;
  mutable std::atomic<std::int64_t> kept_index_ = -1;
  mutable Dealt kept_;
};

Dealer::Dealer(DealOptions options) : state_(std::make_shared<const State>(std::move(options))) {}

Deal Dealer::deal(std::int64_t index, const Budget& budget) const {
  check_indexes(index, 1);
  return deal_of(index, state_->at(index, Detail::rated, budget));
}

Puzzle Dealer::puzzle(std::int64_t index, const Budget& budget) const {
  check_indexes(index, 1);
  return state_->at(index, Detail::puzzle_alone, budget).puzzle;
}

void Dealer::require(std::int64_t start, std::int64_t count, const Budget& budget) const {
  check_indexes(start, count);
  if (count > 0) state_->require(start, start + count, budget);
}

std::vector<Deal> Dealer::rising(std::int64_t start, std::int64_t count,
                                 const Budget& budget) const {
  require(start, count, budget);
  std::vector<Deal> deals;
  std::vector<double> scores;
  for (std::int64_t index = start; index < start + count; ++index) {
    Meter(budget).check_cancelled();
    Dealt dealt = state_->at(index, Detail::rated, budget);
    scores.push_back(dealt.easiest ? dealt.easiest->score : 0);
    deals.push_back(deal_of(index, std::move(dealt)));
  }
  const auto key_of = [&](const Deal& deal) {
    return std::tuple(!deal.solution, scores[deal.index - start], deal.index);
  };
  std::sort(deals.begin(), deals.end(),
            [&](const Deal& left, const Deal& right) { return key_of(left) < key_of(right); });
  return deals;
}

}  // namespace make24
