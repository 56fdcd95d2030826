// Stage 4: an answer earns credit only if the reply stands by it, and by it alone.
#pragma once

#include "check/fault.hpp"
#include "check/reply/found.hpp"
#include "support/meter.hpp"

namespace make24::reply {

// Why a right expression does not count: the reply rejects it, asks it, also says that there is no
// solution, or sets a wrong guess beside it. `comment` is what follows it within the answer.
Fault doubt_about_expression(const Found& found, Text comment, const Puzzle& puzzle, Meter& meter);

// An answer whose first or last line says that there is no solution.
struct NoSolution {
  Text line;
  Text working;  // The answer's lines before it.
};
std::optional<NoSolution> find_claim(Text answer, const Puzzle& puzzle);

// Why the claim does not count: the reply takes it back, or also offers a solution.
Fault doubt_about_claim(const Found& found, const NoSolution& claim, const Puzzle& puzzle);

}  // namespace make24::reply
