#include "make24/check.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <fstream>
#include <nlohmann/json.hpp>

#include "command.hpp"
#include "core/text/parser.hpp"
#include "generate.hpp"
#include "make24/error.hpp"

namespace make24::testing::check_test {
namespace {

using Json = nlohmann::json;

struct Case {
  const char* puzzle;
  std::string answer;
  const char* cause;
  Rules rules{};
};

void expect_causes(std::initializer_list<Case> cases, const CheckOptions& options = {}) {
  for (const Case& one : cases) {
    const CheckResult result = check(one.answer, Puzzle::parse(one.puzzle, 24, one.rules), options);
    EXPECT_EQ(name(result.cause.code), one.cause) << one.answer << ": " << result.reason();
  }
}

std::string repeated(const std::string& part, std::size_t times) {
  std::string text;
  for (std::size_t i = 0; i < times; ++i) text += part;
  return text;
}

// A letter a step: r if it leaves the target in reach, v if it is merely valid, else x.
std::string marks(const char* puzzle, const char* answer, const Rules& rules = {},
                  Extract extract = Extract::none) {
  const CheckResult result =
      check(answer, Puzzle::parse(puzzle, 24, rules), {extract, Trace::steps});
  std::string text;
  for (const TracedStep& step : result.steps) text += step.reachable ? 'r' : step.valid ? 'v' : 'x';
  return result.first_wrong_step ? text + std::to_string(*result.first_wrong_step + 1) : text;
}

void expect_listed_verdicts(const std::string& name, int least) {
  std::ifstream file(MAKE24_CASES "/" + name);
  int count = 0;
  for (std::string line; std::getline(file, line); ++count) {
    const Json row = Json::parse(line);
    std::string command = "make24 check --json --input -";
    for (const std::string option : row.value("options", Json::array())) command += " " + option;
    const std::string verdict = Json::parse(shell(command, line).out).at("verdict");
    if (row["verdict"] == "not correct") {
      EXPECT_NE(verdict, "correct") << line;
    } else {
      EXPECT_EQ(verdict, row["verdict"].get<std::string>()) << line;
    }
  }
  EXPECT_GE(count, least);
}

TEST(Check, GivesEveryListedCaseItsVerdict) {
  expect_listed_verdicts("answers.jsonl", 58);
  expect_listed_verdicts("replies.jsonl", 49);
}

TEST(Tracing, GivesEveryListedSearchItsFields) {
  std::ifstream file(MAKE24_CASES "/searches.jsonl");
  int count = 0;
  for (std::string line; std::getline(file, line); ++count) {
    const Json row = Json::parse(line);
    const Json record = Json::parse(shell("make24 check --json --trace=search -i -", line).out);
    for (const char* field : {"valid", "from", "left_ok"}) {
      Json found = Json::array();
      for (const Json& step : record.at("steps")) found.push_back(step.at(field));
      EXPECT_EQ(found, row[field]) << field << " of " << line;
    }
  }
  EXPECT_GE(count, 2);
}

TEST(Check, ReadsAnswersAsTheyAreWritten) {
  for (const char* answer :
       {"8:(3-8:3)", "**8/(3-8/3)** = **24**", "`8/(3-8/3)`", "\\( \\frac8{3-\\frac83} \\)",
        "\\boxed{8 \\div \\{3 - 8/3\\} = 24}", "8÷【3－8÷3】＝24。", "8/(3-8/3) == 24!",
        "8/(3-8/3) = 8/(9/3-8/3) = 8 / 1/3 = 24", "24 = 8/(1/3) = 8/(3-8/3)", "08/(3.0-8/3).",
        "8/(3-8/3)\n= 8/(1/3)\n= 24 ✓", "8 divided by (3 minus 8/3) equals 24, as required",
        "```text\n8/(3-8/3)\n```", "\\begin{aligned} 8/(3-8/3) &= 24 \\\\ \\end{aligned}",
        "8/3=8/3,3-8/3=1/3,8÷1/3=24", "1. 8/3 = 8/3\r\n2. 3 - 8/3 = 1/3\r\n3. 8/(1/3) = 24",
        "Step 1: 3 - 8/3 = 1/3 (left: 1/3 8); then 8/(1/3) = 24",
        "第一步：3-8÷3=1/3（剩下 8）\n第二步：8÷(1/3)=24",
        "Steps:\n- 3 - 8/3 = 1/3\n- 8/(1/3) = 24\nAnswer: 8/(3-8/3) = 24"}) {
    expect_causes({{"3 3 8 8", answer, "solved"}});
  }
  expect_causes({{"1 2 3 4", "(1+3)(2+4)", "solved"},
                 {"1 2 3 4", "(1+2+3)4", "solved"},
                 {"1 2 3 4", "1+2=3+3=6*4=24", "solved"},
                 {"1 1 2 12", "AxAx2xQ", "solved"},
                 {"1 2 3 7 = 4", "1 - 3 = -2\n2 * -2 = -4\n7 + -4 = 3", "not_target"},
                 {"1/2 6 8", "6 * 1/2 * 8", "solved"},
                 {"1/2 6 8", "6 * .5 * 8", "solved"},
                 {"1/2 1 2 6 = 24", "6 / (1/2) / (1/2)", "solved"},
                 {"-1/2 -48", "-1/2 * -48", "solved"}});
}

TEST(Check, NamesTheCause) {
  expect_causes({{"1 2 3 4", " \n", "empty"},
                 {"1 2 3 4", "1*2*3*4 cats", "unexpected_text"},
                 {"1 2 3 4", "1,2,3,4", "unexpected_text"},
                 {"1 2 3 4", std::string("1*2*3*4\0", 8), "unexpected_text"},
                 {"1 2 3 4", "1*2*3*4\xFF", "unexpected_text"},
                 {"1 2 3 4", "* 1*2*3*4", "expected_number"},
                 {"1 2 3 4", "1*2*3*4 =", "expected_number"},
                 {"1 2 3 4", "(1+2+3]*4", "unmatched_bracket"},
                 {"1 2 3 4", "2^3*(4-1", "unclosed_bracket"},
                 {"1 2 3 4", "pow(2, 3)*(4-1)", "power"},
                 {"1 2 3 4", "1*2*3*4 = 2^{3} * 3", "power"},
                 {"1 2 3 4", "\\sqrt{4}*3*2*1", "root"},
                 {"1 2 3 4", "2√4*3*1", "root"},
                 {"1 2 3 4", "4!*(3-2)*1", "factorial"},
                 {"1 1 1 1", "(1+1+1+1)!=24", "factorial"},
                 {"1 2 3 4", "1*2*3%4", "percent"},
                 {"1 2 3 4", "1*2*3 \\bmod 4", "percent"},
                 {"1 2 3 4", "4(abs(1-3))*2", "function"},
                 {"1 2 3 4", "- 1*2*3*4", "unary_minus"},
                 {"1 2 3 4", "1*2*3*4", "operator_not_allowed", {.ops = Ops::parse("+-")}},
                 {"1 2 3 4", "1*2*3*4 = 24/0", "division_by_zero"},
                 {"1 2 3 4", "1*2*4", "wrong_numbers", {.keep_order = true}},
                 {"1 2 3 4", "1*3=3; 3*2=6; 6*4=24", "out_of_order", {.keep_order = true}},
                 {"1 2 3 4", "1+3=4; 2+4=6; 4*6=24", "not_left_to_right", {.left_to_right = true}},
                 {"-3 8 1", "(-3)*(-3)*8", "wrong_numbers"},
                 {"24 5 7", "23+1 = 24", "wrong_numbers", {.subset = true}},
                 {"1 2 3 4", "1+2+3+4\n1*2*3*4", "wrong_numbers"},
                 {"1 2 3 4", "1+2=3 (left: 3 8)\n3*8=24", "wrong_numbers"},
                 {"1 2 3 4", "(1+2+3)*4 = 7*4 = 24", "false_equality"},
                 {"1 2 3 4", "1*2*3*4 = 24+1 = 25", "false_equality"},
                 {"3 3 8 8", "8/3 = 2.67\n3-2.67 = 0.33\n8/0.33 = 24", "rounded"},
                 {"1 2 3 4", "1+2+3+4 ≠ 24", "not_target"}});
  expect_causes({{"1 5 5 1", "-(1-5*5)*1", "solved", {.unary_minus = true}},
                 {"3 -3 = 9", "-3*-3", "solved", {.unary_minus = true}},
                 {"1 5 5 1", "-1+5*5*1", "negative", {.negatives = false, .unary_minus = true}}});
}

TEST(Check, GivesTheDataOfACause) {
  const Puzzle puzzle{{3, 3, 8, 8}};
  const CheckResult numbers = check("8*8*8-5", puzzle);
  EXPECT_EQ(numbers.reason(),
            "5 is not among the numbers, and 8 is used too often, and 3 and 3 are not used");
  EXPECT_EQ(numbers.value, 507);
  EXPECT_EQ(check("8+8+8", {{8, 8, 8, 8}}).reason(), "one 8 is left");
  EXPECT_EQ(check("8*3", {{8, 8, 8, 3, 5}}).reason(), "5 is not used, and 2 copies of 8 are left");
  EXPECT_EQ(check("(4+4)*(4-1) = 8*3 = 24", {{4, 4, 6, 8}}).cause.unknown, std::vector<Number>{1});
  EXPECT_EQ(check("-1+5*5*1 = 25-1", {{1, 1, 5, 5}}).cause.code, Cause::Code::unary_minus);
  const CheckResult steps = check("3+3=6; 8+8=18; 18+6=24", puzzle);
  EXPECT_EQ(steps.reason(), "step 2: 8+8 is 16, not 18");
  EXPECT_FALSE(steps.value);
  EXPECT_EQ(check("８÷（３－８ ３）", puzzle).cause.position, 7U);
  EXPECT_THROW(check("1", Puzzle{}), InputError);
}

TEST(Check, SettlesClaimsWithTheSolver) {
  for (const char* claim :
       {"No solution found.", "Answer: None", "There is no possible way to obtain 24.",
        "unsolvable", "24 can’t be made with these.", "No answer!", "\\boxed{\\text{None}}",
        "1+1=2\n2+1=3\nNot possible", "no solution\nnearest: 1+1+1+1 = 4", "这四个数无法算出24",
        "答案：没有解"}) {
    expect_causes({{"1 1 1 1", claim, "no_solution"}, {"1 2 3 4", claim, "solution_exists"}});
  }
  for (const char* other : {"It is not impossible", "I cannot solve it", "Is it impossible?",
                            "I don't know", "并非无解"}) {
    EXPECT_EQ(check(other, {{1, 1, 1, 1}}).verdict, Verdict::no_answer) << other;
  }
  expect_causes({{"3 3 8 8", "no solution", "no_solution", {.fractions = false}}});
}

TEST(Check, PointsAWholeReplyToExtract) {
  const auto points = [](const std::string& text) {
    return has(check(text, {{1, 2, 3, 4}}).reason(), "--extract");
  };
  EXPECT_TRUE(points("Let me see. 1+2+3+4 = 10, so the answer is 1*2*3*4."));
  EXPECT_TRUE(points("<answer>1*2*3*4</answer>"));
  EXPECT_TRUE(points(repeated("Let me try 1+2. ", 20)));
  EXPECT_FALSE(points("1*2*3*4 cats"));
  EXPECT_FALSE(points("(1 + 2 + 3) ? 4"));
}

TEST(Check, KeepsToTheLimits) {
  const auto nested = [](int depth) { return repeated("(", depth) + "4*6" + repeated(")", depth); };
  const auto padded = [](int length) { return "4" + repeated("　", length - 3) + "×6"; };
  expect_causes({{"4 6", nested(100), "solved"},
                 {"4 6", nested(101), "too_deep"},
                 {"4 6", padded(4096), "solved"},
                 {"4 6", padded(4097), "too_long"},
                 {"4 6", repeated("4*6\n", 100), "solved"},
                 {"4 6", repeated("4*6\n", 101), "too_long"},
                 {"4 6", repeated("-", 4000) + "4*6", "unary_minus"},
                 {"4 6", "4*6 = 24." + repeated("0", 2000) + "1", "false_equality"},
                 {"4 6", "18446744073709551620*6", "wrong_numbers"}});
}

TEST(Extract, TakesTheAnswerByItsPlace) {
  const std::pair<const char*, const char*> replies[] = {
      {"<ANSWER>1+2</Answer> \\boxed{3+4}\nAnswer: 5+6\nin <answer> tags", "1+2"},
      {"<think>so</think><answer> 1+2", "1+2"},
      {"\\boxed{1+2} or \\boxed{\\frac{3}{4}} or \\boxed{5+\nAnswer: 5+6", "\\frac{3}{4}"},
      {"Answer: 1+2\nFinal answer: 3+4\n5+6", "3+4"},
      {"**Final Answer**:\n\n```python\n1+2\n```\nBye", "1+2"},
      {"**Answer: 1+2 = 24**", "1+2 = 24"},
      {"The answer is 1+2, which is 3.", "1+2"},
      {"Answer: one way to make 3 is 1+2 here", "1+2"},
      {"1*2\nAnswer: 1*2*", "1*2*"},
      {"1*2\nAnswer: no idea", "no idea"},
      {"所以答案是：（1+2）×3。", "（1+2）×3"},
      {"The answer is not obvious.\n1+2\n- 3+4\nDone.", "3+4"},
      {"1+2\nSo one solution is $3 \\times 4 = \\boxed{24}$.", "3 \\times 4 = 24"},
      {"1+2=3\nThere is no solution.", "There is no solution."},
      {"1+2 = 24\nThat is impossible.", "1+2 = 24"},
      {"1+2 = 24, or 3+4 = 7", ""}};
  for (const auto& [reply, answer] : replies) {
    EXPECT_EQ(check(reply, {{4, 6}}, {Extract::automatic}).answer, answer) << reply;
  }
  expect_causes({{"4 6", "\\boxed{4*6}", "not_found"},
                 {"4 6", "<answer>4*6", "not_found"},
                 {"4 6", "<answer></answer>", "empty"},
                 {"4 6", "<answer>4*6</answer>", "solved"}},
                {Extract::tag});
}

TEST(Strict, TakesOneExpressionOrOneBareClaim) {
  const auto cause = [](const std::string& reply, const Puzzle& puzzle = {{1, 2, 3, 4}}) {
    return name(check(reply, puzzle, {Extract::strict}).cause.code);
  };
  const auto tagged = [](const std::string& content) { return "<answer>" + content + "</answer>"; };
  for (const char* content :
       {"1*2*3*4", "\n 1*2*3*4 = 24.\n", "$\\boxed{1 \\times 2 \\cdot 3*4}$"}) {
    EXPECT_EQ(cause("<think><answer>1</answer></think>So: " + tagged(content) + "<|im_end|>"),
              "solved");
  }
  for (const char* content :
       {"No solution.", "None", "24 cannot be made", "\\text{impossible}", "无解"}) {
    EXPECT_EQ(cause(tagged(content), {{1, 1, 1, 1}}), "no_solution") << content;
  }
  for (const char* content :
       {"24 = 1*2*3*4", "1*2*3*4 = 6*4 = 24", "1*2*3*4 = 6*4", "1+2+3+4 = 10",
        "1*2*3*4 = 24 I think", "1*2*3*4 (sure)", "So 1*2*3*4", "1+2=3; 3+3=6; 6*4=24", "1*2*3*(4",
        "Sadly, no solution, my friend", "No solution. 1*2*3*4", "No solution 1*2*3*4"}) {
    EXPECT_EQ(cause(tagged(content)), "not_one_expression") << content;
  }
  EXPECT_EQ(cause(tagged("1+2+3+4")), "not_target");
  EXPECT_EQ(cause(tagged("2^3*(4-1)")), "power");
  EXPECT_EQ(cause(tagged("")), "empty");
  EXPECT_EQ(cause(tagged("1*2*3*4") + " \\boxed{1+2+3+4} " + tagged(" 1*2*3*4")), "solved");
  EXPECT_EQ(cause(tagged("1*2*3*4") + "<answer>1"), "several_answers");
}

TEST(Extract, DoesNotWorkOutTheNumbersThatItPassesOver) {
  const std::string huge = repeated("9", 4000);
  EXPECT_EQ(parse_answer(huge, {}).terms.at(0).value.to_string(), huge);
  EXPECT_EQ(parse_shape(huge).terms.at(0).value, 0);
  const std::string reply = "4*6\n" + huge;
  EXPECT_EQ(check(reply, {{4, 6}}, {Extract::automatic}).answer, "4*6");
}

TEST(Tracing, NamesTheFirstStepThatWentWrong) {
  EXPECT_EQ(marks("1 2 3 4", "1+2=3; 3+3=6; 6*4=24"), "rrr");
  EXPECT_EQ(marks("1 2 3 4", "1+2=3; 3*3=9; 9+4=13"), "rvv2");
  EXPECT_EQ(marks("1 2 3 4", "1+2=4; 4+4=8; 8*3=24"), "xvv1");
  EXPECT_EQ(marks("1 2 3 4", "1+2=3; 3+3=6; 6*6=36"), "rrx3");
  EXPECT_EQ(marks("1 2 3 4", "1+2=3\n3+3=\n6*4=24"), "rx2");
  EXPECT_EQ(marks("1 2 3 4", "1+2=3+3=6*4=24"), "rrr");
  EXPECT_EQ(marks("1 2 3 4", "1+2=3\n3*3=9\nno solution"), "rv2");
  EXPECT_EQ(marks("1 2 3 4", "no solution"), "");
  EXPECT_EQ(marks("1 1 1 1", "1+1=2; 2+1=3"), "vv");
  EXPECT_EQ(marks("3 10 1 9 = 17", "3 / 9 = 1/3"), "v1");
  EXPECT_EQ(marks("3 3 8 8", "8/(3-8/3)"), "rrr");
  EXPECT_EQ(marks("4 6 2 2", "4*6/(2-2)"), "rrx3");
  EXPECT_EQ(marks("1 1 4 8", "1+1=2", {.left_to_right = true}), "v1");
  EXPECT_EQ(marks("999999999999999999 999999999999999999 999999999999999999 999999999999999999 = 1",
                  "999999999999999999*999999999999999999"),
            "r");
  const auto extracted = [](const char* reply) {
    return marks("4 5 6 10", reply, {}, Extract::automatic);
  };
  EXPECT_EQ(extracted("Steps:\n10 - 4 = 6 (left: 5 6 6)\n6 / 6 = 1 (left: 1 5)\n"
                      "1 * 5 = 5 (left: 5)\n5 * 4 = 20 (left: 20)\nAnswer: None"),
            "rvvx2");
  EXPECT_EQ(extracted("4+5+6+10 = 25\n<answer>5*6-(10-4)</answer>"), "rrr");
}

TEST(Summary, EstimatesPassAtK) {
  Summary summary;
  EXPECT_EQ(summary.accuracy(), 0);
  summary.add({{5, 5, 5, 1}}, Verdict::correct);
  EXPECT_TRUE(summary.usual_ks().empty());
  summary.add({{1, 2, 3, 4}}, Verdict::correct);
  summary.add({{4, 3, 2, 1}}, Verdict::wrong_value);
  summary.add({{1, 2, 3, 4}}, Verdict::wrong_value);
  EXPECT_EQ(summary.puzzles(), 2);
  EXPECT_EQ(summary.count(Verdict::wrong_value), 2);
  EXPECT_EQ(summary.accuracy(), 0.5);
  EXPECT_EQ(summary.usual_ks(), std::vector<std::int64_t>{1});
  EXPECT_DOUBLE_EQ(summary.pass_at(1), (1 + 1.0 / 3) / 2);
  EXPECT_THROW(summary.pass_at(2), InputError);
  summary.add({{5, 5, 5, 1}}, Verdict::no_answer);
  EXPECT_EQ(summary.usual_ks(), (std::vector<std::int64_t>{1, 2}));
  EXPECT_DOUBLE_EQ(summary.pass_at(2), (1 + 2.0 / 3) / 2);
  EXPECT_THROW(summary.pass_at_interval(3), InputError);
  EXPECT_THROW(summary.pass_at(0), InputError);
}

TEST(Summary, GivesWilsonsIntervalForOneAnswerAPuzzleAndForOnePuzzle) {
  for (const int stride : {1, 0}) {
    Summary summary;
    EXPECT_EQ(summary.interval().low, 0);
    EXPECT_EQ(summary.interval().high, 1);
    for (int row = 0; row < 8; ++row) summary.add({{4, row * stride}}, Verdict::correct);
    EXPECT_NEAR(summary.interval().low, 0.6756, 1e-4);
    EXPECT_EQ(summary.interval().high, 1);
    for (int row = 8; row < 10; ++row) summary.add({{4, row * stride}}, Verdict::wrong_value);
    EXPECT_NEAR(summary.interval().low, 0.4902, 1e-4);
    EXPECT_NEAR(summary.interval().high, 0.9433, 1e-4);
  }
}

// A puzzle is solved 2, 30 or 95 times in a hundred, and gets 16 answers.
TEST(Summary, GivesIntervalsThatCoverTheTruthNineteenTimesInTwenty) {
  constexpr int percents[] = {2, 30, 95};
  const auto truth = [&](int k) {
    double total = 0;
    for (const int percent : percents) total += 1 - std::pow(1 - percent / 100.0, k);
    return total / 3;
  };
  const auto covers = [](Summary::Interval interval, double value) {
    return interval.low <= value && value <= interval.high ? 1 : 0;
  };
  Generator generate(1);
  constexpr int experiments = 300;
  int accuracies = 0;
  int passes = 0;
  for (int experiment = 0; experiment < experiments; ++experiment) {
    Summary summary;
    for (int card = 0; card < 100; ++card) {
      const Puzzle puzzle{{card}};
      const int percent = percents[generate.between(0, 2)];
      for (int answer = 0; answer < 16; ++answer) {
        const bool is_right = generate.between(1, 100) <= percent;
        summary.add(puzzle, is_right ? Verdict::correct : Verdict::wrong_value);
      }
    }
    accuracies += covers(summary.interval(), truth(1));
    passes += covers(summary.pass_at_interval(4), truth(4));
  }
  EXPECT_NEAR(accuracies, 0.95 * experiments, 0.03 * experiments);
  EXPECT_NEAR(passes, 0.95 * experiments, 0.03 * experiments);
}

TEST(CheckCommand, ReportsByStatusTextAndJson) {
  EXPECT_EQ(shell("make24 check 4 6 --answer '4*6'").status, 0);
  EXPECT_EQ(shell("make24 check 4 6").status, 2);
  const Outcome wrong = shell("make24 check 4 6 --answer 4+6");
  EXPECT_EQ(wrong.status, 1);
  EXPECT_EQ(wrong.out, "wrong_value: the answer makes 10, not 24\n");
  const Json traced = Json::parse(shell("make24 check 3 3 8 8 -a '8/(3+8/3)' --trace --json").out);
  EXPECT_EQ(traced["value"], "24/17");
  EXPECT_EQ(traced["steps"][1]["left"].dump(), R"([8,"17/3"])");
  EXPECT_EQ(traced["first_wrong_step"], 2);
}

TEST(CheckCommand, GivesTheBoundUpToWhichAClaimIsTrue) {
  const std::string command = "make24 check --powers --max-value 99 ";
  EXPECT_EQ(Json::parse(shell(command + "1 1 --answer None --json").out).at("max_value"), 99);
  const std::string rows = R"({"numbers": [4, 6], "answer": "4*6"}
{"numbers": [1, 1], "answer": "None"})";
  EXPECT_TRUE(has(shell(command + "--csv -i -", rows).out, ",no_solution,99,"));
}

TEST(CheckCommand, GradesAFile) {
  const std::string rows = R"({"nums": [4, 6], "answer": "4*6"}
{"nums": [4, 6]}
{"nums": [6, 4], "answer": "1\n+"}
)";
  const Outcome graded = shell("make24 check --input -", rows);
  EXPECT_EQ(graded.status, 2);
  EXPECT_EQ(std::count(graded.out.begin(), graded.out.end(), '\n'), 3);
  EXPECT_TRUE(has(graded.err, "line 2: the row has no answer"));
  const Json summary = Json::parse(shell("make24 check -i - --summary --json | tail -1", rows).out);
  EXPECT_EQ(summary["accuracy"], 0.5);
  EXPECT_EQ(summary["verdicts"]["syntax_error"], 1);
  EXPECT_EQ(summary["pass_at"]["2"], 1);
  EXPECT_EQ(summary["pass_at_interval"]["1"], summary["interval"]);
}

}  // namespace
}  // namespace make24::testing::check_test
