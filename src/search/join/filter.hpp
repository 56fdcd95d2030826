#pragma once

#include "search/join/table.hpp"
#include "search/parts/lanes.hpp"

namespace make24 {

// A Bloom filter over the narrow values of a table, blind to signs and to reciprocals. So two
// tests cover the three forms of a kind, forward or backward, under any rules. It can raise a false
// alarm, but never misses a value: its keys are quotients, and equal fractions have equal ones.
class Filter {
 public:
  explicit Filter(const Table& table);

  // The first of the blocks with a value y for which a sum or product of x and y may be in the
  // table; or their end. Every such step must weigh less than limit_of_double.
  const Block* scan(Kind kind, Fraction x, const Block* first, const Block* end,
                    Width width = Width::widest) const;

 private:
  ChargedVector<std::uint32_t> words_;
  int shift_;
};

}  // namespace make24
