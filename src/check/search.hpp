// Follows a reply that tries, fails and goes back. Its steps make a tree of positions.
#pragma once

#include <cstddef>
#include <optional>

#include "check/reply/found.hpp"
#include "make24/check.hpp"
#include "support/meter.hpp"

namespace make24 {

// A step may be tried in every position before it, so this bounds the time.
inline constexpr std::size_t max_search_steps = 2500;

// Fills the steps of `result` with every equation of the reply.
void trace_search(reply::Text reply, const Puzzle& puzzle, Meter& meter, CheckResult& result);

// The steps from the start to the reply's last step, as an answer.
std::optional<reply::Found> last_path(reply::Text reply, const Puzzle& puzzle, Meter& meter);

}  // namespace make24
