// A set of targets, for people to read.
#pragma once

#include <string>
#include <string_view>

#include "make24/solve.hpp"
#include "output/output.hpp"

namespace make24::cli {

// The targets in the set, or those not in it, as in `1..28 30 32..34`.
void write_runs(const TargetSet& set, bool reachable, Output& out);
// The same for those in the set, but no more than a few lines of them.
std::string first_runs(const TargetSet& set);

// Each target of the set with its solution, and then the separator.
void write_expressions(const TargetSet& set, std::string_view separator, Output& out);

// Fifty targets a line, in tens.
void draw_map(const TargetSet& set, std::string& out);

}  // namespace make24::cli
