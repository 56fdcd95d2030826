// A table of values, the means to look values up in it, and the steps between two tables. Filters
// only suggest, and the index is exact.
#pragma once

#include <span>

#include "core/index.hpp"
#include "core/parallel.hpp"
#include "search/shared/form.hpp"
#include "search/shared/lanes.hpp"

namespace make24 {

class Lookup;
class TableResidues;

// An exact set of values, each with the kinds of the steps that gave it, from which a ValueTable is
// made. One worker fills it and reuses it. A value is narrow if as_fraction() takes it, and else
// wide.
struct ValueSet {
  explicit ValueSet(Meter& charged) : meter(charged) {}

  // Empties the set, with room for about `expected` values.
  void clear(std::uint64_t expected) {
    constexpr std::uint64_t most_in_advance = 1 << 14;
    narrow.clear(static_cast<std::size_t>(std::min(expected, most_in_advance)));
    if (wide.size() != 0) wide.clear(0);
  }

  void insert(Fraction value, unsigned kinds) { narrow.note(narrow.add(value, 0)) |= kinds; }
  // A Number is in lowest terms, so if it is too heavy it equals no narrow value.
  void insert(const Number& value, unsigned kinds) {
    if (const std::optional<Fraction> light = as_fraction(value)) return insert(*light, kinds);
    wide.note(wide.add(value, 0)) |= kinds;
  }

  Meter& meter;
  IndexedList<Fraction, unsigned> narrow{meter};
  IndexedList<Number, unsigned> wide{meter};
};

// Four narrow values side by side, for vector lanes. The doubles hold whole numbers exactly.
struct Block {
  static constexpr std::size_t size = 4;
  double numerator[size];
  double denominator[size];

  Fraction operator[](std::size_t lane) const {
    return {static_cast<std::int64_t>(numerator[lane]),
            static_cast<std::int64_t>(denominator[lane])};
  }
};

// The different values that some cards can make, or that they would have to. Positions count the
// narrow values first, and then the wide ones.
class ValueTable {
 public:
  struct Stretch {
    std::size_t first = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - first; }
  };
  struct Selection {
    Stretch narrow;
    Stretch wide;

    std::size_t size() const { return narrow.size() + wide.size(); }
  };

  explicit ValueTable(const ValueSet& values);

  Meter& meter() const { return blocks_.get_allocator().meter(); }
  std::size_t size() const { return narrow_count_ + wide_.size(); }
  Selection all() const { return {{0, narrow_count_}, {narrow_count_, size()}}; }
  // What can serve as y, in the steps of one kind.
  Selection operands(const Junction& steps, Kind kind) const;

  // The last block is filled up with repeats.
  std::span<const Block> blocks() const { return blocks_; }
  bool is_narrow(std::size_t position) const { return position < narrow_count_; }
  Fraction narrow(std::size_t position) const {
    return blocks_[position / Block::size][position % Block::size];
  }
  Number number(std::size_t position) const {
    return is_narrow(position) ? as_number(narrow(position)) : wide_[position - narrow_count_];
  }

  // Of the narrow values.
  Weight heaviest() const { return heaviest_; }
  // No value is larger in size.
  Weight largest() const { return largest_; }

  // These two are built on first use.
  const Lookup& lookup() const;
  const TableResidues& residues() const;

 private:
  ChargedVector<Block> blocks_;
  ChargedVector<Number> wide_;
  Reservation held_;  // The table itself, and the terms of its wide values.
  std::size_t narrow_count_;
  // Narrow and wide values each lie in this order: those known only as sums, those known as both
  // sums and products, which are these, and those known only as products.
  Selection of_both_kinds_;
  Weight heaviest_ = 0;
  Weight largest_ = 0;
  Lazy<Lookup> lookup_;
  Lazy<TableResidues> residues_;
};

// The values of a table modulo the prime 2^61 - 1, which filter the steps that are too heavy for
// doubles. A true equation stays true modulo a prime that divides none of its denominators and
// divisors, and a value with such a term is never ruled out.
class TableResidues {
 public:
  struct Residue {
    std::uint64_t value;
    std::uint64_t inverse;  // 0 if the prime divides a term.
  };

  explicit TableResidues(const ValueTable& table);

  Residue operator[](std::size_t position) const { return residues_[position]; }

  // False is a proof that no step of this kind on x and y gives a value of the table.
  bool may_hold(Kind kind, Residue x, Residue y) const;

 private:
  bool may_hold(std::uint64_t value) const;

  ChargedVector<Residue> residues_;
  ChargedVector<std::uint64_t> words_;  // A Bloom filter of their values.
  int shift_;
};

// An exact index, and before it a Bloom filter over the narrow values, blind to signs and to
// reciprocals. So two tests cover the three forms of a kind, forward or backward, under any rules.
// It can raise a false alarm, but never misses a value: its keys are quotients, and equal fractions
// have equal ones.
class Lookup {
 public:
  explicit Lookup(const ValueTable& table);

  // The first of the blocks with a value y for which a sum or product of x and y may be in the
  // table; or their end. Every such step must weigh less than limit_of_double.
  const Block* scan(Kind kind, Fraction x, const Block* first, const Block* end,
                    Width width = Width::widest) const;

  bool contains(Fraction value) const {
    const auto matches = [&](std::size_t position) {
      return table_.is_narrow(position) && table_.narrow(position) == value;
    };
    return index_.find(hash_of(value), matches) != Index::absent;
  }
  bool contains(const Number& value) const {
    if (const std::optional<Fraction> narrow = as_fraction(value)) return contains(*narrow);
    const auto matches = [&](std::size_t position) { return table_.number(position) == value; };
    return index_.find(hash_of(value), matches) != Index::absent;
  }

 private:
  const ValueTable& table_;
  ChargedVector<std::uint32_t> words_;  // Of the filter.
  int shift_;
  Index index_;
};

// Whether visit(position) is true for any of the selection.
template <class Visit>
bool any_position(const ValueTable::Selection& selection, const Visit& visit) {
  for (const ValueTable::Stretch& stretch : {selection.narrow, selection.wide}) {
    for (std::size_t position = stretch.first; position < stretch.end; ++position) {
      if (visit(position)) return true;
    }
  }
  return false;
}

// Whether visit(x position, y position, form, result) is true for any step between two tables. If
// the xs are in lowest terms, `height` lets it pass over results that no cards of that extent make.
template <class Visit>
bool any_step(const ValueTable& xs, const ValueTable& ys, const Junction& all_steps,
              const Visit& visit, Weight height = boundless) {
  constexpr std::size_t work_of_narrow_pair = 25;
  constexpr std::size_t work_of_wide_pair = 3000;
  const auto any_with = [&](const Junction& steps, std::size_t y) {
    std::size_t x = 0;
    const auto offer = [&](Form form, const auto& result) { return visit(x, y, form, result); };
    if (ys.is_narrow(y)) {
      const Fraction y_value = ys.narrow(y);
      const bool stays_narrow = weight_of_step(xs.heaviest(), y_value.weight()) < limit_of_double;
      xs.meter().spend(xs.size() * work_of_narrow_pair * (stays_narrow ? 1 : 10));
      const Weight highest_x = weight_of_step(height, y_value.weight());
      for (; xs.is_narrow(x); ++x) {
        const Fraction x_value = xs.narrow(x);
        if (x_value.height() <= highest_x && steps.any_result(x_value, y_value, offer)) return true;
      }
    }
    for (; x < xs.size(); ++x) {
      xs.meter().spend(work_of_wide_pair);
      if (steps.any_result(xs.number(x), ys.number(y), offer)) return true;
    }
    return false;
  };
  if (all_steps.regrouped == 0) {
    return any_position(ys.all(), [&](std::size_t y) { return any_with(all_steps, y); });
  }
  for (const Kind kind : {sum, product}) {
    const Junction steps = all_steps.only(kind);
    const auto any_of_kind = [&](std::size_t y) { return any_with(steps, y); };
    if (steps.forms != 0 && any_position(ys.operands(steps, kind), any_of_kind)) return true;
  }
  return false;
}

// One step between two tables, in full.
struct Meeting {
  Form form;
  Number x;
  Number y;
  Number result;
};

// The first step between two tables that gives `wanted`. Tables keep no history, so this is how a
// solution is traced.
std::optional<Meeting> find_step(const ValueTable& xs, const ValueTable& ys, const Junction& steps,
                                 const Number& wanted);

// The first step between `xs` and `ys` whose result is in `results`.
std::optional<Meeting> meet(const ValueTable& xs, const ValueTable& ys, const Junction& steps,
                            const ValueTable& results);

}  // namespace make24
