// The sweep's tables, the steps between them, and the sweep itself.
#pragma once

#include <array>

#include "core/charged.hpp"
#include "core/parallel.hpp"
#include "search/shared/lanes.hpp"
#include "search/shared/marks.hpp"
#include "search/shared/sub_hands.hpp"

namespace make24 {

using WholeList = ChargedVector<std::uint32_t>;
using Rising = std::span<const std::uint32_t>;

// A bit for each low value x of a table, and for the lowest also one for -x. Adding y to them all,
// or taking it from them, or them from it, is then a shift.
struct Window {
  std::span<std::uint64_t> values() { return {&words[mirror], words.size() - mirror - 1}; }
  std::int64_t reach() const { return 64 * (std::ssize(words) - std::int64_t{mirror} - 1); }
  void draw_mirror();

  ChargedVector<std::uint64_t> words;  // The mirror, the values, and a word that a shift reads.
  std::uint32_t mirror;                // How many words it has.
};

// The whole values that one sub-hand can make by whole steps, none of them negative. Where cards
// may be left out, its lists lack most of those that part of the sub-hand makes too: a solution
// with the fewest cards has no use for them. Its window has them all.
struct WholeTable {
  WholeTable(std::size_t kinds, Meter& memory) : values(memory), children(kinds, memory) {
    own.add(sizeof(WholeTable));
  }

  Rising addends() const { return is_sorted_by_kind ? not_sums : values; }
  Rising factors() const { return is_sorted_by_kind ? not_products : values; }

  WholeList values;         // Rising, as are the other lists.
  bool is_complete = true;  // No value was lost for being past 31 bits.
  bool is_sorted_by_kind = false;
  Window window{ChargedVector<std::uint64_t>(values.get_allocator()), 0};
  WholeList not_sums = values;               // The values whose last step cannot be + or -,
  WholeList not_products = values;           // and those whose last step cannot be * or /.
  ChargedVector<Lazy<WholeTable>> children;  // With one more card, by its kind.
  Reservation own{values.get_allocator().meter()};
};

// The last steps between the tables of two parts: x comes from the larger, and y from the other.
struct SweepSplit {
  const WholeTable* large;
  const WholeTable* small;
  Junction steps;
  bool is_near_even;  // The larger part has fewer than twice the cards of the other.
};

// Takes steps between tables, and sets a bit for each result. It passes over the results below the
// lowest bit that is not yet set, and above the highest.
class Collector {
 public:
  struct Scratch {      // Kept from one use to the next, to spare allocations.
    WholeList results;  // Of a few scans.
    WholeList beyond;   // The results past the bits.
    Width width;
  };

  // The first bit is that of `first`. It wants the values up to `last`, which is below 2^31.
  Collector(std::span<std::uint64_t> words, std::int64_t first, std::int64_t last, Scratch& scratch,
            Meter& meter);
  Collector(const Collector&) = delete;
  ~Collector();

  bool is_full() const { return least_ > most_; }

  void add_table(const WholeTable& table);
  // `kinds` are those of the steps to take, and `may_leave` is whether cards may be left out.
  void add_steps(std::span<const SweepSplit> splits, unsigned kinds, bool may_leave);

 private:
  void add_sums(const SweepSplit& split);
  void add_products(const SweepSplit& split, std::uint32_t least_factor);
  void divide(Rising dividends, std::uint32_t divisor);
  std::int64_t shift(const Window& window, std::int64_t by);
  void scan(Rising xs, std::int64_t least_x, std::int64_t most_x, struct LinearStep how);
  void flush();

  std::span<std::uint64_t> open_;  // The words that may still change.
  std::int64_t first_;             // The value of their first bit.
  std::int64_t least_;             // No result outside these two is wanted.
  std::int64_t most_;
  std::uint64_t* last_word_ = nullptr;  // It holds `last`, and its later bits are set for now.
  std::uint64_t padding_ = 0;
  std::size_t waiting_ = 0;  // The results whose bits are not yet set.
  Scratch& scratch_;
  Meter& meter_;
};

// The values of the bits, which it clears, and then those that a Collector found beyond them.
WholeList take_values(std::span<std::uint64_t> words, Collector::Scratch& scratch);

// The tables for hands of one size, rules and range, in a trie by the kinds of their cards. Many
// hands and threads can share them.
class SweepTables {
 public:
  // No hand outweighs `heaviest`, card for card from the heaviest down.
  SweepTables(std::span<const Number> kinds, std::span<const Number> heaviest, const Rules& rules,
              Range range, Meter& memory);

 private:
  friend class Sweep;

  struct Level {            // What the tables of one number of cards have in common.
    Weight largest_useful;  // From a larger value, the other cards cannot reach the range.
    std::uint32_t mirror;   // The words of a window's mirror,
    std::uint32_t window;   // and of its values.
  };

  WholeTable root_;
  Meter& memory_;
  std::array<Level, max_numbers> levels_{};
  bool wants_zero_;
  // If there are any, a bit for each value that one last card may bring into the range.
  ChargedVector<std::uint64_t> useful_last_;
};

// Finds at once all the targets of a range that whole steps can make, none of them negative, under
// any of the basic rules and `max_value`. One serves one thread, and is of no use once it has
// thrown.
class Sweep {
 public:
  // Past this a sum could wrap round.
  static constexpr std::int64_t largest_value = INT32_MAX;

  // `tables` must outlive this.
  explicit Sweep(const SweepTables& tables, Width width = Width::widest)
      : tables_(tables), scratch_{WholeList(tables.memory_), WholeList(tables.memory_), width} {}

  // Whether cards and range are whole, not negative, and within 31 bits.
  static bool takes(std::span<const Number> cards, Range range);

  // kinds[i] is that of the puzzle's card i, and `marks` has the range of the tables. Returns false
  // if it may have missed a target, since a value on the way was too large.
  bool mark(const SubHands& hands, std::span<const std::size_t> kinds, Marks& marks, Meter& meter);

 private:
  void mark_parts(int cards, Collector& targets);
  const WholeTable& table(Mask mask);
  SweepSplit split(Mask large, Mask small, const Junction& steps);
  std::unique_ptr<WholeTable> build(Mask mask);
  WholeList collect(Mask mask, std::span<const SweepSplit> splits, unsigned kinds, Window& window);

  const SweepTables& tables_;

  // Of the present hand.
  const SubHands* hands_ = nullptr;
  std::span<const std::size_t> kinds_;
  Meter* meter_ = nullptr;
  ChargedVector<const WholeTable*> of_sub_hands_{tables_.memory_};
  bool is_complete_ = true;  // All the tables used so far are, for it or for one table.
  bool is_heavy_ = false;    // Unless it is, no table can be incomplete.
  int tables_built_ = 0;

  // Kept from hand to hand, to spare allocations.
  ChargedVector<SweepSplit> splits_{tables_.memory_};    // A stack, for the tables being built.
  ChargedVector<std::uint64_t> seen_{tables_.memory_};   // Clear between tables.
  ChargedVector<std::uint64_t> known_{tables_.memory_};  // What the parts of a sub-hand make.
  Collector::Scratch scratch_;
};

// The same for one hand, with tables of its own.
bool sweep_hand(std::span<const Number> cards, const Rules& rules, Marks& marks, Meter& meter,
                Width width = Width::widest);

}  // namespace make24
