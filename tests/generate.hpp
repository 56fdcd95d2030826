// Seeded random puzzles for property tests. The same on every platform.
#pragma once

#include <cstdlib>
#include <random>
#include <string>

#include "make24/expression.hpp"
#include "make24/puzzle.hpp"

namespace make24::testing {

// MAKE24_EFFORT=50 runs each property on fifty times the cases.
inline int rounds(int usual) {
  const char* effort = std::getenv("MAKE24_EFFORT");
  return usual * (effort == nullptr ? 1 : std::stoi(effort));
}

class Generator {
 public:
  explicit Generator(std::uint64_t seed) : engine_(seed) {}

  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(engine_() % static_cast<std::uint64_t>(high - low + 1));
  }
  bool one_in(int chances) { return between(1, chances) == 1; }

  // Mostly small, and now and then zero, negative, fractional or of up to 18 digits.
  Number number() {
    constexpr std::int64_t huge = 999'999'999'999'999'999;
    switch (between(0, 15)) {
      case 0:
        return 0;
      case 1:
        return between(-9, -1);
      case 2: {
        const std::int64_t numerator = between(-5, 9);
        return {numerator, between(2, 4)};
      }
      case 3: {
        const std::int64_t numerator = between(-huge, huge);
        return {numerator, one_in(3) ? between(1, huge) : 1};
      }
      default:
        return between(1, 9);
    }
  }

  Rules rules() {
    Rules rules;
    if (one_in(3)) {
      const std::int64_t chosen = between(1, 15);
      std::string symbols;
      for (const Op op : all_ops) {
        if ((chosen >> static_cast<int>(op) & 1) != 0) symbols += symbol(op);
      }
      rules.ops = Ops::parse(symbols);
    }
    rules.fractions = !one_in(3);
    rules.negatives = !one_in(3);
    rules.subset = one_in(4);
    rules.keep_order = one_in(5);
    rules.left_to_right = one_in(5);
    return rules;
  }

  // Any of the rules above, with at least one that only the extended engine serves.
  Rules wider_rules() {
    Rules wider = rules();
    constexpr bool Rules::*extras[] = {&Rules::powers, &Rules::factorials,
                                       &Rules::roots,  &Rules::unary_minus,
                                       &Rules::join,   &Rules::decimal_point};
    bool any = false;
    while (!any) {
      for (const auto extra : extras) {
        wider.*extra = one_in(3);
        any = any || wider.*extra;
      }
      wider.brackets = wider.left_to_right || !one_in(5);
      if (one_in(3)) wider.max_value = between(1, one_in(2) ? 30 : 1000);
      any = any || !wider.brackets || wider.max_value;
    }
    wider.flat = wider.left_to_right && one_in(2);
    wider.fewest = one_in(8);
    wider.rational = one_in(3);
    wider.double_factorials = one_in(6);
    wider.recurring = one_in(6);
    wider.must_calculate = one_in(6);
    return wider;
  }

  // A random tree that uses all the numbers, legal under the classic rules.
  Expression expression(const std::vector<Number>& numbers) {
    std::vector<Expression> parts(numbers.begin(), numbers.end());
    while (parts.size() > 1) {
      std::swap(parts[between(0, std::ssize(parts) - 1)], parts.back());
      const Expression right = parts.back();
      parts.pop_back();
      Expression& left = parts[between(0, std::ssize(parts) - 1)];
      left = Expression(left, all_ops[between(0, right.value().sign() == 0 ? 2 : 3)], right);
    }
    return parts[0];
  }

  // Any rules, and a target that is often within reach.
  Puzzle puzzle(int count) {
    Puzzle puzzle{.rules = rules()};
    const bool plain = one_in(2);
    for (int i = 0; i < count; ++i) puzzle.numbers.push_back(plain ? between(0, 13) : number());
    puzzle.target = one_in(4) ? number() : expression(puzzle.numbers).value();
    if (puzzle.target.to_string().size() > max_digits) puzzle.target = number();
    return puzzle;
  }

 private:
  std::mt19937_64 engine_;
};

inline std::string describe(const Puzzle& puzzle) {
  const Rules& rules = puzzle.rules;
  std::string text;
  for (const Number& number : puzzle.numbers) text += number.to_string() + " ";
  text += "--target=" + puzzle.target.to_string() + " --ops=" + rules.ops.to_string();
  for (const RuleSwitch& row : rule_switches()) {
    if (rules.*row.member != Rules().*row.member) text += " --" + std::string(row.flag);
  }
  if (rules.max_value) text += " --max-value=" + std::to_string(*rules.max_value);
  return text;
}

}  // namespace make24::testing
