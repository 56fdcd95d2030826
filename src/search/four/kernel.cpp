// The four-card kernel: sieves find the few trees that may be solutions, and exact arithmetic
// settles those.

#include "search/four/kernel.hpp"

#include <bit>
#include <utility>

#include "core/arithmetic.hpp"
#include "search/shared/mask.hpp"

namespace make24 {
namespace {

// What makes a solution less plain, each outweighing all that follow. The three that depend on the
// values are not part of Tree::cost.
namespace cost_of {
inline constexpr unsigned any_division = 1 << 15;
inline constexpr unsigned any_multiplication = 1 << 14;
inline constexpr unsigned fraction_step = 1 << 13;
inline constexpr unsigned negative_step = 1 << 12;
inline constexpr unsigned division_by_one = 1 << 11;
inline constexpr unsigned step = 1 << 9;
inline constexpr unsigned division = 1 << 7;
inline constexpr unsigned bracket = 1 << 5;
inline constexpr unsigned multiplication = 1 << 3;
inline constexpr unsigned subtraction = 1 << 1;
}  // namespace cost_of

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

struct Trees {
  Trees() {
    for (int lane = 0; lane < ways_to_place_four; ++lane) {
      const std::uint8_t* const leaves = placements_of_four[lane];
      for (const Form y : all_forms) {
        for (const Form x : all_forms) {
          for (const Form centre : all_forms) {
            of_four[lane][x][y][centre] = tree_of_four(leaves, x, y, centre);
          }
        }
        if (lane >= ways_to_place_three) continue;
        TreeBuilder pair;
        const std::uint8_t result = pair.add(y, leaves[role_c], leaves[role_d]);
        of_two[lane][y] = TreeBuilder(pair).finish();
        for (const Form x : all_forms) {
          TreeBuilder triple = pair;
          triple.add(inverse(x), result, leaves[role_b]);
          of_three[lane][x][y] = triple.finish();
        }
      }
    }
    for (int card = 0; card < 4; ++card) of_one[card].cards = 1U << card;
  }

  Tree of_four[ways_to_place_four][6][6][6];  // By lane, and the forms of X, Y and the centre.
  Tree of_three[ways_to_place_three][6][6];
  Tree of_two[ways_to_place_three][6];
  Tree of_one[4];
};

const Trees& all_trees() {
  static const Trees trees;
  return trees;
}

// The bits of Tree::demands that the rules do not allow.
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

constexpr unsigned no_solution = ~0U;

// All four results are worked out, since a branch on the operator would be mispredicted. Their
// terms are chosen apart, since one wide load of two narrow stores would stall.
Fraction step_result(Fraction left, Op op, Fraction right) {
  const Fraction divisor = right.numerator == 0 ? Fraction(1) : right;
  const Fraction product = left * right;
  const Fraction quotient = left / divisor;
  const std::int64_t numerators[] = {(left + right).numerator, (left - right).numerator,
                                     product.numerator, quotient.numerator};
  return {numerators[static_cast<int>(op)],
          op == Op::divide ? quotient.denominator : product.denominator};
}
Number step_result(const Number& left, Op op, const Number& right) {
  return calculate(left, op, right);
}

// What the values of a solution add to its cost, or no_solution.
template <class Value>
MAKE24_KERNEL unsigned examine(const Tree& tree, std::array<Value, 7>& values, const Value& target,
                               const Rules& rules) {
  const std::span<const Tree::Step> steps(tree.steps.data(), tree.step_count);
  std::size_t next = 4;
  for (const Tree::Step& step : steps) {
    if (values[step.right].sign() == 0 && step.op == Op::divide) return no_solution;
    values[next] = step_result(values[step.left], step.op, values[step.right]);
    ++next;
  }
  if (!(values[next - 1] == target)) return no_solution;

  unsigned cost = 0;
  next = 4;
  for (const Tree::Step& step : steps) {
    if (rules.max_value && !is_within(values[next], *rules.max_value)) return no_solution;
    if (!tidy(values[next]).is_whole()) cost |= cost_of::fraction_step;
    if (values[next].sign() < 0) cost |= cost_of::negative_step;
    if (step.op == Op::divide && values[step.right] == Value(1)) cost |= cost_of::division_by_one;
    ++next;
  }
  if (!rules.fractions && (cost & cost_of::fraction_step) != 0) return no_solution;
  if (!rules.negatives && (cost & cost_of::negative_step) != 0) return no_solution;
  return cost;
}

// Calls visit(lane, bit) for each hit in the first `lanes` lanes, until it returns true.
template <class Visit>
MAKE24_KERNEL bool any_hit(const HitRow& row, int lanes, const Visit& visit) {
  for (int first = 0; first < lanes; first += 4) {
    std::uint64_t word = 0;
    for (int lane = 0; lane < 4; ++lane) word |= std::uint64_t{row[first + lane]} << 16 * lane;
    for (; word != 0; word &= word - 1) {
      const int position = std::countr_zero(word);
      const int lane = first + position / 16;
      if (lane < lanes && visit(lane, position % 16)) return true;
    }
  }
  return false;
}

template <std::int64_t Fraction::*term>
MAKE24_KERNEL PackedLeaves packed(const SmallPuzzle& puzzle) {
  const auto& [a, b, c, d] = puzzle.cards;
  return pack({a.*term, b.*term, c.*term, d.*term}, puzzle.target.*term);
}

bool is_whole(const SmallPuzzle& puzzle) {
  const auto& [a, b, c, d] = puzzle.cards;
  return (a.denominator | b.denominator | c.denominator | d.denominator |
          puzzle.target.denominator) == 1;
}

bool has_negative(const SmallPuzzle& puzzle) {
  const auto& [a, b, c, d] = puzzle.cards;
  return (a.numerator | b.numerator | c.numerator | d.numerator | puzzle.target.numerator) < 0;
}

// Keeps the best of the trees that it is shown.
class Chooser {
 public:
  Chooser(const SmallPuzzle& puzzle, const Rules& rules, Want want)
      : puzzle_(puzzle), rules_(rules), want_(want), forbidden_(forbidden_demands(rules)) {
    Weight weight = 1;
    for (std::size_t card = 0; card < puzzle.size; ++card) {
      values_[card] = puzzle.cards[card];
      weight = weight_of_step(weight, puzzle.cards[card].weight());
    }
    fits_fraction_ = weight < limit_of_double;
  }

  const Tree* best() const { return best_; }

  // Whether a tree of more cards could not take the place of the best.
  bool is_settled() const {
    if (best_ == nullptr) return false;
    return want_ == Want::any || rules_.fewest || best_cost_ < cost_of::division_by_one;
  }

  // One card, then two, then three.
  void choose_fewer(bool may_leave, Width width) {
    const bool may_use_one = may_leave || puzzle_.size == 1;
    for (std::size_t card = 0; may_use_one && card < puzzle_.size && best_ == nullptr; ++card) {
      if (puzzle_.cards[card] != puzzle_.target) continue;
      best_ = &trees_.of_one[card];
      best_cost_ = 0;
    }
    if (is_settled()) return;
    HitsOfFewer hits;
    sift_fewer(packed<&Fraction::numerator>(puzzle_), packed<&Fraction::denominator>(puzzle_), hits,
               width);
    const auto consider_pair = [&](int lane, int y) {
      return consider_if_dealt(trees_.of_two[lane][y]);
    };
    if (may_leave || puzzle_.size == 2) any_hit(hits.of_two, ways_to_place_three, consider_pair);
    if (is_settled()) return;
    for (int row = 0; row < 3; ++row) {
      const auto consider_hit = [&](int lane, int bit) {
        return consider_if_dealt(trees_.of_three[lane][2 * row + bit / 6][bit % 6]);
      };
      if (any_hit(hits.of_three[row], ways_to_place_three, consider_hit)) return;
    }
  }

  void choose_four(const HitsOfFour& hits) {
    for (int centre = 0; centre < 2; ++centre) {
      for (int row = 0; row < 3; ++row) {
        const auto consider_hit = [&](int lane, int bit) {
          return consider_centres(trees_.of_four[lane][2 * row + bit / 6][bit % 6], centre);
        };
        if (any_hit(hits.by_centre[centre][row], ways_to_place_four, consider_hit)) return;
      }
    }
  }

  // Products come first, as they have the fewest divisions.
  void choose_four(const RegroupedHits& hits) {
    for (const int centre : {1, 0}) {
      const auto consider_hit = [&](int lane, int bit) {
        const Form* const sides = RegroupedHits::sides[centre];
        return consider_centres(trees_.of_four[lane][sides[bit / 4]][sides[bit % 4]], centre);
      };
      if (any_hit(hits.by_centre[centre], ways_to_place_four, consider_hit)) return;
    }
  }

 private:
  // These three return whether the search is over.
  MAKE24_KERNEL bool consider_centres(const Tree* by_form, int centre) {
    const Tree* const of_kind = by_form + 3 * centre;
    return consider(of_kind[0]) || consider(of_kind[1]) || consider(of_kind[2]);
  }

  MAKE24_KERNEL bool consider_if_dealt(const Tree& tree) {
    return tree.cards >> puzzle_.size == 0 && consider(tree);
  }

  MAKE24_KERNEL bool consider(const Tree& tree) {
    if ((tree.demands & forbidden_) != 0 || tree.cost >= best_cost_) return false;
    return weigh(tree);
  }

  [[gnu::noinline]] bool weigh(const Tree& tree) {
    const unsigned cost_of_values =
        fits_fraction_ ? examine(tree, values_, puzzle_.target, rules_) : examine_heavy(tree);
    if (cost_of_values == no_solution || tree.cost + cost_of_values >= best_cost_) return false;
    best_ = &tree;
    best_cost_ = tree.cost + cost_of_values;
    return want_ == Want::any;
  }

  [[gnu::noinline]] unsigned examine_heavy(const Tree& tree) const {
    std::array<Number, 7> values;
    for (std::size_t card = 0; card < puzzle_.size; ++card) values[card] = as_number(values_[card]);
    return examine(tree, values, as_number(puzzle_.target), rules_);
  }

  const Trees& trees_ = all_trees();
  const SmallPuzzle& puzzle_;
  const Rules& rules_;
  Want want_;
  unsigned forbidden_;
  bool fits_fraction_;
  std::array<Fraction, 7> values_;  // The cards, and then the results of a tree's steps.
  const Tree* best_ = nullptr;
  unsigned best_cost_ = no_solution;
};

}  // namespace

const Tree* find_tree(const SmallPuzzle& puzzle, const Rules& rules, Want want, Width width) {
  assert(puzzle.size >= 1 && puzzle.size <= 4 && !has_extras(rules));
  // The switches only remove solutions, so no hit in the quickest sieve is a "no" under them all.
  RegroupedHits regrouped;
  const bool is_sifted = puzzle.size == 4 && is_whole(puzzle);
  const bool may_use_four =
      is_sifted ? sift_regrouped(packed<&Fraction::numerator>(puzzle), regrouped, width)
                : puzzle.size == 4;
  const bool may_use_fewer = puzzle.size < 4 || may_leave_cards(rules);
  if (!may_use_four && !may_use_fewer) return nullptr;

  Chooser chooser(puzzle, rules, want);
  if (may_use_fewer) chooser.choose_fewer(may_leave_cards(rules), width);
  if (!may_use_four || chooser.is_settled()) return chooser.best();
  if (is_sifted && regroups_freely(rules) && !has_negative(puzzle)) {
    chooser.choose_four(regrouped);
  } else {
    HitsOfFour hits;
    sift_four(packed<&Fraction::numerator>(puzzle), packed<&Fraction::denominator>(puzzle), hits,
              width);
    chooser.choose_four(hits);
  }
  return chooser.best();
}

const Tree* find_tree_of_four(std::span<const std::int64_t, 4> cards, std::int64_t target,
                              const Rules& rules) {
  RegroupedHits hits;
  if (!sift_regrouped(pack({cards[0], cards[1], cards[2], cards[3]}, target), hits)) return nullptr;
  const SmallPuzzle puzzle{{cards[0], cards[1], cards[2], cards[3]}, 4, target};
  assert(regroups_freely(rules) && !has_negative(puzzle));
  Chooser chooser(puzzle, rules, Want::any);
  chooser.choose_four(hits);
  return chooser.best();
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
