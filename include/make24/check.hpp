#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "make24/budget.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

/// An answer gets the first of these that applies. "No solution" gets one of the last two.
enum class Verdict {
  no_answer,
  syntax_error,
  illegal_operation,
  wrong_numbers,
  wrong_value,
  correct,
  missed_solution
};

inline constexpr Verdict all_verdicts[] = {
    Verdict::no_answer,   Verdict::syntax_error, Verdict::illegal_operation, Verdict::wrong_numbers,
    Verdict::wrong_value, Verdict::correct,      Verdict::missed_solution};

/// The enumerator's name, such as `wrong_value`.
std::string_view name(Verdict verdict);

/// Why an answer or a step is right or wrong, as data that can be worded in any language.
struct Cause {
  /// Beside each code are the members that it sets. Later releases may add codes.
  enum class Code {
    // Verdict::no_answer
    empty,      ///< The answer is blank.
    not_found,  ///< The reply holds no final answer; `text` may say where it was sought.
    // Verdict::syntax_error. All set `position`.
    unexpected_text,    ///< `text` has no meaning here.
    expected_number,    ///< A number is missing before `text`, or at the end if that is empty.
    expected_operator,  ///< An operator is missing before `text`.
    unclosed_bracket,   ///< The bracket `text` is never closed.
    unmatched_bracket,  ///< The bracket `text` closes nothing of its kind.
    too_long,           ///< Past 4,096 characters in an expression, or 100 steps or 16 KiB in all.
    too_deep,           ///< Past brackets 100 deep.
    // Verdict::illegal_operation. The first six set `position`, and `text` to the symbol.
    power,
    root,
    factorial,
    percent,               ///< `%` or `mod`.
    floor_division,        ///< `//`.
    function,              ///< Such as `log` or `abs`.
    unary_minus,           ///< `text` is the minus sign with its operand.
    operator_not_allowed,  ///< `text` is one of `+ - * /`.
    division_by_zero,      ///< `text` is the operation, such as `24 / 0`.
    fraction,              ///< The operation `text` gives `value`.
    negative,              ///< The operation `text` gives `value`.
    out_of_order,          ///< The numbers do not keep the order given.
    not_left_to_right,     ///< The operation `text` does not add one number to the running result.
    // Verdict::wrong_numbers
    wrong_numbers,  ///< Some of `unused`, `overused` and `unknown`.
    // Verdict::wrong_value
    false_equality,  ///< `text` is `value`, but is said to be `expected`.
    rounded,         ///< The same, where `expected` is a decimal that is `value` rounded.
    not_target,      ///< The answer makes `value`, and the target is `expected`.
    dead_end,        ///< Only in a trace: after this step the target `expected` is out of reach.
                     ///< `text` is the scope_of_proof().
    // Verdict::correct
    solved,       ///< The answer makes the target, `value`.
    no_solution,  ///< It is true that nothing makes `expected`, with steps up to `value` if set.
    valid_step,   ///< Only in a trace.
    // Verdict::missed_solution
    solution_exists,  ///< The claim is false: the target `expected` can be made.
    // Verdict::no_answer
    only_reasoning,      ///< The reply has nothing outside its reasoning.
    unclosed_answer,     ///< Under Extract::strict, `<answer>` is never closed.
    several_answers,     ///< Under Extract::strict, there is a second tag with other text.
    not_one_expression,  ///< Under Extract::strict, the tag holds more or less than it should.
    unfinished,          ///< Words follow the answer, and nothing shows that the reasoning ended.
    // Verdict::illegal_operation. The first four set `text` to the operation.
    past_max_value,  ///< It passes Rules::max_value, which is `expected`.
    irrational,      ///< Its result is no fraction.
    undefined,       ///< It has no result, as with `0 ^ 0` or `(1/2)!`.
    needs_brackets,  ///< It cannot be written without brackets, and the rules allow none.
    no_calculation,  ///< The answer is a number alone, under Rules::must_calculate.
    // The operation `text` is legal, but is not calculated. For these, check() throws BudgetError.
    too_large,  ///< Its result has more digits than are calculated.
    inexact     ///< Its result is no Number, as with `sqrt(2) + 1`.
  };

  Code code = Code::empty;
  /// In a list of steps, the step at fault, from 1. Otherwise 0.
  int step = 0;
  /// How many Unicode characters of CheckResult::answer stand before the fault.
  std::optional<std::size_t> position{};
  std::string text{};
  std::optional<Number> value{};
  std::optional<Number> expected{};
  std::vector<Number> unused{};    ///< Cards or results of steps that the answer leaves out.
  std::vector<Number> overused{};  ///< Those used more often than they are there; each once.
  std::vector<Number> unknown{};   ///< Numbers that were never there; each once.
  /// Those of `unused` that are there several times, and used at least once; each once.
  std::vector<Number> partly_used{};
  bool needs_extract = false;  ///< The syntax error is in what looks like a whole reply.

  /// In English, such as `8 is used too often, and 3 is not used`.
  std::string to_string() const;
};

/// The enumerator's name, such as `division_by_zero`.
std::string_view name(Cause::Code code);

/// A written step, or one operation of a single expression.
struct TracedStep {
  std::string text{};
  /// It obeys the rules, takes only numbers that are left, and its arithmetic is right.
  bool valid = false;
  /// The steps up to this one are valid, and the target can still be made from `left`.
  bool reachable = false;
  std::vector<Number> left{};
  Cause cause{};  ///< The step's fault, `dead_end` if it is the one that loses, or `valid_step`.

  /// These two come with Trace::search. The step, from 1, whose position this one
  /// continues; 0 for the start.
  std::size_t from = 0;
  std::optional<bool> left_ok{};  ///< Whether its own note of what is left is true, if it has one.
};

struct CheckResult {
  Verdict verdict = Verdict::no_answer;
  Cause cause{};
  std::optional<Number> value{};  ///< What the answer makes, if it can be calculated.
  std::string answer{};           ///< The text that was judged: the extract, if one was asked for.

  std::vector<TracedStep> steps{};  ///< With CheckOptions::trace.
  /// The position in `steps`, from 0, of the first that is not valid or that loses the target.
  /// In a search, a dead end is not wrong.
  std::optional<std::size_t> first_wrong_step{};

  bool correct() const { return verdict == Verdict::correct; }
  std::string reason() const { return cause.to_string(); }
};

/// Where to find the answer in the text. Reasoning, as in <think>…</think>, is never extracted.
enum class Extract {
  none,       ///< All of it is the answer.
  automatic,  ///< What is marked, else the last expression, the closing steps or a claim.
  tag,        ///< Only the last <answer> tag.
  strict,     ///< The only <answer> tag, with one expression or one bare claim.
  marked      ///< The last <answer> tag, \boxed{} or "Answer:". Implies CheckOptions::must_close.
};

/// Whether to judge each step too, in CheckResult::steps.
enum class Trace {
  none,
  steps,
  /// For a reply that tries, fails and goes back: a step may continue any position that was
  /// visited. With Extract::none, the verdict is that of the steps that lead to the last one.
  search
};

/// Both read the name of an enumerator, but `auto` for `automatic`. They throw InputError.
Extract parse_extract(std::string_view text);
Trace parse_trace(std::string_view text);

struct CheckOptions {
  Extract extract = Extract::none;
  Trace trace = Trace::none;
  /// If the reply shows no end of reasoning, no words may follow its answer. It could be reasoning
  /// that was cut off, whose opening tag was in the chat template. The rewards set this.
  bool must_close = false;
};

/// Judges an expression, a list of steps or a claim that there is no solution. Safe to call from
/// many threads. A bad answer is a verdict; only a puzzle past a limit throws InputError. One
/// budget holds for the whole call. The solver runs only for a claim or a trace. An answer that
/// breaks no rule but cannot be calculated exactly is undecided, and throws BudgetError.
CheckResult check(std::string_view answer, const Puzzle& puzzle, const CheckOptions& options = {},
                  const Budget& budget = {});

inline constexpr int max_dead_ends = 100;

struct SearchTraceOptions {
  int dead_ends = 3;  ///< There are fewer only if the puzzle has no more.
  std::uint64_t seed = 0;
};

/// A search as a person might write it, a step a line: it runs into dead ends and goes back, and
/// ends in `Answer:` and a solution or `No solution.` Trace::search finds no fault
/// in it. Throws InputError if `dead_ends` is below 0 or past `max_dead_ends`.
std::string search_trace(const Puzzle& puzzle, const SearchTraceOptions& options = {},
                         const Budget& budget = {});

/// Totals over many answers. Give it one thread at a time.
class Summary {
 public:
  /// Answers count for the same puzzle if they share its target and numbers, in any order unless
  /// the rules keep it. An undecided answer has no verdict, and counts as not correct.
  void add(const Puzzle& puzzle, std::optional<Verdict> verdict);

  std::int64_t answers() const;
  std::int64_t puzzles() const { return static_cast<std::int64_t>(tallies_.size()); }
  std::int64_t count(Verdict verdict) const { return counts_[static_cast<std::size_t>(verdict)]; }
  std::int64_t undecided() const { return undecided_; }
  /// The share of answers that are correct; 0 if there are none.
  double accuracy() const;

  struct Interval {
    double low = 0;
    double high = 1;
  };
  /// The 95% interval for accuracy(). The answers to one puzzle count as one cluster. It is
  /// Wilson's interval if each puzzle has one answer, or if there is just one puzzle.
  Interval interval() const;

  /// The chance that k of a puzzle's answers, drawn without repeats, hold a correct one, averaged
  /// over the puzzles. Throws InputError unless k is from 1 to largest_k().
  double pass_at(std::int64_t k) const;
  Interval pass_at_interval(std::int64_t k) const;
  /// The fewest answers that a puzzle has.
  std::int64_t largest_k() const;
  /// The values of k to report: 1, 2, 4, 8 and so on, 5, 10, 100, and largest_k(). Empty if no
  /// puzzle has several answers.
  std::vector<std::int64_t> usual_ks() const;

 private:
  struct Tally {
    std::int64_t answers = 0;
    std::int64_t correct = 0;
  };

  std::array<std::int64_t, std::size(all_verdicts)> counts_{};
  std::int64_t undecided_ = 0;
  std::map<std::string, Tally> tallies_;
};

}  // namespace make24
