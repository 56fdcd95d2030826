#include "search/join/filter.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace make24 {
namespace {

using Doubles2 [[gnu::vector_size(16)]] = double;
using Doubles4 [[gnu::vector_size(32)]] = double;
using Keys2 [[gnu::vector_size(8)]] = std::uint32_t;
using Keys4 [[gnu::vector_size(16)]] = std::uint32_t;

// Of a value's size.
struct Terms {
  double above;
  double below;
};

// The same for a / b and b / a. A key is the two halves of this quotient, mixed.
template <class Lanes>
MAKE24_KERNEL Lanes folded(const Lanes& a, const Lanes& b) {
  return (a < b ? a : b) / (a > b ? a : b);
}

template <class Words>
MAKE24_KERNEL Words position_of(const Words& key, int shift) {
  return key * 0x9E3779B1U >> shift;
}

template <class Words>
MAKE24_KERNEL Words bits_of(const Words& key) {
  const Words hash = key * 0x85EBCA6BU;
  const Words one = Words{} + 1;
  return one << (hash >> 27) | one << (hash >> 22 & 31) | one << (hash >> 17 & 31);
}

template <class Doubles, class Words, Kind kind>
MAKE24_KERNEL const Block* scan_blocks(const std::uint32_t* words, int shift, Terms x,
                                       const Block* block, const Block* end) {
  using Bits = decltype(Doubles{} < Doubles{});
  const auto size_of = [](const Doubles& value) { return (Doubles)((Bits)value & INT64_MAX); };
  const auto key_of = [](const Doubles& quotient) {
    using Unsigned [[gnu::vector_size(sizeof(Doubles))]] = std::uint64_t;
    return __builtin_convertvector((Unsigned)quotient ^ (Unsigned)quotient >> 32, Words);
  };
  constexpr std::size_t width = sizeof(Doubles) / sizeof(double);
  for (; block != end; ++block) {
    std::uint32_t keys[2][Block::size];
    for (std::size_t lane = 0; lane < Block::size; lane += width) {
      Doubles above;
      Doubles below;
      std::memcpy(&above, block->above + lane, sizeof above);
      std::memcpy(&below, block->below + lane, sizeof below);
      above = size_of(above);
      const Doubles p = below * x.above;
      const Doubles q = above * x.below;
      const Doubles r = below * x.below;
      const Words first = key_of(kind == sum ? folded(p + q, r) : folded(above * x.above, r));
      const Words second = key_of(kind == sum ? folded(size_of(p - q), r) : folded(p, q));
      std::memcpy(keys[0] + lane, &first, sizeof first);
      std::memcpy(keys[1] + lane, &second, sizeof second);
    }
    using Alarm [[gnu::vector_size(16)]] = std::uint64_t;
    Alarm alarm{};
    for (const auto& four : keys) {
      Keys4 key;
      std::memcpy(&key, four, sizeof key);
      const Keys4 at = position_of(key, shift);
      const Keys4 found{words[at[0]], words[at[1]], words[at[2]], words[at[3]]};
      alarm |= (Alarm)((bits_of(key) & ~found) == 0);
    }
    if ((alarm[0] | alarm[1]) != 0) break;
  }
  return block;
}

template <Kind kind>
MAKE24_WIDE const Block* scan_wide(const std::uint32_t* words, int shift, Terms x,
                                   const Block* first, const Block* end) {
  return scan_blocks<Doubles4, Keys4, kind>(words, shift, x, first, end);
}

template <Kind kind>
const Block* scan_portable(const std::uint32_t* words, int shift, Terms x, const Block* first,
                           const Block* end) {
  return scan_blocks<Doubles2, Keys2, kind>(words, shift, x, first, end);
}

}  // namespace

Filter::Filter(const Table& table)
    : words_(std::bit_ceil(table.all().narrow.size() + 32), table.meter()),
      shift_(32 - std::countr_zero(words_.size())) {
  for (const Block& block : table.blocks()) {
    for (std::size_t lane = 0; lane < Block::size; ++lane) {
      const double quotient = folded(std::fabs(block.above[lane]), block.below[lane]);
      const auto bits = std::bit_cast<std::uint64_t>(quotient);
      const auto key = static_cast<std::uint32_t>(bits ^ bits >> 32);
      words_[position_of(key, shift_)] |= bits_of(key);
    }
  }
}

const Block* Filter::scan(Kind kind, Fraction x, const Block* first, const Block* end,
                          Width width) const {
  const Terms size{static_cast<double>(std::abs(x.above)), static_cast<double>(x.below)};
  const auto wide = kind == sum ? scan_wide<sum> : scan_wide<product>;
  const auto portable = kind == sum ? scan_portable<sum> : scan_portable<product>;
  return (runs_wide(width) ? wide : portable)(words_.data(), shift_, size, first, end);
}

}  // namespace make24
