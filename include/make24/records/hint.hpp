#pragma once

#include <vector>

#include "make24/explain.hpp"
#include "make24/records/writer.hpp"

namespace make24 {

/// `hints` and `strategy`.
void write_fields(FieldWriter& out, const std::vector<Hint>& hints);

void write_value(FieldWriter& out, const Hint& hint);
void write_value(FieldWriter& out, const Strategy& strategy);

}  // namespace make24
