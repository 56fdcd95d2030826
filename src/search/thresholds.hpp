// Every figure by which an engine is chosen, with its reason. None of them can change a verdict.
// Work is in the meter's units, which are about nanoseconds. README.md has the routes.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "search/shared/sub_hands.hpp"

namespace make24::thresholds {

// The kernel's vectors hold the trees of four cards.
inline constexpr std::size_t most_cards_of_kernel = 4;

// Up to here the descent misses no solution of whole steps, and is quicker than any table.
inline constexpr std::size_t most_cards_of_full_descent = 6;
// Otherwise it gets this many calls of the kernel, which settle most easy puzzles.
inline constexpr int tries_of_descent = 100;

// Up to here solve() goes on to the plainest solution, which takes microseconds.
inline constexpr std::size_t most_cards_of_plainest = 6;

// Rounds of peeling, each for hands from some size on. Together they cost a small share of the
// meeting search that follows, which grows tenfold with each card. Past 12 cards they are the only
// hope.
struct PeelRound {
  int fewest_cards;
  std::size_t width;  // How many ways are followed at once.
  int cards_left;     // For the finish.
  std::uint64_t seed;
};
inline constexpr PeelRound peel_rounds[] = {
    {6, 2, 4, 0},     {7, 4, 4, 1},    {8, 16, 4, 2},     {9, 16, 4, 3},     {9, 64, 4, 4},
    {10, 256, 4, 6},  {10, 32, 5, 5},  {11, 256, 4, 7},   {11, 64, 6, 8},    {12, 2048, 4, 10},
    {12, 256, 6, 9},  {12, 16, 8, 12}, {13, 8192, 4, 11}, {13, 1024, 6, 14}, {13, 128, 8, 13},
    {13, 128, 8, 16}, {14, 16, 10, 18}};

// From here on the meeting search tries whole steps first: they are a tenth of its work, and the
// likeliest to succeed.
inline constexpr int fewest_cards_of_whole_steps_first = 9;

// Threads share the centres of each of the largest sub-hands in this many slices.
inline constexpr std::uint16_t slices_of_largest_sub_hands = 32;

// The meeting search drops its largest tables if they would not fit the budget, at this much for a
// value with its filters and its share of the other tables. Smaller ones than these always fit.
inline constexpr std::uint64_t bytes_of_kept_value = 64;
inline constexpr int fewest_cards_of_passing_table = 4;

// A smaller meeting search is over before a thread has started.
inline constexpr int fewest_cards_of_threads = 9;

// How many different cards would give as many sub-hands, but no fewer than half the cards: equal
// cards save less than that suggests, since their tables are long. The tables of one chain
// only double with each card.
inline int cards_by_effort(const SubHands& hands) {
  if (hands.is_one_chain()) return (hands.size() + 3) / 4;
  const int as_if_different = static_cast<int>(std::bit_width(hands.variety() - 1));
  return std::max(as_if_different, (hands.size() + 1) / 2);
}

// What a sweep costs, as fitted to 1..n.
inline std::uint64_t work_of_sweep(const SubHands& hands) {
  const Rules& rules = hands.rules();
  const Weight growth = rules.keep_order ? 6 : rules.left_to_right || hands.grows() ? 8 : 11;
  Weight work = 1;
  for (int card = 0; card < cards_by_effort(hands); ++card) work = weight_of_step(work, growth);
  return 4000 + work / 40;
}

// One target costs at least this, however quickly it is settled.
inline constexpr std::uint64_t least_work_of_target = 60;

// Many targets are reviewed at the start, and then whenever their work has grown by a quarter.
inline std::uint64_t work_of_next_review(std::uint64_t work) { return work + work / 4 + 1000; }

// A list of all whole values works out its own cost, once so much is allowed.
inline std::uint64_t least_work_of_survey(const SubHands& hands) {
  return std::min<std::uint64_t>(work_of_sweep(hands), 20'000'000);
}

// With extras, what a failed try builds may be of no use.
inline std::uint64_t allowance_of_extended_list(std::uint64_t so_far, std::uint64_t to_come) {
  return std::min(to_come, 8 * so_far);
}

// The hands of a census share the tables of a sweep unless it is quicker to take each target alone.
inline bool shares_a_sweep(std::size_t cards, std::int64_t targets) {
  return cards <= 8 ? targets >= 5 : cards <= 10 && targets >= 1000;
}

// In listing and rating, a sub-hand of more cards is searched backward: its table would cost more
// than it saves.
inline constexpr int most_cards_filtered = 4;

// The search for a first gap takes ranges that grow from the first length to the last.
inline constexpr std::int64_t first_range_of_gap = 64;
inline constexpr std::int64_t growth_of_gap_range = 16;
inline constexpr std::int64_t last_range_of_gap = 1 << 26;

// How far from the target `nearest` sweeps.
inline constexpr std::int64_t radius_of_nearest_sweep = 1 << 16;
// Its list starts with the values of at least this share of the target. Then it goes lower by this
// factor, by twice that, and so on.
inline constexpr std::int64_t first_fall_of_floor = 2;
// The more numbers have failed, the thinner the hand's values lie here, and the more will fail.
inline std::uint64_t work_to_come(std::uint64_t spent, std::uint64_t failed) {
  return spent * std::min<std::uint64_t>(1 + failed / 8, 16);
}

}  // namespace make24::thresholds
