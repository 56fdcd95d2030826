// The numbers that a set of cards can be written as: a card as it is, joined cards, or either with
// a decimal point.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "search/ways/goal.hpp"

namespace make24::ways {

struct WrittenCard {
  unsigned position;
  bool follows_point;
};
using Numeral = std::span<const WrittenCard>;

// Shows `visit` each numeral that has just the cards `chosen`, until it returns true. With `only`,
// it shows those of that value.
bool each_numeral(const std::vector<Number>& cards, Mask chosen, const Rules& rules, Meter& meter,
                  const Number* only, const std::function<bool(Numeral, const Number&)>& visit);

}  // namespace make24::ways
