#include "make24/records/census.hpp"

namespace make24 {

void write_fields(FieldWriter& out, const Census& totals, Range targets, const Rules& rules) {
  if (targets.size() == 1) out.field("target", Number(targets.first));
  out.field("hands", totals.hands);
  out.field("puzzles", totals.puzzles);
  out.field("solvable", totals.solvable);
  out.field("perfect", totals.perfect);
  if (const auto bound = search_bound(rules)) out.field("max_value", *bound);
}

void write_fields(FieldWriter& out, const CensusRow& row, Range targets, const Rules& rules) {
  out.field("numbers", row.numbers);
  if (targets.size() == 1) out.field("target", Number(targets.first));
  out.field("puzzles", targets.size());
  out.field("solvable", row.solvable);
  if (const auto bound = search_bound(rules)) out.field("max_value", *bound);
}

}  // namespace make24
