// What solving, listing targets, a census and dealing give.

#include "make24/records/census.hpp"
#include "make24/records/deal.hpp"
#include "make24/records/rate.hpp"
#include "make24/records/solve.hpp"
#include "make24/records/targets.hpp"

namespace make24 {
namespace {

void write_targets(FieldWriter& out, const TargetSet& set, bool reachable) {
  const auto next = reachable ? &TargetSet::next_reachable : &TargetSet::next_unreachable;
  const Range range = set.range();
  out.open_list();
  for (auto at = (set.*next)(range.first); at <= range.last; at = (set.*next)(at + 1))
    out.whole(at);
  out.close_list();
}

}  // namespace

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
  write_scope(out, set.rules());
}

void write_count(FieldWriter& out, const TargetSet& set) {
  out.field("count", set.count());
  write_scope(out, set.rules());
}

void write_first_gap(FieldWriter& out, std::optional<std::int64_t> gap, const Rules& rules) {
  gap ? out.field("first_gap", Number(*gap)) : out.field("first_gap", std::nullopt);
  write_scope(out, rules);
}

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
  if (!found.scope.empty()) out.field("scope", found.scope);
  if (found.search_trace) out.field("search_trace", *found.search_trace);
  if (found.stopped) out.field("error", found.stopped->what());
}

void write_scope(FieldWriter& out, const Rules& rules) {
  if (const auto bound = search_bound(rules)) out.field("max_value", Number(*bound));
  const std::string scope = scope_of_proof(rules);
  if (!scope.empty()) out.field("scope", scope);
}

void write_fields(FieldWriter& out, const Census& totals, Range targets, const Rules& rules) {
  if (targets.size() == 1) out.field("target", Number(targets.first));
  out.field("hands", totals.hands);
  out.field("puzzles", totals.puzzles);
  out.field("solvable", totals.solvable);
  out.field("perfect", totals.perfect);
  write_scope(out, rules);
}

void write_fields(FieldWriter& out, const CensusRow& row, Range targets, const Rules& rules) {
  out.field("numbers", row.numbers);
  if (targets.size() == 1) out.field("target", Number(targets.first));
  out.field("puzzles", targets.size());
  out.field("solvable", row.solvable);
  write_scope(out, rules);
}

void write_fields(FieldWriter& out, const Deal& deal) {
  out.field("numbers", deal.puzzle.numbers);
  out.field("target", deal.puzzle.target);
  out.field("index", deal.index);
  out.field(out.detailed() ? "solution" : "expression", deal.solution);
  out.field("difficulty", deal.difficulty);
  out.field("level", deal.level);
  write_scope(out, deal.puzzle.rules);
}

}  // namespace make24
