#pragma once

#include <cstddef>

#include "make24/explain.hpp"
#include "support/meter.hpp"

namespace make24::explain {

// What to do when the budget is spent after the first solution is found.
enum class OnStop { throw_error, give_what_is_found };

SolutionList list_solutions(const Puzzle& puzzle, std::size_t limit, Meter& meter,
                            OnStop on_stop = OnStop::throw_error);

}  // namespace make24::explain
