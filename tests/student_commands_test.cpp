// The lines that `judge` takes, `play` and `completion`.

#include <gtest/gtest.h>

#include "command.hpp"

namespace make24::student_commands_test {
namespace {

using testing::has;
using testing::shell;
using testing::TemporaryFile;

TEST(JudgeLines, TakesWhatDealPrints) {
  for (const std::string options : {"", "-t 1..50", "--cards 3..5", "--cards 5", "--game make10"}) {
    const std::string deal = "make24 deal --seed 1 --count 300 --unsolvable 0.3 " + options;
    const std::string expected =
        shell(deal + " | make24 solve -i - | sed 's/.*=.*/true/; s/no solution/false/'").out;
    EXPECT_PRED2(has, expected, "true\nfalse\n");
    EXPECT_EQ(shell(deal + " | make24 judge").out, expected) << options;
  }
}

TEST(JudgeLines, ATargetBindsItsOwnLineAlone) {
  EXPECT_EQ(shell("make24 judge",
                  "1 1 1 1 = 4\n1 1 1 1\r\n3 3 8 8 -> 1000\r\n1 1 1 1 # x = 4\n１ １ ＝ ２ # two")
                .out,
            "true\nfalse\nfalse\nfalse\ntrue\n");
  const auto split = shell("make24 judge", "1 2\n4 6 = 24\n");
  EXPECT_EQ(split.status, 2);
  EXPECT_EQ(split.out, "");
  EXPECT_PRED2(has, split.err, "line 2: a target must follow its whole hand");
}

TEST(JudgeLines, ALineKeepsItsTargetWhereverTheInputIsCut) {
  std::string input;
  std::string expected;
  for (int line = 0; line < 30'000; ++line) {
    input += "1 1 1 1 = 4\n";
    expected += "true\n";
  }
  EXPECT_TRUE(shell("make24 judge", input).out == expected);
}

TEST(JudgeLines, AnswersAHandWhoseLineNeverEnds) {
  const TemporaryFile answers("answers", "");
  shell("{ printf '7 2 1 10 '; until [ -s " + answers.path() +
        " ]; do sleep 0.01; done; printf '1 1 1 1'; } | make24 judge >" + answers.path());
  EXPECT_EQ(answers.content(), "true\nfalse\n");
}

TEST(JudgeLines, TakesLeetCodesInput) {
  EXPECT_EQ(shell("make24 judge",
                  "cards = [4,1,8,7]\nInput: nums = [1, 2, 1, 2]\ncards =\n[3,3,8,8]\n"
                  "输入：cards=[1,1,1,1]")
                .out,
            "true\nfalse\ntrue\nfalse\n");
  EXPECT_PRED2(has, shell("make24 judge", "\r\n1 1 1 1\r\n1 1 1 1 \ncards = [4,x]").err,
               "line 4: 'x'");
}

// Every puzzle has these four cards, in some order.
const std::string play = "make24 play --deck 3,3,8,8 --seed 1 ";

TEST(Play, TakesStepsAnswersAndUndo) {
  const auto outcome = shell(play, "8*8=60\n3+8\nundo\n8/3\n3-8/3\n8/(1/3)\n8 ÷ (3 − 8÷3)\nquit\n");
  EXPECT_EQ(outcome.status, 0);
  for (const std::string part : {"8*8 is 64", "(1/3) 8 > ", "Solved: 8 / (3 - 8 / 3) = 24\n",
                                 "Puzzle 3: make 24. Streak: 2.", "You solved 2 of 2."}) {
    EXPECT_PRED2(has, outcome.out, part);
  }
}

TEST(Play, HintsStopShortOfTheSolutionAndASkipEndsTheStreak) {
  const std::string hints = shell(play, "hint\nh\nHINT\nh\n3+3\nh\n").out;
  for (const std::string part :
       {"through a fraction", "The last step", "Start with", "no more hints", "Undo 1 step"}) {
    EXPECT_PRED2(has, hints, part);
  }
  EXPECT_FALSE(has(hints, "8 / (3 - 8 / 3)"));
  const std::string out = shell(play + "--count 3", "8/(3-8/3)\nskip\n8/(3-8/3)\nskip\n").out;
  for (const std::string part : {"A solution is 8 / (3 - 8 / 3)", "Puzzle 3: make 24. Streak: 0.",
                                 "You solved 2 of 3. Your best streak was 1."}) {
    EXPECT_PRED2(has, out, part);
  }
}

TEST(Play, DealsAsDealDoes) {
  for (const std::string options :
       {"--start 5 --difficulty hard", "--rising", "--game countdown"}) {
    const std::string chosen = " --seed 7 --count 3 " + options;
    const std::string dealt = shell("make24 deal" + chosen + " | sed 's/ =.*//'").out;
    EXPECT_NE(dealt, "");
    EXPECT_EQ(shell("make24 play" + chosen + " | sed -n 's/ > skip//p'", "skip\nskip\nskip\n").out,
              dealt);
  }
  EXPECT_PRED2(has, shell("make24 play --unsolvable 1 --count 1", "no solution\n").out,
               "You solved 1 of 1.");
}

// What each shell offers for the last word of a command line, a line each.

std::string offered_by_bash(const std::string& line) {
  const TemporaryFile script("complete.bash",
                             "eval \"$(make24 completion bash)\"\nCOMP_WORDS=(" + line + R"()
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_make24 make24 "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
printf '%s\n' "${COMPREPLY[@]}")");
  return shell("bash " + script.path()).out;
}

std::string offered_by_fish(const std::string& line) {
  return shell("fish --no-config -c 'make24 completion fish | source; complete -C \"" + line +
               "\"' | cut -f 1")
      .out;
}

// Zsh completes only on a terminal, so this types into one, and prints the word that results.
std::string offered_by_zsh(const std::string& line) {
  const TemporaryFile script("complete.zsh", R"x(zmodload zsh/zpty
zpty shell zsh -f
zpty -w shell 'bindkey -e; autoload compinit; compinit -D -u; eval "$(make24 completion zsh)"'
zpty -w shell 'last() { print -r -- word:${@[-1]}:$((6 * 7)) }; print ready:$((6 * 7))'
zpty -r shell seen '*ready:42*'
zpty -w shell "$1"$'\t\C-alast '
zpty -r shell seen '*word:*:42*'
zpty -d shell
print -r -- ${${seen##*word:}%%:42*})x");
  return shell("TERM=xterm zsh -f " + script.path() + " '" + line + "'").out;
}

void expect_completions(const std::string& name, std::string (*offered)(const std::string&)) {
  if (shell("command -v " + name).status != 0) GTEST_SKIP() << name << " is not installed";
  for (const auto& [line, word] : {std::pair("make24 str", "stress\n"),
                                   std::pair("make24 3 3 8 8 --left-", "--left-to-right\n"),
                                   std::pair("make24 play --difficulty ha", "hard\n"),
                                   std::pair("make24 judge --method re", "recursive\n"),
                                   std::pair("make24 completion zs", "zsh\n")}) {
    EXPECT_EQ(offered(line), word) << line;
  }
}

TEST(Completion, WorksInBash) { expect_completions("bash", offered_by_bash); }
TEST(Completion, WorksInZsh) { expect_completions("zsh", offered_by_zsh); }
TEST(Completion, WorksInFish) { expect_completions("fish", offered_by_fish); }

TEST(Completion, OffersJustTheOptionsOfTheHelp) {
  for (const std::string command : {"solve", "check", "stress", "play"}) {
    const std::string help =
        shell("make24 " + command +
              R"( --help | sed -nE 's/^ {2,10}(-., *)?(--[a-z-]+).*/\2/p' | sort)")
            .out;
    EXPECT_PRED2(has, help, "--keep-order\n");
    EXPECT_EQ(shell("sort", offered_by_bash("make24 " + command + " --")).out, help) << command;
  }
  EXPECT_EQ(shell("make24 completion").status, 2);
  EXPECT_EQ(shell("make24 completion tcsh").status, 2);
}

}  // namespace
}  // namespace make24::student_commands_test
