#include "deal/band.hpp"

#include <algorithm>

#include "core/scramble.hpp"
#include "deal/series.hpp"

namespace make24::dealing {
namespace {

// What the ranking may cost. These count puzzles, never time, so that the cuts are repeatable.
struct Effort {
  std::int64_t whole_space;  // A space of up to this many ranks is rated in full.
  std::int64_t sample;       // From a larger one, this many puzzles are.
  std::int64_t tries;        // Where few candidates suit, the sample ends after this many.
};

constexpr std::int64_t least_sample = 40;

Effort effort_for(int cards) {
  if (cards <= 4) return {50'000, 10'000, 2'000'000};
  if (cards == 5) return {7'000, 2'000, 100'000};
  if (cards == 6) return {1'000, 400, 10'000};
  return {200, 100, 1'000};
}

bool is_small(const Source& source, Count most) {
  const Range sizes = source.hand_sizes();
  Count ranks = 0;
  for (auto cards = static_cast<int>(sizes.first); cards <= sizes.last; ++cards) {
    ranks += Space(*source.kinds, source.options, cards).size().value_or(most + 1);
    if (ranks > most) return false;
  }
  return true;
}

}  // namespace

Band::Rank Band::rank_of(Dealt& dealt, Meter& meter) {
  std::uint64_t tie_break = 0;
  for (const std::uint64_t part : identity_of(dealt.candidate, dealt.puzzle.rules.keep_order)) {
    tie_break = scramble(tie_break + part + 1);
  }
  return {dealt.rated(meter).score, tie_break};
}

std::vector<Band::Rank> Band::sample(const Source& source, Meter& meter) {
  const auto cards = static_cast<int>(source.hand_sizes().last);
  const Effort effort = effort_for(effective_cards(cards, source.options.rules));
  const bool is_in_full = is_small(source, effort.whole_space);
  Source unranked = source;
  unranked.options.percentile.reset();
  unranked.options.seed = 0x70657263656e74;  // Any that users are unlikely to pick.
  if (is_in_full) unranked.options.unique = true;
  const Series series(unranked, true);

  std::vector<Rank> ranks;
  std::int64_t tries = 0;
  const auto is_enough = [&] {
    if (is_in_full) return false;
    const std::int64_t size = std::ssize(ranks);
    return size >= effort.sample || (tries >= effort.tries && size >= least_sample);
  };
  try {
    while (!is_enough()) {
      Dealt dealt = series.at(std::ssize(ranks), std::ssize(ranks) + 1, meter);
      ranks.push_back(rank_of(dealt, meter));
      tries += dealt.tries;
    }
  } catch (const Shortage&) {
    if (ranks.empty()) throw;
  }
  return ranks;
}

Band::Band(const Source& source, Meter& meter) {
  std::vector<Rank> ranks = sample(source, meter);
  std::sort(ranks.begin(), ranks.end());
  const Range percentile = source.options.percentile.value();
  const std::int64_t size = std::ssize(ranks);
  // Rounding both ends up makes neighbouring bands share out the puzzles.
  std::int64_t first = (percentile.first * size + 99) / 100;
  std::int64_t end = (percentile.last * size + 99) / 100;
  // A band narrower than one puzzle gets the puzzle that it falls on.
  if (first == end) --first;
  // A sample may hold a puzzle more than once, and its copies must not close the band.
  while (end < size && !(ranks[first] < ranks[end])) ++end;
  if (first > 0) lowest_ = ranks[first];
  if (end < size) beyond_ = ranks[end];
}

bool Band::holds(Dealt& dealt, Meter& meter) const {
  const Rank rank = rank_of(dealt, meter);
  if (lowest_ && rank < *lowest_) return false;
  return !beyond_ || rank < *beyond_;
}

}  // namespace make24::dealing
