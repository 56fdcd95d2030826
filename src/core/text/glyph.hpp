#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "make24/text.hpp"

namespace make24 {

// One character of UTF-8 text.
struct Glyph {
  char plain;          // Its ASCII counterpart, or 0 if it has none.
  std::size_t length;  // In bytes; at least 1, also in damaged text.
};

// Maps a short list of characters: Unicode normalisation would turn `5²` into `52`.
Glyph glyph_at(std::string_view text, std::size_t position);

inline void append_printable(std::string_view text, std::string& out) { out += printable(text); }

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

inline std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

// 1, 10, 11, 12 or 13 for A, T, J, Q or K in either case, else 0.
int card_value(char letter);

}  // namespace make24
