#pragma once

#include <atomic>
#include <deque>
#include <mutex>

#include "deal/pool.hpp"

namespace make24::dealing {

// How many different puzzles there are: just so many, or at least so many.
struct Supply {
  std::int64_t count = 0;
  bool is_exact = false;
};

// The solvable puzzles that a dealer gives, or the impossible ones, in order. Safe to call from
// many threads. at() and require() throw Shortage if the options do not leave that many.
class Series {
 public:
  Series(const Source& source, bool is_solvable);

  // On a long way to `index`, it stops as soon as it is clear that there are fewer than `wanted`.
  Dealt at(std::int64_t index, std::int64_t wanted, Meter& meter) const;

  // Looks ahead until it is clear that there are so many. The budget is for each on the way.
  void require(std::int64_t count, const Budget& budget) const;

  // Counts a small space to the end, and looks at a part of a large one.
  Supply survey(Meter& meter) const;

 private:
  std::vector<Standing> sample(Meter& meter) const;
  const Band* band(Meter& meter) const;
  std::optional<Shortage> lack_of(const PuzzlePool& pool, Meter& meter) const;
  const PuzzlePool& draw_pool(Random& random, Meter& meter) const;
  Dealt draw(std::int64_t index, Meter& meter) const;
  void rewind_for(std::int64_t index, Meter& meter) const;
  void walk_on(Dealt& dealt, Meter& meter) const;
  Dealt pick(std::int64_t index, std::int64_t wanted, Meter& meter) const;

  const Source& source_;
  const DealOptions& options_;
  const bool is_solvable_;
  std::vector<PuzzlePool> pools_;  // One for each size of hand.
  mutable std::atomic<bool> has_dealt_ = false;

  // What is found out when first needed.
  mutable std::mutex facts_mutex_;
  mutable std::optional<Band> band_;
  mutable std::map<const PuzzlePool*, std::optional<Shortage>> lacks_;

  // The walk that `unique` follows.
  mutable std::mutex walk_mutex_;
  mutable std::optional<PoolScan> walk_;
  mutable std::deque<PoolScan::Find> latest_finds_;
};

// Says how many there are, and finds which choice is the cause by changing one at a time.
InputError explain_shortage(const Shortage& shortage, const Source& source, bool is_solvable,
                            std::int64_t wanted, Meter& meter);

}  // namespace make24::dealing
