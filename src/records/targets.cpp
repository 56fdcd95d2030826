#include "make24/records/targets.hpp"

namespace make24 {

void write_fields(FieldWriter& out, const Targets& sorted) {
  out.field("reachable", sorted.reachable);
  out.field("unreachable", sorted.unreachable);
}

}  // namespace make24
