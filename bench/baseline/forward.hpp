#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "make24/puzzle.hpp"

// The plain baseline for any basic rules: a hash set of all the values of each subset of the cards.
// Returns how many values the hand has. Nothing if a term passes 62 bits, or if it would take more
// than `most_steps`.
std::optional<std::size_t> count_by_forward_tables(const std::vector<make24::Number>& cards,
                                                   const make24::Rules& rules,
                                                   std::int64_t most_steps);
