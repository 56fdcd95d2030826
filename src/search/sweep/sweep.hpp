#pragma once

#include <span>

#include "search/parts/marks.hpp"
#include "search/sweep/sweep_tables.hpp"

namespace make24 {

// What one thread keeps from hand to hand, to spare allocations.
struct SweepScratch {
  explicit SweepScratch(Meter& memory) : of_sub_hands(memory), results(memory), collector(memory) {}

  ChargedVector<const WholeTable*> of_sub_hands;  // Of the present hand, by their index.
  WholeList results;                              // Of a few scans.
  Collector collector;
};

// Finds at once all the targets of a range that whole steps can make, none of them negative, under
// any of the basic rules. One serves one thread.
class Sweep {
 public:
  // `tables` must outlive this.
  explicit Sweep(const SweepTables& tables) : tables_(tables), scratch_(tables.memory()) {}

  // Whether cards and range are whole, not negative, and within 31 bits.
  static bool takes(std::span<const Number> cards, Range range);

  // kinds[i] is that of the puzzle's card i, and `marks` has the range of the tables. Returns false
  // if it may have missed a target, since a value on the way was too large.
  bool mark(const SubHands& hands, std::span<const std::size_t> kinds, Marks& marks, Meter& meter);

 private:
  const SweepTables& tables_;
  SweepScratch scratch_;
};

// The same for one hand, with tables of its own.
bool sweep_hand(std::span<const Number> cards, const Rules& rules, Marks& marks, Meter& meter);

}  // namespace make24
