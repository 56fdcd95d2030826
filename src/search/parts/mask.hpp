#pragma once

#include <bit>

namespace make24 {

// A set of cards: a bit for each.
using Mask = unsigned;

inline int leaf_count(Mask mask) {
  // Without the instruction, std::popcount is a call.
  const Mask by_twos = mask - (mask >> 1 & 0x55555555);
  const Mask by_fours = (by_twos & 0x33333333) + (by_twos >> 2 & 0x33333333);
  const Mask by_bytes = (by_fours + (by_fours >> 4)) & 0x0F0F0F0F;
  return static_cast<int>(by_bytes * 0x01010101 >> 24);
}

constexpr Mask lowest(Mask mask) { return mask & (0 - mask); }

inline Mask next_of_same_size(Mask mask) {
  const Mask carried = mask + lowest(mask);
  return carried | (mask ^ carried) >> (std::countr_zero(mask) + 2);
}

// Equal cards can stand in for each other, so of all such parts of `whole` only the one that takes
// the earliest is searched. `repeats` has the leaves that equal the one before.
inline bool is_first_choice(Mask part, Mask whole, Mask repeats) {
  return (part & repeats & (whole & ~part) << 1) == 0;
}

// The first choice among all the leaves that has the same values as `part`.
inline Mask first_choice(Mask part, Mask repeats) {
  while (const Mask late = part & repeats & ~(part << 1)) part ^= late | late >> 1;
  return part;
}

// Whether visit(part) is true for any first choice of `size` cards of `from`.
template <class Visit>
bool any_part(Mask from, int size, Mask repeats, const Visit& visit, Mask chosen = 0) {
  if (size == 0) return visit(chosen);
  while (leaf_count(from) >= size) {
    const Mask card = lowest(from);
    if (any_part(from ^ card, size - 1, repeats, visit, chosen | card)) return true;
    // To pass over a card is to pass over its later equals too. The carry runs through them.
    const Mask next_value = lowest((repeats & ~(2 * card - 1)) + 2 * card);
    from &= ~(next_value - 1);
  }
  return false;
}

}  // namespace make24
