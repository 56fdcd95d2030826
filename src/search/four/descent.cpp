#include "search/four/descent.hpp"

#include <bit>
#include <climits>

#include "model/arithmetic.hpp"
#include "search/four/four.hpp"
#include "search/parts/mask.hpp"
#include "search/route.hpp"

namespace make24 {
namespace {

struct Item {
  std::int64_t value;
  Plan::Slot slot;
};

// Cards in falling order, and then the results of merges, the newest last.
struct Hand {
  std::array<Item, max_numbers> items;
  std::size_t size = 0;
  std::size_t cards = 0;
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

class Descent {
 public:
  Descent(std::int64_t target, const Rules& rules, Plan& plan, int tries)
      : target_(target), rules_(rules), plan_(plan), tries_left_(tries) {}

  MAKE24_KERNEL bool search(const Hand& hand, const Previous& previous = {}) {
    const auto& items = hand.items;
    if (hand.size == 1) {
      if (hand.cards == 1 && items[0].value == target_) plan_ = Plan(items[0].slot);
      return items[0].value == target_;
    }
    if (hand.size == 4) {
      --tries_left_;
      return solve_four({{items[0].value, items[1].value, items[2].value, items[3].value},
                         {items[0].slot, items[1].slot, items[2].slot, items[3].slot}},
                        target_, rules_, plan_);
    }
    return (hand.size != 2 || may_finish(items[0].value, items[1].value)) &&
           merge_any(hand, previous);
  }

  // Fewest cards first, which gives the shortest solutions.
  bool search_subsets(const Hand& hand) {
    unsigned repeats = 0;
    for (std::size_t card = 1; card < hand.size; ++card) {
      if (hand.items[card].value == hand.items[card - 1].value) repeats |= 1U << card;
    }
    for (std::size_t size = 1; size <= hand.size; ++size) {
      for (unsigned chosen = (1U << size) - 1; chosen < 1U << hand.size && tries_left_ > 0;
           chosen = next_of_same_size(chosen)) {
        if (!is_first_choice(chosen, ~0U, repeats)) continue;
        Hand part;
        for (unsigned rest = chosen; rest != 0; rest &= rest - 1) {
          part.items[part.size++] = hand.items[std::countr_zero(rest)];
        }
        part.cards = part.size;
        if (search(part)) return true;
      }
    }
    return false;
  }

 private:
  // Unsigned, so that a product may wrap: that can only raise a false alarm.
  bool may_finish(std::uint64_t a, std::uint64_t b) const {
    const auto target = static_cast<std::uint64_t>(target_);
    return (a + b == target) | (a - b == target) | (b - a == target) | (a * b == target) |
           (a == b * target) | (b == a * target);
  }

  bool merge_any(const Hand& hand, const Previous& previous) {
    const auto& items = hand.items;
    for (std::size_t first = 0; first < hand.cards && tries_left_ > 0; ++first) {
      if (first > 0 && items[first].value == items[first - 1].value) continue;
      // Two merges of four different cards need only one order.
      for (std::size_t second = first < previous.first ? hand.cards : first + 1;
           second < hand.size && tries_left_ > 0; ++second) {
        const bool repeat = second > first + 1 && second < hand.cards &&
                            items[second].value == items[second - 1].value;
        if (!repeat && merge(hand, first, second, previous)) return true;
      }
    }
    return false;
  }

  MAKE24_KERNEL bool merge(const Hand& hand, std::size_t first, std::size_t second,
                           const Previous& previous) {
    Hand rest;
    for (std::size_t index = 0; index < hand.size; ++index) {
      rest.items[rest.size] = hand.items[index];
      rest.size += index != first && index != second ? 1 : 0;
    }
    const bool extends = second >= hand.cards;
    rest.cards = hand.cards - (extends ? 1 : 2);
    Item& result = rest.items[rest.size++];
    const bool falling = hand.items[first].value >= hand.items[second].value;
    const Item& left = hand.items[falling ? first : second];
    const Item& right = hand.items[falling ? second : first];
    const std::int64_t a = left.value;
    const std::int64_t b = right.value;
    const auto attempt = [&](Op op, std::int64_t value, bool swapped = false)
        __attribute__((always_inline)) {
      if (extends && previous.makes_needless(op, hand.items[first].value)) return false;
      // Such a step only wastes a card.
      if (rules_.subset && (value == a || value == b)) return false;
      result = {value, swapped ? plan_.add(right.slot, op, left.slot)
                               : plan_.add(left.slot, op, right.slot)};
      if (search(rest, {first, op, b})) return true;
      plan_.undo();
      return false;
    };
    if (attempt(Op::add, a + b) || attempt(Op::subtract, a - b) || attempt(Op::multiply, a * b)) {
      return true;
    }
    if (b == 0) return a != 0 && attempt(Op::divide, 0, true);
    return a % b == 0 && attempt(Op::divide, a / b);
  }

  std::int64_t target_;
  const Rules& rules_;
  Plan& plan_;
  int tries_left_;
};

}  // namespace

Finding descend(std::span<const Number> cards, const Number& target, const Rules& rules,
                Plan& plan) {
  const std::optional<std::int64_t> whole_target = target.to_int64();
  if (!whole_target || !is_free_form(rules)) return Finding::unknown;
  Hand hand;
  std::int64_t signs = 0;
  int bits = 0;
  for (const Number& card : cards) {
    const std::optional<std::int64_t> value = card.to_int64();
    if (!value) return Finding::unknown;
    signs |= *value;
    bits += static_cast<int>(std::bit_width(static_cast<std::uint64_t>(std::abs(*value))));
    hand.items[hand.size] = {*value, static_cast<Plan::Slot>(hand.size)};
    hand.cards = ++hand.size;
  }
  // No value passes the product of (|card| + 1), so below this nothing overflows.
  if (bits >= 62 || (signs < 0 && !rules.negatives)) return Finding::unknown;
  if (hand.size == 4 && !rules.subset) {
    return Descent(*whole_target, rules, plan, 1).search(hand) ? Finding::solved
                                                               : Finding::impossible;
  }

  for (std::size_t card = 1; card < hand.size; ++card) {
    for (std::size_t at = card; at > 0 && hand.items[at].value > hand.items[at - 1].value; --at) {
      std::swap(hand.items[at], hand.items[at - 1]);
    }
  }
  const bool complete = hand.size <= 6 && !rules.fractions && !rules.negatives;
  Descent descent(*whole_target, rules, plan, complete ? INT_MAX : 100);
  if (rules.subset ? descent.search_subsets(hand) : descent.search(hand)) return Finding::solved;
  return complete ? Finding::impossible : Finding::unknown;
}

}  // namespace make24
