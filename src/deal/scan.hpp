#pragma once

#include <map>
#include <span>
#include <vector>

#include "deal/band.hpp"
#include "deal/shortage.hpp"

namespace make24::dealing {

// A walk through the different puzzles of some pools, each in the order of its shuffle. After each
// find, a pool is drawn among those that have not run out.
class Scan {
 public:
  // Enough to load a puzzle again.
  struct Find {
    const Pool* pool = nullptr;
    Count position = 0;
  };

  // With a band, it finds only the puzzles within it.
  Scan(std::span<const Pool> pools, std::uint64_t seed, const Band* band = nullptr);

  bool is_over() const { return open_.empty(); }

  // Looks at one candidate, which `dealt` then holds. After a BudgetError it can be called again.
  std::optional<Find> look(Dealt& dealt, Meter& meter);
  // Looks until it finds one. Throws Shortage.
  Find find_next(Dealt& dealt, Meter& meter);

  std::int64_t found() const { return found_; }
  // Throws Shortage if the whole walk is sure to find fewer, and has too far to go to count them.
  void refuse_if_surely_below(std::int64_t count) const;
  // What the whole walk is sure to find.
  std::int64_t least() const;
  Shortage shortage() const;

 private:
  struct Cursor {
    const Pool* pool = nullptr;
    Count looked = 0;
    std::int64_t misses = 0;  // Since the last puzzle of the pool.
    std::int64_t found = 0;
    bool has_any = false;  // In the band or not.
    bool gave_up = false;
    std::map<Identity, Count> seen{};  // With its first position, if the space has no numbering.
  };

  bool is_new(Cursor& cursor, const Dealt& dealt);
  void move_on(bool was_in_pool);
  void draw_pool();
  double projected(double deviations) const;

  std::uint64_t seed_;
  const Band* band_;
  std::vector<Cursor> cursors_;
  std::vector<std::size_t> open_;  // The cursors that have not run out.
  std::size_t turn_ = 0;           // The place in `open_` of the one that looks next.
  std::uint64_t draws_ = 0;
  std::int64_t found_ = 0;
};

}  // namespace make24::dealing
