#pragma once

#include <atomic>
#include <deque>
#include <mutex>
#include <vector>

#include "deal/scan.hpp"

namespace make24::dealing {

// A pool for each size of hand.
std::vector<Pool> pools_of(const Source& source, bool is_solvable);

// The solvable puzzles that a dealer gives, or the impossible ones, in order. Every member throws
// Shortage if the options do not leave that many, and is safe to call from many threads.
class Series {
 public:
  Series(const Source& source, bool is_solvable);

  // On a long way to `index`, it stops as soon as it is clear that there are fewer than `wanted`.
  Dealt at(std::int64_t index, std::int64_t wanted, Meter& meter) const;

  // Looks ahead until it is clear that there are so many. The budget is for each on the way.
  void require(std::int64_t count, const Budget& budget) const;

 private:
  // The walk that `unique` follows.
  struct Walk {
    Scan scan;
    std::deque<Scan::Find> latest{};

    void find_next(Dealt& dealt, Meter& meter);
  };

  const Band* band(Meter& meter) const;
  std::optional<Shortage> lack_of(const Pool& pool, Meter& meter) const;
  const Pool& draw_pool(Random& random, Meter& meter) const;
  Dealt draw(std::int64_t index, Meter& meter) const;
  Walk& walk_for(std::int64_t index, Meter& meter) const;
  Dealt pick(std::int64_t index, std::int64_t wanted, Meter& meter) const;

  const Source& source_;
  const DealOptions& options_;
  const bool is_solvable_;
  const std::vector<Pool> pools_;
  mutable std::atomic<bool> has_dealt_ = false;

  // What is found out when first needed.
  mutable std::mutex facts_mutex_;
  mutable std::optional<Band> band_;
  mutable std::map<const Pool*, std::optional<Shortage>> lacks_;

  mutable std::mutex walk_mutex_;
  mutable std::optional<Walk> walk_;
};

}  // namespace make24::dealing
