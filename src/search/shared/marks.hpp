#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <span>

#include "make24/puzzle.hpp"

namespace make24 {

// A bit for each whole number of a range: which targets are known to be within reach. A range may
// take a gigabyte, so its memory is not touched until it is marked.
class Marks {
 public:
  explicit Marks(Range range)
      : range_(range),
        words_(static_cast<std::uint64_t*>(std::calloc(bytes_for(range) + 1, 1)), std::free) {
    if (!words_) throw std::bad_alloc();
  }

  static std::size_t bytes_for(Range range) {
    return static_cast<std::size_t>((range.size() + 63) / 64 * 8);
  }

  const Range& range() const { return range_; }
  // The bits past the range must be left 0.
  std::span<std::uint64_t> words() {
    touched_ = range_;
    return {words_.get(), bytes_for(range_) / 8};
  }

  bool covers(std::int64_t value) const { return value >= range_.first && value <= range_.last; }
  void mark(std::int64_t value) {
    words_[offset(value) / 64] |= 1ULL << offset(value) % 64;
    touched_ = {std::min(touched_.first, value), std::max(touched_.last, value)};
  }
  bool has(std::int64_t value) const {
    return (words_[offset(value) / 64] >> offset(value) % 64 & 1) != 0;
  }

  std::int64_t count() const {
    if (touched_.first > touched_.last) return 0;
    std::int64_t total = 0;
    for (std::size_t word = offset(touched_.first) / 64; word <= offset(touched_.last) / 64; ++word)
      total += std::popcount(words_[word]);
    return total;
  }

  // The first value from `value` on that is marked, or that is not; one past the range if none is.
  std::int64_t next(std::int64_t value, bool marked) const {
    if (marked) value = std::max(value, touched_.first);
    while (value <= (marked ? touched_.last : range_.last)) {
      const std::size_t at = offset(value);
      const std::uint64_t word = marked ? words_[at / 64] : ~words_[at / 64];
      const std::uint64_t later = word >> at % 64;
      if (later != 0) return value + std::countr_zero(later);
      value += 64 - static_cast<std::int64_t>(at % 64);
    }
    return range_.last + 1;
  }

 private:
  std::size_t offset(std::int64_t value) const {
    assert(covers(value));
    return static_cast<std::size_t>(value - range_.first);
  }

  Range range_;
  Range touched_{INT64_MAX, INT64_MIN};  // No mark lies outside.
  std::unique_ptr<std::uint64_t[], void (*)(void*)> words_;
};

}  // namespace make24
