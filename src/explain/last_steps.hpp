// The search behind listing and rating: which last steps could make this value from these cards?
//
// A last step parts the cards in two. For each value of the smaller part, undoing the step gives
// the value that the larger part must make. A sieve, or a filter of that part's values, throws out
// nearly all of those that it cannot, and the caller settles the rest by asking again.
#pragma once

#include <algorithm>
#include <vector>

#include "explain/sieve.hpp"
#include "model/arithmetic.hpp"
#include "search/parts/mask.hpp"
#include "search/plain/reference.hpp"

namespace make24::explain {

// Cards by position. Of equal cards a set holds the first ones, so that each sub-hand has one name.
using CardSet = Mask;

inline bool is_single(CardSet cards) { return (cards & (cards - 1)) == 0; }
// Of the first card.
inline unsigned position(CardSet cards) { return std::countr_zero(cards); }
template <class Value>
struct Operand {
  CardSet cards;
  Value value;
};

template <class Value>
struct LastStep {
  Operand<Value> small;  // Its value can be made.
  Operand<Value> large;
  Op op;
  bool small_first;

  const Operand<Value>& left() const { return small_first ? small : large; }
  const Operand<Value>& right() const { return small_first ? large : small; }
};

// The puzzle with its cards in the order that the searches use, and without negative steps where
// turning brackets round rids every solution of them.
inline Puzzle normalized(Puzzle puzzle) {
  Rules& rules = puzzle.rules;
  if (rules.keep_order) return puzzle;
  std::sort(puzzle.numbers.begin(), puzzle.numbers.end());
  if (!rules.left_to_right && rules.ops.contains(Op::add) && puzzle.numbers[0].sign() >= 0 &&
      puzzle.target.sign() >= 0) {
    rules.negatives = false;
  }
  return puzzle;
}

inline Puzzle without_fractions(Puzzle puzzle) {
  puzzle.rules.fractions = false;
  return puzzle;
}

template <class Value>
class LastSteps {
 public:
  // `numbers` come from normalized().
  LastSteps(const std::vector<Number>& numbers, const Rules& rules, Meter& meter)
      : numbers_(numbers),
        rules_(rules),
        meter_(meter),
        largest_filtered_(std::min<int>(4, static_cast<int>(numbers.size() + 1) / 2)),
        hands_(std::size_t{1} << numbers.size()) {
    splits_.reserve(24);
    values_.reserve(32);
    for (unsigned card = 0; card < numbers.size(); ++card) {
      const CardSet bit = 1U << card;
      const bool repeats = card > 0 && !rules.keep_order && numbers[card] == numbers[card - 1];
      if (repeats) repeats_ |= bit;
      const auto card_height = static_cast<double>(height(numbers[card]));
      for (CardSet others = 0; others < bit; ++others) {
        hands_[others | bit].size = hands_[others].size + 1;
        hands_[others | bit].height = hands_[others].height * card_height;
      }
      hands_[bit].values = {card, card + 1};
      residues_[card] = residue_of(values_.emplace_back(numbers[card]));
    }
  }

  int size(CardSet cards) const { return hands_[cards].size; }
  const Value& card(CardSet single) const { return values_[position(single)]; }

  // Shows `visit` each set of `count` cards from which a solution may be made, until it returns
  // true.
  template <class Visit>
  bool each_root(int count, const Value& target, const Visit& visit) const {
    const auto all = static_cast<CardSet>(hands_.size() - 1);
    if (count > 1 && !is_legal_result(rules_, target)) return false;
    for (CardSet cards = rules_.subset ? 1 : all; cards <= all; ++cards) {
      if (size(cards) == count && first_choice(cards, repeats_) == cards && visit(cards))
        return true;
    }
    return false;
  }

  // Calls visit(step), until it returns true, for every legal last step that makes `goal` from two
  // or more cards, and for some whose larger part cannot be made. Swapped operands of + and * come
  // once. Zero times or over anything comes with just one value other than zero.
  template <class Visit>
  bool each(CardSet cards, const Value& goal, const Visit& visit) {
    const Span splits = splits_of(cards);
    const Residue wanted = residue_of(goal);
    meter_.spend(40 * splits.size());
    for (unsigned place = splits.first; place < splits.end; ++place) {
      const Split split = splits_[place];
      if (size(cards) == 4 && size(split.small) == 2 &&
          one_step_from(pair_values(split.small), wanted, pair_values(split.large)) == 0) {
        continue;
      }
      const Span values = values_of(split.small);
      if (values.size() > 6) meter_.spend(40 * values.size());
      for (unsigned index = values.first; index < values.end; ++index) {
        const unsigned open = sift(split, wanted, values_[index]);
        if (open != 0 && undo(split, Value(values_[index]), goal, open, visit)) return true;
      }
    }
    return false;
  }

 private:
  struct Hand {
    Span splits{};  // These two are worked out on first use, and until then end at 0.
    Span values{};
    unsigned filter = 0;   // Where its bits start in `filters_`.
    int filter_shift = 0;  // Turns a hash into a bit's position; 0 if it has no filter.
    int size = 0;
    double height = 1;  // The product over its cards.
  };
  enum : unsigned { on_left = 1, on_right = 2 };
  struct Split {
    CardSet small;
    CardSet large;
    unsigned sides;  // Where the smaller part may stand.
  };

  // Single cards come first, the highest of them first: that finds a solution soonest.
  Span splits_of(CardSet cards) {
    if (hands_[cards].splits.end != 0) return hands_[cards].splits;
    const auto first = static_cast<unsigned>(splits_.size());
    const bool chain = rules_.left_to_right && (size(cards) > 2 || rules_.keep_order);
    const auto add = [&](CardSet small) {
      if (first_choice(small, repeats_) != small) return;
      const CardSet large = first_choice(cards ^ small, repeats_);
      if (size(small) == size(large) && small < large) return;
      unsigned sides = chain ? on_right : small == large ? on_left : on_left | on_right;
      if (rules_.keep_order) {
        sides &=
            (small < (large & -large) ? on_left : 0U) | (large < (small & -small) ? on_right : 0U);
      }
      if (sides != 0) splits_.emplace_back() = {small, large, sides};
    };
    for (CardSet rest = cards; rest != 0; rest ^= std::bit_floor(rest)) add(std::bit_floor(rest));
    for (int count = 2; !chain && count <= size(cards) / 2; ++count) {
      for (CardSet small = cards; small != 0; small = (small - 1) & cards) {
        if (size(small) == count) add(small);
      }
    }
    return hands_[cards].splits = {first, static_cast<unsigned>(splits_.size())};
  }

  Span values_of(CardSet cards) {
    if (hands_[cards].values.end == 0) tabulate(cards);
    return hands_[cards].values;
  }

  void tabulate(CardSet cards) {
    const Span splits = splits_of(cards);
    for (unsigned place = splits.first; place < splits.end; ++place) {
      values_of(splits_[place].small);
      values_of(splits_[place].large);
    }
    const auto first = static_cast<unsigned>(values_.size());
    for (unsigned place = splits.first; place < splits.end; ++place) {
      const Split split = splits_[place];
      const Span smalls = hands_[split.small].values;
      const Span larges = hands_[split.large].values;
      for (unsigned i = smalls.first; i < smalls.end; ++i) {
        meter_.spend(400 * larges.size());
        for (unsigned j = larges.first; j < larges.end; ++j) combine(split, values_[i], values_[j]);
      }
    }
    std::sort(values_.begin() + first, values_.end());
    values_.erase(std::unique(values_.begin() + first, values_.end()), values_.end());
    Hand& hand = hands_[cards];
    hand.values = {first, static_cast<unsigned>(values_.size())};
    const unsigned count = hand.values.size();
    if (count > 6) meter_.reserve(count * (2 * sizeof(Value) + 16));
    if (!is_filtered(cards)) return;
    const auto word_bits = static_cast<int>(std::bit_width(count));
    hand.filter = static_cast<unsigned>(filters_.size());
    hand.filter_shift = 58 - word_bits;
    filters_.resize(filters_.size() + (std::size_t{1} << word_bits));
    for (unsigned index = first; index < hand.values.end; ++index) {
      const std::uint64_t bit = hash_of(values_[index]) >> hand.filter_shift;
      filters_[hand.filter + bit / 64] |= std::uint64_t{1} << bit % 64;
    }
  }

  // NOLINTNEXTLINE(performance-unnecessary-value-param): `values_` may move.
  void combine(const Split& split, const Value a, const Value b) {
    const auto keep = [&](Op op, const Value& raw) {
      const Value result = tidy(raw);
      if (rules_.ops.contains(op) && is_legal_result(rules_, result)) values_.push_back(result);
    };
    if ((split.sides & on_left) != 0) {
      keep(Op::subtract, a - b);
      if (b.sign() != 0) keep(Op::divide, a / b);
    }
    if ((split.sides & on_right) != 0) {
      keep(Op::subtract, b - a);
      if (a.sign() != 0) keep(Op::divide, b / a);
    }
    keep(Op::add, a + b);
    keep(Op::multiply, a * b);
  }

  bool is_filtered(CardSet cards) const {
    return size(cards) > 2 && size(cards) <= largest_filtered_;
  }

  Six pair_values(CardSet pair) const {
    return six_of(residues_[position(pair)], residues_[position(pair & (pair - 1))]);
  }

  // Which of the six ways to undo a step with `a` are worth a closer look.
  unsigned sift(const Split& split, Residue goal, const Value& a) {
    const CardSet large = split.large;
    if (is_filtered(large)) {
      values_of(large);
      return all_six;
    }
    if (size(large) > 3) return all_six;
    const Six goals = six_of(goal, residue_of(a));
    if (size(large) == 1) return equal_to(goals, residues_[position(large)]);
    if (size(large) == 2) return among(goals, pair_values(large));
    unsigned open = 0;
    for (CardSet later = large; later != 0; later &= later - 1) {
      const unsigned middle = position(later);
      open |= one_step_from(goals, residues_[middle], pair_values(large ^ 1U << middle));
    }
    return open;
  }

  // False is a proof.
  bool passes_filter(const Hand& hand, const Value& value) const {
    if (hand.filter_shift == 0) return is_within(value, hand.height);
    const std::uint64_t bit = hash_of(value) >> hand.filter_shift;
    return (filters_[hand.filter + bit / 64] >> bit % 64 & 1) != 0;
  }

  // The steps that make `goal` with `a` as the smaller part; those that shrink the goal first.
  template <class Visit>
  bool undo(const Split& split, const Value& a, const Value& goal, unsigned open,
            const Visit& visit) {
    constexpr Op ops[] = {Op::multiply, Op::add,    Op::subtract,
                          Op::subtract, Op::divide, Op::divide};
    if (goal.sign() == 0) open &= 0b101111;
    if (a.sign() == 0) open &= 0b001110;
    for (; open != 0; open &= open - 1) {
      const int way = std::countr_zero(open);
      const Value b = way == 0   ? goal / a
                      : way == 1 ? goal - a
                      : way == 2 ? a - goal
                      : way == 3 ? goal + a
                      : way == 4 ? a / goal
                                 : goal * a;
      if (passes_filter(hands_[split.large], b) &&
          offer(split, a, ops[way], way % 2 == 0, b, visit)) {
        return true;
      }
    }
    if (a.sign() != 0 || goal.sign() != 0) return false;
    if (offer(split, a, Op::multiply, true, goal, visit)) return true;
    const std::optional<Value> any = nonzero_value(split.large);
    return any && (offer(split, a, Op::multiply, true, *any, visit) ||
                   offer(split, a, Op::divide, true, *any, visit));
  }

  // Shows the step to `visit` if the rules allow it. `a_first` binds only - and /.
  template <class Visit>
  bool offer(const Split& split, const Value& a, Op op, bool a_first, const Value& raw,
             const Visit& visit) const {
    const Value b = tidy(raw);
    if (!rules_.ops.contains(op)) return false;
    if (is_single(split.large) ? !(b == card(split.large)) : !is_legal_result(rules_, b))
      return false;
    if (!is_commutative(op)) {
      if ((split.sides & (a_first ? on_left : on_right)) == 0) return false;
    } else if (split.sides == (on_left | on_right)) {
      // Free to choose, people put the longer part first, or else the lower value.
      a_first = size(split.small) == size(split.large) && a < b;
    } else {
      if (split.small == split.large && b < a) return false;
      a_first = split.sides == on_left;
    }
    return visit(LastStep<Value>{{split.small, a}, {split.large, b}, op, a_first});
  }

  std::optional<Value> nonzero_value(CardSet cards) const {
    std::vector<Number> chosen;
    for (; cards != 0; cards &= cards - 1) chosen.push_back(numbers_[position(cards)]);
    std::optional<Value> found;
    if (std::count(chosen.begin(), chosen.end(), 0) == std::ssize(chosen)) return found;
    Rules rules = rules_;
    rules.subset = false;
    recurse(chosen, rules, meter_, [&](const Number& value, const Plan&) {
      if (value.sign() != 0) found.emplace(value);
      return found.has_value();
    });
    return found;
  }

  const std::vector<Number>& numbers_;
  const Rules rules_;
  Meter& meter_;
  const int largest_filtered_;
  CardSet repeats_ = 0;
  std::array<Residue, max_numbers> residues_;  // Of the cards.
  std::vector<Hand> hands_;
  std::vector<Split> splits_;
  std::vector<Value> values_;
  std::vector<std::uint64_t> filters_;
};

}  // namespace make24::explain
