#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>

#include "search/parts/marks.hpp"
#include "support/charged.hpp"

namespace make24 {

using WholeList = ChargedVector<std::uint32_t>;

// Turns many whole numbers, with repeats, into a rising list. Most are small, and those it sorts by
// setting bits.
class Collector {
 public:
  explicit Collector(Meter& memory) : seen_(memory), beyond_(memory) {}

  // Readies it for about this many values, none of them past `largest`.
  void expect(std::uint64_t count, std::uint64_t largest) {
    constexpr std::uint64_t fewest_words = 64;
    constexpr std::uint64_t most_words = 1 << 25;  // For all 31 bits.
    const std::uint64_t wanted = std::min(count, largest / 64 + 1);
    const auto words = static_cast<std::size_t>(std::clamp(wanted, fewest_words, most_words));
    if (words > seen_.size()) seen_.resize(std::bit_ceil(words));
    reach_ = static_cast<std::uint32_t>(64 * words);
  }

  void add(std::span<const std::uint32_t> values) {
    std::uint64_t* const seen = seen_.data();
    std::uint32_t largest = largest_seen_;
    for (const std::uint32_t value : values) {
      if (value < reach_) {
        seen[value / 64] |= 1ULL << value % 64;
        largest = std::max(largest, value);
      } else {
        beyond_.push_back(value);
      }
    }
    largest_seen_ = largest;
  }

  // Forgets these values where that is quick.
  void drop_some(std::span<const std::uint32_t> rising) {
    for (const std::uint32_t value : rising) {
      if (value > largest_seen_) break;
      seen_[value / 64] &= ~(1ULL << value % 64);
    }
  }

  // The bits of the lowest values: at least 64 words.
  std::span<std::uint64_t> low_words() { return seen_; }

  // The values, which it then forgets.
  WholeList take() {
    std::sort(beyond_.begin(), beyond_.end());
    beyond_.erase(std::unique(beyond_.begin(), beyond_.end()), beyond_.end());
    const std::span<std::uint64_t> words(seen_.data(), largest_seen_ / 64 + 1);
    WholeList values(count_bits(words) + beyond_.size(), seen_.get_allocator());
    std::uint32_t* next = values.data();
    for (std::size_t index = 0; index < words.size(); ++index) {
      for (std::uint64_t word = std::exchange(words[index], 0); word != 0; word &= word - 1) {
        *next = static_cast<std::uint32_t>(64 * index + std::countr_zero(word));
        ++next;
      }
    }
    std::copy(beyond_.begin(), beyond_.end(), next);
    beyond_.clear();
    largest_seen_ = 0;
    return values;
  }

 private:
  ChargedVector<std::uint64_t> seen_;
  WholeList beyond_;
  std::uint32_t reach_ = 0;  // Of the bits.
  std::uint32_t largest_seen_ = 0;
};

}  // namespace make24
