#pragma once

#include "make24/deal.hpp"
#include "make24/records/writer.hpp"

namespace make24 {

/// `numbers`, `target`, `index`, `expression` (in full detail, `solution`), `difficulty`, `level`,
/// and `max_value` if the search has a bound.
void write_fields(FieldWriter& out, const Deal& deal);

}  // namespace make24
