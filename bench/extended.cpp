// Times the wider rules against their goals, in process and on one thread, and checks each result:
//
//   bench-extended

#include <cstdio>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "make24/solve.hpp"
#include "unit.hpp"

namespace {

using namespace make24;

std::vector<Number> one_to(int last) {
  std::vector<Number> cards;
  for (int card = 1; card <= last; ++card) cards.emplace_back(card);
  return cards;
}

std::int64_t missing_in_order(bool unary_minus) {
  const Rules rules{.keep_order = true, .powers = true, .unary_minus = unary_minus, .join = true};
  return std::ssize(TargetSet(one_to(9), {0, 11111}, rules).unreachable());
}

std::int64_t count_solved(const std::vector<std::vector<Number>>& hands, const Rules& rules) {
  std::int64_t solved = 0;
  for (const std::vector<Number>& hand : hands) solved += solve({hand, 24, rules}).has_value();
  return solved;
}

// The fewest copies that make the target, added up over the digits from 1.
std::int64_t tchisla_score(std::int64_t target, int last_digit) {
  std::int64_t cards = 0;
  for (int digit = 1; digit <= last_digit; ++digit) {
    const Expression best = solve({{digit}, target, Rules::named("tchisla")}).value();
    for (const Expression::Node& node : best.nodes()) cards += node.is_leaf();
  }
  return cards;
}

std::int64_t tchisla_table(int digit) {
  return TargetSet({digit}, {1, 2000}, Rules::named("tchisla"), {.expressions = true},
                   {.seconds = 600})
      .count();
}

template <class Work>
void row(const char* name, const char* goal, std::int64_t expected, double unit, const Work& work) {
  std::int64_t result = 0;
  const double seconds = cpu_seconds(2, [&] { result = work(); });
  if (result != expected)
    throw std::runtime_error(name + std::string(" gave ") + std::to_string(result));
  std::printf("| %s | %.3f | %.2f | %s |\n", name, seconds, seconds / unit, goal);
  std::fflush(stdout);
}

}  // namespace

int main() try {
  std::vector<std::vector<Number>> hands;
  census(Deck::parse("1..13", 4), {}, {}, {},
         [&](const CensusRow& hand) { hands.push_back(hand.numbers); });
  const double unit = seconds_of_unit();
  std::printf("one unit: %.3f s\n\n| Work | CPU seconds | Units | Goal |\n|---|---|---|---|\n",
              unit);
  row("1 to 9 in order, --join --powers, 0..11111", "3", 7, unit,
      [] { return missing_in_order(false); });
  row("The same with --unary-minus", "15", 1, unit, [] { return missing_in_order(true); });
  row("Solving the 1,820 hands with --factorials", "1", 1769, unit,
      [&] { return count_solved(hands, {.factorials = true}); });
  row("The first gap of 1..7, --subset --powers", "40", 9434, unit,
      [] { return first_gap(one_to(7), 1, {.subset = true, .powers = true}); });
  row("Tchisla: 2016, with each of 1 to 9", "", 48, unit, [] { return tchisla_score(2016, 9); });
  row("Tchisla: 4567, with each of 1 to 4", "", 34, unit, [] { return tchisla_score(4567, 4); });
  for (const int digit : {4, 7}) {
    const std::string name = "Tchisla: 1..2000, with " + std::to_string(digit);
    row(name.c_str(), "100", 2000, unit, [&] { return tchisla_table(digit); });
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
