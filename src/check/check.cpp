#include "make24/check.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "check/judge.hpp"
#include "check/plain.hpp"
#include "check/reply/doubt.hpp"
#include "check/reply/extract.hpp"
#include "check/search.hpp"
#include "check/trace.hpp"
#include "make24/records/solve.hpp"
#include "search/route.hpp"

namespace make24 {
namespace {

using Code = Cause::Code;
using reply::Found;
using reply::Text;

void conclude(CheckResult& result, Cause cause) {
  result.verdict = verdict_of(cause.code);
  result.cause = std::move(cause);
}

// One call of check().
class Grader {
 public:
  Grader(const Puzzle& puzzle, Meter& meter, CheckResult& result)
      : puzzle_(puzzle), meter_(meter), result_(result) {}

  void grade_whole(Text text, bool traced) {
    const Found found = reply::found_at(text, text);
    grade(found);
    if (traced) add_trace(found.working);
  }

  void grade_reply(Text text, Extract mode, bool traced) {
    const reply::Spoken spoken(text);
    const std::optional<Found> found = extract_and_grade(spoken, mode);
    if (!traced) return;
    // Steps may stand in the reasoning.
    const bool reaches_back = found && !spoken.is_copy();
    if (reaches_back) text = reply::between(text.data(), reply::end_of(found->working));
    add_trace(found && spoken.is_copy() ? found->working : text);
  }

  void grade_search(Text text, Extract mode) {
    const reply::Spoken spoken(text);
    const auto found = extract_and_grade(spoken, mode == Extract::none ? Extract::automatic : mode);
    // Where a search goes back, the steps of its answer need not be its last lines.
    const bool is_wrong =
        result_.verdict >= Verdict::illegal_operation && result_.verdict <= Verdict::wrong_value;
    if (found && found->mark == reply::Mark::none && is_wrong) {
      if (const auto path = last_path(spoken.text(), puzzle_, meter_)) grade_anew(*path);
    } else if (mode == Extract::none && result_.cause.code == Code::not_found) {
      grade_anew(reply::found_at(spoken.text(), spoken.text()));
    }
    trace_search(text, puzzle_, meter_, result_);
  }

 private:
  std::optional<Found> extract_and_grade(const reply::Spoken& spoken, Extract mode) {
    std::variant<Found, Code> extracted = reply::extract(spoken, mode, puzzle_, meter_);
    if (const Code* lack = std::get_if<Code>(&extracted)) {
      conclude(result_, {.code = *lack});
      return {};
    }
    grade(std::get<Found>(extracted));
    return std::get<Found>(std::move(extracted));
  }

  void grade_anew(const Found& found) {
    result_ = {};
    grade(found);
  }

  void grade(const Found& found) {
    const Text answer = found.answer();
    result_.answer = answer;
    judgement_ = judge(answer, puzzle_, meter_, result_);
    is_gathered_ = found.rewritten && found.mark == reply::Mark::none;
    Fault doubt;
    if (result_.correct()) {
      doubt = reply::doubt_about_expression(found, judgement_.comment, puzzle_, meter_);
    } else if (result_.verdict == Verdict::syntax_error) {
      const std::optional<reply::NoSolution> claim = reply::find_claim(answer, puzzle_);
      if (!claim) return;
      before_claim_ = claim->working.size();
      doubt = reply::doubt_about_claim(found, *claim, puzzle_);
      if (!doubt) settle_claim();
    }
    if (doubt) conclude(result_, std::move(*doubt));
  }

  void settle_claim() {
    Cause cause{.code = Code::solution_exists, .expected = puzzle_.target};
    if (!is_solvable(puzzle_, meter_)) {
      cause.code = Code::no_solution;
      cause.value = search_bound(puzzle_.rules);
      cause.text = scope_of_proof(puzzle_.rules);
    }
    conclude(result_, std::move(cause));
  }

  // The steps are the answer's own, or else the last ones of the text before it.
  void add_trace(Text before) {
    const Text answer = result_.answer;
    Text working;
    if (before_claim_) working = reply::last_steps(answer.substr(0, *before_claim_), puzzle_);
    if (working.empty() && (before_claim_ || judgement_.statements <= 1 || is_gathered_)) {
      working = reply::last_steps(before, puzzle_);
    }
    // Steps that were gathered from sentences are not all in the last lines of equations.
    const auto lines =
        static_cast<std::size_t>(std::count(working.begin(), working.end(), '\n')) + 1;
    if (is_gathered_ && lines < judgement_.statements) working = {};
    trace(working, before_claim_ ? "" : answer, puzzle_, meter_, result_);
  }

  const Puzzle& puzzle_;
  Meter& meter_;
  CheckResult& result_;
  Judgement judgement_;
  bool is_gathered_ = false;  // The answer is the last steps of a reply that marks none.
  std::optional<std::size_t> before_claim_;  // If the answer is a claim, the size of its working.
};

// If the text is a plain answer. One with an operator is the closing arithmetic of its reply.
bool would_judge_all(Text text, Extract mode) {
  if (mode != Extract::automatic) return mode == Extract::none;
  return trimmed(text).size() == text.size() && text.find_first_of("+-*/") != reply::npos;
}

void check_fully(Text text, const Puzzle& puzzle, const CheckOptions& options, const Budget& budget,
                 CheckResult& result) {
  if (options.unary_minus && !puzzle.rules.unary_minus) {
    Puzzle with_signs = puzzle;
    with_signs.rules.unary_minus = true;
    return check_fully(text, with_signs, options, budget, result);
  }
  metered(budget, [&](Meter& meter) {
    Grader grader(puzzle, meter, result);
    if (options.trace_search) return grader.grade_search(text, options.extract);
    if (options.extract == Extract::none) return grader.grade_whole(text, options.trace);
    grader.grade_reply(text, options.extract, options.trace);
  });
}

}  // namespace

CheckResult check(std::string_view text, const Puzzle& puzzle, const CheckOptions& options,
                  const Budget& budget) {
  validate(puzzle);
  CheckResult result;
  const bool only_judges =
      !options.trace && !options.trace_search && would_judge_all(text, options.extract);
  if (only_judges && judge_plain_answer(text, puzzle, result)) {
    result.answer = text;
  } else {
    check_fully(text, puzzle, options, budget, result);
  }
  return result;
}

}  // namespace make24
