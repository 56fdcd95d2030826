#include "make24/stress.hpp"

#include <algorithm>
#include <utility>

#include "core/text/characters.hpp"
#include "core/text/words.hpp"
#include "deal/hands.hpp"
#include "make24/batch.hpp"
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

class StressTest {
 public:
  StressTest(const SolverUnderTest& solver, const StressOptions& options, const Budget& budget)
      : solver_(solver),
        options_(options),
        budget_(budget),
        hands_(options.deck, options.rules.keep_order) {}

  StressReport run() {
    constexpr std::size_t hands_at_once = 1 << 10;
    const auto work = [this](const Batch::Slice& slice, const Budget& share) {
      for (std::size_t index = slice.first; index < slice.end; ++index) {
        trials_[index] = try_hand(taken_[index], share);
      }
    };
    const auto deliver = [this](std::span<const Batch::Slice> slices) {
      for (const Batch::Slice& slice : slices) {
        for (std::size_t index = slice.first; index < slice.end; ++index) {
          if (trials_[index]) count(std::move(*trials_[index]));
        }
      }
      if (options_.progress) options_.progress(report_);
    };
    Batch batch;
    while (hands_.take(taken_, hands_at_once)) {
      trials_.assign(taken_.size(), std::nullopt);
      batch.run(taken_.size(), budget_, work, deliver);
    }
    if (all_gave_verdicts_) {
      report_.slips = find_slips(std::move(verdicts_), options_.target, options_.rules, budget_);
    }
    return std::move(report_);
  }

 private:
  // Of one hand, in its orders.
  struct Trial {
    std::vector<SolverVerdict> verdicts{};
    bool gave_verdicts = true;
    std::optional<StressReport::Failure> failure{};
  };

  Trial try_hand(const dealing::Hands::Hand& hand, const Budget& budget) const {
    Puzzle puzzle{.target = options_.target, .rules = options_.rules};
    for (int card = 0; card < options_.deck.cards; ++card) {
      puzzle.numbers.push_back(hands_.kinds()[hand[card]]);
    }
    const std::optional<Expression> solution = solve(puzzle, budget);
    Trial trial;
    try_order(puzzle, solution, budget, trial);
    const bool has_other_order = puzzle.numbers.front() != puzzle.numbers.back();
    // After a run with no verdict, such as a time-out, a second would only double the wait.
    if (has_other_order && !puzzle.rules.keep_order && trial.gave_verdicts) {
      std::reverse(puzzle.numbers.begin(), puzzle.numbers.end());
      try_order(puzzle, solution, budget, trial);
    }
    return trial;
  }

  void try_order(const Puzzle& puzzle, const std::optional<Expression>& solution,
                 const Budget& budget, Trial& trial) const {
    const SolverRun run = solver_(puzzle.numbers);
    const Judgement judgement = judge_run(run, puzzle, solution.has_value(), budget);
    if (judgement.said_yes) {
      trial.verdicts.push_back({puzzle.numbers, *judgement.said_yes, solution.has_value()});
    } else {
      trial.gave_verdicts = false;
    }
    if (judgement.fault.empty() || trial.failure) return;
    trial.failure = {puzzle.numbers, run, judgement.fault, solution};
  }

  void count(Trial trial) {
    ++report_.hands;
    if (trial.failure) ++report_.failures;
    if (!report_.first) report_.first = std::move(trial.failure);
    if (!trial.gave_verdicts) all_gave_verdicts_ = false;
    verdicts_.insert(verdicts_.end(), trial.verdicts.begin(), trial.verdicts.end());
  }

  const SolverUnderTest& solver_;
  const StressOptions& options_;
  const Budget& budget_;
  dealing::Hands hands_;
  std::vector<dealing::Hands::Hand> taken_;
  std::vector<std::optional<Trial>> trials_;  // One for each hand taken, once it is done.
  std::vector<SolverVerdict> verdicts_;
  bool all_gave_verdicts_ = true;
  StressReport report_;
};

}  // namespace

StressReport stress(const SolverUnderTest& solver, const StressOptions& options,
                    const Budget& budget) {
  validate(options.deck);
  validate(options.rules);
  return StressTest(solver, options, budget).run();
}

}  // namespace make24
