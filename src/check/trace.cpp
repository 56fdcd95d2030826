#include "check/trace.hpp"

#include <algorithm>
#include <string>

#include "check/chain.hpp"
#include "check/reach.hpp"
#include "search/route.hpp"
#include "text/glyph.hpp"

namespace make24 {
namespace {

using Code = Cause::Code;

// A line that takes every number is a whole attempt, and not a step toward the answer.
bool starts_with_step(const Syntax& syntax, const Puzzle& puzzle) {
  if (syntax.statements.empty()) return false;
  const Terms work = working_sides(syntax.terms_of(syntax.statements[0])).first;
  return count(work, Term::Kind::number) < puzzle.numbers.size();
}

// The operations of a lone expression, a line each; empty if it is better shown whole.
std::string operations_of(const Syntax& syntax, const Puzzle& puzzle, Meter& meter) {
  if (syntax.error || syntax.statements.size() != 1 || syntax.statements[0].refusal) return {};
  Walk walk(puzzle, meter);
  Walk::Outcome outcome = walk.take(syntax, syntax.statements[0], true);
  std::string lines;
  read(outcome.work, walk.hand(), puzzle.rules, outcome.choices, &lines);
  const bool several = std::count(lines.begin(), lines.end(), '\n') > 1;
  return several && !parse_shape(lines, dialect_of(puzzle)).error ? lines : std::string();
}

// The line in which the syntax fails, as a step.
TracedStep unreadable_step(const Flaw& error, std::string_view text) {
  const std::size_t begin = error.begin == 0 ? 0 : text.rfind('\n', error.begin - 1) + 1;
  const std::string_view line = text.substr(begin, text.find('\n', begin) - begin);
  TracedStep step{.text = std::string(trimmed(line)), .cause = cause_of(error, text)};
  step.cause.position.reset();
  return step;
}

std::vector<TracedStep> steps_of(const Syntax& syntax, const Puzzle& puzzle, Meter& meter) {
  Walk walk(puzzle, meter);
  std::vector<TracedStep> steps;
  for (const Statement& statement : syntax.statements) {
    if (statement.is_final_answer && !steps.empty()) continue;
    TracedStep step = traced_step(syntax, statement, walk.take(syntax, statement, false).fault);
    const Pool* left = &walk.position().front();
    if (step.valid && (steps.empty() || steps.back().reachable)) {
      const Pool* reachable = find_reachable(walk.position(), puzzle, meter);
      step.reachable = reachable != nullptr;
      if (step.reachable) left = reachable;
      // No step is to blame if the target was never within reach.
      if (!step.reachable && (!steps.empty() || is_solvable(puzzle, meter))) {
        step.cause = {.code = Code::dead_end, .expected = puzzle.target};
      }
    }
    step.left = left->values();
    steps.push_back(std::move(step));
  }
  if (syntax.error) steps.push_back(unreadable_step(*syntax.error, syntax.text));
  return steps;
}

}  // namespace

TracedStep traced_step(const Syntax& syntax, const Statement& statement, const Fault& fault) {
  TracedStep step{.text = std::string(syntax.text_of(syntax.terms_of(statement))),
                  .valid = !fault,
                  .cause = fault ? *fault : Cause{.code = Code::valid_step}};
  step.cause.position.reset();
  return step;
}

void trace(std::string_view working, std::string_view answer, const Puzzle& puzzle, Meter& meter,
           CheckResult& result) {
  const Dialect dialect = dialect_of(puzzle);
  Syntax syntax = parse_answer(working, dialect);
  if (!answer.empty() && !starts_with_step(syntax, puzzle)) syntax = parse_answer(answer, dialect);
  split_running_chains(syntax, puzzle);
  const std::string operations = operations_of(syntax, puzzle, meter);
  if (!operations.empty()) syntax = parse_answer(operations, dialect);

  result.steps = steps_of(syntax, puzzle, meter);
  const auto is_wrong = [](const TracedStep& step) { return step.cause.code != Code::valid_step; };
  const auto wrong = std::find_if(result.steps.begin(), result.steps.end(), is_wrong);
  if (wrong != result.steps.end()) result.first_wrong_step = wrong - result.steps.begin();
}

}  // namespace make24
