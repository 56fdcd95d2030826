#pragma once

#include "search/join/filter.hpp"
#include "search/join/table.hpp"

namespace make24 {

// The means to look values up in a table: a quick filter, and an exact index behind it.
class Lookup {
 public:
  explicit Lookup(const Table& table) : table_(table), filter_(table), slots_(table.meter()) {
    table.meter().spend(15 * table.size());
    slots_.reset(table.size() + table.size() / 2 + 1);
    for (std::size_t position = 0; position < table.size(); ++position) {
      const bool is_narrow = table.is_narrow(position);
      slots_.add(is_narrow ? hash_of(table.narrow(position)) : hash_of(table.number(position)),
                 position);
    }
  }

  const Filter& filter() const { return filter_; }

  bool contains(Fraction value) const {
    return slots_.contains(hash_of(value), [&](std::size_t position) {
      return table_.is_narrow(position) && table_.narrow(position) == value;
    });
  }
  bool contains(const Number& value) const {
    if (const std::optional<Fraction> narrow = as_fraction(value)) return contains(*narrow);
    return slots_.contains(hash_of(value),
                           [&](std::size_t position) { return table_.number(position) == value; });
  }

 private:
  const Table& table_;
  Filter filter_;
  Slots slots_;
};

}  // namespace make24
