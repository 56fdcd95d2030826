#include "explain/strategy.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "core/regroup.hpp"
#include "explain/traits.hpp"

namespace make24::explain {
namespace {

using Code = Strategy::Code;
using Node = Expression::Node;

// A term of the outermost sum, or a factor of the outermost product.
struct Member {
  const Node* node;
  bool is_inverted;  // It is subtracted, or divided by.
  int cards;
};

class Reader {
 public:
  Reader(const Expression& solution, const Rules& rules)
      : nodes_(solution.nodes()),
        root_(nodes_.back()),
        target_(solution.value()),
        may_regroup_(may_regroup(rules) &&
                     rules.ops.contains(is_additive(root_.op) ? Op::add : Op::multiply)) {
    flatten(root_, false);
  }

  Strategy strategy() const {
    if (!is_additive(root_.op) && target_.sign() == 0) return {Code::times_zero};
    if (std::optional<Strategy> found = riddance()) return *std::move(found);
    return is_additive(root_.op) ? of_sum() : of_product();
  }

 private:
  int cards_in(const Node& node) const {
    return node.is_leaf() ? 1 : cards_in(nodes_[node.left]) + cards_in(nodes_[node.right]);
  }

  void flatten(const Node& node, bool is_inverted) {
    if (node.is_leaf() || is_additive(node.op) != is_additive(root_.op)) {
      return members_.push_back({&node, is_inverted, cards_in(node)});
    }
    flatten(nodes_[node.left], is_inverted);
    flatten(nodes_[node.right], is_inverted != !is_commutative(node.op));
  }

  // Whether the other members still make the target under the rules, without these two.
  bool can_go(const Member& one, const Member& other) const {
    if (!may_regroup_) return &one == &other && &one != members_.data();
    return std::any_of(members_.begin(), members_.end(), [&](const Member& member) {
      return &member != &one && &member != &other && !member.is_inverted;
    });
  }

  // Cards that only need to be got out of the way.
  std::optional<Strategy> riddance() const {
    const bool is_sum = is_additive(root_.op);
    const Code code = is_sum ? Code::make_zero : Code::make_one;
    for (const Member& member : members_) {
      const Number& value = member.node->value;
      if (value == (is_sum ? 0 : 1) && can_go(member, member)) {
        if (member.cards == 1) return Strategy{Code::spare_card, {value, target_}};
        return Strategy{code, {member.cards, target_}};
      }
      for (const Member& other : members_) {
        const bool cancels = other.node->value == value && other.is_inverted != member.is_inverted;
        if (cancels && can_go(member, other)) {
          return Strategy{code, {member.cards + other.cards, target_}};
        }
      }
    }
    return std::nullopt;
  }

  Strategy of_product() const {
    const Node& left = nodes_[root_.left];
    const Node& right = nodes_[root_.right];
    for (const auto& [one, other] : {std::pair(&right, &left), std::pair(&left, &right)}) {
      if (one->value.is_whole()) continue;
      if (one->is_leaf()) return {Code::fraction_on_table, {one->value, other->value}};
      if (other->value.is_whole() || !other->is_leaf()) return {Code::make_fraction, {one->value}};
    }
    if (root_.op == Op::divide) return {Code::divide_down, {left.value}};
    if (right.is_leaf()) return {Code::factor_on_table, {right.value, left.value}};
    if (left.is_leaf()) return {Code::factor_on_table, {left.value, right.value}};
    return {Code::factor_pair, {left.value, right.value}};
  }

  bool is_near(const Number& value) const {
    return value != target_ && 4 * magnitude(value - target_) <= magnitude(target_);
  }

  // It names an operand of the last step, so that the next hint bears it out.
  Strategy of_sum() const {
    const Node& left = nodes_[root_.left];
    const Node& right = nodes_[root_.right];
    if (!left.is_leaf() && is_near(left.value)) return {Code::close_and_adjust, {left.value}};
    if (!right.is_leaf() && root_.op == Op::add && is_near(right.value)) {
      return {Code::close_and_adjust, {right.value}};
    }
    const auto is_product = [](const Node& node) {
      return !node.is_leaf() && !is_additive(node.op);
    };
    const bool names_right = left.is_leaf() || (is_product(right) && !is_product(left));
    return {Code::two_parts, {names_right ? right.value : left.value}};
  }

  const std::vector<Node>& nodes_;
  const Node& root_;
  const Number& target_;
  const bool may_regroup_;
  std::vector<Member> members_;
};

}  // namespace

Strategy strategy_of(const Expression& solution, const Rules& rules) {
  Op hardest = Op::add;
  for (const Operator& row : operators) {
    if (row.obscurity > operator_of(hardest).obscurity && uses(solution, row.op)) hardest = row.op;
  }
  if (!is_classic(hardest)) return {code_of_extra(hardest)};
  if (cards_used(solution) == 1) return {Code::card_is_target};
  if (cards_used(solution) == 2) return {Code::one_step};
  const bool adds = uses(solution, Op::add) || uses(solution, Op::subtract);
  if (!uses(solution, Op::divide)) {
    if (!adds) return {Code::just_multiply};
    if (!uses(solution, Op::multiply)) {
      return {uses(solution, Op::subtract) ? Code::add_and_subtract : Code::just_add};
    }
  }
  return Reader(solution, rules).strategy();
}

}  // namespace make24::explain
