#include "search/wider/writing.hpp"

#include <algorithm>
#include <vector>

namespace make24::wider {
namespace {

struct Term {
  WayPtr way;
  bool is_added;
};

bool is_sum(const Way& way) { return way.right && is_additive(way.op); }

void collect_terms(const WayPtr& way, bool is_added, std::vector<Term>& terms) {
  if (!is_sum(*way)) return terms.push_back({way, is_added});
  collect_terms(way->left, is_added, terms);
  collect_terms(way->right, is_added == (way->op == Op::add), terms);
}

// People write `44 + 4 - sqrt(4)`: what is added before what is taken away, and larger terms first.
// The sum stays as it is if that would break a rule or add a blemish.
WayPtr in_order(const WayPtr& sum, const Rules& rules) {
  std::vector<Term> terms;
  collect_terms(sum, true, terms);
  std::stable_sort(terms.begin(), terms.end(), [](const Term& one, const Term& other) {
    return one.is_added != other.is_added ? one.is_added : one.way->value > other.way->value;
  });
  WayPtr total = terms.front().way;
  for (const Term& term : std::span(terms).subspan(1)) {
    const Op op = term.is_added ? Op::add : Op::subtract;
    const Number result = calculate(total->value, op, term.way->value);
    if (!allows(rules, op) || !is_legal(rules, result)) return sum;
    total = step_to(*sum->part, result, op, total, term.way);
  }
  return total->cost <= sum->cost ? total : sum;
}

WayPtr with_sums_in_order(const WayPtr& way, const Rules& rules) {
  if (!way->left) return way;
  const WayPtr left = with_sums_in_order(way->left, rules);
  const WayPtr right = way->right ? with_sums_in_order(way->right, rules) : nullptr;
  const WayPtr step = step_to(*way->part, way->value, way->op, left, right);
  return is_sum(*step) ? in_order(step, rules) : step;
}

Plan::Slot write(const Way& way, const Cards& cards, Mask& taken, Plan& plan) {
  if (way.numeral) return cards.write(*way.numeral, taken, plan);
  const Plan::Slot left = write(*way.left, cards, taken, plan);
  if (!way.right) return plan.add(way.op, left);
  const Plan::Slot right = write(*way.right, cards, taken, plan);
  return plan.add(left, way.op, right);
}

}  // namespace

Plan plan_of(const WayPtr& way, const Cards& cards, const Rules& rules) {
  const WayPtr ordered = may_turn_operands(rules) ? with_sums_in_order(way, rules) : way;
  Plan plan;
  Mask taken = 0;
  const Plan::Slot root = write(*ordered, cards, taken, plan);
  return root < max_numbers ? Plan(root) : plan;
}

}  // namespace make24::wider
