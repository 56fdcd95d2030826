#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace make24 {

// A bit for x and for -x, for each value below the reach. Adding v to them all, or taking it from
// them, or them from it, is then a shift.
class Window {
 public:
  static constexpr std::int64_t reach = 2048;
  // A bit for each value from 0 up to the reach.
  using Half = std::span<const std::uint64_t, reach / 64>;

  Half upper_half() const { return Half(words_.data() + Half::extent, Half::extent); }

  void add(Half values) {
    for (std::size_t index = 0; index < Half::extent; ++index) {
      words_[Half::extent + index] |= values[index];
      const std::uint64_t mirrored = reversed(values[index]);
      words_[Half::extent - index - 1] |= mirrored << 1;
      words_[Half::extent - index] |= mirrored >> 63;
    }
  }

  // Adds to `out` the bits from that of `low` on, and those from that of `high` on.
  void copy(std::int64_t low, std::int64_t high, std::span<std::uint64_t> out) const {
    std::uint64_t* __restrict into = out.data();
    for (std::size_t index = 0; index < out.size(); ++index) {
      into[index] |= word(low, index) | word(high, index);
    }
  }

 private:
  static std::uint64_t reversed(std::uint64_t bits) {
    bits = (bits & 0x5555555555555555) << 1 | (bits >> 1 & 0x5555555555555555);
    bits = (bits & 0x3333333333333333) << 2 | (bits >> 2 & 0x3333333333333333);
    return __builtin_bswap64((bits & 0x0F0F0F0F0F0F0F0F) << 4 | (bits >> 4 & 0x0F0F0F0F0F0F0F0F));
  }

  std::uint64_t word(std::int64_t first, std::size_t index) const {
    const auto at = static_cast<std::size_t>(reach + first);
    return words_[at / 64 + index] >> at % 64 | words_[at / 64 + index + 1] << 1 << (63 - at % 64);
  }

  std::array<std::uint64_t, 2 * Half::extent + 1> words_{};
};

}  // namespace make24
