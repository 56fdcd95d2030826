#pragma once

#include <cstdint>
#include <vector>

#include "make24/check.hpp"
#include "make24/records/writer.hpp"

namespace make24 {

/// `answers`, `puzzles`, `accuracy`, `verdicts`, `pass_at`, `interval`, `pass_at_interval` and
/// `undecided`. Both `pass_at` fields have an entry for each of `ks`, which is null past
/// Summary::largest_k().
void write_fields(FieldWriter& out, const Summary& summary, const std::vector<std::int64_t>& ks);

}  // namespace make24
