#include "core/digits.hpp"

#include "core/arithmetic.hpp"
#include "make24/error.hpp"

namespace make24 {
namespace {

using Node = Expression::Node;

// `digits`, followed by a node that is a card, marked or not.
std::optional<Digits> followed_by(const Digits& digits, const std::vector<Node>& nodes,
                                  const Node& node) {
  if (node.is_leaf()) return digits.then(node.value, std::nullopt);
  if (is_step(node.op) || node.op == Op::join || !nodes[node.left].is_leaf()) return std::nullopt;
  return digits.then(nodes[node.left].value, node.op);
}

}  // namespace

std::optional<Digits> Digits::then(const Number& card, Mark mark) const {
  if (!card.is_whole() || card.sign() < 0) return std::nullopt;
  const bool is_late = (mark == Op::point && last_place_) || (mark == Op::recur && recurs_);
  if (is_late || (!mark && text_ == "0")) return std::nullopt;
  const std::string written = card.to_string();
  Number shift = 1;
  for (std::size_t digit = 0; digit < written.size(); ++digit) shift = shift * 10;

  Digits longer = *this;
  if (mark && !last_place_) {
    longer.text_ += '.';
    longer.last_place_ = 1;
  }
  if (mark == Op::recur) {
    longer.text_ += '(';
    longer.recurs_ = true;
  }
  longer.text_ += written;
  if (longer.recurs_) {
    longer.period_ = period_ * shift + card;
    longer.nines_ = (nines_ + 1) * shift - 1;
  } else if (longer.last_place_) {
    longer.last_place_ = *longer.last_place_ / shift;
    longer.fixed_ = fixed_ + card * *longer.last_place_;
  } else {
    longer.fixed_ = fixed_ * shift + card;
  }
  return longer;
}

Number Digits::value() const {
  return recurs_ ? fixed_ + period_ / nines_ * last_place_.value_or(1) : fixed_;
}

std::optional<Digits> digits_of(const std::vector<Node>& nodes, const Node& node) {
  if (node.is_leaf() || node.op != Op::join) return followed_by(Digits(), nodes, node);
  const std::optional<Digits> start = digits_of(nodes, nodes[node.left]);
  return start ? followed_by(*start, nodes, nodes[node.right]) : std::nullopt;
}

void append_operation(std::vector<Node>& nodes, int left, Op op, int right) {
  Node node{{}, op, left, right};
  if (is_unary(op) != (right < 0)) {
    const std::string name(spelling(op));
    throw InputError("'" + name + "' has the wrong number of operands", "wrong_operands",
                     {{"operator", name}});
  }
  if (is_step(op)) {
    node.value = calculate(nodes[left].value, op, right < 0 ? Number() : nodes[right].value);
  } else if (const std::optional<Digits> digits = digits_of(nodes, node)) {
    node.value = digits->value();
  } else {
    throw InputError(
        "only whole cards from 0 make a number, with one point at most and no leading zero",
        "cannot_join");
  }
  nodes.push_back(std::move(node));
}

}  // namespace make24
