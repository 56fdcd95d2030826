#include "make24/records/deal.hpp"

#include "make24/records/rate.hpp"

namespace make24 {

void write_fields(FieldWriter& out, const Deal& deal) {
  out.field("numbers", deal.puzzle.numbers);
  out.field("target", deal.puzzle.target);
  out.field("index", deal.index);
  out.field(out.detailed() ? "solution" : "expression", deal.solution);
  out.field("difficulty", deal.difficulty);
  out.field("level", deal.level);
  if (const auto bound = search_bound(deal.puzzle.rules)) out.field("max_value", *bound);
}

}  // namespace make24
