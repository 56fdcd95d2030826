// Published and independently computed totals.

#include <gtest/gtest.h>

#include <numeric>

#include "command.hpp"
#include "make24/solve.hpp"

namespace make24::known_values_test {
namespace {

using testing::has;
using testing::shell;

std::string hands_of_four(int highest) {
  std::string hands;
  for (int a = 1; a <= highest; ++a) {
    for (int b = a; b <= highest; ++b) {
      for (int c = b; c <= highest; ++c) {
        for (int d = c; d <= highest; ++d) {
          for (const int card : {a, b, c, d}) hands += std::to_string(card) + " ";
        }
      }
    }
  }
  return hands;
}

void expect_four_card_totals(const std::string& method) {
  const std::string switches[] = {"", "--no-fractions", "--left-to-right", "--subset",
                                  "'--ops=+-*'"};
  const std::pair<int, std::array<int, 5>> decks[] = {{9, {404, 397, 365, 423, 368}},
                                                      {10, {566, 556, 515, 604, 505}},
                                                      {13, {1362, 1346, 1232, 1564, 1163}}};
  for (const auto& [highest, totals] : decks) {
    for (std::size_t index = 0; index < totals.size(); ++index) {
      const std::string command = "make24 judge --method " + method + " " + switches[index];
      EXPECT_EQ(shell(command + " | grep -c true", hands_of_four(highest)).out,
                std::to_string(totals[index]) + "\n")
          << command << " on 1.." << highest;
    }
  }
}

TEST(KnownValues, FourCardsByAuto) { expect_four_card_totals("auto"); }
TEST(KnownValues, FourCardsByEnumerate) { expect_four_card_totals("enumerate"); }
TEST(KnownValues, FourCardsByRecursive) { expect_four_card_totals("recursive"); }

TEST(KnownValues, Censuses) {
  const std::pair<std::string, std::string> cases[] = {
      {"", R"("hands":1820,"puzzles":1820,"solvable":1362,"perfect":1362)"},
      {"--cards 5", R"("hands":6188,"puzzles":6188,"solvable":6104)"},
      {"--cards 5 --no-fractions", R"("solvable":6100)"},
      {"--cards 6", R"("hands":18564,"puzzles":18564,"solvable":18554)"},
      {"--cards 6 --no-fractions", R"("solvable":18553)"},
      {"--deck countdown --rules countdown --target 100..999",
       R"({"hands":13243,"puzzles":11918700,"solvable":10871986,"perfect":1226})"}};
  for (const auto& [options, totals] : cases) {
    EXPECT_PRED2(has, shell("make24 census --json " + options).out, totals);
  }
}

TEST(KnownValues, Countdown) {
  EXPECT_EQ(
      shell("make24 census --deck countdown --rules countdown -t 100..999 --list | grep '\t0$'")
          .out,
      "1 1 2 2 3 3\t0\n");
  EXPECT_EQ(shell("make24 --rules countdown 3 6 25 50 75 100 = 952").status, 0);
  const auto missed = shell("make24 --rules countdown 3 6 25 50 75 100 = 962 --json");
  EXPECT_EQ(missed.status, 1);
  EXPECT_PRED2(has, missed.out, R"("solvable":false,"expression":null,"nearest":{"value":961,)");
}

TEST(KnownValues, PrimesCannotMakeThese) {
  for (const std::string puzzle :
       {"2 3 5 7 11 13 = 9973", "2 3 5 7 11 13 17 = 99991", "2 3 5 7 11 13 17 19 = 999983"}) {
    EXPECT_EQ(shell("make24 " + puzzle).out, "no solution\n") << puzzle;
  }
}

TEST(KnownValues, SequencesOfOneToN) {
  const std::int64_t smallest_missing[] = {2, 4, 10, 29, 76, 284, 1413};        // OEIS A060315
  const std::size_t countdown_values[] = {1, 3, 9, 31, 121, 542, 2868, 16329};  // OEIS A071603
  std::vector<Number> cards;
  for (std::size_t index = 0; index < 8; ++index) {
    cards.emplace_back(std::ssize(cards) + 1);
    EXPECT_EQ(TargetSet(cards, {1, 400'000}, Rules::named("countdown")).reachable().size(),
              countdown_values[index]);
    if (index == 7) break;
    EXPECT_EQ(TargetSet(cards, {1, 1500}, {.subset = true}).unreachable().at(0),
              smallest_missing[index]);
  }
}

TEST(KnownValues, HandsThatTrapSimpleSolvers) {
  for (const Method method : {Method::automatic, Method::enumerate, Method::recursive}) {
    for (const char* hand : {"1 1 2 7", "5 5 5 5", "3 3 8 8", "5 11 11 11 13"}) {
      EXPECT_TRUE(solvable(Puzzle::parse(hand), {}, method)) << hand;
    }
    EXPECT_FALSE(solvable(Puzzle::parse("2 2 2 6"), {}, method));
  }
}

}  // namespace
}  // namespace make24::known_values_test
