#pragma once

#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "make24/puzzle.hpp"
#include "search/parts/marks.hpp"
#include "search/parts/mask.hpp"
#include "search/sweep/scans.hpp"
#include "support/meter.hpp"

namespace make24 {

// Finds all the targets of a range at once, for whole cards and steps, none of them negative,
// with all four operators in any order and shape. Hands of one size, from one list of kinds of
// card, share the tables of their sub-hands.
class Sweep {
 public:
  // `kinds` rise. It needs can_sweep() to hold for the largest hand.
  Sweep(std::vector<std::int64_t> kinds, std::size_t hand_size, Range range, bool subset);

  // A sweep for another thread, which shares this one's tables.
  Sweep sibling() const;

  // Whether cards and range are whole, not negative, and small enough for 32 bits throughout.
  static bool can_sweep(std::span<const Number> cards, Range range);

  // `hand` has rising positions in `kinds`, and `marks` has this sweep's range.
  void mark(std::span<const std::size_t> hand, Marks& marks, Meter& meter);

  // What the kept tables take. mark() charges it to the meter.
  std::size_t bytes() const;

 private:
  struct Node;
  struct Split;
  struct Trie;

  void find_nodes(std::span<const std::size_t> hand, Meter& meter);
  std::unique_ptr<Node> build(Mask mask, std::uint32_t last_card, Meter& meter);
  void note(std::span<const std::uint32_t> values);
  Values take_noted();
  void gather(Mask mask, bool sums, bool products, std::uint32_t most, Meter& meter);
  std::optional<Split> split(Mask mask, Mask small, Meter& meter);
  void mark_split(const Split& sides, std::int64_t first, Bounds bounds,
                  std::span<std::uint64_t> words);

  std::vector<std::int64_t> kinds_;
  std::size_t hand_size_;
  Range range_;
  bool subset_;
  std::shared_ptr<Trie> trie_;
  std::vector<Node*> nodes_;  // For each subset of the present hand.
  Mask repeats_ = 0;          // Its cards that equal the one before.
  Values results_;            // Of one split.
  // The values noted for one table: the small ones as bits, and the rest.
  std::vector<std::uint64_t> seen_;
  std::uint32_t largest_seen_ = 0;
  Values beyond_;
  std::unique_ptr<std::uint32_t[]> sorted_;
};

}  // namespace make24
