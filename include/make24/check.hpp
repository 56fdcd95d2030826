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
#include "make24/cause.hpp"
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
