#pragma once

#include "make24/census.hpp"
#include "make24/records/writer.hpp"

namespace make24 {

/// `target` if there is just one, `hands`, `puzzles`, `solvable`, `perfect`, and `max_value` if
/// the search has a bound.
void write_fields(FieldWriter& out, const Census& totals, Range targets, const Rules& rules = {});

/// `numbers`, `target` if there is just one, `puzzles`, `solvable`, and `max_value` likewise.
void write_fields(FieldWriter& out, const CensusRow& row, Range targets, const Rules& rules = {});

}  // namespace make24
