// What a text looks like. These only guide the choice of roles: reading a number is stricter.
#pragma once

#include <cstddef>
#include <string_view>

namespace make24::files {

// How many numbers or cards the text has before any `= target`; 0 if it has anything else.
// With `digits`, each digit is one.
std::size_t count_numbers(std::string_view text, bool digits = false);

inline bool is_one_number(std::string_view text) { return count_numbers(text) == 1; }
inline bool is_hand(std::string_view text, bool digits) { return count_numbers(text, digits) >= 2; }
bool is_whole_number(std::string_view text);

// Whether a line is a hand, with or without a list's marker before it and other fields after it.
bool starts_with_hand(std::string_view line, bool digits);

// Whether a line has words, and no more numbers than words: `Week 3`, but not `1 2 x 4`.
bool looks_like_title(std::string_view line);

// Whether a digit is followed, somewhere, by an operator.
bool looks_like_arithmetic(std::string_view text);

// Trimmed, and without Markdown's marks for bold text or code around it.
std::string_view without_emphasis(std::string_view text);

}  // namespace make24::files
