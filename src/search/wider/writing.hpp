#pragma once

#include "search/wider/parts.hpp"

namespace make24::wider {

// The plan of a way that has all its steps, with each sum in the order that people write it.
// `rules` have their bound written in.
Plan plan_of(const WayPtr& way, const Cards& cards, const Rules& rules);

}  // namespace make24::wider
