#include "core/regroup.hpp"

#include <algorithm>
#include <cassert>
#include <utility>
#include <vector>

#include "core/arithmetic.hpp"

namespace make24 {
namespace {

class Regrouper {
 public:
  Regrouper(const Expression& solution, const Puzzle& puzzle)
      : solution_(solution), nodes_(solution.nodes()), puzzle_(puzzle) {}

  Expression straight() const { return if_legal(straight(nodes_.back())); }

  Expression largest_apart() const {
    std::vector<Term> rest;
    collect(nodes_.back(), false, rest);
    const auto size_of = [](const Term& term) {
      return term.is_card() ? Number(-1) : magnitude(term.part.value());
    };
    const auto place = std::max_element(rest.begin(), rest.end(), [&](auto& one, auto& other) {
      return size_of(one) < size_of(other);
    });
    const Term largest = std::move(*place);
    rest.erase(place);
    if (largest.is_subtracted) return if_legal({sum_of(rest), Op::subtract, largest.part});

    const auto is_subtracted = [](const Term& term) { return term.is_subtracted; };
    const bool overshoots = largest.part.value() > solution_.value();
    const bool subtracts = overshoots ? std::any_of(rest.begin(), rest.end(), is_subtracted)
                                      : std::all_of(rest.begin(), rest.end(), is_subtracted);
    if (!subtracts) return if_legal({largest.part, Op::add, sum_of(rest)});
    for (Term& term : rest) term.is_subtracted = !term.is_subtracted;
    return if_legal({largest.part, Op::subtract, sum_of(rest)});
  }

 private:
  using Node = Expression::Node;
  struct Term {
    Expression part;
    bool is_subtracted;

    bool is_card() const { return part.nodes().size() == 1; }
  };

  Expression straight(const Node& node) const {
    if (node.is_leaf()) return Expression(node.value);
    if (!is_additive(node.op)) {
      return {straight(nodes_[node.left]), node.op, straight(nodes_[node.right])};
    }
    std::vector<Term> terms;
    collect(node, false, terms);
    return sum_of(std::move(terms));
  }

  void collect(const Node& node, bool is_subtracted, std::vector<Term>& terms) const {
    if (node.is_leaf() || !is_additive(node.op)) {
      return terms.push_back({straight(node), is_subtracted});
    }
    collect(nodes_[node.left], is_subtracted, terms);
    collect(nodes_[node.right], is_subtracted != (node.op == Op::subtract), terms);
  }

  Expression sum_of(std::vector<Term> terms) const {
    const std::vector<Number>& hand = puzzle_.numbers;
    const auto rank_of = [&](const Term& term) {
      const auto place = std::find(hand.begin(), hand.end(), term.part.value()) - hand.begin();
      return std::pair(term.is_subtracted, term.is_card() ? place : -1);
    };
    std::stable_sort(terms.begin(), terms.end(), [&](const Term& one, const Term& other) {
      return rank_of(one) < rank_of(other);
    });
    assert(!terms.front().is_subtracted);
    Expression sum = terms.front().part;
    for (auto term = terms.begin() + 1; term != terms.end(); ++term) {
      sum = Expression(std::move(sum), term->is_subtracted ? Op::subtract : Op::add, term->part);
    }
    return sum;
  }

  Expression if_legal(const Expression& form) const {
    for (const Step& step : form.steps()) {
      if (violation(puzzle_.rules, step.left, step.op, step.right)) return solution_;
    }
    return form;
  }

  const Expression& solution_;
  const std::vector<Node>& nodes_;
  const Puzzle& puzzle_;
};

}  // namespace

bool may_regroup(const Rules& rules) {
  return !rules.keep_order && !rules.left_to_right && !has_extras(rules);
}

Expression with_straight_sums(const Expression& solution, const Puzzle& puzzle) {
  return may_regroup(puzzle.rules) ? Regrouper(solution, puzzle).straight() : solution;
}

Expression with_largest_term_apart(const Expression& solution, const Puzzle& puzzle) {
  return may_regroup(puzzle.rules) ? Regrouper(solution, puzzle).largest_apart() : solution;
}

}  // namespace make24
