#include "make24/records/writer.hpp"

namespace make24 {

void write_value(FieldWriter& out, const Step& step) {
  if (!out.detailed()) return out.text(step.to_string());
  out.open_record("Step");
  out.field("left", step.left);
  out.field("op", spelling(step.op));
  out.key("right");
  is_unary(step.op) ? out.null() : out.number(step.right);
  out.field("result", step.result);
  out.field("text", step.to_string());
  out.close_record();
}

}  // namespace make24
