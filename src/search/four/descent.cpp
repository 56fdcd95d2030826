#include <algorithm>
#include <bit>
#include <bitset>

#include "core/arithmetic.hpp"
#include "search/four/kernel.hpp"
#include "search/shared/mask.hpp"
#include "search/thresholds.hpp"

namespace make24 {
namespace {

// Cards in falling order, and then the results of merges, the newest last. Values and slots lie
// apart, since one wide load of two narrow stores would stall.
struct Hand {
  std::array<std::int64_t, max_numbers> values;
  std::array<Plan::Slot, max_numbers> slots;
  std::size_t size = 0;
  std::size_t cards = 0;

  Mask all() const { return (1U << size) - 1; }
  bool repeats_at(std::size_t card) const { return values[card] == values[card - 1]; }
  void set(std::size_t index, std::int64_t value, Plan::Slot slot) {
    values[index] = value;
    slots[index] = slot;
  }
  // The chosen ones, of which the first `of_cards` are cards.
  Hand part(Mask chosen, std::size_t of_cards) const {
    Hand part;
    std::size_t kept = 0;
    for (; chosen != 0; chosen &= chosen - 1, ++kept) {
      part.set(kept, values[std::countr_zero(chosen)], slots[std::countr_zero(chosen)]);
    }
    part.size = kept;
    part.cards = of_cards;
    return part;
  }
};

// What the quick tests need to know of some values. Most fail those, and never become a Hand.
struct HandSketch {
  // Times 1 changes nothing, so for the sieve ones can stand in for missing values.
  std::uint64_t lanes = 0x0001'0001'0001'0001;
  std::int64_t bits = 0;  // Of all the values.
  Weight reach = 1;       // No result is past this.
};

// The merge before, which rules out some that would only repeat others.
struct Previous {
  std::size_t first = 0;
  Op op = Op::add;
  std::int64_t smaller = 0;

  // A sum of three can start with an addition of the larger two, or end with its subtraction, and
  // likewise a product; the steps stay whole.
  bool makes_needless(Op next, std::int64_t card) const {
    if (is_additive(op) != is_additive(next)) return false;
    return !is_commutative(op) || (next == op && card > smaller);
  }
};

// Whether visit(op, result) is true for any whole step on a and b, where a >= b. Dividing 0 by a,
// or a by 1, gives what multiplying does.
template <class Whole, class Visit>
MAKE24_KERNEL bool any_whole_step(Whole a, Whole b, const Visit& visit) {
  if (visit(Op::add, a + b) || visit(Op::subtract, a - b)) return true;
  return visit(Op::multiply, a * b) || (b > 1 && a % b == 0 && visit(Op::divide, a / b));
}

// False is a proof that whole steps need four cards or more: no card, and no result of two, is the
// target or one step away from it. Values that only share their low bits raise a false alarm.
bool may_take_under_four(const Hand& hand, std::uint64_t target) {
  std::bitset<8192> needs;
  const auto need = [&](Op, std::uint64_t value) {
    needs.set(value % needs.size());
    return false;
  };
  const auto is_needed = [&](Op, std::uint64_t value) { return needs.test(value % needs.size()); };
  needs.set(target % needs.size());
  for (const std::uint64_t card : std::span(hand.values).first(hand.size)) {
    any_whole_step(std::max(card, target), std::min(card, target), need);
  }
  for (std::size_t second = 0; second < hand.size; ++second) {
    if (is_needed({}, hand.values[second])) return true;
    for (std::size_t first = 0; first < second; ++first) {
      if (any_whole_step(hand.values[first], hand.values[second], is_needed)) return true;
    }
  }
  return target == 0;
}

class Descent {
 public:
  Descent(std::int64_t target, const Rules& rules, int tries)
      : target_(target), rules_(rules), tries_left_(tries) {}

  Plan& plan() { return plan_; }
  int tries_left() const { return tries_left_; }

  // Fewest cards first, which gives the shortest solutions.
  bool search(const Hand& hand) {
    if (!rules_.subset) {
      // Each merge is tested too, so this test is left out where it would seldom fail.
      const bool is_near =
          hand.size <= thresholds::most_cards_of_full_descent && target_ < 1 << hand.size;
      return (is_near || may_solve(outline_of(hand, hand.all()), hand.size)) && merge_any(hand, {});
    }
    Mask repeats = 0;
    for (std::size_t card = 1; card < hand.size; ++card) {
      if (hand.repeats_at(card)) repeats |= 1U << card;
    }
    bool is_solved = false;
    int size = takes_whole_steps_ && !may_take_under_four(hand, target_) ? 4 : 1;
    const auto search_part = [&](Mask chosen) __attribute__((always_inline)) {
      const HandSketch outline = outline_of(hand, chosen);
      if (outline.reach < static_cast<Weight>(target_)) return false;  // That takes no try.
      is_solved = may_solve(outline, size) && go_on(hand.part(chosen, size), {});
      return is_solved || tries_left_ <= 0;
    };
    for (; size <= leaf_count(hand.all()); ++size) {
      if (any_part(hand.all(), size, repeats, search_part)) break;
    }
    return is_solved;
  }

 private:
  // The reach is that of shared/weight.hpp, but where steps are whole a 1 adds at most a half to
  // anything from 2 on, and two of them make less than 1.5 * 1.5.
  MAKE24_KERNEL HandSketch with(const HandSketch& others, std::int64_t value) const {
    Weight reach =
        others.reach * (takes_whole_steps_ ? factor_of_whole(value) : weight_of(value, 1));
    if (takes_whole_steps_ && value == 1) reach -= others.reach / 2;
    return {others.lanes << 16 | static_cast<std::uint16_t>(value), others.bits | value, reach};
  }
  MAKE24_KERNEL HandSketch outline_of(const Hand& hand, Mask chosen) const {
    HandSketch outline;
    for (; chosen != 0; chosen &= chosen - 1) {
      outline = with(outline, hand.values[std::countr_zero(chosen)]);
    }
    return outline;
  }

  // Most merges of a large hand may end short of the kernel, so those count as tries too.
  MAKE24_KERNEL bool may_solve(const HandSketch& outline, std::size_t size) {
    if (size == 4 || size > thresholds::most_cards_of_full_descent) --tries_left_;
    if (outline.reach < static_cast<Weight>(target_)) return false;
    if (size > 4 || !takes_whole_steps_ || (outline.bits | target_) > UINT16_MAX) return true;
    return sift_whole_steps({outline.lanes, pack({}, target_).target});
  }

  MAKE24_KERNEL bool go_on(const Hand& hand, const Previous& previous) {
    if (hand.size > 4) return merge_any(hand, previous);
    const Tree* tree = nullptr;
    if (hand.size == 4) {
      tree = find_tree_of_four(std::span(hand.values).first<4>(), target_, rules_);
    } else {
      SmallPuzzle puzzle{{}, hand.size, target_};
      std::copy_n(hand.values.begin(), hand.size, puzzle.cards.begin());
      tree = find_tree(puzzle, rules_, Want::any);
    }
    if (tree != nullptr) write_tree(*tree, {hand.slots.data(), hand.size}, rules_, plan_);
    return tree != nullptr;
  }

  bool merge_any(const Hand& hand, const Previous& previous) {
    for (std::size_t first = 0; first < hand.cards && tries_left_ > 0; ++first) {
      if (first > 0 && hand.repeats_at(first)) continue;
      // Two merges of four different cards need only one order.
      std::size_t second = first < previous.first ? hand.cards : first + 1;
      for (; second < hand.size && tries_left_ > 0; ++second) {
        const bool is_repeat = second > first + 1 && second < hand.cards && hand.repeats_at(second);
        if (!is_repeat && merge(hand, first, second, previous)) return true;
      }
    }
    return false;
  }

  MAKE24_KERNEL bool merge(const Hand& hand, std::size_t first, std::size_t second,
                           const Previous& previous) {
    const std::size_t larger = hand.values[first] >= hand.values[second] ? first : second;
    const std::size_t smaller = first + second - larger;
    const std::int64_t a = hand.values[larger];
    const std::int64_t b = hand.values[smaller];
    const Mask others = hand.all() ^ 1U << first ^ 1U << second;
    const HandSketch outline = outline_of(hand, others);
    const bool extends = second >= hand.cards;
    return any_whole_step(
        a, b, [&](Op op, std::int64_t result) __attribute__((always_inline)) {
          if (!rules_.ops.contains(op)) return false;
          if (extends && previous.makes_needless(op, hand.values[first])) return false;
          // Such a step only wastes a card.
          if (rules_.subset && (result == a || result == b || result == 0)) return false;
          if (!may_solve(with(outline, result), hand.size - 1)) return false;
          Hand rest = hand.part(others, hand.cards - (extends ? 1 : 2));
          rest.set(rest.size, result, plan_.add(hand.slots[larger], op, hand.slots[smaller]));
          ++rest.size;
          if (go_on(rest, {first, op, b})) return true;
          plan_.undo();
          return false;
        });
  }

  std::int64_t target_;
  const Rules& rules_;
  const bool takes_whole_steps_ = !rules_.fractions && !rules_.negatives;
  int tries_left_;
  Plan plan_;
};

}  // namespace

bool can_descend(std::span<const Number> cards, const Number& target, const Rules& rules) {
  if (target.to_int64().value_or(-1) < 0 || !regroups_freely(rules)) return false;
  Weight weight = 1;
  for (const Number& card : cards) {
    const std::int64_t value = card.to_int64().value_or(-1);
    weight = value < 0 ? boundless : weight_of_step(weight, weight_of(value, 1));
  }
  return weight < limit_of_int64;
}

std::optional<Plan> descend(std::span<const Number> cards, const Number& target, const Rules& rules,
                            int tries, Meter& meter) {
  assert(cards.size() > 4 && can_descend(cards, target, rules));
  meter.note_use("descent");
  Hand hand;
  // From the last card, since hands often rise.
  for (; hand.size < cards.size(); ++hand.size) {
    const std::size_t card = cards.size() - hand.size - 1;
    const std::int64_t value = cards[card].to_int64().value_or(0);
    std::size_t at = hand.size;
    for (; at > 0 && hand.values[at - 1] < value; --at)
      hand.set(at, hand.values[at - 1], hand.slots[at - 1]);
    hand.set(at, value, static_cast<Plan::Slot>(card));
  }
  hand.cards = hand.size;
  Descent descent(target.to_int64().value_or(0), rules, tries);
  const bool is_solved = descent.search(hand);
  meter.spend(100 + 35 * static_cast<std::size_t>(tries - descent.tries_left()));
  if (!is_solved) return std::nullopt;
  return std::move(descent.plan());
}

}  // namespace make24
