#include "make24/records/targets.hpp"

namespace make24 {
namespace {

void write_bound(FieldWriter& out, const Rules& rules) {
  if (const std::optional<std::int64_t> bound = search_bound(rules))
    out.field("max_value", Number(*bound));
}

void write_targets(FieldWriter& out, const TargetSet& set, bool reachable) {
  const auto next = reachable ? &TargetSet::next_reachable : &TargetSet::next_unreachable;
  const Range range = set.range();
  out.open_list();
  for (auto at = (set.*next)(range.first); at <= range.last; at = (set.*next)(at + 1))
    out.whole(at);
  out.close_list();
}

}  // namespace

void write_fields(FieldWriter& out, const Targets& sorted) {
  out.field("reachable", sorted.reachable);
  out.field("unreachable", sorted.unreachable);
}

void write_fields(FieldWriter& out, const TargetSet& set) {
  out.key("reachable");
  write_targets(out, set, true);
  out.key("unreachable");
  write_targets(out, set, false);
  if (set.has_expressions()) {
    out.key("expressions");
    out.open_list();
    for (std::int64_t rank = 0; rank < set.count(); ++rank) out.expression(set.expression(rank));
    out.close_list();
  }
  write_bound(out, set.rules());
}

void write_count(FieldWriter& out, const TargetSet& set) {
  out.field("count", set.count());
  write_bound(out, set.rules());
}

void write_first_gap(FieldWriter& out, std::int64_t gap, const Rules& rules) {
  out.field("first_gap", Number(gap));
  write_bound(out, rules);
}

}  // namespace make24
