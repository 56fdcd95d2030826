#include "check/trace.hpp"

#include <algorithm>

#include "check/chain.hpp"
#include "check/walk.hpp"
#include "make24/solve.hpp"
#include "model/arithmetic.hpp"
#include "search/plain/reference.hpp"
#include "text/glyph.hpp"

namespace make24 {
namespace {

using Code = Cause::Code;

// Whether a chain that has come to `running` can go on, left to right, to the target. The solver
// cannot be asked, since it would start a chain anywhere.
bool can_go_on(const Number& running, const Puzzle& rest, unsigned used, Meter& meter) {
  const Rules& rules = rest.rules;
  const unsigned all = (1U << rest.numbers.size()) - 1;
  if (running == rest.target && (rules.subset || used == all)) return true;
  for (std::size_t card = 0; card < rest.numbers.size(); ++card) {
    if ((used >> card & 1) != 0) continue;
    meter.spend(200);
    const unsigned gone = rules.keep_order ? (2U << card) - 1 : used | 1U << card;
    for (const Op op : all_ops) {
      const std::optional<Number> result = apply(rules, running, op, rest.numbers[card]);
      if (result && can_go_on(*result, rest, gone, meter)) return true;
    }
    if (rules.keep_order && !rules.subset) break;
  }
  return false;
}

bool is_reachable(const Pool& pool, const Puzzle& puzzle, const Budget& budget) {
  const Rules& rules = puzzle.rules;
  Puzzle rest{.target = puzzle.target, .rules = rules};
  for (int position = 0; position < pool.size; ++position) {
    if ((pool.passed >> position & 1) != 0 || (rules.keep_order && position < pool.running)) {
      if (!rules.subset) return false;
    } else if (position != pool.running) {
      rest.numbers.push_back(pool[position]);
    }
  }
  if (pool.running < 0 && std::all_of(rest.numbers.begin(), rest.numbers.end(), fits_puzzle)) {
    return solvable(rest, budget);
  }
  return metered(budget, [&](Meter& meter) {
    if (pool.running >= 0) return can_go_on(pool[pool.running], rest, 0, meter);
    return first_plan(recurse, rest.numbers, rest.target, rules, meter).has_value();
  });
}

// A line that takes every number is a whole attempt, and not a step toward the answer.
bool starts_with_step(const Syntax& syntax, const Puzzle& puzzle) {
  if (syntax.statements.empty()) return false;
  const Terms work = working_sides(syntax.terms_of(syntax.statements[0])).first;
  return count(work, Term::Kind::number) < puzzle.numbers.size();
}

// The operations of a lone expression, a line each; empty if it is better shown whole.
std::string operations_of(const Syntax& syntax, const Puzzle& puzzle, bool unary_minus) {
  if (syntax.error || syntax.statements.size() != 1 || syntax.statements[0].refusal) return {};
  Walk walk(syntax, puzzle, unary_minus);
  Walk::Outcome outcome = walk.take(syntax.statements[0], true);
  std::string lines;
  read(outcome.work, walk.hand(), puzzle.rules, unary_minus, outcome.choices, &lines);
  const bool several = std::count(lines.begin(), lines.end(), '\n') > 1;
  return several && !parse_answer(lines).error ? lines : std::string();
}

// The line in which the syntax fails, as a step.
TracedStep unreadable_step(const Flaw& error, std::string_view text) {
  const std::size_t begin = error.begin == 0 ? 0 : text.rfind('\n', error.begin - 1) + 1;
  const std::string_view line = text.substr(begin, text.find('\n', begin) - begin);
  TracedStep step{.text = std::string(trimmed(line)), .cause = cause_of(error, text)};
  step.cause.position.reset();
  return step;
}

}  // namespace

void trace(std::string_view working, std::string_view answer, const Puzzle& puzzle,
           bool unary_minus, const Budget& budget, CheckResult& result) {
  Syntax syntax = parse_answer(working);
  if (!answer.empty() && !starts_with_step(syntax, puzzle)) syntax = parse_answer(answer);
  split_running_chains(syntax, puzzle);
  const std::string operations = operations_of(syntax, puzzle, unary_minus);
  if (!operations.empty()) syntax = parse_answer(operations);

  Walk walk(syntax, puzzle, unary_minus);
  std::vector<TracedStep>& steps = result.steps;
  bool reachable = true;
  for (const Statement& statement : syntax.statements) {
    if (statement.is_final_answer && !steps.empty()) continue;
    Walk::Outcome outcome = walk.take(statement, false);
    TracedStep step{.text = std::string(syntax.text_of(syntax.terms_of(statement))),
                    .valid = !outcome.fault,
                    .cause = outcome.fault ? *outcome.fault : Cause{.code = Code::valid_step}};
    step.cause.position.reset();
    auto pool = walk.pools().begin();
    if (reachable && step.valid) {
      pool = std::find_if(pool, walk.pools().end(),
                          [&](const Pool& left) { return is_reachable(left, puzzle, budget); });
      step.reachable = pool != walk.pools().end();
      if (!step.reachable) pool = walk.pools().begin();
      // No step is to blame if the target was never within reach.
      if (!step.reachable && (!steps.empty() || solvable(puzzle, budget))) {
        step.cause = {.code = Code::dead_end, .expected = puzzle.target};
      }
    }
    reachable = step.reachable;
    for (int position = 0; position < pool->size; ++position) {
      step.left.push_back((*pool)[position]);
    }
    steps.push_back(std::move(step));
  }
  if (syntax.error) steps.push_back(unreadable_step(*syntax.error, syntax.text));

  for (std::size_t index = steps.size(); index-- > 0;) {
    if (steps[index].cause.code != Code::valid_step) result.first_wrong_step = index;
  }
}

}  // namespace make24
