#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "generate.hpp"
#include "make24/solve.hpp"

namespace make24::testing::next_steps_test {
namespace {

std::vector<std::string> lines_of(const Puzzle& puzzle) {
  std::vector<std::string> lines;
  for (const NextStep& next : next_steps(puzzle)) {
    std::string line = next.step.to_string() + " |";
    for (const Number& number : next.left) line += ' ' + number.to_string();
    lines.push_back(line + (next.reachable ? " yes" : ""));
  }
  return lines;
}

using Lines = std::vector<std::string>;

TEST(NextSteps, ListEachDifferentStepOnce) {
  EXPECT_EQ(lines_of({{4, 6}}), (Lines{"4 + 6 = 10 | 10", "4 - 6 = -2 | -2", "4 * 6 = 24 | 24 yes",
                                       "4 / 6 = 2/3 | 2/3", "6 - 4 = 2 | 2", "6 / 4 = 3/2 | 3/2"}));
  EXPECT_EQ(lines_of({{2, 2, 2}, 8, {.ops = Ops::parse("*-")}}),
            (Lines{"2 - 2 = 0 | 2 0", "2 * 2 = 4 | 2 4 yes"}));
  EXPECT_EQ(lines_of({{1, 4}, 24, {.ops = Ops::parse("*"), .factorials = true}}),
            (Lines{"1 * 4 = 4 | 4 yes", "4! = 24 | 1 24 yes"}));
  EXPECT_EQ(lines_of({{24}}), Lines{});
}

TEST(NextSteps, KeepTheOrderAndLoseWhatTheyJumpOver) {
  Puzzle puzzle{{1, 2, 3}, 4, {.ops = Ops::parse("+"), .keep_order = true}};
  EXPECT_EQ(lines_of(puzzle), (Lines{"1 + 2 = 3 | 3 3", "2 + 3 = 5 | 1 5"}));
  EXPECT_EQ(lines_of({{1, 1, 1}, 1, {.ops = Ops::parse("+*"), .keep_order = true}}),
            (Lines{"1 + 1 = 2 | 2 1", "1 * 1 = 1 | 1 1 yes", "1 + 1 = 2 | 1 2"}));
  puzzle.rules.subset = true;
  EXPECT_EQ(lines_of(puzzle), (Lines{"1 + 2 = 3 | 3 3", "1 + 3 = 4 | 4 yes", "2 + 3 = 5 | 1 5"}));
}

TEST(NextSteps, RefuseRulesThatRememberHowANumberCameToBe) {
  for (const auto rule :
       {&Rules::left_to_right, &Rules::join, &Rules::decimal_point, &Rules::recurring,
        &Rules::must_calculate, &Rules::repeat, &Rules::roots}) {
    Puzzle puzzle{{1, 2, 3}};
    puzzle.rules.*rule = true;
    EXPECT_THROW(next_steps(puzzle), InputError);
  }
  EXPECT_THROW(next_steps({{1, 2, 3}, 24, {.brackets = false}}), InputError);
}

using Position = std::multiset<Number>;

// By trying every ordered pair with every operator.
std::set<Position> plain_positions(const Puzzle& puzzle) {
  std::set<Position> positions;
  for (std::size_t left = 0; left < puzzle.numbers.size(); ++left) {
    for (std::size_t right = 0; right < puzzle.numbers.size(); ++right) {
      for (const Op op : all_ops) {
        const auto result = apply(puzzle.rules, puzzle.numbers[left], op, puzzle.numbers[right]);
        if (left == right || !result) continue;
        Position position(puzzle.numbers.begin(), puzzle.numbers.end());
        position.erase(position.find(puzzle.numbers[left]));
        position.erase(position.find(puzzle.numbers[right]));
        position.insert(*result);
        positions.insert(position);
      }
    }
  }
  return positions;
}

TEST(NextSteps, AgreeWithThePlainMethods) {
  Generator random(24);
  int solvable_hands = 0;
  for (int round = 0; round < rounds(300); ++round) {
    Puzzle puzzle{.rules = random.rules()};
    puzzle.rules.left_to_right = false;
    for (auto count = random.between(2, 4); count > 0; --count)
      puzzle.numbers.emplace_back(random.between(-1, 6));
    puzzle.target = random.expression(puzzle.numbers).value();
    std::set<Position> positions;
    std::set<std::string> texts;
    bool has_way = false;
    for (const NextStep& next : next_steps(puzzle)) {
      const Puzzle rest{next.left, puzzle.target, puzzle.rules};
      ASSERT_EQ(next.reachable, solvable(rest, {}, Method::recursive));
      ASSERT_TRUE(texts.insert(next.step.to_string()).second || puzzle.rules.keep_order);
      positions.emplace(next.left.begin(), next.left.end());
      has_way = has_way || next.reachable;
    }
    if (!puzzle.rules.keep_order) {
      ASSERT_EQ(positions, plain_positions(puzzle));
    }
    const bool is_card =
        std::count(puzzle.numbers.begin(), puzzle.numbers.end(), puzzle.target) > 0;
    if (puzzle.rules.subset && is_card) continue;  // It needs no step.
    ASSERT_EQ(has_way, solvable(puzzle, {}, Method::recursive));
    solvable_hands += has_way ? 1 : 0;
  }
  EXPECT_GT(solvable_hands, 50);
}

}  // namespace
}  // namespace make24::testing::next_steps_test
