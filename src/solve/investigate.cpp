// All that the solve command can be asked, on one meter.

#include <algorithm>

#include "explain/distinct.hpp"
#include "make24/solve.hpp"
#include "search/reach.hpp"
#include "search/route.hpp"
#include "solve/search_trace.hpp"

namespace make24 {
namespace {

void find_solutions(const Puzzle& puzzle, const SolveOptions& options, Findings& found,
                    Meter& meter) {
  if (options.all) {
    explain::SolutionList list = explain::list_solutions(puzzle, options.limit, meter);
    found.solutions = std::move(list.solutions);
    found.stopped = list.stopped;
    if (!found.solutions->empty()) found.solution = found.solutions->front();
  } else if (options.quick && options.method == Method::automatic) {
    found.solution =
        expression_of(find_plan(puzzle.numbers, puzzle.target, puzzle.rules, meter), puzzle);
  } else {
    found.solution = solution_by(options.method, puzzle, meter);
  }
}

int cards_in(const Expression& solution) {
  const auto is_card = [](const Expression::Node& node) { return node.is_leaf(); };
  return static_cast<int>(std::count_if(solution.nodes().begin(), solution.nodes().end(), is_card));
}

}  // namespace

// GCC would clear an aggregate whole, which costs a tenth of a small puzzle's time.
Findings::Findings() = default;

Findings investigate(const Puzzle& puzzle, const SolveOptions& options, const Budget& budget) {
  return metered(puzzle, budget, [&](const Puzzle& full, Meter& meter) {
    Findings found;
    found.max_value = search_bound(full.rules);
    const bool may_have_scope = found.max_value || full.rules.roots || full.rules.repeat;
    if (may_have_scope) found.scope = scope_of_proof(full.rules);
    find_solutions(full, options, found, meter);
    if (found.solution && full.rules.fewest) found.cards_used = cards_in(*found.solution);
    found.sought_nearest = !found.solution && full.rules.nearest;
    if (found.sought_nearest) found.nearest = expression_of(find_near_miss(full, meter), full);
    if (options.search_trace) found.search_trace = search_trace(full, *options.search_trace, meter);
    return found;
  });
}

}  // namespace make24
