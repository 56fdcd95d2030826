#pragma once

#include "search/join/value_set.hpp"
#include "search/parts/lanes.hpp"

namespace make24 {

// A Bloom filter over the narrow values of a set, blind to signs and to reciprocals. So two
// tests cover the three forms of a kind, forward or backward, under any rules. It can raise a false
// alarm, but never misses a value.
class Filter {
 public:
  explicit Filter(Meter& meter) : meter_(meter) {}
  Filter(const Filter&) = delete;
  ~Filter() { meter_.release(bytes_); }

  void assign(const ValueSet& set);

  // The first block from `first` on with a value y for which a sum or product of x and y may be in
  // the set; or `end`. It can miss a result whose terms are not exact as doubles.
  const Block* scan(Kind kind, Ratio x, const Block* first, const Block* end,
                    Width width = Width::widest) const;

 private:
  Meter& meter_;
  std::vector<std::uint32_t> words_;
  int shift_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace make24
