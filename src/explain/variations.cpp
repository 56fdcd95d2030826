#include "explain/variations.hpp"

#include <algorithm>
#include <cassert>

namespace make24::explain {
namespace {

using Node = Expression::Node;

struct Variations {
  const Puzzle& puzzle;
  const std::vector<Node>& nodes;
  std::size_t width;
  const SmallLister& list_small;
  const std::function<bool(const Plan&)>& visit;
  int top = 0;  // Of the window.

  // Opens the steps among `operands`, from `from` on, in every way that leaves `width` operands.
  bool each_window(const std::vector<int>& operands, std::size_t from) const {
    if (operands.size() == width) return each_filling(operands);
    for (std::size_t place = from; place < operands.size(); ++place) {
      const Node& opened = nodes[operands[place]];
      if (opened.is_leaf()) continue;
      std::vector<int> wider = operands;
      wider[place] = opened.right;
      wider.insert(wider.begin() + static_cast<std::ptrdiff_t>(place), opened.left);
      if (each_window(wider, place)) return true;
    }
    return false;
  }

  bool each_filling(const std::vector<int>& operands) const {
    Puzzle small{{}, nodes[top].value, puzzle.rules};
    small.rules.subset = false;
    small.rules.fewest = false;
    // Left to right, a running result must stay in front.
    if (puzzle.rules.left_to_right && !nodes[operands[0]].is_leaf()) small.rules.keep_order = true;
    for (const int operand : operands) small.numbers.push_back(nodes[operand].value);
    for (const Expression& filling : list_small(small)) {
      Plan plan;
      copy(static_cast<int>(nodes.size()) - 1, filling, operands, plan);
      if (visit(plan)) return true;
    }
    return false;
  }

  // Copies a subtree into the plan, with `filling` in place of the window.
  Plan::Slot copy(int position, const Expression& filling, const std::vector<int>& operands,
                  Plan& plan) const {
    const Node& node = nodes[position];
    if (position == top) {
      std::vector<int> unused = operands;
      return fill(filling, filling.nodes().back(), unused, plan);
    }
    if (node.is_leaf()) {
      // A plan is only written out, so any equal card will do.
      const std::vector<Number>& cards = puzzle.numbers;
      return static_cast<Plan::Slot>(std::find(cards.begin(), cards.end(), node.value) -
                                     cards.begin());
    }
    const Plan::Slot left = copy(node.left, filling, operands, plan);
    const Plan::Slot right = copy(node.right, filling, operands, plan);
    return plan.add(left, node.op, right);
  }

  Plan::Slot fill(const Expression& filling, const Node& node, std::vector<int>& unused,
                  Plan& plan) const {
    if (node.is_leaf()) {
      const auto is_equal = [&](int operand) { return nodes[operand].value == node.value; };
      const auto match = std::find_if(unused.begin(), unused.end(), is_equal);
      assert(match != unused.end());
      const int operand = *match;
      unused.erase(match);
      return copy(operand, filling, {}, plan);
    }
    const Plan::Slot left = fill(filling, filling.nodes()[node.left], unused, plan);
    const Plan::Slot right = fill(filling, filling.nodes()[node.right], unused, plan);
    return plan.add(left, node.op, right);
  }
};

}  // namespace

bool each_variation(const Puzzle& puzzle, const Expression& solution, std::size_t width,
                    const SmallLister& list_small, const std::function<bool(const Plan&)>& visit) {
  assert(width >= 2);
  Variations variations{puzzle, solution.nodes(), width, list_small, visit};
  for (variations.top = 0; variations.top < std::ssize(solution.nodes()); ++variations.top) {
    if (variations.each_window({variations.top}, 0)) return true;
  }
  return false;
}

}  // namespace make24::explain
