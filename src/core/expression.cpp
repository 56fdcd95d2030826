#include "make24/expression.hpp"

#include <algorithm>

#include "core/arithmetic.hpp"
#include "core/digits.hpp"

namespace make24 {
namespace {

// Such as `.4` or `sqrt(44)`. Empty where the value shows all: for a card, or the result of a step.
std::string written_form(const std::vector<Expression::Node>& nodes, const Expression::Node& node) {
  if (node.is_leaf() || is_shown_as_step(node)) return {};
  if (!is_step(node.op)) return digits_of(nodes, node).value_or(Digits()).text();
  const std::string inner = written_form(nodes, nodes[node.left]);
  return inner.empty() ? inner : "sqrt(" + inner + ")";
}

}  // namespace

Expression::Expression(const Number& number) : nodes_{Node{number}} {}

Expression::Expression(Expression left, Op op, const Expression& right)
    : nodes_(std::move(left.nodes_)), flat_(left.flat_) {
  const int offset = static_cast<int>(nodes_.size());
  nodes_.reserve(nodes_.size() + right.nodes_.size() + 1);
  for (Node node : right.nodes_) {
    if (node.left >= 0) node.left += offset;
    if (node.right >= 0) node.right += offset;
    nodes_.push_back(std::move(node));
  }
  append_operation(nodes_, offset - 1, op, static_cast<int>(nodes_.size()) - 1);
}

Expression::Expression(Op op, Expression operand)
    : nodes_(std::move(operand.nodes_)), flat_(operand.flat_) {
  append_operation(nodes_, static_cast<int>(nodes_.size()) - 1, op, -1);
}

std::vector<Step> Expression::steps() const {
  std::vector<Step> steps;
  steps.reserve(nodes_.size() / 2);
  for (const Node& node : nodes_) {
    if (!is_shown_as_step(node)) continue;
    Step& step = steps.emplace_back();
    step.op = node.op;
    step.result = node.value;
    step.left = nodes_[node.left].value;
    step.left_digits = written_form(nodes_, nodes_[node.left]);
    if (node.right < 0) continue;
    step.right = nodes_[node.right].value;
    step.right_digits = written_form(nodes_, nodes_[node.right]);
  }
  return steps;
}

bool has_calculation(const Expression& expression) {
  const std::vector<Expression::Node>& nodes = expression.nodes();
  return std::any_of(nodes.begin(), nodes.end(), [&](const Expression::Node& node) {
    return !node.is_leaf() && is_calculation(nodes[node.left].value, node.op, node.value);
  });
}

}  // namespace make24
