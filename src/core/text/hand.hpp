#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text/characters.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

// Reads the digits at `position`, and moves past them. -1 if there is none or there are too many.
inline std::int64_t take_digits(std::string_view text, std::size_t& position) {
  const std::size_t start = position;
  std::uint64_t value = 0;
  for (; position < text.size() && is_digit(text[position]); ++position) {
    value = value * 10 + static_cast<unsigned>(text[position] - '0');
  }
  const bool fits = position > start && position - start <= max_digits;
  return fits ? static_cast<std::int64_t>(value) : -1;
}

// -1 unless the text is just digits.
inline std::int64_t plain_value(std::string_view text) {
  std::size_t position = 0;
  const std::int64_t value = take_digits(text, position);
  return position == text.size() ? value : -1;
}

// The fast path of read_numbers(): whole numbers with one kind of separator, perhaps in square
// brackets, and perhaps `= target`. False, and no error, for anything else.
inline bool read_plain_hand(std::string_view text, std::vector<Number>& numbers,
                            std::optional<Number>& target) {
  numbers.clear();
  const bool in_brackets = text.starts_with('[') && text.ends_with(']');
  if (in_brackets) text = text.substr(1, text.size() - 2);
  char separator = ' ';  // Or whichever follows the first number.
  bool is_spaced = false;
  for (std::size_t position = 0;;) {
    const std::int64_t value = take_digits(text, position);
    if (value < 0) return false;
    numbers.emplace_back(value);
    if (position == text.size()) return true;
    const char mark = text[position];
    if (mark != separator) {
      const bool is_known = mark == ',' || mark == ';' || mark == '\t';
      if (!is_known || numbers.size() > 1) return false;
      separator = mark;
    }
    ++position;
    const bool is_at_digit = position < text.size() && is_digit(text[position]);
    if (is_at_digit && separator != ',') continue;  // As in nearly every row.
    if (separator == ',') {
      // `1,000, 2` is ambiguous.
      const bool has_space = text.substr(position).starts_with(' ');
      if (numbers.size() > 1 && has_space != is_spaced) return false;
      is_spaced = has_space;
    }
    while (position < text.size() && text[position] == ' ') ++position;
    if (position < text.size() && text[position] == '=') {
      const std::int64_t own = plain_value(trimmed(text.substr(position + 1)));
      if (own < 0 || in_brackets) return false;
      target.emplace(own);
      return true;
    }
  }
}

// Removes the first word of a hand from the text and returns it, or nothing at the end.
std::string_view take_word(std::string_view& text);

// Turns the suits of `3♠ ♥3` or `AS 10H` into spaces.
void remove_suits(std::string& plain);

// Throws InputError for a hand of fewer than two numbers: written text never means one.
void require_hand(const std::vector<Number>& numbers);

}  // namespace make24
