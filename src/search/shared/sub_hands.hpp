#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <numeric>
#include <span>
#include <vector>

#include "core/plan.hpp"
#include "search/shared/extent.hpp"
#include "search/shared/form.hpp"
#include "search/shared/mask.hpp"

namespace make24 {

// `first_card` makes every expression start with the first card, as a chain in progress must.
enum class Start { anywhere, first_card };

inline bool are_legal_results(std::span<const Number> cards, const Rules& rules) {
  const auto is_legal = [&](const Number& card) { return is_legal_result(rules, card); };
  return std::all_of(cards.begin(), cards.end(), is_legal);
}

// If a step is a sum and its smaller operand y is itself a sum, a term of y can move over to x,
// which makes y smaller still. So sums need only those values of y that are not sums, and likewise
// products. If no card is negative or a fraction, one way to move a term keeps the steps so too,
// except from a product that is divided: 6 * 10 / 15.
inline unsigned kinds_that_regroup(std::span<const Number> cards, const Rules& rules) {
  if (!regroups_freely(rules) || !are_legal_results(cards, rules)) return 0;
  const bool products_regroup = rules.fractions || !rules.ops.contains(Op::divide);
  return products_regroup ? sum | product : sum;
}

// Whether a chain through the cards in any one order makes all that they can make.
//
// With one kind of step, an expression only gives each card a sign, or an exponent, and not all of
// them -1. Taking the cards in any one order gives all of those, since a step can also turn round
// what came before it. A zero would have to swallow cards in any order: see meet/meet.cpp.
inline bool needs_only_one_order(std::span<const Number> cards, const Rules& rules) {
  const unsigned regrouped = kinds_that_regroup(cards, rules);
  const bool has_sums = rules.ops.contains(Op::add) || rules.ops.contains(Op::subtract);
  const bool has_products = rules.ops.contains(Op::multiply) || rules.ops.contains(Op::divide);
  if (!has_products) return (regrouped & sum) != 0;
  const bool has_zero = std::find(cards.begin(), cards.end(), Number(0)) != cards.end();
  return !has_sums && !has_zero && (regrouped & product) != 0;
}

// The parts of a hand, and the ways in which the rules let them meet. A mask names cards in rising
// order, unless the rules keep theirs. Parts with the same values are one sub-hand.
class SubHands {
 public:
  // The cards must outlive this.
  SubHands(std::span<const Number> cards, const Rules& rules, Start start = Start::anywhere)
      : cards_(cards),
        rules_(rules),
        start_(start),
        grows_(only_grows(cards, rules)),
        in_one_order_(needs_only_one_order(cards, rules)),
        has_only_runs_(!rules.subset && (rules.keep_order || in_one_order_)),
        any_step_{0, kinds_that_regroup(cards, rules), rules.fractions, rules.negatives,
                  rules.max_value.value_or(0)},
        splitter_{(1U << cards.size()) - 1, 0, rules.keep_order} {
    assert(!cards.empty() && cards.size() <= max_numbers);
    assert(start == Start::anywhere || rules.left_to_right);
    for (const Form form : all_forms) {
      if (rules.ops.contains(op_of(form))) any_step_.forms |= 1U << form;
    }
    std::iota(positions_.begin(), positions_.end(), 0);
    const int first_free = rules.keep_order ? size() : start == Start::first_card ? 1 : 0;
    const auto comes_before = [&](Plan::Slot left, Plan::Slot right) {
      return cards[left] != cards[right] ? cards[left] < cards[right] : left < right;
    };
    std::sort(positions_.begin() + first_free, positions_.begin() + size(), comes_before);
    for (int leaf = 0; leaf < size(); ++leaf) {
      const bool repeats = leaf > first_free && card(1U << leaf) == card(1U << (leaf - 1));
      if (repeats) splitter_.repeats |= 1U << leaf;
      strides_[leaf] = repeats ? strides_[leaf - 1] : static_cast<std::uint32_t>(variety_);
      variety_ += strides_[leaf];
    }
  }

  const Rules& rules() const { return rules_; }
  const Splitter& splitter() const { return splitter_; }
  bool grows() const { return grows_; }
  // Whether only the first card, the first two and so on need tables.
  bool is_one_chain() const { return in_one_order_ && (!rules_.subset || has_gaps_); }

  // Whether `x * 0` cannot be rewritten so that it reads backward: see meet/meet.cpp.
  bool is_fixed_chain_with_zero() const {
    const bool is_fixed_chain = rules_.keep_order && rules_.left_to_right && !rules_.subset;
    if (!is_fixed_chain || !rules_.ops.contains(Op::multiply)) return false;
    return std::find(cards_.begin(), cards_.end(), Number(0)) != cards_.end();
  }

  // Where a chain in one order may leave cards out, it matters only which card it took last. So
  // this gives a hand whose sub-hands are the first card, the first two and so on, each for all the
  // chains that end in its last card. Any other hand it gives as it is.
  SubHands with_gaps() const {
    const bool is_fixed_chain = rules_.keep_order && rules_.left_to_right;
    const bool may_skip = rules_.subset && !rules_.fewest && start_ == Start::anywhere;
    SubHands chain = *this;
    // A bare card is then a value of a sub-hand of several, so it must be as legal as their
    // results.
    if (may_skip && (in_one_order_ || is_fixed_chain) && are_legal_results(cards_, rules_)) {
      chain.has_gaps_ = true;
      chain.has_only_runs_ = true;
      chain.splitter_.repeats = 0;
    }
    return chain;
  }
  bool has_gaps() const { return has_gaps_; }
  // The sub-hand that a step on these two makes.
  Mask joined(Mask large, Mask small) const {
    return has_gaps_ ? 2 * std::bit_floor(large | small) - 1 : large | small;
  }

  int size() const { return static_cast<int>(cards_.size()); }
  Mask all() const { return splitter_.all; }
  // Of the first card of the mask: where it stands in the puzzle, and its value.
  Plan::Slot position(Mask mask) const { return positions_[std::countr_zero(mask)]; }
  const Number& card(Mask mask) const { return cards_[position(mask)]; }

  // Both of these for each card of the mask.
  void list(Mask mask, std::vector<Number>& cards, std::vector<Plan::Slot>& positions) const {
    cards.clear();
    positions.clear();
    for (; mask != 0; mask &= mask - 1) {
      cards.push_back(card(mask));
      positions.push_back(position(mask));
    }
  }

  // How many parts the hand has that differ in their values, or where the order is kept, at all.
  std::size_t variety() const { return variety_; }

  // The sub-hands are numbered from 0, for the empty one, up to count() - 1.
  std::size_t count() const {
    return has_only_runs_ ? cards_.size() * cards_.size() + 1 : variety_;
  }
  std::size_t index(Mask mask) const {
    if (has_only_runs_ && mask != 0) return std::countr_zero(mask) * size() + leaf_count(mask);
    std::size_t index = 0;
    for (; mask != 0; mask &= mask - 1) index += strides_[std::countr_zero(mask)];
    return index;
  }

  // Of the values of this sub-hand; if not `uses_all`, also of those of its parts.
  Extent extent(Mask mask, bool uses_all = true) const {
    ExtentOfCards total(rules_, grows_, uses_all && !has_gaps_);
    for (; mask != 0; mask &= mask - 1) total.add(card(mask));
    return total.extent();
  }

  // Whether a solution may consist of just these cards.
  bool may_be_solution(Mask mask) const { return start_ == Start::anywhere || (mask & 1) != 0; }

  // Whether visit(mask) is true for any sub-hand of this size that can form an expression.
  template <class Visit>
  bool any_of_size(int cards, const Visit& visit) const {
    if (is_one_chain() || has_gaps_) return visit((1U << cards) - 1);
    if (!rules_.keep_order || rules_.subset) return splitter_.any_choice(cards, visit);
    for (Mask run = (1U << cards) - 1; run <= all(); run *= 2) {
      if (visit(run)) return true;
    }
    return false;
  }

  // Whether visit(card) is true for any card of the mask that equals no earlier one of it.
  template <class Visit>
  bool any_card(Mask mask, const Visit& visit) const {
    return any_part(mask, 1, splitter_.repeats, visit);
  }

  // Whether visit(large, small, junction) is true for any last step over the cards of `mask`.
  template <class Visit>
  bool any_split(Mask mask, const Visit& visit) const {
    const auto offer = [&](Mask large, Mask small) {
      const Junction steps = junction(large, small);
      return steps.forms != 0 && visit(large, small, steps);
    };
    const Mask last = std::bit_floor(mask);
    if (has_gaps_) {
      for (Mask large = mask ^ last; large != 0; large >>= 1) {
        if (offer(large, last)) return true;
      }
      return false;
    }
    if (in_one_order_) return mask != last && offer(mask ^ last, last);
    const int most = rules_.left_to_right ? 1 : size();
    return splitter_.any_split(mask, most, [&](Mask small) { return offer(mask ^ small, small); });
  }

  // Whether visit(small, junction) is true for any part of up to `most` other cards that a step
  // may join to `large`.
  template <class Visit>
  bool any_partner(Mask large, int most, const Visit& visit) const {
    const auto offer = [&](Mask small) {
      const Junction steps = junction(large, small);
      return steps.forms != 0 && visit(small, steps);
    };
    if (in_one_order_ || has_gaps_) {
      const Mask later = cards_after(large);
      return most > 0 && any_card(rules_.subset ? later : lowest(later), offer);
    }
    if (rules_.left_to_right) most = std::min(most, 1);
    for (int part = 1; part <= most; ++part) {
      const bool is_found = rules_.keep_order
                                ? any_neighbour(large, part, offer)
                                : any_part(all() ^ large, part, splitter_.repeats, offer);
      if (is_found) return true;
    }
    return false;
  }

  // The forward steps between x, from `large`, and y, from `small`.
  Junction junction(Mask large, Mask small) const {
    Junction steps = any_step_;
    if (small == lowest(small)) steps.regrouped = 0;
    if (rules_.keep_order || rules_.left_to_right) steps.forms &= forms_that_fit(large, small);
    return steps;
  }

  // A finished part of a solution.
  struct Part {
    Mask mask;
    Plan::Slot slot;
  };
  // Adds form(x, y) to the plan, with the operands of + and * in an order that the rules allow.
  Part write_step(Form form, Part x, Part y, Plan& plan) const {
    if (is_commutative(op_of(form)) && !may_precede(x.mask, y.mask)) std::swap(x, y);
    return {joined(x.mask, y.mask), add_step(plan, form, x.slot, y.slot)};
  }

 private:
  bool may_precede(Mask left, Mask right) const {
    if (rules_.left_to_right && right != lowest(right)) return false;
    if (start_ == Start::first_card && (right & 1) != 0) return false;
    if (!rules_.keep_order) return true;
    return left < lowest(right) && (rules_.subset || is_run(left | right));
  }

  unsigned forms_that_fit(Mask large, Mask small) const {
    constexpr unsigned either_way = 1U << x_plus_y | 1U << x_times_y;
    constexpr unsigned x_first = either_way | 1U << x_minus_y | 1U << x_over_y;
    constexpr unsigned y_first = either_way | 1U << y_minus_x | 1U << y_over_x;
    return (may_precede(large, small) ? x_first : 0) | (may_precede(small, large) ? y_first : 0);
  }

  Mask cards_after(Mask mask) const { return all() & ~(2 * std::bit_floor(mask) - 1); }

  // Whether visit(part) is true for any part of this size that can stand next to `mask`, in order.
  template <class Visit>
  bool any_neighbour(Mask mask, int cards, const Visit& visit) const {
    const Mask before = lowest(mask) - 1;
    const Mask after = cards_after(mask);
    if (rules_.subset) return any_part(before, cards, 0, visit) || any_part(after, cards, 0, visit);
    if (cards <= leaf_count(before) && visit(before ^ before >> cards)) return true;
    return cards <= leaf_count(after) && visit(after & ~(after << cards));
  }

  std::span<const Number> cards_;
  Rules rules_;
  Start start_;
  bool grows_;
  bool in_one_order_;
  bool has_only_runs_;  // No table is for cards with a gap between them.
  bool has_gaps_ = false;
  Junction any_step_;
  std::array<Plan::Slot, max_numbers> positions_{};
  std::array<std::uint32_t, max_numbers> strides_{};  // Equal cards have the same one.
  Splitter splitter_;
  std::size_t variety_ = 1;
};

}  // namespace make24
