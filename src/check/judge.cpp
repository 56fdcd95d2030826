#include "check/judge.hpp"

#include <utility>

#include "check/chain.hpp"
#include "check/plain.hpp"
#include "check/walk.hpp"

namespace make24 {
namespace {

using Code = Cause::Code;

// Cards that are left over, or a miss of the target, are no one step's fault.
bool is_of_whole_answer(const Cause& cause) {
  if (cause.code == Code::wrong_numbers) return cause.overused.empty() && cause.unknown.empty();
  return cause.code == Code::not_target;
}

// Reports the gravest fault of any statement, and the earliest of those.
void walk_through(const Syntax& syntax, const Puzzle& puzzle, Meter& meter, CheckResult& result) {
  Walk walk(puzzle, meter);
  const int count = static_cast<int>(syntax.statements.size());
  Verdict gravest = Verdict::correct;
  bool sound = true;  // The steps before the last calculate rightly.
  for (int step = 1; step <= count; ++step) {
    Walk::Outcome outcome = walk.take(syntax, syntax.statements[step - 1], step == count);
    if (step == count && sound) result.value = outcome.value;
    const bool misstates = outcome.fault && verdict_of(outcome.fault->code) == Verdict::wrong_value;
    sound = sound && outcome.value && !misstates;
    if (!outcome.fault || verdict_of(outcome.fault->code) >= gravest) continue;
    result.cause = std::move(*outcome.fault);
    gravest = verdict_of(result.cause.code);
    if (count > 1 && !is_of_whole_answer(result.cause)) result.cause.step = step;
  }
  if (gravest != Verdict::correct) return;
  result.cause.code = Code::solved;
  result.cause.value = puzzle.target;
}

}  // namespace

Judgement judge(std::string_view answer, const Puzzle& puzzle, Meter& meter, CheckResult& result) {
  if (judge_plain_answer(answer, puzzle, result)) return {1};
  Syntax syntax = parse_answer(answer, dialect_of(puzzle));
  Judgement judgement;
  if (syntax.error) {
    result.cause = cause_of(*syntax.error, answer);
  } else if (!syntax.statements.empty()) {
    split_running_chains(syntax, puzzle);
    walk_through(syntax, puzzle, meter, result);
    judgement.comment = answer.substr(syntax.terms.back().end);
  }
  result.verdict = verdict_of(result.cause.code);
  judgement.statements = syntax.statements.size();
  return judgement;
}

CheckResult judge(std::string_view answer, const Puzzle& puzzle, Meter& meter) {
  CheckResult result;
  judge(answer, puzzle, meter, result);
  return result;
}

bool holds_true(std::string_view equations, const Puzzle& puzzle) {
  Syntax syntax = parse_answer(equations, dialect_of(puzzle));
  if (syntax.error) return false;
  split_running_chains(syntax, puzzle);
  for (const Statement& statement : syntax.statements) {
    const Terms chain = syntax.terms_of(statement);
    const Terms work = working_sides(chain).first;
    const std::optional<Number> value = value_of(work, puzzle.rules);
    if (statement.refusal || !value || Claim(syntax, chain, work, puzzle.rules).fault(value)) {
      return false;
    }
  }
  return true;
}

}  // namespace make24
