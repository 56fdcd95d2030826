// The randomness behind dealing. What a seed deals rests on every detail here.
#pragma once

#include <bit>
#include <cstdint>

#include "core/scramble.hpp"

namespace make24::dealing {

// Holds the number of cards in any deck, and of puzzles in most.
__extension__ using Count = unsigned __int128;

inline int width_of(Count value) {
  const auto high = static_cast<std::uint64_t>(value >> 64);
  return static_cast<int>(high != 0 ? 64 + std::bit_width(high)
                                    : std::bit_width(static_cast<std::uint64_t>(value)));
}

// SplitMix64. Each purpose and index has a stream of its own.
class Random {
 public:
  enum class Purpose { draw, shuffle, mix, order, size, redraw };

  Random(std::uint64_t seed, Purpose purpose, std::uint64_t index)
      : state_(scramble(scramble(scramble(seed) + static_cast<std::uint64_t>(purpose)) + index)) {}

  std::uint64_t next() {
    state_ += 0x9e3779b97f4a7c15;
    return scramble(state_);
  }

  // Uneven by at most one part in 2^32.
  Count below(Count bound) {
    const Count bits = next();
    if (bound >> 32 == 0) return bits * bound >> 64;
    const Count more_bits = next();
    return (bits << 64 | more_bits) % bound;
  }

 private:
  std::uint64_t state_;
};

// A permutation of the numbers below `size`, chosen by `key`: a Feistel network over enough bits,
// applied until the result is in range.
inline Count permuted(Count number, Count size, std::uint64_t key) {
  const int bits = width_of(size - 1) + (size < 4 ? 2 : 0);
  const int low_bits = bits / 2;
  const std::uint64_t low_mask = (std::uint64_t{1} << low_bits) - 1;
  const std::uint64_t high_mask = (std::uint64_t{1} << (bits - low_bits)) - 1;
  auto high = static_cast<std::uint64_t>(number >> low_bits);
  auto low = static_cast<std::uint64_t>(number) & low_mask;
  do {
    for (std::uint64_t round = 0; round < 3; ++round) {
      high = (high + scramble(low ^ scramble(key + round))) & high_mask;
      low = (low + scramble(high ^ scramble(~key - round))) & low_mask;
    }
    number = Count{high} << low_bits | low;
  } while (number >= size);
  return number;
}

}  // namespace make24::dealing
