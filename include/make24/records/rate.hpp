#pragma once

#include <optional>

#include "make24/explain.hpp"
#include "make24/records/writer.hpp"

namespace make24 {

/// `difficulty`, `level`, `reasons`, `needs` and `needs_fractions`; in full detail, `solution` too.
void write_fields(FieldWriter& out, const std::optional<Rating>& rating);

void write_value(FieldWriter& out, Level level);
void write_value(FieldWriter& out, const Rating::Reason& reason);

}  // namespace make24
