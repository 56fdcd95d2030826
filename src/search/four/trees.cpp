#include "search/four/trees.hpp"

#include <bit>
#include <utility>

#include "model/arithmetic.hpp"
#include "search/parts/mask.hpp"

namespace make24 {
namespace {

constexpr std::uint8_t first_result = 4;

// Builds a tree step by step, and works out its demands and its cost.
class TreeBuilder {
 public:
  std::uint8_t add(Form form, std::uint8_t x, std::uint8_t y) {
    const Op op = op_of(form);
    const std::uint8_t left = has_y_first(form) ? y : x;
    const std::uint8_t right = has_y_first(form) ? x : y;
    note_demands(left, op, right);
    note_cost(left, op, right);
    const auto result = static_cast<std::uint8_t>(first_result + tree_.step_count);
    cards_[result] = cards_[left] | cards_[right];
    tree_.cards = static_cast<std::uint8_t>(cards_[result]);
    tree_.steps[tree_.step_count] = {left, right, op};
    ++tree_.step_count;
    return result;
  }

  Tree finish() {
    if (has(Op::divide)) {
      tree_.cost += cost_of::any_division;
    } else if (has(Op::multiply)) {
      tree_.cost += cost_of::any_multiplication;
    }
    return tree_;
  }

 private:
  bool has(Op op) const { return (tree_.demands >> static_cast<int>(op) & 1) != 0; }

  void note_demands(std::uint8_t left, Op op, std::uint8_t right) {
    const auto keeps_order = [&](int first, int second) {
      return cards_[first] < lowest(cards_[second]);
    };
    const auto is_chain = [](int /*first*/, int second) { return second < first_result; };
    const auto does_both = [&](int first, int second) {
      return keeps_order(first, second) && is_chain(first, second);
    };
    const auto can_be = [&](const auto& test) {
      return test(left, right) || (is_commutative(op) && test(right, left));
    };
    tree_.demands |= 1U << static_cast<int>(op);
    if (!can_be(keeps_order)) tree_.demands |= Tree::free_order;
    if (!can_be(is_chain)) tree_.demands |= Tree::free_shape;
    if (!can_be(does_both)) tree_.demands |= Tree::free_order_or_shape;
  }

  void note_cost(std::uint8_t left, Op op, std::uint8_t right) {
    constexpr unsigned by_op[] = {0, cost_of::subtraction, cost_of::multiplication,
                                  cost_of::division};
    tree_.cost += cost_of::step + by_op[static_cast<int>(op)];
    for (const std::uint8_t operand : {left, right}) {
      if (operand < first_result) continue;
      const Op inner = tree_.steps[operand - first_result].op;
      const bool is_like = is_additive(inner) == is_additive(op);
      const bool is_taken_away = operand == right && !is_commutative(op);
      if (is_like ? is_taken_away : is_additive(inner)) tree_.cost += cost_of::bracket;
    }
  }

  Tree tree_;
  std::array<Mask, 7> cards_{1, 2, 4, 8};  // Of each operand.
};

// Where the target is a, the last step comes from X = x(target, b).
Tree tree_of_four(const std::uint8_t* leaves, Form x, Form y, Form centre) {
  TreeBuilder builder;
  const std::uint8_t right = builder.add(y, leaves[role_c], leaves[role_d]);
  if (leaves[role_e] == target_leaf) {
    builder.add(centre, builder.add(x, leaves[role_a], leaves[role_b]), right);
  } else {
    builder.add(inverse(x), builder.add(centre, right, leaves[role_e]), leaves[role_b]);
  }
  return builder.finish();
}

void fill(Trees& trees) {
  for (int lane = 0; lane < ways_to_place_four; ++lane) {
    const std::uint8_t* const leaves = placements_of_four[lane];
    for (const Form y : all_forms) {
      for (const Form x : all_forms) {
        for (const Form centre : all_forms) {
          trees.of_four[lane][x][y][centre] = tree_of_four(leaves, x, y, centre);
        }
      }
      if (lane >= ways_to_place_three) continue;
      TreeBuilder pair;
      const std::uint8_t result = pair.add(y, leaves[role_c], leaves[role_d]);
      trees.of_two[lane][y] = TreeBuilder(pair).finish();
      for (const Form x : all_forms) {
        TreeBuilder triple = pair;
        triple.add(inverse(x), result, leaves[role_b]);
        trees.of_three[lane][x][y] = triple.finish();
      }
    }
  }
  for (int card = 0; card < 4; ++card) trees.of_one[card].cards = 1U << card;
}

}  // namespace

const Trees& all_trees() {
  static const struct Filled : Trees {
    Filled() { fill(*this); }
  } trees;
  return trees;
}

unsigned forbidden_demands(const Rules& rules) {
  unsigned forbidden = 0;
  for (const Op op : all_ops) {
    if (!rules.ops.contains(op)) forbidden |= 1U << static_cast<int>(op);
  }
  if (rules.keep_order) forbidden |= Tree::free_order;
  if (rules.left_to_right) forbidden |= Tree::free_shape;
  if (rules.keep_order && rules.left_to_right) forbidden |= Tree::free_order_or_shape;
  return forbidden;
}

// Where + and * leave the choice, the longer operand comes first, or else the earlier cards.
void write_tree(const Tree& tree, std::span<const Plan::Slot> slots, const Rules& rules,
                Plan& plan) {
  if (tree.step_count == 0) plan = Plan(slots[std::countr_zero(tree.cards)]);
  std::array<Mask, 7> cards{1, 2, 4, 8};
  std::array<Plan::Slot, 7> written{};
  std::copy(slots.begin(), slots.end(), written.begin());
  for (int index = 0; index < tree.step_count; ++index) {
    auto [left, right, op] = tree.steps[index];
    const bool is_even = (left < first_result) == (right < first_result);
    const bool goes_by_order = rules.keep_order || is_even;
    const bool is_turned =
        goes_by_order ? lowest(cards[right]) < lowest(cards[left]) : left < right;
    if (is_commutative(op) && is_turned) std::swap(left, right);
    cards[first_result + index] = cards[left] | cards[right];
    written[first_result + index] = plan.add(written[left], op, written[right]);
  }
}

}  // namespace make24
