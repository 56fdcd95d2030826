// Sets of cards, and the one way to choose them and to part them in two.
#pragma once

#include <algorithm>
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

constexpr bool is_single(Mask mask) { return mask == lowest(mask); }
constexpr bool is_run(Mask mask) { return ((mask + lowest(mask)) & mask) == 0; }

// Equal cards can stand in for each other, so of all parts with the same values only the one that
// takes the earliest is searched: the first choice. `repeats` has the cards that equal the one
// before.
inline Mask first_choice(Mask part, Mask repeats) {
  while (const Mask late = part & repeats & ~(part << 1)) part ^= late | late >> 1;
  return part;
}

// Whether visit(part) is true for any first choice of `size` cards of `from`, one or more.
template <class Visit>
bool any_part(Mask from, int size, Mask repeats, const Visit& visit, Mask chosen = 0) {
  while (size == 1 ? from != 0 : leaf_count(from) >= size) {
    const Mask card = lowest(from);
    const Mask part = chosen | card;
    if (size == 1 ? visit(part) : any_part(from ^ card, size - 1, repeats, visit, part))
      return true;
    // To pass over a card is to pass over its later equals too. The carry runs through them.
    const Mask next_value = lowest((repeats & ~(2 * card - 1)) + 2 * card);
    from &= ~(next_value - 1);
  }
  return false;
}

struct Splitter {
  Mask all;
  Mask repeats;
  bool keep_order;

  // Whether visit(part) is true for any set of `size` cards of the hand.
  template <class Visit>
  bool any_choice(int size, const Visit& visit) const {
    return any_part(all, size, repeats, visit);
  }

  // Whether visit(part) is true for any `size` cards that can be an operand of the last step over
  // `whole`. In a kept order those are its last cards, and then its first.
  template <class Visit>
  bool any_operand(Mask whole, int size, const Visit& visit) const {
    if (!keep_order) return any_part(whole, size, repeats, visit);
    Mask head = whole;
    Mask tail = whole;
    for (int taken = 0; taken < size; ++taken) {
      head ^= std::bit_floor(head);
      tail ^= lowest(tail);
    }
    return visit(whole ^ head) || (head != (whole ^ tail) && visit(whole ^ tail));
  }

  // Each of two halves comes as an operand. This is true for one of them, unless they are alike.
  bool is_second_half(Mask part, Mask rest) const {
    if (keep_order || leaf_count(part) != leaf_count(rest)) return false;
    return first_choice(part, repeats) < first_choice(rest, repeats);
  }

  // Whether visit(smaller operand) is true for any last step over `whole`, each taken once. That
  // operand has up to `most` cards.
  template <class Visit>
  bool any_split(Mask whole, int most, const Visit& visit) const {
    const int cards = leaf_count(whole);
    for (int size = 1; size <= std::min(most, cards / 2); ++size) {
      const auto once = [&](Mask part) {
        return (2 * size < cards || !is_second_half(part, whole ^ part)) && visit(part);
      };
      if (any_operand(whole, size, once)) return true;
    }
    return false;
  }
};

}  // namespace make24
