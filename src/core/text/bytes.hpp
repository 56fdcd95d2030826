// Sixteen bytes of text at a time, as a vector. Comparing two gives -1 in each byte where it holds.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace make24 {

using Bytes [[gnu::vector_size(16)]] = unsigned char;

inline Bytes bytes_at(const char* start) {
  Bytes bytes;
  std::memcpy(&bytes, start, sizeof bytes);
  return bytes;
}

// With spaces for those before the text.
inline Bytes last_bytes(std::string_view text) {
  if (text.size() >= sizeof(Bytes)) [[likely]]
    return bytes_at(text.data() + text.size() - sizeof(Bytes));
  char padded[sizeof(Bytes)];
  std::memset(padded, ' ', sizeof padded);
  text.copy(padded + sizeof padded - text.size(), text.size());
  return bytes_at(padded);
}

// A bit for each byte where a comparison holds. The first byte has the lowest.
inline unsigned bits_of(auto holds) {
#ifdef __SSE2__
  return static_cast<unsigned>(_mm_movemask_epi8(reinterpret_cast<__m128i>(holds)));
#else
  // Each byte keeps its own bit, and the product adds up eight of them in its top byte.
  constexpr Bytes places = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  constexpr std::uint64_t ones = 0x0101010101010101;
  using Halves [[gnu::vector_size(16)]] = std::uint64_t;
  const auto halves = reinterpret_cast<Halves>(reinterpret_cast<Bytes>(holds) & places);
  const auto sum = [](std::uint64_t half) { return static_cast<unsigned>(half * ones >> 56); };
  return sum(halves[0]) | sum(halves[1]) << 8;
#endif
}

// Clears the highest bit that is set, and returns its place.
inline unsigned take_last_bit(unsigned& bits) {
  const auto place = static_cast<unsigned>(std::bit_width(bits) - 1);
  bits ^= 1U << place;
  return place;
}

}  // namespace make24
