#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "core/arithmetic.hpp"
#include "generate.hpp"
#include "make24/check.hpp"
#include "make24/explain.hpp"
#include "make24/solve.hpp"

namespace make24::testing::check_property_test {
namespace {

// A second judge, by two stacks, for text in digits, `+ - * /`, round brackets and spaces, and for
// hands of whole numbers from 0 up. It shares only Number with the library.
class Referee {
 public:
  explicit Referee(const Puzzle& puzzle) : puzzle_(puzzle), rules_(puzzle.rules) {}

  Verdict judge(const std::string& text) {
    if (!read(text)) return Verdict::syntax_error;
    std::vector<Number> left = puzzle_.numbers;
    auto next = puzzle_.numbers.begin();
    bool dealt = true;
    for (const Number& number : used_) {
      const auto card = std::find(left.begin(), left.end(), number);
      dealt &= card != left.end();
      if (card == left.end()) continue;
      left.erase(card);
      next = std::find(next, puzzle_.numbers.end(), number);
      illegal_ |= rules_.keep_order && next == puzzle_.numbers.end();
      if (next != puzzle_.numbers.end()) ++next;
    }
    if (illegal_) return Verdict::illegal_operation;
    if (!dealt || (!left.empty() && !rules_.subset)) return Verdict::wrong_numbers;
    return values_[0].first == puzzle_.target ? Verdict::correct : Verdict::wrong_value;
  }

 private:
  bool read(const std::string& text) {
    char last = '(';
    for (std::size_t at = 0; at < text.size(); ++at) {
      const char c = text[at];
      const bool after_operand = last == ')' || std::isdigit(last) != 0;
      if (c == ' ') continue;
      if (std::isdigit(c) != 0 || c == '(') {
        if (std::isdigit(c) != 0 && std::isdigit(last) != 0) return false;
        if (after_operand) push('*');
        c == '(' ? operators_.push_back(c) : read_number(text, at);
      } else if (!after_operand) {
        if (c != '-') return false;
        illegal_ = true;
      } else if (c == ')') {
        reduce(0);
        if (operators_.empty()) return false;
        operators_.pop_back();
      } else {
        const bool doubled = (c == '*' || c == '/') && text[at + 1] == c;
        illegal_ |= doubled;
        at += doubled ? 1 : 0;
        push(c);
      }
      last = c;
    }
    if (last != ')' && std::isdigit(last) == 0) return false;
    reduce(0);
    return operators_.empty();
  }

  void read_number(const std::string& text, std::size_t& at) {
    std::size_t length = 0;
    used_.emplace_back(std::stoll(text.substr(at), &length));
    values_.emplace_back(used_.back(), true);
    at += length - 1;
  }

  static int binding(char op) { return op == '(' ? -1 : op == '+' || op == '-' ? 0 : 1; }

  void push(char op) {
    reduce(binding(op));
    operators_.push_back(op);
  }

  void reduce(int weakest) {
    for (; !operators_.empty() && binding(operators_.back()) >= weakest; operators_.pop_back()) {
      const char op = operators_.back();
      const auto [b, is_card] = values_.back();
      values_.pop_back();
      Number& a = values_.back().first;
      values_.back().second = false;
      illegal_ |= op == '/' && b == 0;
      if (illegal_) continue;
      a = op == '+' ? a + b : op == '-' ? a - b : op == '*' ? a * b : a / b;
      illegal_ = rules_.ops.to_string().find(op) == std::string::npos ||
                 (!rules_.fractions && !a.is_whole()) || (!rules_.negatives && a < 0) ||
                 (rules_.left_to_right && !is_card);
    }
  }

  const Puzzle& puzzle_;
  const Rules& rules_;
  std::vector<std::pair<Number, bool>> values_;  // With whether it is a card.
  std::vector<char> operators_;
  std::vector<Number> used_;
  bool illegal_ = false;
};

TEST(CheckProperty, AgreesWithAnotherJudgeOnRandomAndDamagedExpressions) {
  Generator generate(1);
  Summary seen;
  for (int round = 0; round < 20'000; ++round) {
    Puzzle puzzle{.rules = generate.one_in(2) ? generate.rules() : Rules()};
    puzzle.numbers.resize(generate.between(3, 6));
    for (Number& card : puzzle.numbers) card = generate.between(0, 13);
    const Expression expression = generate.expression(puzzle.numbers);
    puzzle.target = expression.value();
    std::string text = expression.to_string();
    if (generate.one_in(2)) std::erase(text, ' ');
    for (auto damage = generate.between(0, 2); damage > 0; --damage) {
      const std::string letter(generate.between(0, 1),
                               "0123456789+-*/+-*/() "[generate.between(0, 20)]);
      const std::size_t place = generate.between(0, std::ssize(text) - 1);
      text.replace(place, generate.between(0, 1), letter);
    }
    if (text.find("**") == text.find_first_not_of(' ')) continue;  // Bold type.
    const CheckResult result = check(text, puzzle);
    ASSERT_EQ(name(result.verdict), name(Referee(puzzle).judge(text)))
        << text << " for " << describe(puzzle);
    // The tab keeps a plain answer from the short way.
    const CheckResult parsed = check(text + "\t", puzzle);
    ASSERT_EQ(parsed.reason(), result.reason()) << text;
    ASSERT_EQ(parsed.value, result.value) << text;
    for (const std::string& reply : {text, '$' + text + '$'}) {
      if (round % 8 != 0) break;
      for (const Extract mode : {Extract::none, Extract::automatic}) {
        const CheckResult quick = check(reply, puzzle, {mode});
        const CheckResult slow = check(reply + "\t", puzzle, {mode});
        ASSERT_EQ(quick.reason(), slow.reason()) << reply;
        ASSERT_EQ(quick.answer + (mode == Extract::none ? "\t" : ""), slow.answer) << reply;
      }
    }
    seen.add({}, result.verdict);
  }
  for (const Verdict verdict : {Verdict::syntax_error, Verdict::illegal_operation,
                                Verdict::wrong_numbers, Verdict::wrong_value, Verdict::correct}) {
    EXPECT_GT(seen.count(verdict), 100) << name(verdict);
  }
}

// Every form in which `solve` prints an expression.
void expect_accepted(const Expression& solution, const Puzzle& puzzle) {
  const std::string equation = solution.to_string() + " = " + solution.value().to_string();
  std::string lines;
  std::string row;
  for (const Step& step : solution.steps()) {
    lines += "\n  " + step.to_string();
    row += (row.empty() ? ": " : ", ") + step.to_string();
  }
  for (const std::string& text : {solution.to_string(), equation, equation + lines, equation + row,
                                  lines.empty() ? equation : lines}) {
    const CheckResult result =
        check(text, puzzle, {.trace = puzzle.numbers.size() <= 4 ? Trace::steps : Trace::none});
    EXPECT_TRUE(result.correct()) << text << " for " << describe(puzzle) << ": " << result.reason();
    EXPECT_FALSE(result.first_wrong_step) << text << " for " << describe(puzzle);
  }
}

TEST(CheckProperty, AcceptsAllThatSolvePrints) {
  // Cards that look like the divisions, negations and results of the others.
  const Number confusing[] = {1, 2, Number(1, 2), -1, -2, Number(-1, 2), 0};
  Generator generate(2);
  int solved = 0;
  for (int round = 0; round < 2000; ++round) {
    Puzzle puzzle = generate.puzzle(static_cast<int>(generate.between(1, round % 10 == 0 ? 5 : 4)));
    if (generate.one_in(3)) {
      for (Number& card : puzzle.numbers) card = confusing[generate.between(0, 6)];
      puzzle.target = generate.expression(puzzle.numbers).value();
    }
    const std::optional<Expression> solution = solve(puzzle);
    EXPECT_EQ(check("no solution", puzzle).correct(), !solution) << describe(puzzle);
    if (!solution) continue;
    expect_accepted(*solution, puzzle);
    ++solved;
  }
  EXPECT_GT(solved, 700);
  for (int round = 0; round < 50; ++round) {
    Puzzle puzzle{std::vector<Number>(max_numbers)};
    for (Number& card : puzzle.numbers) card = confusing[generate.between(0, 6)];
    const Expression planted = generate.expression(puzzle.numbers);
    puzzle.target = planted.value();
    expect_accepted(planted, puzzle);
  }
}

TEST(CheckProperty, AcceptsAllThatSolvePrintsUnderEveryMixOfWiderRules) {
  constexpr bool Rules::*switches[] = {
      &Rules::powers, &Rules::factorials,    &Rules::roots,   &Rules::unary_minus,
      &Rules::join,   &Rules::decimal_point, &Rules::brackets};
  Generator generate(7);
  for (int round = 0; round < rounds(256);) {
    Puzzle puzzle{.target = generate.between(-6, 30), .rules = generate.wider_rules()};
    Rules& rules = puzzle.rules;
    for (std::size_t bit = 0; bit < std::size(switches); ++bit) {
      rules.*switches[bit] = ((round >> bit) & 1) != 0;
    }
    rules.left_to_right = rules.left_to_right && rules.brackets;
    rules.flat = rules.flat && rules.left_to_right;
    puzzle.numbers.resize(generate.between(2, 3));
    const bool is_odd = generate.one_in(4);
    for (Number& card : puzzle.numbers) card = is_odd ? generate.number() : generate.between(0, 12);
    const std::optional<Expression> solution = solve(puzzle);
    if (!solution) continue;
    ++round;
    expect_accepted(*solution, puzzle);
    for (const Expression& other : distinct_solutions(puzzle, 3)) expect_accepted(other, puzzle);
  }
}

// For each operation of the solution, narrower rules that forbid it.
std::vector<Rules> rules_that_forbid(const Expression& solution, const Rules& rules) {
  std::vector<Rules> forbidding;
  for (const Expression::Node& node : solution.nodes()) {
    if (node.is_leaf()) continue;
    const Operator& row = operator_of(node.op);
    Rules narrower = rules;
    if (row.allowed_by != nullptr) {
      narrower.*row.allowed_by = false;
      forbidding.push_back(narrower);
    }
    if (!is_step(node.op) || is_within(node.value, 1)) continue;
    narrower = rules;
    narrower.max_value = 1;
    forbidding.push_back(narrower);
  }
  return forbidding;
}

TEST(CheckProperty, AcceptsWhatThePlainSolverPrintsUnderTheWiderRules) {
  Generator generate(4);
  std::map<std::string_view, int> refusals;
  int solved = 0;
  for (int round = 0; round < rounds(400); ++round) {
    Puzzle puzzle{.target = generate.between(-6, 30), .rules = generate.wider_rules()};
    puzzle.rules.max_value = puzzle.rules.max_value.value_or(1000);
    puzzle.numbers.resize(generate.between(1, 3));
    const bool is_odd = generate.one_in(4);
    for (Number& card : puzzle.numbers) card = is_odd ? generate.number() : generate.between(0, 12);
    // Few random hands need a power.
    if (puzzle.rules.powers && round % 10 == 0) puzzle = {{5, 2}, 25, puzzle.rules};
    const std::optional<Expression> solution = solve(puzzle, {}, Method::recursive);
    ASSERT_EQ(check("no solution", puzzle).correct(), !solution) << describe(puzzle);
    if (!solution) continue;
    ++solved;
    expect_accepted(*solution, puzzle);
    // With other cards, `-3` or `.5` could be read as one of them.
    if (is_odd) continue;
    for (const Rules& rules : rules_that_forbid(*solution, puzzle.rules)) {
      const Puzzle narrower{puzzle.numbers, puzzle.target, rules};
      const CheckResult result = check(solution->to_string(), narrower);
      // Under subset, `12` may be a card as well as two.
      const bool has_twin = !rules.join && std::any_of(puzzle.numbers.begin(), puzzle.numbers.end(),
                                                       [](const Number& card) { return card > 9; });
      EXPECT_TRUE(!result.correct() || has_twin) << solution->to_string() << describe(narrower);
      ++refusals[name(result.cause.code)];
    }
  }
  EXPECT_GT(solved, 50);
  for (const char* cause :
       {"power", "root", "factorial", "unary_minus", "wrong_numbers", "past_max_value"}) {
    EXPECT_GT(refusals[cause], 0) << cause;
  }
}

// What solves a puzzle under freer rules may pass under these only if they have a solution too.
TEST(CheckProperty, NeverAcceptsAnAnswerWhereTheSolverFindsNone) {
  Generator generate(5);
  int refused = 0;
  for (int round = 0; round < rounds(400); ++round) {
    Puzzle free{.target = generate.between(-6, 30), .rules = Rules::named("four-fours")};
    free.rules.max_value = 1000;
    free.numbers.resize(3);
    for (Number& card : free.numbers) card = generate.between(0, 9);
    const std::optional<Expression> solution = solve(free);
    Puzzle bound{free.numbers, free.target, generate.wider_rules()};
    if (!solution || solvable(bound)) continue;
    std::string steps;
    for (const Step& step : solution->steps()) steps += step.to_string() + "\n";
    EXPECT_FALSE(check(solution->to_string(), bound).correct())
        << solution->to_string() << " for " << describe(bound);
    EXPECT_FALSE(check(steps, bound).correct()) << steps << describe(bound);
    ++refused;
  }
  EXPECT_GT(refused, 100);
}

TEST(CheckProperty, AcceptsAllThatSolveWritesUnderAnyRules) {
  const Number confusing[] = {1, 3, Number(1, 3), -1, -3, 0, 4, Number(2, 5), 13};
  Generator generate(6);
  int returns = 0;
  for (int round = 0; round < rounds(600); ++round) {
    Puzzle puzzle = generate.puzzle(static_cast<int>(generate.between(1, 4)));
    if (round % 3 != 0 && puzzle.numbers.size() < 4) puzzle.rules = generate.wider_rules();
    if (generate.one_in(2)) {
      for (Number& card : puzzle.numbers) card = confusing[generate.between(0, 8)];
      puzzle.target = confusing[generate.between(0, 8)];
    }
    if (const auto solution = solve(puzzle)) expect_accepted(*solution, puzzle);
    const SearchTraceOptions how{static_cast<int>(generate.between(0, 5)), std::uint64_t(round)};
    const std::string text = search_trace(puzzle, how);
    SCOPED_TRACE(text + "\n" + describe(puzzle));
    EXPECT_EQ(search_trace(puzzle, how), text);
    EXPECT_TRUE(check(text, puzzle, {Extract::marked}).correct());
    const auto lines = std::count(text.begin(), text.end(), '=');
    const CheckResult result = check(text, puzzle, {.trace = Trace::search});
    EXPECT_TRUE(result.correct()) << result.reason();
    EXPECT_FALSE(result.first_wrong_step);
    EXPECT_GE(std::ssize(result.steps), lines - 1);
    int dead_ends = 0;
    for (const TracedStep& step : result.steps) {
      EXPECT_NE(step.left_ok, false) << step.text;
      dead_ends += step.cause.code == Cause::Code::dead_end ? 1 : 0;
    }
    EXPECT_LE(dead_ends, how.dead_ends);
    returns += dead_ends;
  }
  EXPECT_GT(returns, 100);
}

// Whether some next steps complete `steps`. On the way, `reachable` must have said just that.
bool can_complete(const std::string& steps, const std::vector<Number>& left, const Puzzle& puzzle) {
  if (!steps.empty() && check(steps, puzzle).correct()) return true;
  bool possible = false;
  for (const Number& a : left) {
    for (const Number& b : left) {
      for (const Op op : all_ops) {
        const std::optional<Number> result = apply({}, a, op, b);
        if (&a == &b || !result) continue;
        const std::string longer = steps + Step{a, op, b, *result}.to_string() + "\n";
        std::vector<Number> rest{*result};
        for (const Number& other : left) {
          if (&other != &a && &other != &b) rest.push_back(other);
        }
        const TracedStep step = check(longer, puzzle, {.trace = Trace::steps}).steps.back();
        if (!step.valid) continue;
        const bool alone = puzzle.rules.subset && step.reachable &&
                           std::count(rest.begin(), rest.end(), puzzle.target) > 0;
        const bool completes = can_complete(longer, rest, puzzle) || alone;
        EXPECT_EQ(step.reachable, completes) << longer << describe(puzzle);
        possible |= completes;
      }
    }
  }
  return possible;
}

TEST(CheckProperty, StepsReachTheTargetJustWhenTheSolverDoes) {
  Generator generate(3);
  for (int round = 0; round < 100; ++round) {
    Puzzle puzzle = generate.puzzle(round % 50 == 1 ? 4 : 3);
    puzzle.rules.keep_order = round % 3 == 0;
    puzzle.rules.left_to_right = round % 4 == 0;
    if (std::count(puzzle.numbers.begin(), puzzle.numbers.end(), puzzle.target) > 0) continue;
    EXPECT_EQ(can_complete("", puzzle.numbers, puzzle), solvable(puzzle)) << describe(puzzle);
  }
}

}  // namespace
}  // namespace make24::testing::check_property_test
