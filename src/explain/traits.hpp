// What can be seen in a solution, and the rules that go with it.
#pragma once

#include <algorithm>

#include "core/arithmetic.hpp"
#include "make24/explain.hpp"

namespace make24::explain {

// Counting makes far less code than std::any_of, which is unrolled, and solutions are short.
template <class Test>
int count_nodes(const Expression& solution, const Test& test) {
  return static_cast<int>(std::count_if(solution.nodes().begin(), solution.nodes().end(), test));
}

// Whether test(node) holds for any step.
template <class Test>
bool any_step(const Expression& solution, const Test& test) {
  const auto holds = [&](auto& node) { return !node.is_leaf() && is_step(node.op) && test(node); };
  return count_nodes(solution, holds) > 0;
}

inline bool has_fraction(const Expression& solution) {
  return any_step(solution, [](const auto& step) { return !step.value.is_whole(); });
}

inline bool has_irrational(const Expression& solution) {
  return any_step(solution, [](const auto& step) { return !step.value.is_rational(); });
}

inline bool uses(const Expression& solution, Op op) {
  return count_nodes(solution, [&](auto& node) { return !node.is_leaf() && node.op == op; }) > 0;
}

inline bool uses_extras(const Expression& solution) {
  const auto is_extra = [](auto& node) { return !node.is_leaf() && !is_classic(node.op); };
  return count_nodes(solution, is_extra) > 0;
}

inline int cards_used(const Expression& solution) {
  return count_nodes(solution, [](auto& node) { return node.is_leaf(); });
}

// With the four operators alone, and no restrictions. The bound on values stays.
inline Rules without_extras(const Rules& rules) {
  return {.ops = rules.ops,
          .fractions = rules.fractions,
          .negatives = rules.negatives,
          .subset = rules.subset,
          .keep_order = rules.keep_order,
          .left_to_right = rules.left_to_right,
          .flat = rules.flat,
          .fewest = rules.fewest,
          .repeat = rules.repeat,
          .max_value = search_bound(rules)};
}

// The strategies of the extras are the last, in the order of Op.
constexpr Strategy::Code code_of_extra(Op op) {
  const int place = static_cast<int>(op) - static_cast<int>(Op::power);
  return static_cast<Strategy::Code>(static_cast<int>(Strategy::Code::use_power) + place);
}

}  // namespace make24::explain
