#pragma once

#include "make24/census.hpp"
#include "make24/records/writer.hpp"

namespace make24 {

/// `target` if there is just one, `hands`, `puzzles`, `solvable` and `perfect`.
void write_fields(FieldWriter& out, const Census& totals, Range targets);

/// `numbers`, `target` if there is just one, `puzzles` and `solvable`.
void write_fields(FieldWriter& out, const CensusRow& row, Range targets);

}  // namespace make24
