#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "make24/number.hpp"
#include "make24/text.hpp"

namespace make24 {

// Throws InputError if a comma stands between digits while something else parts the numbers:
// `1,5 2 3 4` and `1,000; 2` are ambiguous, but `1,5,2,3`, `1, 5, 2` and `3,3, 8,8` are not.
void refuse_ambiguous_comma(std::string_view line);

// Turns the suits of `3♠ ♥3` or `AS 10H` into spaces.
void remove_suits(std::string& plain);

// Throws InputError for a hand of fewer than two numbers: written text never means one.
void require_hand(const std::vector<Number>& numbers);

}  // namespace make24
