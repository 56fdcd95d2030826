#pragma once

#include <cstdint>

namespace make24 {

// A quick hash that is good in its high bits: the product with 2^64 over the golden ratio.
constexpr std::uint64_t spread_upward(std::uint64_t bits) { return bits * 0x9e3779b97f4a7c15; }

// The finaliser of SplitMix64: each bit of the result depends on each bit of `bits`. What a seed
// deals rests on it, so it can never change.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits += 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

}  // namespace make24
