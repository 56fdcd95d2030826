#pragma once

#include <cstdint>
#include <vector>

#include "make24/check.hpp"
#include "make24/records/writer.hpp"

namespace make24 {

/// `answers`, `puzzles`, `accuracy`, `verdicts`, `pass_at` for each of `ks`, and `interval`.
void write_fields(FieldWriter& out, const Summary& summary, const std::vector<std::int64_t>& ks);

}  // namespace make24
