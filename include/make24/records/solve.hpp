#pragma once

#include <string>

#include "make24/records/writer.hpp"
#include "make24/solve.hpp"

namespace make24 {

/// `solvable` and `expression`; then `solutions`, `steps`, `nearest`, `cards_used`, `max_value` and
/// `search_trace`, where they apply. `error` says why `solutions` was cut short.
void write_fields(FieldWriter& out, const Findings& found, bool with_steps = false);

/// In English, what a "no" under these rules leaves open, such as `with rational steps`. Empty if
/// it leaves nothing open.
std::string scope_of_proof(const Rules& rules);

}  // namespace make24
