#pragma once

#include "make24/records/writer.hpp"
#include "make24/solve.hpp"

namespace make24 {

/// `reachable` and `unreachable`.
void write_fields(FieldWriter& out, const Targets& sorted);

}  // namespace make24
