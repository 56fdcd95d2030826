#include "make24/check.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "check/plain.hpp"
#include "check/reply/bet.hpp"
#include "check/trace.hpp"
#include "search/route.hpp"

namespace make24 {
namespace {

using Code = Cause::Code;
using reply::Bet;

// One call of check().
class Grader {
 public:
  Grader(const Puzzle& puzzle, Meter& meter, CheckResult& result)
      : puzzle_(puzzle), meter_(meter), result_(result) {}

  void grade_whole(Text text, bool traced) {
    Bet bet{Bet::Kind::answer, std::string(text), text};
    grade(bet);
    if (result_.verdict == Verdict::syntax_error) {
      const std::optional<Bet> found = reply::unmarked_bet(text, puzzle_, meter_);
      if (found && found->kind == Bet::Kind::claim) {
        bet = *found;
        settle_claim();
      } else if (result_.cause.code == Code::unexpected_text) {
        // A stray word beside an answer is a slip, and a sentence is a reply.
        const std::size_t longest_answer = found ? found->text.size() + 12 : 200;
        result_.cause.needs_extract = text.size() > longest_answer;
      }
    }
    refuse_mere_words();
    if (traced) add_trace(bet, text);
  }

  void grade_reply(Text text, const CheckOptions& options) {
    const reply::Spoken spoken(text);
    const std::variant<Bet, Code> found = reply::find_bet(spoken, options, puzzle_, meter_);
    const Bet* bet = std::get_if<Bet>(&found);
    if (bet == nullptr) {
      conclude({.code = std::get<Code>(found)});
      if (result_.cause.code == Code::not_found && options.extract != Extract::automatic) {
        result_.cause.text = options.extract == Extract::marked ? "in a tag, a box or a label"
                                                                : "in an <answer> tag";
      }
    } else {
      grade(*bet);
      refuse_mere_words();
    }
    if (options.trace == Trace::search) {
      // Where a search goes back, the steps of its answer need not be its last lines.
      const bool ends_in_steps = bet ? !bet->is_marked && bet->kind >= Bet::Kind::steps
                                     : options.extract == Extract::automatic;
      if (ends_in_steps && !result_.correct() && result_.cause.code != Code::unfinished) {
        const Text search = bet ? through(bet->place, spoken.text()) : spoken.text();
        if (const auto path = last_path(search, puzzle_, meter_)) grade({Bet::Kind::steps, *path});
      }
      trace_search(text, puzzle_, meter_, result_);
    } else if (options.trace == Trace::steps && bet != nullptr) {
      // Steps may stand in the reasoning.
      add_trace(*bet, spoken.is_copy() ? spoken.text() : text);
    } else if (options.trace == Trace::steps) {
      trace(last_steps(text, puzzle_), "", puzzle_, meter_, result_);
    }
  }

 private:
  void conclude(Cause cause) {
    result_.verdict = verdict_of(cause.code);
    result_.cause = std::move(cause);
  }

  void grade(const Bet& bet) {
    result_ = {.answer = bet.text};
    if (bet.kind == Bet::Kind::claim) return settle_claim();
    statements_ = judge(bet.text, puzzle_, meter_, result_);
  }

  // `I don't know` is no faulty expression.
  void refuse_mere_words() {
    if (result_.verdict != Verdict::syntax_error || !has_words(result_.answer)) return;
    const bool has_arithmetic = plain_text(result_.answer).find_first_of("0123456789+*") != npos;
    if (!has_arithmetic) conclude({.code = Code::not_found});
  }

  void settle_claim() {
    Cause cause{.code = Code::solution_exists, .expected = puzzle_.target};
    if (!is_solvable(puzzle_, meter_)) {
      cause.code = Code::no_solution;
      cause.value = search_bound(puzzle_.rules);
      cause.text = scope_of_proof(puzzle_.rules);
    }
    conclude(std::move(cause));
  }

  // The steps are the bet's own, or else the last ones of the text that leads up to it.
  void add_trace(const Bet& bet, Text text) {
    const bool is_claim = bet.kind == Bet::Kind::claim;
    Text working;
    if (bet.kind >= Bet::Kind::steps) {
      // A wrong step ends the run of the bet, but not that of the trace.
      working = last_steps(through(bet.place, text), puzzle_);
      if (std::count(working.begin(), working.end(), '\n') + 1 < statements_) working = {};
    } else if (is_claim || statements_ <= 1) {
      working = last_steps(before(bet.place, text), puzzle_);
    }
    trace(working, is_claim ? Text() : Text(bet.text), puzzle_, meter_, result_);
  }

  const Puzzle& puzzle_;
  Meter& meter_;
  CheckResult& result_;
  int statements_ = 0;  // In the bet.
};

// Whether the text is the bet, if it is a plain answer.
bool is_judged_whole(Text text, const CheckOptions& options) {
  if (options.trace != Trace::none) return false;
  if (options.extract != Extract::automatic) return options.extract == Extract::none;
  return trimmed(text).size() == text.size();
}

void check_fully(Text text, const Puzzle& puzzle, CheckOptions options, const Budget& budget,
                 CheckResult& result) {
  const bool is_whole = options.extract == Extract::none;
  if (is_whole) options.extract = Extract::automatic;
  metered(puzzle, budget, [&](const Puzzle& full, Meter& meter) {
    Grader grader(full, meter, result);
    if (!is_whole || options.trace == Trace::search) return grader.grade_reply(text, options);
    grader.grade_whole(text, options.trace == Trace::steps);
  });
  if (is_repeated(puzzle) && result.cause.overused == puzzle.numbers) {
    throw BudgetError(
        BudgetError::Cause::arithmetic,
        "undecided: the answer is past the limit of " + std::to_string(max_numbers) + " numbers");
  }
  if (is_undecided(result.cause))
    throw BudgetError(BudgetError::Cause::arithmetic, "undecided: " + result.reason());
}

}  // namespace

CheckResult check(std::string_view text, const Puzzle& puzzle, const CheckOptions& options,
                  const Budget& budget) {
  validate(puzzle);
  CheckResult result;
  if (is_judged_whole(text, options) && !is_repeated(puzzle) &&
      judge_plain_answer(text, puzzle, result)) {
    result.answer = text;
  } else {
    check_fully(text, puzzle, options, budget, result);
  }
  return result;
}

}  // namespace make24
