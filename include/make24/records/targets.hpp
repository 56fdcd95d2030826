#pragma once

#include "make24/records/writer.hpp"
#include "make24/solve.hpp"

namespace make24 {

/// `reachable` and `unreachable`; then `expressions` and `max_value`, where they apply.
void write_fields(FieldWriter& out, const TargetSet& set);
/// `count`; then `max_value`, where it applies.
void write_count(FieldWriter& out, const TargetSet& set);
/// `first_gap`, null if the range has none; then `max_value`, where it applies.
void write_first_gap(FieldWriter& out, std::optional<std::int64_t> gap, const Rules& rules);

}  // namespace make24
