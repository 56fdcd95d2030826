#pragma once

#include <optional>
#include <string>

#include "deal/shortage.hpp"

namespace make24::dealing {

// How many different puzzles there are: just so many, or at least so many.
struct Supply {
  std::int64_t count = 0;
  bool is_exact = false;
};

// A change of one option that ends a shortage.
struct Remedy {
  std::string choice;        // The option, as the command names it.
  std::string would_work{};  // Its new text; empty to leave it out.
  std::string wording{};     // Such as "with all four operators"; empty if there is no advice.
  std::optional<Supply> available{};
  std::string levels{};  // If the level is the cause, those that have any puzzle, with commas.
};

// Where there are no puzzles, the first change that gives some. Where there are too few, the first
// that gives enough. If the budget runs out first, it blames the count or the deck.
Remedy find_remedy(const Shortage& shortage, const Source& source, bool is_solvable,
                   std::int64_t wanted, Meter& meter);

}  // namespace make24::dealing
