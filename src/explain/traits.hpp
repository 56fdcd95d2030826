// What can be seen in a solution, and the rules that go with it.
#pragma once

#include <algorithm>

#include "core/arithmetic.hpp"
#include "make24/expression.hpp"

namespace make24::explain {

// Whether test(node) holds for any step.
template <class Test>
bool any_step(const Expression& solution, const Test& test) {
  return std::any_of(solution.nodes().begin(), solution.nodes().end(), [&](const auto& node) {
    return !node.is_leaf() && is_step(node.op) && test(node);
  });
}

inline bool has_fraction(const Expression& solution) {
  return any_step(solution, [](const auto& step) { return !step.value.is_whole(); });
}

inline bool has_irrational(const Expression& solution) {
  return any_step(solution, [](const auto& step) { return !step.value.is_rational(); });
}

inline bool has_negative(const Expression& solution) {
  return any_step(solution, [](const auto& step) { return step.value.sign() < 0; });
}

inline bool uses(const Expression& solution, Op op) {
  return std::any_of(solution.nodes().begin(), solution.nodes().end(),
                     [&](const auto& node) { return !node.is_leaf() && node.op == op; });
}

inline bool uses_extras(const Expression& solution) {
  return std::any_of(solution.nodes().begin(), solution.nodes().end(),
                     [](const auto& node) { return !node.is_leaf() && !is_classic(node.op); });
}

inline int cards_used(const Expression& solution) {
  return static_cast<int>(std::count_if(solution.nodes().begin(), solution.nodes().end(),
                                        [](const auto& node) { return node.is_leaf(); }));
}

inline bool needs_brackets(const Expression& solution) {
  const auto precedence = [&](int position) {
    if (position < 0 || solution.nodes()[position].is_leaf()) return Precedence::number;
    return operator_of(solution.nodes()[position].op).precedence;
  };
  return any_step(solution, [&](const auto& step) {
    return !needs_no_brackets(precedence(step.left), step.op, precedence(step.right));
  });
}

// Whether a solution that was found without_extras() has the shape that the rules ask for.
inline bool has_legal_shape(const Expression& solution, const Rules& rules) {
  if (rules.must_calculate && !has_calculation(solution)) return false;
  return rules.brackets || !needs_brackets(solution);
}

// With the four operators alone, in any shape. The bound on values stays.
inline Rules without_extras(Rules rules) {
  rules.max_value = search_bound(rules);
  for (const Operator& row : operators) {
    if (!is_classic(row.op)) rules.*row.allowed_by = false;
  }
  rules.brackets = true;
  rules.must_calculate = false;
  return rules;
}

}  // namespace make24::explain
