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
  if (found.cards_used) out.field("cards_used", *found.cards_used);
  if (found.max_value) out.field("max_value", Number(*found.max_value));
  if (found.search_trace) out.field("search_trace", *found.search_trace);
  if (found.stopped) out.field("error", found.stopped->what());
}

std::string scope_of_proof(const Rules& rules) {
  const std::optional<std::int64_t> bound = search_bound(rules);
  const bool is_bound_by_search = bound && (rules.powers || rules.factorials);
  if (!is_bound_by_search) return rules.roots ? "with rational steps" : "";
  return "with rational steps up to " +
         (bound == default_max_value ? "10^18" : std::to_string(*bound));
}

}  // namespace make24
