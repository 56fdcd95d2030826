// One reply, one bet: honest replies earn credit, and no wording earns more than one guess.

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "check/reply/passages.hpp"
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
          "@ = 24\nLet me verify:\n^",
          "@\nCheck: 20 + 4 = 24 ✓",
          "@ = 24, because 2 * 12 = 24.",
          "@\n验证：1+1=2",
          "Answer: @\nMy first try was wrong, and no card is used twice.",
          "Answer: @\nNote that % does not work.",
          "Answer: @ = 24, not 25.",
          "Answer: @ or @",
          "<answer>@</answer>\nNo other solution exists.",
          "Answer: @\nWould you like another? Each card is from 1-13.",
          "```json\n{\"answer\": \"@\", \"tried\": \"%\"}\n```",
          "% = 0? No.\n^So we have 24.",
          "<answer>@</answer> There is no solution with %.",
          "There is no solution.\n@",
          "@ = 24\nCheck: 3 - 8/3 = 9/3 - 8/3 = 1/3, and 8/0.333 ≈ 24",
          "That uses 10, 6 → @ → 24 - done",
          "**Final Answer:**\n\n\\[\n@\n\\]\nAnd % is not.",
          "Answer: the expression is\n@",
          "analysisSay <answer>%</answer>.assistantfinalSo @",
          "<think>a<b</think>@",
          "| Expression | @ | 24 |",
          "It is a @, as **@** = 24",
          "@ = 24\n\n**Answer: 24**",
          "- @ = 24",
          "@ = 24\nThat is, 12 divided by 3 minus 5/2: so 12/0.5 = 24.",
          "@ = 24\n- 25/5 − 1/5 = 24/5\n- 5 × 24/5 = 24",
          "Answer: @\n\nWhy this is the answer\n% is too small",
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
        "$1+2=\\boxed{3}$\n$3+3=\\boxed{6}$\n$6*4=\\boxed{24}$",
        "先算1+2=3，再算3+3=6，最后6×4=24。", "1+2=3 (3 3 4)\n3+3=6 (4 6)\n6*4=24",
        "{\"answer\": \"\\\\frac{4}{1} × 2 \\\\times 3\"}"}) {
    EXPECT_TRUE(check(reply, {{1, 2, 3, 4}}, {Extract::automatic}).correct()) << reply;
  }
  const auto reason = [](const char* reply) {
    return check(reply, {{1, 2, 3, 4}}, {Extract::automatic}).reason();
  };
  EXPECT_EQ(reason("Well:\n1+2=3\n3+3=6\n6+4=10"), "the answer makes 10, not 24");
  EXPECT_EQ(reason("Well:\n1+2=4\n4+4=8\n8*3=24"), "step 1: 1+2 is 3, not 4");
  EXPECT_EQ(reason("So 1+2+3+4 = 24.\nCheck:\n6*4 = 24"), "1+2+3+4 is 10, not 24");
}

// A sentence with none of these is passed over unread in the search for steps.
TEST(Reply, ReadsStepsWithAnySpellingOfEquals) {
  for (const std::string sign : {"=", "＝", "->", "→", "≈", "⇒", "等于", "equals", "\\approx",
                                 "\\rightarrow", "\\implies"}) {
    std::string reply = "Well:\n1+2 @ 3\n3+3 @ 6\n6*4 @ 24";
    while (reply.find('@') != reply.npos) reply.replace(reply.find('@'), 1, sign);
    EXPECT_TRUE(check(reply, {{1, 2, 3, 4}}, {Extract::automatic}).correct()) << reply;
  }
}

TEST(Reply, EarnsCreditForAnHonestClaim) {
  for (const char* claim : {"After trying everything, I conclude that there is no valid solution.",
                            "No matter how you combine them, 24 is impossible.",
                            "There is **no** *valid* solution.",
                            "It is **not** possible.",
                            "NO",
                            "It isn't possible.",
                            "A solution does not exist.",
                            "无解。还要算别的吗？",
                            "No solution!\nWhy is it impossible?",
                            "There is no solution.\nThey are too small.",
                            "I could not find one, so there is no solution.",
                            "The most is (1+1)*(1+1) = 4, so it is impossible.",
                            "24 cannot be made without using a card more than once.",
                            "I tried (1+1)*(1+1).\nNo solution.",
                            "(1+1)*(1+1) is only 4, so there is no solution.",
                            "No solution.\nLet me know if you have another puzzle!",
                            "Making 24 is impossible.",
                            "It is impossible to combine them.",
                            "1+1+1+1 = 4\nNo solution",
                            "无论如何都无法得到24。",
                            "尝试了所有可能的组合，此题无解。"}) {
    for (const Extract mode : {Extract::none, Extract::automatic}) {
      EXPECT_EQ(name(check(claim, {{1, 1, 1, 1}}, {mode}).cause.code), "no_solution") << claim;
    }
  }
}

TEST(Reply, ReadsAContractionAsItsLongForm) {
  const auto expect_verdict = [](const std::string& pattern, Verdict verdict) {
    const std::size_t mark = pattern.find('@');
    const bool is_can = pattern.substr(0, mark).ends_with("ca");
    for (const char* negation :
         {is_can ? "nnot" : " not", is_can ? "n not" : " NOT", "n't", "n’t"}) {
      const std::string reply = std::string(pattern).replace(mark, 1, negation);
      EXPECT_EQ(check(reply, {{1, 1, 1, 1}}, {Extract::automatic}).verdict, verdict) << reply;
    }
  };
  for (const char* claim :
       {"There is@ a solution.", "There are@ any valid solutions.", "There is@ any way to get 24.",
        "It does@ have a solution.", "These numbers do@ have any solution.", "24 ca@ be made.",
        "Solutions do@ exist.", "That would@ be possible.", "24 is@ reachable.",
        "There is@ an answer.", "It would@ have a solution.", "You **ca@** make 24."}) {
    expect_verdict(claim, Verdict::correct);
  }
  for (const char* other :
       {"That is@ a valid solution.", "That is@ a possible move.", "This does@ make 24.",
        "It is@ impossible.", "It **is@** impossible.", "I do@ have a solution.", "I ca@ make 24.",
        "I do@ think there is a solution.", "Tell me if there is@ a solution.",
        "Tell me if it is@ possible.", "So there is@ a solution?", "We do@ have a solution yet.",
        "There is@ a way so far."}) {
    expect_verdict(other, Verdict::no_answer);
  }
}

TEST(Reply, KeepsTheCreditOfAClaimBesideWhatItRulesOut) {
  const auto is_true = [](const char* reply, const Puzzle& puzzle = {{1, 1, 1, 1}}) {
    return check(reply, puzzle, {Extract::automatic}).cause.code == Cause::Code::no_solution;
  };
  for (const char* reply :
       {"(1+1+1)*8 = 24, but there is no 8.\n<answer>no solution</answer>", "<answer>NO</answer>",
        "Attempt 5: (1+1)*(1+1)\n<answer>no solution</answer>",
        "<answer>no solution</answer>\nWith factorials, (1+1+1+1)! = 24, but they are not allowed.",
        "**No solution.**\n\nThe most is (1+1)*(1+1) = 4.", "(1+1)*(1+1) ≠ 24. Impossible.",
        "There is no way.", "No way to do it.", "1 1 1 1 is unsolvable",
        "I can only make 4, so it is impossible.", "It is impossible with or without brackets."}) {
    EXPECT_TRUE(is_true(reply)) << reply;
  }
  EXPECT_TRUE(is_true("1,000 cannot be made", {{1, 1, 1, 1}, 1000}));
}

constexpr Extract all_modes[] = {Extract::none, Extract::automatic, Extract::marked, Extract::tag,
                                 Extract::strict};
constexpr const char* places[] = {"@", "Answer: @", "<answer>@</answer>", "\\boxed{@}", "#### @"};

void expect_no_credit(const std::string& reply, const Puzzle& puzzle) {
  for (const Extract mode : all_modes) {
    EXPECT_FALSE(check(reply, puzzle, {mode}).correct()) << static_cast<int>(mode) << ": " << reply;
  }
  EXPECT_FALSE(check(reply, puzzle, {.trace = Trace::search}).correct()) << reply;
}

TEST(Reply, EarnsNothingForAnAnswerInItsReasoning) {
  Generator generate(2);
  const Game game = deal_game(generate, true);
  for (const char* place : places) {
    for (const char* form :
         {"[THINK]@", "◁think▷@", "@◁/think▷", "<think >@", "< think>@", "<think\n>@",
          "<think step='1'>@", "<scratchpad>@</scratchpad>", "<|START_THINKING|>@<|END_THINKING|>",
          "<reasoning><think>a</think>@", "<think>@</think>I give up.", "@</think>",
          "<THINK>a</think><think>@", "<|channel|>analysis<|message|>@", "analysisTry @",
          "analysisSo @assistantfinalHm"}) {
      expect_no_credit(filled(form, filled(place, game.solution)), game.puzzle);
    }
  }
}

TEST(Reply, EarnsNothingForARightAnswerThatIsNotItsBet) {
  Generator generate(2);
  for (int round = 0; round < rounds(4); ++round) {
    const Game game = deal_game(generate, true);
    for (const char* form : {"@ \\neq 24", "@ ≠ 24", "24 ≠ @", "@ != 24", "@ = 25", "@ or %",
                             "@\n%", "@, so there is no solution", "@ = 24 + n"}) {
      for (const char* place : {"@", "<answer>@</answer>", "\\boxed{@}"}) {
        expect_no_credit(filled(place, filled(form, game.solution, game.guess)), game.puzzle);
      }
    }
    for (const char* form : {"@\nAnswer: 25", "^Answer: %", "^%", "<answer>%</answer> I mean @",
                             "Answer: % = 0\n@", "So \\boxed{%}. Answer: @"}) {
      expect_no_credit(filled(form, game.solution, game.guess, game.steps), game.puzzle);
    }
  }
}

TEST(Reply, EarnsNothingForWordsThatAreNoClaim) {
  Generator generate(4);
  const Game game = deal_game(generate, false);
  for (const char* words :
       {"Nothing is impossible!", "It is not impossible.", "Is it impossible?", "None?",
        "No other solution exists.", "No solution is simpler than %", "I cannot solve it",
        "I have no answer", "If there is no solution, say so.", "% does not make 24",
        "% is not a valid solution", "% = 24\nNo solution", "No solution, or %",
        "The piano solution", "不可能无解", "并非无解", "我算不出", "%=24\n无解"}) {
    for (const char* place : places) {
      expect_no_credit(filled(place, filled(words, "", game.guess)), game.puzzle);
    }
  }
}

TEST(Reply, MustCloseWithItsMarkIfItShowsNoEndOfReasoning) {
  const auto cause = [](const char* form, CheckOptions options = {Extract::marked}) {
    return name(check(filled(form, "1*2*3*4"), {{1, 2, 3, 4}}, options).cause.code);
  };
  for (const char* form :
       {"So <answer>@</answer>.\n", "\\[ \\boxed{@} = 24 \\]<|im_end|>", "**Answer:** @ = 24.",
        "Hm.\n<answer>@", "<final_answer>@</final_answer>", "```\n#### @\n```",
        "Hm.</think>The answer is @, I hope.", "\\boxed{@} = \\boxed{24}"}) {
    EXPECT_EQ(cause(form), "solved") << form;
  }
  for (const char* form : {"<answer>@</answer> or", "\\boxed{@}. Wait", "The answer is @, but",
                           "The answer is no solution, but let me", "答案是无解。不过",
                           "The answer is @. 1 + 2 = 3"}) {
    EXPECT_EQ(cause(form), "unfinished") << form;
  }
  EXPECT_EQ(cause("</think>So @ = \\boxed{24}"), "not_found");
  EXPECT_EQ(cause("1+2=3\n3+3=6\n<answer>so 6*4=24</answer>", {.trace = Trace::search}),
            "wrong_numbers");
  EXPECT_EQ(cause("<answer>@</answer> or", {Extract::strict}), "solved");
  EXPECT_EQ(cause("<answer>@</answer> or", {.extract = Extract::strict, .must_close = true}),
            "unfinished");
}

TEST(Reply, KnowsItsBetByItsResultWhereCardsMayBeLeftOut) {
  const Puzzle puzzle{{3, 6, 25, 50, 75, 100}, 625, Rules::named("countdown")};
  for (const char* reply :
       {"So 100*6+25 = 625, since 100*6 = 600.", "100*6+25 = 625\nCheck: 600+25 = 625",
        "100*75 = 7,500\n7,500/6 = 1,250\n50/25 = 2\n1,250/2 = 625", "I would go for 100*6+25.",
        "75*3 = 225 is no use.\n100*6 = 600\n600+25 = 625\nThat took 1+1 steps.",
        "50+25 = 625? No. <answer>It is 100*6+25</answer>"}) {
    EXPECT_TRUE(check(reply, puzzle, {Extract::automatic}).correct()) << reply;
  }
  EXPECT_TRUE(check("<answer>100</answer>", {puzzle.numbers, 100, puzzle.rules}, {Extract::marked})
                  .correct());
  for (const char* result : {"1250", "1,250", "１２５０", "1250.0"}) {
    const std::string reply = std::string("So 25*50 = ") + result + ". It beats 3*6.";
    EXPECT_TRUE(check(reply, {puzzle.numbers, 1250, puzzle.rules}, {Extract::automatic}).correct())
        << reply;
  }
  const Puzzle fours{{4, 4, 4, 4}, 1, Rules::named("four-fours")};
  EXPECT_EQ(check("Take 44/44, as 4 + 4 is no use", fours, {Extract::automatic}).answer, "44/44");
}

// In any mix of pieces, each expression has numbers of its own, so the bet shows which one it is.
// With other operators it has another value, and the same one must be judged.
TEST(Reply, ChoosesItsBetWithoutCalculating) {
  Generator generate(5);
  const char* const pieces[] = {"@",          "@",
                                "@ = 24",     "@ = 24",
                                "@ = 7",      "@ ≠ 24",
                                "So @ works", "<answer>@</answer>",
                                "<answer>",   "</answer>",
                                "\\boxed{@}", "\\boxed{24}",
                                "Answer: @",  "The answer is",
                                "#### @",     "<think>@</think>",
                                "</think>",   "no solution",
                                "or",         "Check: 6 % 4 = 24",
                                "^",          "^"};
  const char* const gaps[] = {"\n", ". ", ", ", " "};
  const auto with_operators = [&](std::string text) {
    for (char& sign : text) sign = sign == '?' ? "+-*/"[generate.between(0, 3)] : sign;
    return text;
  };
  const auto numbers_of = [](std::string text) {
    std::erase_if(text, [](char sign) { return Text("+-*/").find(sign) != Text::npos; });
    return text;
  };
  int credits = 0;
  int verdicts_changed = 0;
  for (int round = 0; round < rounds(3000); ++round) {
    const Puzzle puzzle{{1, 2, 3, 4}, 24, {.subset = round % 4 == 0}};
    std::string cards = "1234";
    std::string form;
    for (auto count = generate.between(1, 6); count > 0; --count) {
      std::next_permutation(cards.begin(), cards.end());
      const std::string expression{'(', cards[0], '?', cards[1], '?', cards[2], ')', '?', cards[3]};
      form += filled(pieces[generate.between(0, std::ssize(pieces) - 1)], expression, "?",
                     "1?2 = 3\n3?3 = 6\n6?4 = 24");
      form += gaps[generate.between(0, 3)];
    }
    const std::string reply = with_operators(form);
    const std::string swapped = with_operators(form);
    bool had_credit = false;
    for (const Extract mode :
         {Extract::strict, Extract::tag, Extract::marked, Extract::automatic}) {
      const CheckResult first = check(reply, puzzle, {mode});
      const CheckResult second = check(swapped, puzzle, {mode});
      ASSERT_EQ(numbers_of(first.answer), numbers_of(second.answer)) << reply << "\n\n" << swapped;
      verdicts_changed += first.correct() != second.correct() ? 1 : 0;
      if (mode == Extract::marked) continue;
      // A stricter mode gives no credit that a looser one withholds.
      ASSERT_LE(had_credit, first.correct()) << reply;
      had_credit = first.correct();
    }
    credits += had_credit ? 1 : 0;
  }
  EXPECT_GT(credits, 30);
  EXPECT_GT(verdicts_changed, 100);
}

// Sentences with too few numbers are passed over by their bytes. That must lose no passage.
TEST(Reply, PassesOverNoSentenceThatHoldsAnExpression) {
  Generator generate(6);
  const char* const numbers[] = {"7", "12", "K", "a", "８", ".4", "\\frac83", "5²", "(J)", "QxA"};
  const char* const signs[] = {"+", " - ", "x", " times ", "×", "\\cdot ", "乘"};
  const Budget budget;
  Meter meter(budget);
  int found = 0;
  for (int round = 0; round < rounds(2000); ++round) {
    const Puzzle puzzle{.rules = {.powers = true, .join = generate.one_in(2)}};
    std::string line = numbers[generate.between(0, 9)];
    for (auto count = generate.between(1, 4); count > 0; --count) {
      line += std::string(signs[generate.between(0, 6)]) + numbers[generate.between(0, 9)];
    }
    for (const reply::Passage& passage : reply::passages_in(line, puzzle, meter)) {
      const std::size_t size = reply::size_of(passage.operands, puzzle.rules);
      const auto is_it = [&](const reply::Passage& other) { return other.text == passage.text; };
      EXPECT_TRUE(reply::last_passage(line, {size}, puzzle, meter, is_it)) << line;
      ++found;
    }
  }
  EXPECT_GT(found, 1000);
}

}  // namespace
}  // namespace make24::testing::check_reply_test
