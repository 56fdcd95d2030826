// The wider rules: the plain methods against each other, and the engine against them.

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "audit.hpp"
#include "generate.hpp"
#include "model/arithmetic.hpp"
#include "search/plain/reference.hpp"

namespace make24 {
namespace {

using testing::Audit;
using testing::describe;
using testing::Generator;
using testing::rounds;

const Budget ample{.seconds = 600};

// The first plan for each value that a plain method makes.
std::map<Number, Plan> plans_by(decltype(&recurse) method, const Puzzle& puzzle) {
  Meter meter(ample);
  std::map<Number, Plan> plans;
  method(puzzle.numbers, puzzle.rules, meter, [&](const Number& value, const Plan& plan) {
    plans.try_emplace(value, plan);
    return false;
  });
  return plans;
}

template <class Mapped>
std::set<Number> keys(const std::map<Number, Mapped>& map) {
  std::set<Number> found;
  for (const auto& entry : map) found.insert(entry.first);
  return found;
}

Puzzle wider_puzzle(Generator& random, std::int64_t count) {
  Puzzle puzzle{.rules = random.wider_rules()};
  const bool digits = random.one_in(2);
  for (std::int64_t card = 0; card < count; ++card) {
    if (card > 0 && random.one_in(4)) {
      puzzle.numbers.push_back(puzzle.numbers[random.between(0, card - 1)]);
    } else {
      puzzle.numbers.push_back(digits ? random.between(0, 9) : random.number());
    }
  }
  return puzzle;
}

TEST(WiderPlain, MethodsAgreeAndPrintLegalSolutions) {
  Generator random(1);
  for (int round = 0; round < rounds(150); ++round) {
    Puzzle puzzle = wider_puzzle(random, random.between(1, 3));
    const std::map<Number, Plan> plans = plans_by(recurse, puzzle);
    const std::map<Number, Plan> others = plans_by(enumerate, puzzle);
    ASSERT_EQ(keys(plans), keys(others)) << describe(puzzle);
    for (const auto& [value, plan] : round % 2 == 0 ? plans : others) {
      puzzle.target = value;
      const std::string text = plan.express(puzzle.numbers, puzzle.rules).to_string();
      ASSERT_EQ(Audit::fault(text, puzzle), "") << describe(puzzle) << ": " << text;
    }
  }
}

}  // namespace
}  // namespace make24
