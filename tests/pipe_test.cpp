// The command as a server: `--input - --json` answers each line before the next is sent.

#include <gtest/gtest.h>

#include <algorithm>

#include "command.hpp"

namespace make24::pipe_test {
namespace {

using testing::has;
using testing::Outcome;
using testing::shell;

// Sends a line only when the one before is answered. A command that waits for more is killed.
Outcome converse(const std::string& command, const std::string& lines) {
  const std::string start = "timeout -s KILL 30 make24 " + command + " --input - --json";
  return shell(R"(pipes=$(mktemp -d); trap 'rm -r "$pipes"' EXIT; mkfifo "$pipes/in" "$pipes/out"
      )" + start + R"( <"$pipes/in" >"$pipes/out" &
      exec 3>"$pipes/in" 4<"$pipes/out"
      while read -r line; do
        printf '%s\n' "$line" >&3
        read -r reply <&4 || exit 99
        printf '%s\n' "$reply"
      done
      exec 3>&-
      wait $!)",
               lines);
}

// The lines hold a bad one, which must get a reply too.
void expect_a_reply_to_each(const std::string& command, const std::string& lines) {
  SCOPED_TRACE(command + " on " + lines);
  const Outcome talk = converse(command, lines);
  EXPECT_EQ(talk.status, 2) << talk.err;
  EXPECT_EQ(std::count(talk.out.begin(), talk.out.end(), '\n'),
            std::count(lines.begin(), lines.end(), '\n'));
  EXPECT_PRED2(has, talk.out, R"("error":)");
  EXPECT_EQ(talk.out, shell("make24 " + command + " --input - --json", lines).out);
}

const char* const commands[] = {"solve", "hint", "rate", "targets -t 1..9", "check -a '8/(3-8/3)'"};

TEST(PipeCommand, AnswersEachPlainLine) {
  for (const char* command : commands) {
    expect_a_reply_to_each(command, "3 3 8 8\n1 1 1 1\n3 3 8 x\n1 2 3 4 = 10\n");
  }
}

TEST(PipeCommand, AnswersEachLineOfJson) {
  for (const char* command : commands) {
    expect_a_reply_to_each(command, R"({"id": 1, "numbers": [3, 3, 8, 8], "target": 24}
{"id": 2, "numbers": [3, 3,
{"id": 3, "numbers": ["1/2", 12], "target": 6}
)");
  }
  expect_a_reply_to_each("check", R"({"numbers": [4, 6], "target": 24, "answer": "4 * 6"}
{"numbers": [4, "x"], "target": 24, "answer": "4 * 6"}
{"numbers": [4, 6], "target": 24, "answer": "4 + 6"}
)");
}

TEST(PipeCommand, AnswersABadFirstHandAndGoesOnPastTheRowsThatShowTheFormat) {
  std::string lines = R"({"numbers": "three eights", "target": 24})"
                      "\n";
  for (int target = 1; target <= 300; ++target) {
    lines += R"({"numbers": "1 2 3 4 5", "target": )" + std::to_string(target) + "}\n";
  }
  expect_a_reply_to_each("solve", lines);
}

TEST(PipeCommand, AnswersAFirstHandOfOneNumber) {
  expect_a_reply_to_each("solve", R"({"id": 1, "numbers": "3388", "target": 24}
{"id": 2, "numbers": "3 3 8 8", "target": 24}
)");
}

TEST(PipeCommand, HintKeepsEachPuzzleToOneLineOfText) {
  const Outcome hints = shell("make24 hint --input - --level 4", "2 5 7 8\n1 1 1 1\n");
  EXPECT_EQ(hints.status, 0);
  EXPECT_EQ(std::count(hints.out.begin(), hints.out.end(), '\n'), 2);
  EXPECT_PRED2(has, hints.out, "You have 8: can the others make 3? ");
  EXPECT_PRED2(has, hints.out, "(2 * 5 - 7) * 8");
}

}  // namespace
}  // namespace make24::pipe_test
