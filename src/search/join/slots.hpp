#pragma once

#include <bit>
#include <cstdint>

#include "support/charged.hpp"

namespace make24 {

// The index of a hash set whose items lie in a list elsewhere.
class Slots {
 public:
  explicit Slots(Meter& meter) : slots_(meter) {}

  // Empties the index, and gives it at least `count` slots, of which one must stay free.
  void reset(std::size_t count) {
    count = std::bit_ceil(std::max<std::size_t>(count, 4));
    slots_.assign(count, 0);
    shift_ = 64 - std::countr_zero(count);
  }

  // The slot of the item for which matches(position) holds, else a free one. A slot is 0 if it is
  // free, and else 1 + a position. The high bits of the hash count.
  template <class Matches>
  std::size_t find(std::uint64_t hash, const Matches& matches) const {
    auto at = static_cast<std::size_t>(hash >> shift_);
    while (slots_[at] != 0 && !matches(slots_[at] - 1)) at = (at + 1) & (slots_.size() - 1);
    return at;
  }
  std::uint32_t& operator[](std::size_t at) { return slots_[at]; }

  template <class Matches>
  bool contains(std::uint64_t hash, const Matches& matches) const {
    return slots_[find(hash, matches)] != 0;
  }
  // Enters an item that need not be compared with the others.
  void add(std::uint64_t hash, std::size_t position) {
    const std::size_t at = find(hash, [](std::size_t) { return false; });
    slots_[at] = static_cast<std::uint32_t>(position + 1);
  }

 private:
  ChargedVector<std::uint32_t> slots_;
  int shift_ = 0;
};

}  // namespace make24
