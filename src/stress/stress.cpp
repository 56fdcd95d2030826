// Judges a solver on every hand.

#include "make24/stress.hpp"

#include <algorithm>
#include <utility>

#include "core/text/characters.hpp"
#include "core/text/words.hpp"
#include "deal/hands.hpp"
#include "make24/solve.hpp"
#include "stress/slips.hpp"

namespace make24 {
namespace {

// What an output of just one word says, in any case.
std::optional<bool> plain_verdict(std::string_view output) {
  std::string word(output);
  std::transform(word.begin(), word.end(), word.begin(), lower);
  if (word == "true" || word == "yes" || word == "1") return true;
  if (word == "false" || word == "no" || word == "0" || word == "-1") return false;
  return std::nullopt;
}

struct Judgement {
  std::optional<bool> said_yes{};  // Nothing if it said neither.
  std::string fault{};             // Empty if the run is right.
};

Judgement judge_verdict(bool said_yes, const Puzzle& puzzle, bool can_be_made) {
  if (said_yes == can_be_made) return {said_yes};
  const std::string target = puzzle.target.to_string();
  if (said_yes) return {true, "It says that " + target + " can be made, but it cannot."};
  return {false, "It says that " + target + " cannot be made, but it can."};
}

Judgement judge_run(const SolverRun& run, const Puzzle& puzzle, bool can_be_made,
                    const Budget& budget) {
  if (!run.mishap.empty()) return {std::nullopt, run.mishap};
  const std::string_view output = trimmed(run.output);
  if (output.empty()) return {std::nullopt, "It prints nothing."};
  if (const std::optional<bool> said_yes = plain_verdict(output)) {
    return judge_verdict(*said_yes, puzzle, can_be_made);
  }
  const CheckResult result = check(output, puzzle, {}, budget);
  const bool is_claim =
      result.verdict == Verdict::missed_solution || result.cause.code == Cause::Code::no_solution;
  const bool is_one_line = output.find('\n') == std::string_view::npos;
  if (is_claim && is_one_line) return judge_verdict(false, puzzle, can_be_made);
  if (is_claim || result.verdict <= Verdict::syntax_error) {
    return {std::nullopt,
            "Its output is not just true, false or an answer. Print that once, with no prompt, and "
            "send all else to standard error."};
  }
  if (result.correct()) return {true};
  return {true, "Its answer is wrong: " + result.reason() + "."};
}

// Of one hand, in its orders.
struct Trial {
  std::vector<SolverVerdict> verdicts{};
  bool gave_verdicts = true;
  std::optional<StressReport::Failure> failure{};
};

Trial try_hand(const SolverUnderTest& solver, Puzzle puzzle, const Budget& budget) {
  const std::optional<Expression> solution = solve(puzzle, budget);
  const bool has_other_order =
      !puzzle.rules.keep_order && puzzle.numbers.front() != puzzle.numbers.back();
  Trial trial;
  // After a run with no verdict, such as a time-out, a second would only double the wait.
  for (int order = 0; order < (has_other_order ? 2 : 1) && trial.gave_verdicts; ++order) {
    const SolverRun run = solver(puzzle.numbers);
    const auto [said_yes, fault] = judge_run(run, puzzle, solution.has_value(), budget);
    trial.gave_verdicts = said_yes.has_value();
    if (said_yes) trial.verdicts.push_back({puzzle.numbers, *said_yes, solution.has_value()});
    if (!fault.empty() && !trial.failure) trial.failure = {puzzle.numbers, run, fault, solution};
    std::reverse(puzzle.numbers.begin(), puzzle.numbers.end());
  }
  return trial;
}

}  // namespace

StressReport stress(const SolverUnderTest& solver, const StressOptions& options,
                    const Budget& budget) {
  validate(options.deck);
  validate(options.rules);
  using dealing::Hands;
  Hands hands(options.deck, options.rules.keep_order);
  const auto work = [&](Hands::Hand hand, const Budget& share) {
    return try_hand(solver, {hands.cards_of(hand), options.target, options.rules}, share);
  };
  StressReport report;
  std::vector<SolverVerdict> verdicts;
  bool all_gave_verdicts = true;
  const auto count = [&](Hands::Hand /*hand*/, Trial trial) {
    ++report.hands;
    if (trial.failure) ++report.failures;
    if (!report.first) report.first = std::move(trial.failure);
    if (!trial.gave_verdicts) all_gave_verdicts = false;
    verdicts.insert(verdicts.end(), trial.verdicts.begin(), trial.verdicts.end());
  };
  const auto show_progress = [&] {
    if (options.progress) options.progress(report);
  };
  hands.run(budget, work, count, show_progress);
  if (all_gave_verdicts) {
    report.slips = find_slips(std::move(verdicts), options.target, options.rules, budget);
  }
  return report;
}

}  // namespace make24
