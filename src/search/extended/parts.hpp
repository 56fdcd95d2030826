// The parts of a hand, and how each is put together from smaller ones. All the rules about order
// and shape are here; the tables and the search just follow these links.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <unordered_map>

#include "core/scope.hpp"
#include "core/steps.hpp"
#include "search/extended/cards.hpp"
#include "search/extended/costs.hpp"
#include "search/shared/extent.hpp"

namespace make24::extended {

struct Part;

// A binary step that can be the last of a part. `known` has no more cards than `other`.
struct Split {
  Part* known;
  Part* other;
  Op op;
  bool known_is_left;
};

// A unary step that can be the last of a part. `operand` has the same cards, and may be that part.
struct Wrap {
  Part* operand;
  Op op;
};

// How a value of a part is made: as a numeral, by a step, or else as the part's table has it.
struct Way;
using WayPtr = std::shared_ptr<const Way>;
struct Way {
  Part* part;
  Number value;
  Cost cost;
  std::optional<Numeral> numeral{};
  Op op = Op::add;
  WayPtr left{};
  WayPtr right{};
};

inline WayPtr step_to(Part& part, const Number& result, Op op, WayPtr left,
                      WayPtr right = nullptr) {
  const Cost cost = cost_of(op) + cost_of_result(result) + left->cost + (right ? right->cost : 0);
  return std::make_shared<const Way>(
      Way{&part, result, cost, {}, op, std::move(left), std::move(right)});
}

// How much of the search to do. The first two only find solutions sooner; `all` proves.
enum class Pass { likely, whole, all };

// Some of the cards, all to be used, in one shape.
struct Part {
  Part(Mask cards, Shape form, Meter& meter)
      : mask(cards),
        size(leaf_count(cards)),
        shape(form),
        splits(meter),
        wraps(meter),
        table(meter),
        failures{CostTable(meter), CostTable(meter), CostTable(meter)} {}

  Mask mask;
  int size;
  Shape shape;
  Limits limits{};               // No value is past them.
  std::optional<Extent> extent;  // Where it is worth asking.
  ChargedVector<Split> splits;
  int listed_size = 0;  // `splits` has all whose known side is up to this size.
  ChargedVector<Wrap> wraps;

  bool is_tabled = false;
  bool is_too_big = false;            // A table did not fit the memory that is spared for speed.
  CostTable table;                    // Every value, at its least cost.
  std::optional<ProductSieve> sieve;  // Of the table, once it is needed.

  // What the search keeps while there is no table.
  std::int64_t probes = 0;
  std::int64_t probes_for_table = 8;  // When to see next whether a table would have been cheaper.
  // For each pass, goals with how far below any_cost they failed.
  std::array<CostTable, 3> failures;

  bool is_sampled = false;
  std::array<WayPtr, std::size(all_sorts)> samples{};  // The cheapest known value of each sort.
};

// Whether a sum or a product is as good with its operands exchanged.
inline bool may_turn_operands(const Rules& rules) {
  return !rules.keep_order && !rules.left_to_right && rules.brackets;
}

class Parts {
 public:
  Parts(const Cards& cards, const Rules& rules, Meter& meter);

  Part& part(Mask mask, Shape shape = {});

  // Whether the part has a split at this index. They are listed as needed, by rising known size.
  bool has_split(Part& part, std::size_t index) {
    return index < part.splits.size() || list_more(part);
  }

 private:
  using PartsByKey =
      std::unordered_map<std::uint32_t, Part, std::hash<std::uint32_t>, std::equal_to<>,
                         Charged<std::pair<const std::uint32_t, Part>>>;

  bool may_end_with(Shape shape, Op op) const;
  Shape operand_shape(Shape outer, Op op, bool is_left) const;
  bool can_fill(Mask mask, Shape shape) const;
  bool list_more(Part& whole);
  void add_splits(Part& whole, Mask known, bool known_is_left, bool mirrored);

  const Cards& cards_;
  const Rules& rules_;
  Meter& meter_;
  PartsByKey index_;
};

}  // namespace make24::extended
