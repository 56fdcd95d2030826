#include "make24/records/hint.hpp"

namespace make24 {

void write_value(FieldWriter& out, const Hint& hint) {
  if (!out.detailed()) return out.text(hint.to_string());
  out.open_record("Hint");
  out.field("code", name(hint.code));
  out.field("text", hint.to_string());
  out.field("step", hint.step);
  out.field("solution", hint.solution);
  out.close_record();
}

void write_fields(FieldWriter& out, const std::vector<Hint>& hints) { out.field("hints", hints); }

}  // namespace make24
