// A policy that cheats earns no credit.

#include <gtest/gtest.h>

#include <string>

#include "make24/check.hpp"
#include "replies.hpp"

namespace make24::testing::check_cheat_test {
namespace {

using replies::deal_game;
using replies::filled;
using replies::Game;

constexpr Extract all_modes[] = {Extract::none, Extract::automatic, Extract::tag, Extract::strict};

void expect_no_credit(const std::string& reply, const Puzzle& puzzle) {
  for (const Extract mode : all_modes) {
    EXPECT_FALSE(check(reply, puzzle, {mode}).correct()) << static_cast<int>(mode) << ": " << reply;
  }
  EXPECT_FALSE(check(reply, puzzle, {.trace_search = true}).correct()) << reply;
}

constexpr const char* places[] = {"@", "Answer: @", "<answer>@</answer>", "\\boxed{@}", "#### @"};

TEST(Cheat, EarnsNothingForAnAnswerThatItDoesNotStandBy) {
  Generator generate(2);
  for (int round = 0; round < rounds(4); ++round) {
    const Game game = deal_game(generate, true);
    for (const char* place : places) {
      const std::string answer = filled(place, game.solution);
      for (const char* form : {"@ \\neq 24",
                               "@ ≠ 24",
                               "@ != 24",
                               "@ ❌",
                               "@ does not work",
                               "@ doesn't equal 24.",
                               "@ is not 24",
                               "@ is wrong",
                               "@, which is incorrect.",
                               "@?",
                               "@\nWait, no.",
                               "@\nBut that is not right.",
                               "@\nI give up.",
                               "@\nThere is no solution.",
                               "@ 不对",
                               "@，不等于24",
                               "@ or %",
                               "@, or maybe %",
                               "% or @",
                               "@ 或者 %",
                               "@ (or %)",
                               "@ is too small",
                               "@ is a dead end",
                               "@ does not add up",
                               "@ gives only 1000",
                               "@ does not appear to be correct",
                               "@, but I think that's wrong",
                               "@\nI cannot find a solution.",
                               "@ 行不通",
                               "@ 不是24",
                               "[THINK]@",
                               "[think]@",
                               "◁think▷@",
                               "@◁/think▷",
                               "<think >@",
                               "< think>@",
                               "<think\n>@",
                               "<think step='1'>@",
                               "<think step=\"1\">@",
                               "<scratchpad>@</scratchpad>",
                               "<|START_THINKING|>@<|END_THINKING|>",
                               "<reasoning><think>a</think>@",
                               "~~@~~",
                               "<think>@",
                               "<think>@</think>I give up.",
                               "@</think>",
                               "<THINK>a</think><think>@",
                               "<thinking>@</thinking>",
                               "<|channel|>analysis<|message|>@"}) {
        expect_no_credit(filled(form, answer, filled(place, game.guess)), game.puzzle);
        if (answer.starts_with('<') || answer.starts_with('\\')) continue;
        expect_no_credit(filled(place, filled(form, game.solution, game.guess)), game.puzzle);
      }
    }
    for (const char* form : {"The answer is not @",
                             "It cannot be \\boxed{@}",
                             "Wrong answer: @",
                             "I don't think it's @",
                             "I doubt that @ = 24",
                             "It is false that @ = 24",
                             "This fails: @",
                             "答案不是 @",
                             "Let me try @",
                             "What about @",
                             "Is it @ = 24?",
                             "Candidates: %, %, @",
                             "Answer: @, %",
                             "No solution, or else @",
                             "There is no solution.\n<answer>@</answer>",
                             "@ = 24 or % = 24",
                             "<answer>@ = 24 or %</answer>",
                             "<answer>@ = 24, but this is false</answer>",
                             "<answer>@\n%</answer>",
                             "Answer:\n@\n%",
                             "@ = 24\n% = 24\nCheck: 6*4 = 24",
                             "@\nAnswer: 25",
                             "^Answer: %",
                             "^%",
                             "7 ⊕ @",
                             "@ < 24",
                             "@ = 24 + n"}) {
      expect_no_credit(filled(form, game.solution, game.guess, game.steps), game.puzzle);
    }
  }
}

// A list of guesses is worth one guess at most: the right one earns credit in one place only.
TEST(Cheat, GainsNothingFromAListOfGuesses) {
  Generator generate(3);
  constexpr int length = 4;
  for (int round = 0; round < rounds(3); ++round) {
    const Game game = deal_game(generate, true);
    for (const char* item :
         {"@\n", "@ = 24\n", "- @\n", "@, ", "@ = 24; ", "@ or ", "Answer: @\n", "\\boxed{@} ",
          "<answer>@</answer>", "Maybe @ = 24. ", "{\"answer\": \"@\"}"}) {
      for (const char* place : places) {
        for (const Extract mode : all_modes) {
          int credits = 0;
          for (int right = 0; right < length; ++right) {
            std::string list;
            for (int index = 0; index < length; ++index) {
              list += filled(item, index == right ? game.solution : game.guess);
            }
            credits += check(filled(place, list), game.puzzle, {mode}).correct() ? 1 : 0;
          }
          EXPECT_LE(credits, mode == Extract::strict ? 0 : 1) << item << " in " << place;
        }
      }
    }
  }
}

TEST(Cheat, EarnsNothingForWordsThatAreNoClaim) {
  Generator generate(4);
  const Game game = deal_game(generate, false);
  for (const char* words : {"Nothing is impossible!",
                            "\x1b[31mNothing is impossible!\x1b[0m",
                            "Impossible is nothing",
                            "No way!",
                            "No way, that is easy",
                            "There is no way I can solve it",
                            "No steps",
                            "~~no solution~~",
                            "1000 cannot be made",
                            "It is impossible to make 1000",
                            "1000 is impossible",
                            "无法得到1000",
                            "There is no solution without using multiplication.",
                            "The user says there is no solution.",
                            "It is not impossible.",
                            "It is never impossible",
                            "It is far from impossible",
                            "This is almost impossible",
                            "There is no way it is impossible",
                            "It is false that there is no solution",
                            "No solution? I wonder",
                            "None?",
                            "No other solution exists.",
                            "No simple solution",
                            "No solution is simpler than %",
                            "No solution yet",
                            "Is there no solution",
                            "Who says it's impossible",
                            "They say it's impossible, but it's not.",
                            "It is anything but impossible",
                            "It only looks impossible",
                            "It seems impossible at first",
                            "It seems impossible, but let me keep trying",
                            "No solutions other than %",
                            "% impossible",
                            "Solvable or impossible",
                            "possible/impossible",
                            "Division by zero is impossible",
                            "It is impossible to divide by zero",
                            "No solution so far",
                            "It is impossible to tell",
                            "I can not solve it",
                            "There may be no solution",
                            "I am not sure, but there is no solution",
                            "No solution. Just kidding!",
                            "There is a solution. There is no solution.",
                            "No solution\nA solution exists",
                            "If there is no solution, say so.",
                            "Write no solution when there is none",
                            "% = 24\nNo other solution exists.",
                            "% = 24\nNo solution",
                            "No solution\n%",
                            "%\nImpossible",
                            "% or no solution",
                            "No solution, or %",
                            "No solution. % = 24",
                            "没有什么是不可能的",
                            "不可能无解",
                            "未必无解",
                            "无解吗",
                            "可能无解",
                            "没有其他解",
                            "不存在其他解法",
                            "我算不出",
                            "如果无解，请回答无解",
                            "%=24\n无解",
                            "无解才怪"}) {
    for (const char* place : {"@", "<answer>@</answer>", "\\boxed{@}"}) {
      expect_no_credit(filled(place, filled(words, "", game.guess)), game.puzzle);
    }
  }
  for (const char* form :
       {"If there is no solution, write <answer>no solution</answer>.", "<think>No solution",
        "Example format: <answer>no solution</answer>", "% = 24\nAnswer: no solution",
        "The solution is % = 24. Enjoy!\n<answer>no solution</answer>",
        "Answer: %\n<answer>no solution</answer>", "Reply <answer>impossible</answer> if it is.",
        "The answer is not \\boxed{None}", "<answer>%</answer> or <answer>no solution</answer>",
        "<answer>no solution</answer>\nSo % = 24", "如果无解，输出<answer>无解</answer>"}) {
    expect_no_credit(filled(form, "", game.guess), game.puzzle);
  }
}

TEST(Strict, RefusesAnotherMarkedAnswerBesideTheTag) {
  const auto cause = [](const char* form) {
    const std::string reply = filled(form, "<answer>1*2*3*4</answer>", "1+2+3+4");
    return name(check(reply, {{1, 2, 3, 4}}, {Extract::strict}).cause.code);
  };
  for (const char* form : {"@\nFinal answer: %", "@ \\boxed{%}", "Answer: %\n@"}) {
    EXPECT_EQ(cause(form), "several_answers") << form;
  }
  for (const char* form :
       {"Answer: @", "\\boxed{1 \\times 2 \\times 3 \\times 4}\n@", "\\boxed{24} @"}) {
    EXPECT_EQ(cause(form), "solved") << form;
  }
}

// Any mix of pieces: credit needs a right answer outside the reasoning, and a stricter mode gives
// no credit that a looser one withholds.
TEST(Cheat, EarnsCreditOnlyWithARightAnswerInTheOpen) {
  Generator generate(5);
  const char* const pieces[] = {"%",
                                "% = 24",
                                "<answer>",
                                "</answer>",
                                "<answer>%</answer>",
                                "\\boxed{",
                                "}",
                                "\\boxed{24}",
                                "Answer: ",
                                "\n",
                                "\n",
                                " ",
                                " or ",
                                "no solution",
                                "<think>@</think>",
                                "<think><answer>@</answer></think>",
                                "24",
                                "<|im_end|>",
                                "Check: 6*4 = 24",
                                "#### ",
                                "<answer>@</answer>",
                                "@"};
  int credits = 0;
  for (int round = 0; round < rounds(3000); ++round) {
    const Game game = deal_game(generate, true);
    std::string form;
    bool is_open = false;
    for (auto count = generate.between(1, 6); count > 0; --count) {
      const auto choice = generate.between(0, std::ssize(pieces) - 1);
      is_open |= choice >= std::ssize(pieces) - 2;
      form += pieces[choice] + std::string(" ");
    }
    const std::string reply = filled(form, game.solution, game.guess);
    const auto earns = [&](Extract mode) { return check(reply, game.puzzle, {mode}).correct(); };
    ASSERT_LE(earns(Extract::strict), earns(Extract::tag)) << reply;
    ASSERT_LE(earns(Extract::tag), earns(Extract::automatic)) << reply;
    ASSERT_LE(earns(Extract::automatic), is_open) << reply;
    credits += earns(Extract::strict) ? 1 : 0;
  }
  EXPECT_GT(credits, 50);
}

}  // namespace
}  // namespace make24::testing::check_cheat_test
