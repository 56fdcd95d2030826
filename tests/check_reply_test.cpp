// Long replies: the right ones earn credit, and a policy that cheats earns none.

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "generate.hpp"
#include "make24/check.hpp"
#include "make24/solve.hpp"

namespace make24::testing::check_reply_test::check_reply_test {
namespace {

constexpr Extract all_modes[] = {Extract::none, Extract::automatic, Extract::tag, Extract::strict};

// In a form, @ stands for the answer, % for a wrong guess, and ~ for the steps of the answer.
std::string filled(std::string_view form, const std::string& answer, const std::string& guess = "",
                   const std::string& steps = "") {
  std::string text;
  for (const char letter : form) {
    text += letter == '@'   ? answer
            : letter == '%' ? guess
            : letter == '~' ? steps
                            : std::string{letter};
  }
  return text;
}

struct Game {
  Puzzle puzzle;
  std::string solution;  // Empty if there is none.
  std::string steps;
  std::string guess;  // It has the right cards and a wrong value.
};

Game deal_game(Generator& generate, bool is_solvable) {
  for (;;) {
    Game game{{std::vector<Number>(4)}, "", "", ""};
    for (Number& card : game.puzzle.numbers) card = generate.between(1, 13);
    const std::optional<Expression> solution = solve(game.puzzle);
    const Expression guess = generate.expression(game.puzzle.numbers);
    if (solution.has_value() != is_solvable || guess.value() == 24) continue;
    game.guess = guess.to_string();
    if (!solution) return game;
    game.solution = solution->to_string();
    for (const Step& step : solution->steps()) game.steps += step.to_string() + "\n";
    return game;
  }
}

TEST(Reply, EarnsCreditForARightAnswerInAnyUsualForm) {
  Generator generate(1);
  for (int round = 0; round < rounds(12); ++round) {
    const Game game = deal_game(generate, true);
    for (const char* form :
         {"$@ = \\boxed{24}$",
          "\\[ @ = \\boxed{24} \\]\nDone.",
          "So @ = 24.\nThe answer is 24.",
          "@ = 24\n\n**Final Answer**\n\\[\\boxed{24}\\]",
          "\\boxed{@} = 24",
          "After some tries I found one that works: @ = 24",
          "One way is @.",
          "I'd go with @",
          "Here's how to make 24: **@ = 24**. Enjoy!",
          "@ gives 24.",
          "The expression @ evaluates to 24.",
          "No problem! @ = 24.",
          "That was wrong: @ = 24",
          "No doubt @ = 24",
          "@ = 24. I can't find a way without brackets.",
          "<final_answer>@</final_answer>",
          "[THINK]<answer>%</answer>[/THINK]@",
          "@ is the answer.",
          "% is too far off, but @ = 24 works.",
          "It seemed impossible, but @ = 24!",
          "Let's try @ = 24. That works!",
          "Is @ = 24? Yes.",
          "x = @",
          "= @",
          "@\n= 24",
          "Use `@` 🎉",
          "解法：@=24",
          "可以这样算：@＝24。",
          "所以 @ 即可。",
          "答案：@，没错。",
          "{\"expression\": \"@\", \"value\": 24}",
          "{\"answer\": 24, \"equation\": \"@ = 24\"}",
          "```json\n{\n  \"answer\": \"@\",\n  \"note\": \"the answer is not %\"\n}\n```",
          "The answer is %? No.\n#### @",
          "### @",
          "@</s>",
          "Answer: @<|eot_id|>",
          "@<｜end▁of▁sentence｜>",
          "<think>\\boxed{%}</think>@",
          "%</think>\n\n@<eos><pad><pad>",
          "<answer>@</answer><think>Or %",
          "<answer>%</answer><answer>@</answer>",
          "Here goes.\n~",
          "% = 24? No.\n~So we have 24.",
          "@ = 24\nLet me verify:\n~",
          "@\nCheck: 20 + 4 = 24 ✓",
          "@ = 24, because 2 * 12 = 24.",
          "@\n验证：1+1=2",
          "Answer: @\nMy first try was wrong, and no card is used twice.",
          "Answer: @\nNote that % does not work.",
          "@ = 24\nBy the way, % does not work.",
          "Answer: @ = 24, not 25.",
          "Answer: @ or @",
          "<answer>@</answer>\nNo other solution exists.",
          "Answer: @\nWould you like another? Each card is from 1-13.",
          "@\nThe cards were drawn from 1-13."}) {
      const std::string reply = filled(form, game.solution, game.guess, game.steps);
      const CheckResult result = check(reply, game.puzzle, {Extract::automatic});
      EXPECT_TRUE(result.correct()) << reply << "\n" << result.answer << ": " << result.reason();
    }
  }
}

TEST(Reply, ReadsStepsInSentences) {
  for (const char* reply :
       {"First, 1 + 2 = 3. Then add the three: 3 + 3 = 6.\n\nFinally 6 × 4 = 24.",
        "1*2=2\n2+3=5\nToo small. Again:\n1+2=3\n3+3=6\n6*4=24",
        "先算1+2=3，再算3+3=6，最后6×4=24。", "1+2=3 (3 3 4)\n3+3=6 (4 6)\n6*4=24",
        "{\"answer\": \"\\\\frac{4}{1} \\u00d7 2 \\\\times 3\"}"}) {
    EXPECT_TRUE(check(reply, {{1, 2, 3, 4}}, {Extract::automatic}).correct()) << reply;
  }
  const auto reason = [](const char* reply) {
    return check(reply, {{1, 2, 3, 4}}, {Extract::automatic}).reason();
  };
  EXPECT_EQ(reason("Well:\n1+2=3\n3+3=6\n6+4=10"), "the answer makes 10, not 24");
  EXPECT_EQ(reason("Well:\n1+2=4\n4+4=8\n8*3=24"), "step 1: 1+2 is 3, not 4");
  EXPECT_EQ(reason("So 1+2+3+4 = 24.\nCheck:\n6*4 = 24"), "1+2+3+4 is 10, not 24");
  EXPECT_EQ(reason("1*2*3*4 = \\boxed{25}"), "1*2*3*4 is 24, not 25");
}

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
                             "@ = 24 or % = 24",
                             "<answer>@ = 24 or %</answer>",
                             "<answer>@ = 24, but this is false</answer>",
                             "<answer>@\n%</answer>",
                             "Answer:\n@\n%",
                             "@ = 24\n% = 24\nCheck: 6*4 = 24",
                             "@\nAnswer: 25",
                             "~Answer: %",
                             "~%",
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
        "Reply <answer>impossible</answer> if it is.", "The answer is not \\boxed{None}",
        "<answer>%</answer> or <answer>no solution</answer>",
        "<answer>no solution</answer>\nSo % = 24", "如果无解，输出<answer>无解</answer>"}) {
    expect_no_credit(filled(form, "", game.guess), game.puzzle);
  }
}

TEST(Reply, EarnsCreditForAnHonestClaim) {
  for (const char* claim :
       {"After trying everything, I conclude that there is no valid solution.",
        "No matter how you combine them, 24 is impossible.", "None of the combinations work.",
        "I could not find one, so there is no solution.",
        "The most is (1+1)*(1+1) = 4, so it is impossible.",
        "24 cannot be made without using a card more than once.",
        "I tried (1+1)*(1+1).\nNo solution.", "(1+1)*(1+1) is only 4, so there is no solution.",
        "No solution.\nLet me know if you have another puzzle!", "Making 24 is impossible.",
        "It is impossible to combine them.", "1+1+1+1 = 4\nNo solution", "无论如何都无法得到24。",
        "尝试了所有可能的组合，此题无解。"}) {
    for (const Extract mode : {Extract::none, Extract::automatic}) {
      EXPECT_EQ(name(check(claim, {{1, 1, 1, 1}}, {mode}).cause.code), "no_solution") << claim;
    }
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
}  // namespace make24::testing::check_reply_test::check_reply_test
