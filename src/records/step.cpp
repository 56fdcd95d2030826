#include "make24/records/writer.hpp"

namespace make24 {

void write_value(FieldWriter& out, const Step& step) {
  if (!out.detailed()) return out.text(step.to_string());
  out.open_record("Step");
  out.field("left", step.left);
  out.field("op", std::string(1, symbol(step.op)));
  out.field("right", step.right);
  out.field("result", step.result);
  out.field("text", step.to_string());
  out.close_record();
}

}  // namespace make24
