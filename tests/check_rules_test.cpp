// The checker under the wider rules, in searches, and within a budget.

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>

#include "make24/check.hpp"
#include "make24/error.hpp"

namespace make24::testing::check_rules_test {
namespace {

using Code = Cause::Code;

const Rules fours = Rules::named("four-fours");

struct Case {
  const char* puzzle;
  std::string answer;
  const char* cause;
  Rules rules = fours;
};

void expect_causes(std::initializer_list<Case> cases) {
  for (const Case& one : cases) {
    const CheckResult result = check(one.answer, Puzzle::parse(one.puzzle, 24, one.rules));
    EXPECT_EQ(name(result.cause.code), one.cause) << one.answer << ": " << result.reason();
  }
}

TEST(CheckWider, ReadsTheWaysPeopleWrite) {
  for (const char* answer : {"5^2-1", "5**2 - 1", "5²−1", "5^{2}-1", "pow(5, 2)-1", "5 squared - 1",
                             "**5**2 - 1 = 24**", "-1+5^2 = 24!", "5^2=25; 25-1=24"}) {
    expect_causes({{"5 2 1", answer, "solved"}});
  }
  for (const char* answer : {"sqrt(9)*8", "8√9", "√(9)×8", "8\\sqrt{9}", "math.sqrt(9)*8"}) {
    expect_causes({{"9 8", answer, "solved"}});
  }
  expect_causes({{"1 1 1 1", "(1+1+1+1)! = 4! = 24", "solved"},
                 {"1 1 1 1", "(1+1+1+1)!=24", "solved"},
                 {"2 2", "factorial(2+2) = 4!", "solved"},
                 {"4 9 2 1", "=(FACT(4)+Sqrt(9))-(POWER(2, 1))", "not_target"},
                 {"9 8", "(SQRT(9))*8", "solved"},
                 {"9 8", "SQRT(9)*8", "unexpected_text", {}},
                 {"3 1 = 720", "(3!)!*1", "solved"},
                 {"9 4", "√9! * 4", "solved"},
                 {"16 12", "(√√16)! * 12", "solved"},
                 {"2 3 2 = 512", "2^3^2", "solved"},
                 {"2 2 = -4", "-2^2", "solved"},
                 {"-2 2 = 4", "(-2)^2", "solved"},
                 {"-2 2 = 4", "-2^2", "wrong_numbers"},
                 {"2 1 12", "12/2⁻¹", "solved"},
                 {"2 1 0 = 1024", "2¹⁰", "solved"},
                 {"4 4 4 4 = 1", "44/44", "solved"},
                 {"4 4 4 4 = 10", "4.4/.44", "solved"},
                 {"4 4 = 10", "4/0.4", "solved"},
                 {"2 7 = 1/2", "-.2 = -1/5; (-1/5) + .7 = 1/2", "solved"},
                 {"4 4 0 = 10", "4/0.4", "solved"},
                 {"1 2 12", "12+12", "solved"},
                 {"1 11 1 = 1111", "1111", "solved"}});
}

TEST(CheckWider, NamesTheRuleThatIsBroken) {
  const Rules flat{.left_to_right = true, .flat = true};
  expect_causes({{"2 2", "√2*√2", "irrational", {.roots = true, .rational = true}},
                 {"2 2", "√2*√2", "irrational", {.fractions = false, .roots = true}},
                 {"0 0", "0^0", "undefined"},
                 {"3 1 = 720", "3!!*1", "solved"},
                 {"9 8", "\\sqrt[9]{8}", "function"},
                 {"8 3", "∛8*3", "function"},
                 {"0 4 6", "04*6", "wrong_numbers"},
                 {"1 1 4", "1+1=2; 24*1=24", "wrong_numbers"},
                 {"4 4 = 10", "4/.4", "wrong_numbers", {.join = true}},
                 {"4 4 = 22/5", "4.4", "wrong_numbers", {.decimal_point = true}},
                 {"4 4 = 10", "4/.4", "solved", {.fractions = false, .decimal_point = true}},
                 {"4 2", "24", "out_of_order", {.keep_order = true, .join = true}},
                 {"5 5 1", "5*5-1", "past_max_value", {.max_value = 24}},
                 {"5 5 1", "5*5-1", "solved", {.max_value = 25}},
                 {"10 30 = 1", "10^30", "not_target"},
                 {"4 5 8 2", "4*5+8/2", "solved", {.brackets = false}},
                 {"4 5 8 2", "(4*5)+8/2", "solved", {.brackets = false}},
                 {"1 5 4", "(1+5)*4", "needs_brackets", {.brackets = false}},
                 {"1 5 4", "1+5=6; 6*4=24", "needs_brackets", {.brackets = false}},
                 {"1 5 4 6 = 30", "1+5=6; 6*4=24; 6+24=30", "solved", {.brackets = false}},
                 {"6 1 5 4 2 = 42", "6 - 1 + 5 * 4 + 2", "solved", flat},
                 {"6 1 5 4 2 = 42", "(6 - 1 + 5) * 4 + 2 = 42", "solved", flat},
                 {"4 6 7", "4*6", "solved", {.fewest = true}}});
  EXPECT_EQ(check("-1+25", {{1, 25}}).cause.text, "-1");
  EXPECT_EQ(check("-(1-25)", {{1, 25}}).cause.text, "-(-24)");
  EXPECT_EQ(check("no solution", {{1, 1}, 24, {.powers = true}}).reason(),
            "it is true that 24 cannot be made with rational steps up to 10^18");
  EXPECT_EQ(search_trace({{1, 1}, 24, {.roots = true, .rational = true}}, {0}),
            "Answer: No solution with rational steps.");
}

TEST(CheckWider, KnowsThatAResultCannotBeJoined) {
  const auto is_reachable = [](const Puzzle& puzzle) {
    return check("1+1=2", puzzle, {.trace = Trace::steps}).steps.at(0).reachable;
  };
  EXPECT_FALSE(is_reachable({{1, 1, 4}, 24, {.join = true}}));
  EXPECT_TRUE(is_reachable({{1, 1, 1, 2}, 24, {.join = true}}));
}

TEST(Check, GivesEveryCauseWithItsVerdictAndReason) {
  struct Row {
    const char* answer;
    Verdict verdict;
    const char* reason;
    Rules rules{};
    Extract extract = Extract::none;
  };
  using enum Verdict;
  const std::string too_deep = std::string(101, '(');
  const std::string too_long = std::string(5000, '-') + "1";
  const Row rows[] = {
      {"", no_answer, "the answer is empty"},
      {"Hm", no_answer, "the reply has no final answer", {}, Extract::automatic},
      {"<think>1", no_answer, "the reply has nothing outside", {}, Extract::automatic},
      {"<answer>1", no_answer, "the <answer> tag is never closed", {}, Extract::strict},
      {"<answer>1=2</answer>", no_answer, "the <answer> tag must hold", {}, Extract::strict},
      {"<answer>1</answer><answer>", no_answer, "the reply offers more", {}, Extract::strict},
      {"\\boxed{1} Hm", no_answer, "words follow the answer", {}, Extract::marked},
      {"1 @", syntax_error, "'@' cannot be read here"},
      {"1+)", syntax_error, "a number is missing before ')' (character 3)"},
      {"1 2", syntax_error, "an operator (+ - * /) is missing before '2'"},
      {"(1", syntax_error, "the bracket '(' is never closed"},
      {"1)", syntax_error, "the bracket ')' has no opening"},
      {too_long.c_str(), syntax_error, "the answer is too long"},
      {too_deep.c_str(), syntax_error, "the brackets are past the limit"},
      {"2^3", illegal_operation, "powers (^) are not"},
      {"√4", illegal_operation, "roots (√) are not"},
      {"4!", illegal_operation, "factorials (!) are not"},
      {"4%3", illegal_operation, "remainders and percentages (%)"},
      {"4//3", illegal_operation, "floor division (//)"},
      {"log(4)", illegal_operation, "functions (log)"},
      {"-4", illegal_operation, "-4 is not allowed"},
      {"1*2", illegal_operation, "the operator * is not", {.ops = Ops::parse("+")}},
      {"4/(3-2-1)", illegal_operation, "4 / 0 divides by zero"},
      {"1/2", illegal_operation, "1 / 2 is 1/2, but", {.fractions = false}},
      {"1-2", illegal_operation, "1 - 2 is -1, but", {.negatives = false}},
      {"2*1*3*4", illegal_operation, "the numbers must stay", {.keep_order = true}},
      {"1*(2*3)", illegal_operation, "1 * 6 does not go left", {.left_to_right = true}},
      {"3*4", illegal_operation, "3 * 4 is past the limit of 9", {.max_value = 9}},
      {"1234", illegal_operation, "a number alone is no solution", Rules::named("friedman")},
      {"√3", illegal_operation, "sqrt(3) is irrational", {.roots = true, .rational = true}},
      {"(1/2)!", illegal_operation, "(1/2)! has no value", fours},
      {"(1+2)*3", illegal_operation, "3 * 3 needs brackets", {.brackets = false}},
      {"4*6", wrong_numbers, "6 is not among the numbers, and 1, 2 and 3 are not used"},
      {"1+2+3+4=24", wrong_value, "1+2+3+4 is 10, not 24"},
      {"1+2+4/3=4.3", wrong_value, "1+2+4/3 is exactly 13/3"},
      {"1+2+3+4", wrong_value, "the answer makes 10, not 24"},
      {"1*2*3*4", correct, "the answer makes 24"},
      {"None", correct, "it is true that 24 cannot be made", {.ops = Ops::parse("+")}},
      {"None", missed_solution, "there is a way to make 24"}};
  std::set<Code> seen;
  for (const Row& row : rows) {
    const CheckResult result = check(row.answer, {{1, 2, 3, 4}, 24, row.rules}, {row.extract});
    EXPECT_EQ(name(result.verdict), name(row.verdict)) << row.answer;
    EXPECT_TRUE(result.reason().starts_with(row.reason)) << result.reason();
    seen.insert(result.cause.code);
  }
  const CheckResult traced = check("1+2=3; 3*3=9", {{1, 2, 3, 4}}, {.trace = Trace::steps});
  EXPECT_EQ(traced.steps.at(0).cause.to_string(), "the step is valid");
  EXPECT_EQ(traced.steps.at(1).cause.to_string(), "24 can no longer be made from what is left");
  for (const TracedStep& step : traced.steps) seen.insert(step.cause.code);
  EXPECT_EQ(seen.size(), static_cast<std::size_t>(Code::no_calculation) + 1);
}

// For each step: where it is from; r, v or x for reachable, valid or invalid; and ! for a false
// note.
std::string search_marks(const char* reply) {
  std::string marks;
  for (const TracedStep& step : check(reply, {{1, 2, 3, 4}}, {.trace = Trace::search}).steps) {
    marks += std::to_string(step.from) + (step.reachable ? "r" : step.valid ? "v" : "x");
    marks += step.left_ok == false ? "! " : " ";
  }
  return marks;
}

TEST(SearchTrace, LetsAStepGoBack) {
  EXPECT_EQ(search_marks("1+2=3\n3*3=9\n3+3=6\n6*4=24"), "0r 1v 1r 3r ");
  EXPECT_EQ(search_marks("Try 1+2=3, then 3*3=9. Too small! Instead 3+3=6 and 6*4=24."),
            "0r 1v 1r 3r ");
  EXPECT_EQ(search_marks("1*2=2 (left: 2 3 4)\n3*4=12 (left: 1 2 12)"), "0r 0r ");
  EXPECT_EQ(search_marks("1*2=2\nBack. Remaining numbers: [1, 2, 3, 4]\n3*4=12"), "0r 0r ");
  EXPECT_EQ(search_marks("1*2=2\nleft: 2 3 5\n3*4=12"), "0r! 1r ");
  EXPECT_EQ(search_marks("1-4=-3（剩下 -3、2、3）\n回到 剩下 1 2 3 4\n2/3=2/3 (left: 2/3 1 4)"),
            "0v 0v ");
  EXPECT_EQ(search_marks("<think>1+2=4\n4+4=8</think>1*3=3"), "0x 1v 0r ");
  EXPECT_EQ(search_marks("(1+2+3)*4\n= 6*4\n= 24"), "0r ");
  // Results of two branches never meet.
  const CheckResult mixed = check("2*3=6\n2*4=8\n6+8=14", {{1, 2, 3, 4}}, {.trace = Trace::search});
  EXPECT_EQ(mixed.first_wrong_step, 2U);
  EXPECT_EQ(mixed.steps.at(2).cause.to_string(), "6 is not among the numbers");
}

TEST(SearchTrace, DoesNotBuildOnAnInvalidStepWhereItNeedNot) {
  const char* reply = "I need 6*4 = 24. 8/8 = 1. 7-1 = 6. 6*4 = 24";
  const CheckResult result = check(reply, {{4, 7, 8, 8}}, {.trace = Trace::search});
  ASSERT_EQ(result.steps.size(), 4U);
  EXPECT_FALSE(result.steps[0].valid);
  EXPECT_EQ(result.steps[1].from, 0U);
  EXPECT_TRUE(result.steps[3].reachable);
}

TEST(SearchTrace, JudgesTheStepsThatLeadToTheLast) {
  const auto verdict = [](const char* reply) {
    return name(check(reply, {{1, 2, 3, 4}}, {.trace = Trace::search}).verdict);
  };
  EXPECT_EQ(verdict("1+2=3\n3*3=9\n3+3=6\n6*4=24"), "correct");
  EXPECT_EQ(verdict("1+2=3\n3+3=6\n6*4=24\n6+4=10"), "wrong_value");
  EXPECT_EQ(verdict("1+2=3\n3*3=9\nNo solution"), "missed_solution");
  EXPECT_EQ(verdict("<think>1+2=3\n3+3=6\n6*4=24"), "no_answer");
}

TEST(SearchTrace, HasAsManyDeadEndsAsAreAskedFor) {
  const auto count_returns = [](const std::string& text) {
    return std::count(text.begin(), text.end(), 'D');
  };
  const Puzzle puzzle{{3, 3, 8, 8}};
  for (const int dead_ends : {0, 1, 7, max_dead_ends}) {
    EXPECT_EQ(count_returns(search_trace(puzzle, {dead_ends})), dead_ends);
  }
  EXPECT_NE(search_trace(puzzle, {.seed = 1}), search_trace(puzzle, {.seed = 2}));
  EXPECT_EQ(count_returns(search_trace({{1, 1}}, {9})), 3);  // They make 0, 1 or 2.
  EXPECT_THROW(search_trace(puzzle, {-1}), InputError);
  EXPECT_THROW(search_trace(puzzle, {max_dead_ends + 1}), InputError);
}

TEST(SearchTrace, WritesStepsThatLookLikeNumbers) {
  const Rules chain{.ops = Ops::parse("*/"), .keep_order = true, .left_to_right = true};
  for (const Puzzle& puzzle : {Puzzle{{3, 1, 1, 3}, 24, chain},
                               {{8, Number(1, 3), 8, 9, 7}, 24, chain},
                               {{2, -1}, 2, {.unary_minus = true}}}) {
    const std::string text = search_trace(puzzle);
    const CheckResult result = check(text, puzzle, {.trace = Trace::search});
    EXPECT_TRUE(result.correct() && !result.steps.empty() && !result.first_wrong_step) << text;
  }
}

TEST(CheckBudget, HoldsForBigArithmetic) {
  const Budget spent{.cancelled = [] { return true; }};
  const Puzzle puzzle{{9, 7, 5000, 5000}, 24, {.powers = true}};
  for (const char* answer :
       {"9^5000/7^5000+1+1", "1 = 9^5000/7^5000+1+1", "So 1 = 9^5000/7^5000"}) {
    EXPECT_THROW(check(answer, puzzle, {}, spent), BudgetError) << answer;
    EXPECT_THROW(check(answer, puzzle, {.trace = Trace::search}, spent), BudgetError) << answer;
  }
}

// Each search alone is too short to look at its budget. On one meter they add up.
TEST(CheckBudget, HoldsForAllTheSearchesOfATrace) {
  const Budget spent{.cancelled = [] { return true; }};
  const Puzzle puzzle{{1, 2, 3, 4}};
  const std::string attempt = "1+2=3\n3*3=9\n";
  EXPECT_EQ(check(attempt, puzzle, {.trace = Trace::search}, spent).steps.size(), 2U);
  std::string attempts;
  for (int count = 0; count < 1000; ++count) attempts += attempt;
  EXPECT_THROW(check(attempts, puzzle, {.trace = Trace::search}, spent), BudgetError);
}

}  // namespace
}  // namespace make24::testing::check_rules_test
