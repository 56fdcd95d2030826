// The search behind listing and rating: which last steps could make this value from these cards?
//
// A last step parts the cards in two. For each value of the smaller part, undoing the step gives
// the value that the larger part must make. A sieve, or a filter of that part's values, throws out
// nearly all of those that it cannot, and the caller settles the rest by asking again.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

#include "core/charged.hpp"
#include "search/listing/goal.hpp"
#include "search/shared/form.hpp"
#include "search/thresholds.hpp"

namespace make24::listing {

struct Split {
  Mask small;
  Mask large;
  bool may_lead;    // The smaller part may be the left operand.
  bool may_follow;  // It may be the right one.
};

// What is known of each sub-hand under the classic operators: its splits, and the values that it
// makes. Both are worked out on first use.
template <class Value>
class Subhands {
 public:
  // The cards are arranged().
  Subhands(const std::vector<Number>& cards, const Rules& rules, Meter& meter)
      : splitter_{(1U << cards.size()) - 1, 0, rules.keep_order},
        rules_(rules),
        meter_(meter),
        most_filtered_(
            std::min(thresholds::most_cards_filtered, static_cast<int>(cards.size() + 1) / 2)),
        entries_(std::size_t{1} << cards.size(), meter),
        splits_(meter),
        values_(meter),
        filters_(meter),
        big_values_(meter) {
    splits_.reserve(24);
    values_.reserve(32);
    for (unsigned card = 0; card < cards.size(); ++card) {
      const Mask single = 1U << card;
      const Weight weight = weight_of(cards[card]);
      for (Mask others = 0; others < single; ++others) {
        entries_[others | single].size = entries_[others].size + 1;
        entries_[others | single].weight = weight_of_step(entries_[others].weight, weight);
      }
      entries_[single].values = {card, card + 1};
      values_.emplace_back(cards[card]);
      if (card > 0 && !rules.keep_order && values_[card] == values_[card - 1])
        splitter_.repeats |= single;
    }
  }

  // Whether visit(cards) is true for any `count` cards that a solution may use, the lowest first.
  template <class Visit>
  bool any_choice(int count, const Visit& visit) const {
    if (!may_leave_cards(rules_)) return count == size(splitter_.all) && visit(splitter_.all);
    std::vector<Mask> choices;
    splitter_.any_choice(count, [&](Mask cards) {
      choices.push_back(cards);
      return false;
    });
    std::sort(choices.begin(), choices.end());
    return std::any_of(choices.begin(), choices.end(), visit);
  }

  // From now on each last step takes the highest card.
  void take_one_order() { in_one_order_ = true; }

  int size(Mask cards) const { return entries_[cards].size; }
  const Value& card(Mask single) const { return values_[first_card(single)]; }

  // Both lists move as they grow, so callers hold positions.
  const Split& split(unsigned position) const { return splits_[position]; }
  const Value& value(unsigned position) const { return values_[position]; }

  // Counts the work of so many steps of arithmetic.
  void spend(std::size_t steps) {
    meter_.spend(steps * (std::is_same_v<Value, Number> ? 320 : 40));
  }

  Positions splits_of(Mask cards) {
    if (entries_[cards].splits.end == 0) list_splits(cards);
    return entries_[cards].splits;
  }

  Positions values_of(Mask cards) {
    if (entries_[cards].values.end == 0) tabulate(cards);
    return entries_[cards].values;
  }

  // Whether values_of() gives the sub-hand a filter for may_make().
  bool is_filtered(Mask cards) const { return size(cards) > 2 && size(cards) <= most_filtered_; }

  // False is a proof.
  bool may_make(Mask cards, const Value& value) const {
    const Entry& entry = entries_[cards];
    if (entry.filter_shift == 0) return !is_too_heavy(value, entry.weight);
    const std::uint64_t bit = hash_of(value) >> entry.filter_shift;
    return (filters_[entry.filter + bit / 64] >> bit % 64 & 1) != 0;
  }

 private:
  struct Entry {
    Weight weight = 1;   // The most that a value of it can weigh.
    Positions splits{};  // These two end at 0 until they are worked out.
    Positions values{};
    unsigned filter = 0;            // Where its bits start in `filters_`.
    std::uint8_t filter_shift = 0;  // Turns a hash into a bit's position; 0 if it has no filter.
    std::uint8_t size = 0;
  };

  // An unreduced value may look heavier than it is, but its size is never more than its weight.
  static bool is_too_heavy(Fraction value, Weight most) { return is_past(value, most); }
  static bool is_too_heavy(const Number& value, Weight most) { return weight_of(value) > most; }

  [[gnu::noinline, gnu::flatten]] void list_splits(Mask cards) {
    assert(!is_single(cards));
    const auto first = static_cast<unsigned>(splits_.size());
    // Left to right, a step takes a card on its right. Of two cards, either may be that one.
    const bool is_chain = rules_.left_to_right && (size(cards) > 2 || rules_.keep_order);
    splitter_.any_split(cards, is_chain || in_one_order_ ? 1 : size(cards), [&](Mask small) {
      const Mask large = first_choice(cards ^ small, splitter_.repeats);
      if (in_one_order_ && large != (cards ^ std::bit_floor(cards))) return false;
      const bool may_lead = !is_chain && (!rules_.keep_order || small < large);
      const bool may_follow = rules_.keep_order ? small > large : small != large;
      if (may_lead || may_follow) splits_.emplace_back() = {small, large, may_lead, may_follow};
      return false;
    });
    // The highest cards first, which finds a solution soonest. Single cards come in rising order.
    if (!rules_.keep_order) std::reverse(splits_.begin() + first, splits_.end());
    const auto is_earlier = [&](const Split& one, const Split& other) {
      return std::pair(size(one.small), other.small) < std::pair(size(other.small), one.small);
    };
    if (size(cards) > 3) std::sort(splits_.begin() + first, splits_.end(), is_earlier);
    entries_[cards].splits = {first, static_cast<unsigned>(splits_.size())};
  }

  void tabulate(Mask cards) {
    const Positions splits = splits_of(cards);
    for (unsigned place = splits.first; place < splits.end; ++place) {
      values_of(splits_[place].small);
      values_of(splits_[place].large);
    }
    const auto first = static_cast<unsigned>(values_.size());
    for (unsigned place = splits.first; place < splits.end; ++place) {
      const Split split = splits_[place];
      const Positions smalls = entries_[split.small].values;
      const Positions larges = entries_[split.large].values;
      for (unsigned small = smalls.first; small < smalls.end; ++small) {
        spend(10 * larges.size());
        for (unsigned large = larges.first; large < larges.end; ++large) {
          combine(split, values_[small], values_[large]);
        }
      }
    }
    std::sort(values_.begin() + first, values_.end());
    values_.erase(std::unique(values_.begin() + first, values_.end()), values_.end());
    entries_[cards].values = {first, static_cast<unsigned>(values_.size())};
    if (is_filtered(cards)) add_filter(entries_[cards]);
  }

  // NOLINTNEXTLINE(performance-unnecessary-value-param): `values_` may move.
  void combine(const Split& split, const Value small, const Value large) {
    const auto keep = [&](Form form) __attribute__((always_inline)) {
      const Value result = tidy(result_of(form, large, small));
      if (!rules_.ops.contains(op_of(form)) || !is_legal_result(rules_, result)) return;
      big_values_.add(bytes_held(result));
      values_.push_back(result);
    };
    if (split.may_lead) keep(y_minus_x);
    if (split.may_lead && large.sign() != 0) keep(y_over_x);
    if (split.may_follow) keep(x_minus_y);
    if (split.may_follow && small.sign() != 0) keep(x_over_y);
    keep(x_plus_y);
    keep(x_times_y);
  }

  // A bit for each value's hash, among at least 64 times as many.
  void add_filter(Entry& entry) {
    const auto word_bits = static_cast<int>(std::bit_width(entry.values.size()));
    entry.filter = static_cast<unsigned>(filters_.size());
    entry.filter_shift = 58 - word_bits;
    filters_.resize(filters_.size() + (std::size_t{1} << word_bits));
    for (unsigned index = entry.values.first; index < entry.values.end; ++index) {
      const std::uint64_t bit = hash_of(values_[index]) >> entry.filter_shift;
      filters_[entry.filter + bit / 64] |= std::uint64_t{1} << bit % 64;
    }
  }

  Splitter splitter_;
  const Rules rules_;
  Meter& meter_;
  const int most_filtered_;
  bool in_one_order_ = false;
  ChargedVector<Entry> entries_;  // By mask.
  ChargedVector<Split> splits_;
  ChargedVector<Value> values_;  // The cards first.
  ChargedVector<std::uint64_t> filters_;
  Reservation big_values_;
};

// The sieve rules out last steps of up to four cards without a branch or a division.
// Equal fractions have equal cross products, and so they have modulo 2^16, where eight fit one
// vector. A difference there is a proof at any size; a match is only a reason to look closer. The
// undetermined 0/0 matches everything.
using Shorts = std::uint16_t __attribute__((vector_size(16)));

// The sieve reads the low bits of the terms.
inline Fraction residue_of(Fraction value) { return value; }
inline Fraction residue_of(const Number& value) {
  return value.to_fraction() ? Fraction(value) : Fraction(0, 0);
}

// The six values that two give, in the order of the lanes and of the bits of a mask. With a goal as
// x and a known value as y, they are the sought values, and those that shrink it come first.
inline constexpr Form forms_of_six[] = {x_over_y, x_minus_y, y_minus_x,
                                        x_plus_y, y_over_x,  x_times_y};
inline constexpr unsigned lanes_of_sums = 0b001110;
inline constexpr unsigned lane_of_y_over_x = 0b010000;
struct Six {
  Shorts numerators;
  Shorts denominators;
};
inline constexpr unsigned all_six = 0b111111;

inline Six six_of(Fraction a, Fraction b) {
  const auto lane = [](auto term) { return static_cast<std::uint16_t>(term); };
  const auto times = [](std::int64_t x, std::int64_t y) {
    return static_cast<unsigned>(x) * static_cast<unsigned>(y);
  };
  const unsigned p = times(a.numerator, b.denominator);
  const unsigned q = times(b.numerator, a.denominator);
  const std::uint16_t both = lane(times(a.denominator, b.denominator));
  return {Shorts{lane(p), lane(p - q), lane(q - p), lane(p + q), lane(q),
                 lane(times(a.numerator, b.numerator))},
          Shorts{lane(q), both, both, both, lane(p), both}};
}

inline unsigned mask_of(Shorts hits) {
  const auto halves =
      std::bit_cast<std::array<std::uint64_t, 2>>(hits & Shorts{1, 2, 4, 8, 16, 32});
  return static_cast<unsigned>((halves[0] | halves[1]) * 0x0001000100010001 >> 48);
}

// Which of `goals` may be `value`.
inline unsigned equal_to(const Six& goals, Fraction value) {
  return mask_of(Shorts(goals.numerators * static_cast<std::uint16_t>(value.denominator) ==
                        goals.denominators * static_cast<std::uint16_t>(value.numerator)));
}

// Which of `goals` may be among `values`.
inline unsigned among(const Six& goals, const Six& values) {
  Shorts hits{};
  for (int lane = 0; lane < 6; ++lane) {
    hits |= Shorts(goals.numerators * values.denominators[lane] ==
                   goals.denominators * values.numerators[lane]);
  }
  return mask_of(hits);
}

// Which of `goals` one step may make from `middle` and one of `values`.
inline unsigned one_step_from(const Six& goals, Fraction middle, const Six& values) {
  const Shorts p = goals.numerators * static_cast<std::uint16_t>(middle.denominator);
  const Shorts q = goals.denominators * static_cast<std::uint16_t>(middle.numerator);
  const Shorts product = goals.numerators * static_cast<std::uint16_t>(middle.numerator);
  const Shorts both = goals.denominators * static_cast<std::uint16_t>(middle.denominator);
  Shorts hits{};
  for (int lane = 0; lane < 6; ++lane) {
    const Shorts numerator = Shorts{} + values.numerators[lane];
    const Shorts denominator = Shorts{} + values.denominators[lane];
    const Shorts value = numerator * both;
    const Shorts first = p * denominator;
    const Shorts second = q * denominator;
    hits |= Shorts((value == first + second) | (value == first - second) |
                   (value == second - first) | (value == product * denominator) |
                   (numerator * q == first) | (numerator * p == second));
  }
  return mask_of(hits);
}

template <class Exact>
class LastSteps {
 public:
  using Value = Exact;
  static constexpr bool has_numerals = false;

  // The cards are arranged(). Extras are ignored.
  LastSteps(const std::vector<Number>& cards, const Rules& rules, Meter& meter)
      : rules_(rules), subhands_(cards, rules, meter) {
    meter.note_use(std::is_same_v<Value, Fraction> ? "ways_fraction" : "ways_number");
    for (unsigned card = 0; card < cards.size(); ++card) {
      residues_[card] = residue_of(subhands_.card(1U << card));
    }
  }

  void take_one_order() { subhands_.take_one_order(); }
  int size(Mask cards) const { return subhands_.size(cards); }

  // Shows `visit` each set of `count` cards from which the target may be made, until it returns
  // true. A single card is shown only if it is the target.
  template <class Visit>
  bool each_root(int count, const Value& target, const Visit& visit) const {
    if (count > 1 && !is_legal_result(rules_, target)) return false;
    return subhands_.any_choice(count, [&](Mask cards) {
      return (count > 1 || subhands_.card(cards) == target) && visit(cards);
    });
  }

  // Calls visit(step), until it returns true, for every legal last step that makes what is wanted
  // of two or more cards, and for some whose sought part cannot be made. Swapped operands of + and
  // * come once. Zero times or over anything comes with just one value other than zero.
  template <class Visit>
  bool each(const Goal<Value>& wanted, const Visit& visit) {
    const Positions splits = subhands_.splits_of(wanted.cards);
    const Fraction residue = residue_of(wanted.value);
    subhands_.spend(splits.size());
    for (unsigned place = splits.first; place < splits.end; ++place) {
      const Split split = subhands_.split(place);
      const bool is_two_pairs = size(wanted.cards) == 4 && size(split.small) == 2;
      if (is_two_pairs &&
          one_step_from(pair_values(split.small), residue, pair_values(split.large)) == 0) {
        continue;
      }
      const Positions values = subhands_.values_of(split.small);
      if (values.size() > 6) subhands_.spend(values.size());
      for (unsigned index = values.first; index < values.end; ++index) {
        const unsigned open = sift(split.large, residue, residue_of(subhands_.value(index)));
        if (open == 0) continue;
        const Value known = subhands_.value(index);
        if (undo(split, known, wanted.value, open, visit)) return true;
      }
    }
    return false;
  }

 private:
  Six pair_values(Mask pair) const {
    return six_of(residues_[first_card(pair)], residues_[first_card(pair ^ lowest(pair))]);
  }

  // Which of the six ways to undo a step are worth a closer look.
  unsigned sift(Mask large, Fraction goal, Fraction known) {
    if (subhands_.is_filtered(large)) {
      subhands_.values_of(large);
      return all_six;
    }
    if (size(large) > 3) return all_six;
    const Six goals = six_of(goal, known);
    if (size(large) == 1) return equal_to(goals, residues_[first_card(large)]);
    if (size(large) == 2) return among(goals, pair_values(large));
    unsigned open = 0;
    for (Mask rest = large; rest != 0; rest ^= lowest(rest)) {
      open |= one_step_from(goals, residues_[first_card(rest)], pair_values(large ^ lowest(rest)));
    }
    return open;
  }

  // The steps that make `goal` with `known` from the smaller part.
  template <class Visit>
  bool undo(const Split& split, const Value& known, const Value& goal, unsigned open,
            const Visit& visit) {
    // A quotient of 0 has no divisor to find, and a known 0 is no divisor and settles no factor.
    if (goal.sign() == 0) open &= ~lane_of_y_over_x;
    if (known.sign() == 0) open &= lanes_of_sums;
    const bool is_light = is_light_step(goal, known);
    for (; open != 0; open ^= lowest(open)) {
      const Form form = forms_of_six[std::countr_zero(open)];
      const std::optional<Value> sought =
          is_light ? result_of(form, goal, known) : undone_if_light(form, goal, known);
      if (sought && subhands_.may_make(split.large, *sought) &&
          offer(split, known, op_of(inverse(form)), has_y_first(form), *sought, visit)) {
        return true;
      }
    }
    if (known.sign() != 0 || goal.sign() != 0) return false;
    if (offer(split, known, Op::multiply, true, goal, visit)) return true;
    const std::optional<Value> any = nonzero_value(split.large);
    return any && (offer(split, known, Op::multiply, true, *any, visit) ||
                   offer(split, known, Op::divide, true, *any, visit));
  }

  // A goal holds the target, or the very cards that undo it, so the cards do not bound this step.
  static bool is_light_step(const Value& goal, const Value& known) {
    if constexpr (std::is_same_v<Value, Fraction>) {
      return weight_of_step(goal.weight(), known.weight()) < limit_of_double;
    }
    return true;
  }

  // By fits_fraction(), the cards make nothing that is too heavy for a Fraction in lowest terms.
  [[gnu::noinline]] static std::optional<Value> undone_if_light(Form form, const Value& goal,
                                                                const Value& known) {
    const Number exact = result_of<Number>(form, as_number(goal), as_number(known));
    if (weight_of(exact) >= limit_of_double) return std::nullopt;
    return Value(exact);
  }

  // Shows the step to `visit` if the rules allow it. `known_first` binds only - and /.
  template <class Visit>
  bool offer(const Split& split, const Value& known, Op op, bool known_first, const Value& untidy,
             const Visit& visit) const {
    if (!rules_.ops.contains(op)) return false;
    const Value sought = tidy(untidy);
    const bool may_be_made = is_single(split.large) ? sought == subhands_.card(split.large)
                                                    : is_legal_result(rules_, sought);
    if (!may_be_made) return false;
    if (!is_commutative(op)) {
      if (!(known_first ? split.may_lead : split.may_follow)) return false;
    } else if (split.may_lead && split.may_follow) {
      // Free to choose, people put the longer part first, or else the lower value.
      known_first = size(split.small) == size(split.large) && known < sought;
    } else {
      if (split.small == split.large && sought < known) return false;
      known_first = split.may_lead;
    }
    return visit(LastStep<Value>{{split.small, known}, {split.large, sought}, op, known_first});
  }

  // Going through the cards in order nearly always gives one, and saves their table.
  std::optional<Value> nonzero_value(Mask cards) {
    std::optional<Value> running = subhands_.card(lowest(cards));
    for (Mask rest = cards ^ lowest(cards); rest != 0 && running; rest ^= lowest(rest)) {
      running = first_result(*running, subhands_.card(lowest(rest)), is_single(rest));
    }
    if (running && running->sign() != 0) return running;
    const Positions values = subhands_.values_of(cards);
    for (unsigned index = values.first; index < values.end; ++index) {
      if (subhands_.value(index).sign() != 0) return subhands_.value(index);
    }
    return std::nullopt;
  }

  // That of the first legal step.
  std::optional<Value> first_result(const Value& left, const Value& right, bool is_last) const {
    for (const Op op : all_ops) {
      if (!rules_.ops.contains(op) || (op == Op::divide && right.sign() == 0)) continue;
      const Value result = tidy(Value(calculate(as_number(left), op, as_number(right))));
      if (is_legal_result(rules_, result) && (!is_last || result.sign() != 0)) return result;
    }
    return std::nullopt;
  }

  const Rules rules_;
  Subhands<Value> subhands_;
  std::array<Fraction, max_numbers> residues_;  // Of the cards.
};

}  // namespace make24::listing
