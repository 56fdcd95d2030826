#pragma once

#include <string_view>

#include "check/walk.hpp"
#include "make24/check.hpp"

namespace make24 {

// Fills the steps of `result` from the `working` that leads up to the answer, or else from the
// `answer`: its own steps, or the operations of its expression. Either text may be empty.
void trace(std::string_view working, std::string_view answer, const Puzzle& puzzle, Meter& meter,
           CheckResult& result);

// A step's text, validity and cause, from its outcome.
TracedStep traced_step(const Syntax& syntax, const Statement& statement, const Fault& fault);

}  // namespace make24
