#pragma once

#include "core/operators.hpp"
#include "core/plan.hpp"

namespace make24::explain {

// A node among many expressions that share their subtrees in one list.
struct Fork {
  static constexpr unsigned none = ~0U;

  unsigned left = 0;  // A position in the list; in a leaf, the position of the card.
  Op op = Op::add;
  unsigned right = none;  // Means nothing if `op` is unary, but is not `none`.

  bool is_leaf() const { return right == none; }
};

// Each item of the list has a Fork called `fork`.
template <class List>
Plan::Slot add_steps(const List& list, const Fork& root, Plan& plan) {
  if (root.is_leaf()) return static_cast<Plan::Slot>(root.left);
  const Plan::Slot left = add_steps(list, list[root.left].fork, plan);
  if (operator_of(root.op).arity == 1) return plan.add(root.op, left);
  const Plan::Slot right = add_steps(list, list[root.right].fork, plan);
  return plan.add(left, root.op, right);
}

template <class List>
Plan plan_of(const List& list, const Fork& root) {
  Plan plan(static_cast<Plan::Slot>(root.left));
  add_steps(list, root, plan);
  return plan;
}

}  // namespace make24::explain
