// Rows that hold numbers, but no hand, or perhaps not the hand that they seem to.
#pragma once

#include <string>
#include <string_view>

#include "files/split/tree.hpp"
#include "make24/puzzle.hpp"

namespace make24::files {

// Throws InputError for too few numbers or too many.
void refuse_count(const Puzzle& puzzle);

// Throws InputError for `[[3, 3, 8, 8], [1, 2, 3, 4]]`, which is no hand of eight.
void refuse_several_hands(std::string_view text);

// Throws InputError if the cell before a row's cards says that they are sums or means.
void refuse_totals(std::string_view first_cell);

// `(1) 2 3 4` and `[1, 2, 3], 4` may be hands of four. Returns the doubt, or nothing.
std::string doubt_short_hand(std::string_view set_apart, std::size_t cards);

// Where semicolons part the cells, commas mark decimals and `1.000` may be a thousand. Returns
// the doubt about such a cell, or nothing.
std::string doubt_point(const Node* cell);

}  // namespace make24::files
