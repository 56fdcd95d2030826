#include "core/plan.hpp"

#include "core/arithmetic.hpp"
#include "core/digits.hpp"

namespace make24 {

struct Plan::Writer {
  const Plan& plan;
  std::span<const Number> cards;
  const Rules& rules;
  std::vector<Expression::Node>& nodes;

  int last() const { return static_cast<int>(nodes.size()) - 1; }

  Number value(Slot slot) const {
    if (slot < max_numbers) return cards[slot];
    const Move& move = plan.move_at(slot);
    if (is_classic(move.op)) return calculate(value(move.left), move.op, value(move.right));
    std::vector<Expression::Node> apart;
    Writer{plan, cards, rules, apart}.write(slot);
    return apart.back().value;
  }

  void write(Slot slot) {
    if (slot < max_numbers) return nodes.push_back({cards[slot]});
    const Move& move = plan.move_at(slot);
    write(move.left);
    if (is_classic(move.op)) return extend(move.op, move.right);
    const int left = last();
    if (is_unary(move.op)) return append_operation(nodes, left, move.op, -1);
    write(move.right);
    append_operation(nodes, left, move.op, last());
  }

  // Whether `x op (a ? b)`, where x is the subtree just written, may become `x op a ? b`.
  bool may_regroup(Op op, const Move& inner) const {
    if (!is_classic(inner.op) || is_additive(inner.op) != is_additive(op)) return false;
    if (rules.fractions && rules.negatives && !is_wider(rules)) return true;
    return apply(with_search_bound(rules), nodes.back().value, op, value(inner.left)).has_value();
  }

  // Turns the subtree just written, x, into `x op operand`.
  void extend(Op op, Slot operand) {
    if (operand >= max_numbers && is_commutative(op)) {
      const Move& inner = plan.move_at(operand);
      if (may_regroup(op, inner)) {
        extend(op, inner.left);
        return extend(inner.op, inner.right);
      }
    }
    const int left = last();
    write(operand);
    const int right = last();
    nodes.push_back({calculate(nodes[left].value, op, nodes[right].value), op, left, right});
  }
};

void Plan::add_later_move(Move move) {
  assert(max_numbers + size_ < UINT8_MAX);
  later_moves_.resize(size_ - moves_.size());
  later_moves_.push_back(move);
}

const Plan::Move& Plan::move_at(Slot slot) const {
  const std::size_t index = slot - max_numbers;
  return index < moves_.size() ? moves_[index] : later_moves_[index - moves_.size()];
}

void Plan::move_cards(std::span<const Slot> positions) {
  const auto move = [&](Slot& slot) {
    if (slot < max_numbers) slot = positions[slot];
  };
  move(root_);
  for (std::size_t index = 0; index < size_; ++index) {
    Move& step = index < moves_.size() ? moves_[index] : later_moves_[index - moves_.size()];
    move(step.left);
    move(step.right);
  }
}

Expression Plan::express(std::span<const Number> cards, const Rules& rules) const {
  Expression expression;
  expression.flat_ = rules.flat;
  expression.nodes_.reserve(2 * size_ + 1);
  Writer{*this, cards, rules, expression.nodes_}.write(root_);
  return expression;
}

}  // namespace make24
