#pragma once

#include <array>

#include "search/parts/sub_hands.hpp"
#include "search/sweep/collector.hpp"
#include "search/sweep/scans.hpp"
#include "search/sweep/window.hpp"
#include "support/lazy.hpp"

namespace make24 {

// The whole values that one sub-hand can make by whole steps, none of them negative. Where cards
// may be left out, it lacks most of those that part of the sub-hand makes too: a solution with the
// fewest cards has no use for them.
struct WholeTable {
  WholeTable(std::size_t kinds, Meter& memory)
      : values(memory), addends(memory), factors(memory), children(kinds, memory), own(memory) {
    own.add(sizeof(WholeTable));
  }

  WholeList values;
  bool is_complete = true;  // No value was lost for being past 31 bits.
  // Of a table that can be the smaller operand: what sums need of it, and what products need.
  WholeList addends;
  ChargedVector<scans::Factor> factors;
  Window window;  // With the values of its parts, where cards may be left out.
  ChargedVector<Lazy<WholeTable>> children;  // With one more card, by its kind.
  Reservation own;
};

// The tables for hands of one size, rules and range, in a trie by the kinds of their cards. Many
// hands and threads can share them.
class SweepTables {
 public:
  // No hand outweighs `heaviest`, card for card from the heaviest down.
  SweepTables(std::size_t kinds, std::span<const Number> heaviest, const Rules& rules, Range range,
              Meter& memory);

  std::size_t kinds() const { return root_.children.size(); }
  Meter& memory() const { return root_.values.get_allocator().meter(); }
  const WholeTable& root() const { return root_; }

  // From a larger value of this many cards, the other cards cannot come back into the range.
  Weight largest_useful(int cards) const { return largest_useful_[cards]; }

 private:
  WholeTable root_;
  std::array<Weight, max_numbers + 1> largest_useful_{};
};

}  // namespace make24
