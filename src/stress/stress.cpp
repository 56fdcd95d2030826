// Judges a solver on every hand, and names its slips by making them too: a search with the same
// slips gives the same verdicts.

#include "make24/stress.hpp"

#include <algorithm>
#include <bit>
#include <type_traits>
#include <utility>

#include "core/text/characters.hpp"
#include "core/text/words.hpp"
#include "deal/hands.hpp"
#include "make24/solve.hpp"
#include "search/reference/methods.hpp"

namespace make24 {
namespace {

struct SlipText {
  std::string_view name;
  std::string_view description;
};

// In the order of Slip.
constexpr SlipText slip_texts[] = {
    {"one_shape", "It tries only one bracket shape, ((a ? b) ? c) ? d."},
    {"no_two_groups", "It never tries the bracket shape (a ? b) ? (c ? d)."},
    {"no_group_on_right", "It never tries a bracket shape such as a / (b - c / d)."},
    {"starts_at_zero",
     "Its running result starts at 0: 0 * a throws a card away, and one bracket shape is tried."},
    {"works_backward",
     "It works back from the target a card at a time, so it tries only one bracket shape."},
    {"one_order", "It tries the numbers only in the order given."},
    {"exact_doubles",
     "It compares floating-point values exactly, or with too small a tolerance: 8/3 is rounded."},
    {"truncating_division", "Its whole-number division drops the remainder, so 7 / 2 is 3."},
    {"no_fractions", "It allows only whole-number division, so it never passes a fraction."}};

// A bit for each Slip.
using Slips = unsigned;

bool has(Slips slips, Slip slip) { return (slips >> static_cast<int>(slip) & 1) != 0; }

// The recursive search as a solver with some slips would do it, on exact values or on doubles.
template <class Value>
class SlippingSearch {
 public:
  SlippingSearch(Slips slips, const Number& target, const Rules& rules, Meter& meter)
      : slips_(slips), target_(value_of(target)), rules_(rules), meter_(meter) {
    for (const Slip slip : {Slip::one_shape, Slip::starts_at_zero, Slip::works_backward}) {
      if (has(slips, slip)) rules_.left_to_right = true;
    }
    if (has(slips, Slip::one_order)) rules_.keep_order = true;
    if (has(slips, Slip::no_fractions)) rules_.fractions = false;
  }

  bool says_yes(const std::vector<Number>& cards) {
    return each_choice(cards.size(), rules_, [&](const std::vector<Plan::Slot>& chosen) {
      Entries table;
      if (has(slips_, Slip::starts_at_zero)) table = {{Value(), true}};
      if (has(slips_, Slip::works_backward)) table = {{target_, true}};
      for (const Plan::Slot card : chosen) table.push_back({value_of(cards[card]), false});
      return search(table);
    });
  }

 private:
  struct Entry {
    Value value;
    bool is_result;
  };
  using Entries = std::vector<Entry>;  // The values on the table.

  static Value value_of(const Number& number) {
    if constexpr (std::is_same_v<Value, double>) {
      const Number::Fraction terms = number.to_fraction().value();
      return static_cast<double>(terms.numerator) / static_cast<double>(terms.denominator);
    } else {
      return number;
    }
  }

  bool search(const Entries& table) {
    if (table.size() == 2 && has(slips_, Slip::works_backward)) {
      return table.front().value == table.back().value;
    }
    if (table.size() == 1) return table.front().value == target_;
    for (std::size_t left = 0; left < table.size(); ++left) {
      for (std::size_t right = 0; right < table.size(); ++right) {
        if (may_combine(table, left, right) && combine(table, left, right)) return true;
      }
    }
    return false;
  }

  bool may_combine(const Entries& table, std::size_t left, std::size_t right) const {
    if (left == right || (rules_.keep_order && right != left + 1)) return false;
    if (rules_.left_to_right) {
      const auto is_result = [](const Entry& entry) { return entry.is_result; };
      return table[left].is_result || std::none_of(table.begin(), table.end(), is_result);
    }
    if (!table[right].is_result) return true;
    return !has(slips_, table[left].is_result ? Slip::no_two_groups : Slip::no_group_on_right);
  }

  bool combine(const Entries& table, std::size_t left, std::size_t right) {
    meter_.spend(400);
    Entries smaller = table;
    smaller.erase(smaller.begin() + static_cast<std::ptrdiff_t>(right));
    for (const Op op : all_ops) {
      const std::optional<Value> result = step(table[left].value, op, table[right].value);
      if (!result) continue;
      smaller[left < right ? left : left - 1] = {*result, true};
      if (search(smaller)) return true;
    }
    return false;
  }

  std::optional<Number> step(const Number& left, Op op, const Number& right) const {
    if (op != Op::divide || right == 0 || !has(slips_, Slip::truncating_division)) {
      return apply(rules_, left, op, right);
    }
    const Number quotient = left / right;
    const Number cut = magnitude(quotient).floor() * quotient.sign();
    return apply(rules_, cut, Op::divide, 1);  // The rules still have their say.
  }

  std::optional<double> step(double left, Op op, double right) const {
    if (!rules_.ops.contains(op) || (op == Op::divide && right == 0)) return std::nullopt;
    const double results[] = {left + right, left - right, left * right, left / right};
    const double result = results[static_cast<int>(op)];
    if (result < 0 && !rules_.negatives) return std::nullopt;
    return result;
  }

  Slips slips_;
  Value target_;
  Rules rules_;
  Meter& meter_;
};

// Whether a solver said that these numbers, in this order, make the target.
struct SolverVerdict {
  std::vector<Number> numbers;
  bool said_yes = false;
  bool solvable = false;
};

// The fewest slips with which a solver gives these very verdicts. Empty if none do, if others do as
// well, or if the verdicts are all right.
std::vector<Slip> find_slips(std::vector<SolverVerdict> verdicts, const Number& target,
                             const Rules& rules, const Budget& budget) {
  // The wrong verdicts go first, since they rule out most slips at once.
  const auto is_wrong = [](const SolverVerdict& verdict) {
    return verdict.said_yes != verdict.solvable;
  };
  const auto right_ones = std::partition(verdicts.begin(), verdicts.end(), is_wrong);
  if (right_ones == verdicts.begin() || is_wider(rules)) return {};
  // With more cards, one search for one set of slips would take seconds.
  constexpr std::size_t most_cards = 5;
  if (verdicts.front().numbers.size() > most_cards) return {};

  const auto explains = [&](Slips slips) {
    // Where every step is whole, doubles are exact.
    const bool in_doubles = has(slips, Slip::exact_doubles) && rules.fractions;
    return std::all_of(verdicts.begin(), verdicts.end(), [&](const SolverVerdict& verdict) {
      Meter meter(budget);
      const bool says_yes =
          in_doubles
              ? SlippingSearch<double>(slips, target, rules, meter).says_yes(verdict.numbers)
              : SlippingSearch<Number>(slips, target, rules, meter).says_yes(verdict.numbers);
      return says_yes == verdict.said_yes;
    });
  };

  constexpr int most_slips = 3;
  constexpr int kinds = std::size(slip_texts);
  std::vector<Slips> fitting;
  for (int count = 1; count <= most_slips && fitting.empty(); ++count) {
    for (Slips slips = 1; slips < 1U << kinds; ++slips) {
      // Unless values are rounded, working backward cannot be told from one shape.
      const bool is_twin = has(slips, Slip::works_backward) && !has(slips, Slip::exact_doubles);
      if (std::popcount(slips) == count && !is_twin && explains(slips)) fitting.push_back(slips);
    }
  }
  // On a small deck several may fit, and a guess would send the student the wrong way.
  std::vector<Slip> found;
  for (int kind = 0; kind < kinds && fitting.size() == 1; ++kind) {
    if (has(fitting[0], static_cast<Slip>(kind))) found.push_back(static_cast<Slip>(kind));
  }
  return found;
}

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

std::string_view name(Slip slip) { return slip_texts[static_cast<int>(slip)].name; }
std::string_view describe(Slip slip) { return slip_texts[static_cast<int>(slip)].description; }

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
