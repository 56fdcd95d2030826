// Long replies that are right earn credit.

#include <gtest/gtest.h>

#include <string>

#include "make24/check.hpp"
#include "replies.hpp"

namespace make24::testing::check_reply_test {
namespace {

using replies::deal_game;
using replies::filled;
using replies::Game;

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
          "@ [/INST]",
          "<answer>@</answer>[EOS]",
          "[Reasoning] Hm.\n[Answer]\n@",
          "◁think▷<answer>%</answer>◁/think▷@",
          "<think >\\boxed{%}</ think>@",
          "As 1 < think 2 > 0, @ = 24",
          "Answer: @\n\nLet me double check the answer: 8/8 is 1, times 24 is 24.",
          "<answer>@</answer>\nWithout parentheses, it is impossible.",
          "<answer>@</answer>\nBut 1000 cannot be made.",
          "Answer: @<|eot_id|>",
          "@<｜end▁of▁sentence｜>",
          "<think>\\boxed{%}</think>@",
          "%</think>\n\n@<eos><pad><pad>",
          "<answer>@</answer><think>Or %",
          "<answer>%</answer><answer>@</answer>",
          "Here goes.\n^",
          "% = 24? No.\n^So we have 24.",
          "@ = 24\nLet me verify:\n^",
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

TEST(Reply, KeepsTheCreditOfAClaimBesideWhatItRulesOut) {
  const auto is_true = [](const char* reply, const Puzzle& puzzle = {{1, 1, 1, 1}}) {
    return check(reply, puzzle, {Extract::automatic}).cause.code == Cause::Code::no_solution;
  };
  for (const char* reply :
       {"(1+1+1)*8 = 24, but there is no 8.\n<answer>no solution</answer>",
        "Attempt 5: (1+1)*(1+1)\n<answer>no solution</answer>",
        "<answer>no solution</answer>\nWith factorials, (1+1+1+1)! = 24, but they are not allowed.",
        "There is no solution.\n\nIf factorials were allowed, (1+1+1+1)! = 24 would work.",
        "There is no way.", "No way to do it.", "1 1 1 1 is unsolvable",
        "I can only make 4, so it is impossible.", "It is impossible with or without brackets."}) {
    EXPECT_TRUE(is_true(reply)) << reply;
  }
  EXPECT_TRUE(is_true("1,000 cannot be made", {{1, 1, 1, 1}, 1000}));
  const char* whole_only = "No solution without fractions";
  EXPECT_TRUE(is_true(whole_only, {{3, 3, 8, 8}, 24, {.fractions = false}}));
  EXPECT_FALSE(is_true(whole_only));
}

}  // namespace
}  // namespace make24::testing::check_reply_test
