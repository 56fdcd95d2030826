#pragma once

#include <string>

#include "core/meter.hpp"
#include "make24/check.hpp"

namespace make24 {

// The public search_trace() of a valid puzzle, on the caller's meter.
std::string search_trace(const Puzzle& puzzle, const SearchTraceOptions& options, Meter& meter);

}  // namespace make24
