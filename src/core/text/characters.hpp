// The sorts of characters, and the ASCII counterparts of those that people type in their place.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "make24/text.hpp"

namespace make24 {

inline constexpr auto npos = std::string_view::npos;

// One character of UTF-8 text.
struct Glyph {
  char plain;          // Its ASCII counterpart, or 0 if it has none.
  std::size_t length;  // In bytes; at least 1, also in damaged text.
};

// Maps a short list of characters: Unicode normalisation would turn `5²` into `52`.
Glyph glyph_at(std::string_view text, std::size_t position);

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

inline bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
inline bool is_ascii(std::string_view text) {
  // With no early exit, the compiler can use vectors.
  char bits = 0;
  for (const char byte : text) bits |= byte;
  return is_ascii(bits);
}
inline bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
inline char lower(char c) { return is_letter(c) ? static_cast<char>(c | 0x20) : c; }
// Of the first character: Chinese ones start with these bytes.
inline bool is_chinese(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  return lead >= 0xE4 && lead <= 0xE9;
}

inline std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

// 1, 10, 11, 12 or 13 for A, T, J, Q or K in either case, else 0.
int card_value(char letter);

}  // namespace make24
