#include "make24/records/hint.hpp"

namespace make24 {

void write_value(FieldWriter& out, const Strategy& strategy) {
  if (!out.detailed()) return out.text(strategy.to_string());
  out.open_record("Strategy");
  out.field("code", name(strategy.code));
  out.field("text", strategy.to_string());
  out.field("values", strategy.values);
  out.close_record();
}

void write_value(FieldWriter& out, const Hint& hint) {
  if (!out.detailed()) return out.text(hint.to_string());
  out.open_record("Hint");
  out.field("code", name(hint.code));
  out.field("text", hint.to_string());
  out.field("step", hint.step);
  out.field("solution", hint.solution);
  out.field("strategy", hint.strategy);
  out.field("starts_from_fraction", hint.starts_from_fraction);
  out.close_record();
}

void write_fields(FieldWriter& out, const std::vector<Hint>& hints) {
  out.field("hints", hints);
  out.field("strategy", hints.empty() ? std::nullopt : hints.front().strategy);
}

}  // namespace make24
