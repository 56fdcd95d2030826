#include "make24/records/solve.hpp"

namespace make24 {

void write_fields(FieldWriter& out, const Findings& found, bool with_steps) {
  out.field("solvable", found.solution.has_value());
  out.field("expression", found.solution);
  if (found.solutions) out.field("solutions", *found.solutions);
  if (with_steps)
    out.field("steps", found.solution ? found.solution->steps() : std::vector<Step>());
  if (found.nearest) {
    out.key("nearest");
    out.open_record("");
    out.field("value", found.nearest->value());
    out.field("expression", *found.nearest);
    if (with_steps) out.field("steps", found.nearest->steps());
    out.close_record();
  } else if (found.sought_nearest && !found.solution) {
    out.field("nearest", std::nullopt);
  }
}

}  // namespace make24
