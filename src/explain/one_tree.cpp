// The model's score for a single solution. A number written with several cards counts as one card.

#include <algorithm>
#include <cassert>
#include <vector>

#include "explain/easiest.hpp"
#include "explain/model.hpp"

namespace make24::explain {
namespace {

using Node = Expression::Node;

bool is_number(const Node& node) { return node.is_leaf() || !is_step(node.op); }

void collect_numbers(const std::vector<Node>& nodes, const Node& node,
                     std::vector<Number>& numbers) {
  if (is_number(node)) return numbers.push_back(node.value);
  collect_numbers(nodes, nodes[node.left], numbers);
  if (node.right >= 0) collect_numbers(nodes, nodes[node.right], numbers);
}

// Meets the numbers in the order of collect_numbers().
struct Costing {
  const std::vector<Node>& nodes;
  const Model& model;
  Mask all;
  unsigned numbers_met = 0;
  double cost = 0;

  Piece add(const Node& node) {
    const Amount value = amount_of(node.value);
    if (is_number(node)) {
      ++numbers_met;
      return {1U << (numbers_met - 1), value};
    }
    const Piece left = add(nodes[node.left]);
    if (node.right < 0) return {left.cards, value};
    const Piece right = add(nodes[node.right]);
    const Mask cards = left.cards | right.cards;
    const Op op = node.op == Op::power ? Op::multiply : node.op;
    cost += model.step_cost(left, op, right, value, all ^ cards);
    return {cards, value};
  }
};

}  // namespace

double score_of(const Expression& solution, const Puzzle& puzzle) {
  const std::vector<Node>& nodes = solution.nodes();
  std::vector<Number> spare = puzzle.numbers;
  double extras = 0;
  for (const Node& node : nodes) {
    if (node.is_leaf()) {
      const auto card = std::find(spare.begin(), spare.end(), node.value);
      assert(card != spare.end());
      spare.erase(card);
    } else if (!is_classic(node.op)) {
      extras += Model::score_of_extra(node.op);
    }
  }
  Puzzle seen{{}, puzzle.target, puzzle.rules};
  collect_numbers(nodes, nodes.back(), seen.numbers);
  const int used = static_cast<int>(seen.numbers.size());
  seen.numbers.insert(seen.numbers.end(), spare.begin(), spare.end());

  const Model model(seen);
  Costing costing{nodes, model, (1U << used) - 1};
  costing.add(nodes.back());
  return model.score(used, costing.cost, 0) + extras;
}

}  // namespace make24::explain
