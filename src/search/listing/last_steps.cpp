// A last step parts the cards in two. For each value of the smaller part, undoing the step gives
// the value that the larger part must make. A sieve, or a filter of that part's values, throws out
// nearly all of those that it cannot, and the caller settles the rest by asking again.

#include "search/listing/last_steps.hpp"

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/charged.hpp"
#include "search/listing/sieve.hpp"
#include "search/route.hpp"
#include "search/thresholds.hpp"

namespace make24::listing {
namespace {

// The cards of the two operands of a last step.
struct Parting {
  Mask small;
  Mask large;
  std::uint8_t small_size;
  bool may_lead;    // The smaller part may be the left operand.
  bool may_follow;  // It may be the right one.
};

// Appends the partings of two or more cards, and gives their positions. In one order, each takes
// the highest card.
[[gnu::noinline]] Positions append_partings(const Splitter& splitter, Mask cards,
                                            const Rules& rules, bool in_one_order,
                                            ChargedVector<Parting>& partings) {
  assert(!is_single(cards));
  const auto first = static_cast<unsigned>(partings.size());
  const int size = leaf_count(cards);
  // Left to right, a step takes a card on its right. Of two cards, either may be that one.
  const bool is_chain = rules.left_to_right && (size > 2 || rules.keep_order);
  splitter.any_split(cards, is_chain || in_one_order ? 1 : size, [&](Mask small) {
    const Mask large = first_choice(cards ^ small, splitter.repeats);
    if (in_one_order && large != (cards ^ std::bit_floor(cards))) return false;
    const auto small_size = static_cast<std::uint8_t>(leaf_count(small));
    const bool may_lead = !is_chain && (!rules.keep_order || small < large);
    const bool may_follow = rules.keep_order ? small > large : small != large;
    if (may_lead || may_follow) {
      partings.emplace_back() = {small, large, small_size, may_lead, may_follow};
    }
    return false;
  });
  // The highest cards first, which finds a solution soonest. Single cards come in rising order.
  if (!rules.keep_order) std::reverse(partings.begin() + first, partings.end());
  const auto is_earlier = [](const Parting& one, const Parting& other) {
    return std::pair(one.small_size, other.small) < std::pair(other.small_size, one.small);
  };
  if (size > 3) std::sort(partings.begin() + first, partings.end(), is_earlier);
  return {first, static_cast<unsigned>(partings.size())};
}

// Splitter::any_choice, with the lowest cards first.
bool any_choice_in_order(const Splitter& splitter, int count, Callback<Mask> visit) {
  std::vector<Mask> choices;
  splitter.any_choice(count, [&](Mask cards) {
    choices.push_back(cards);
    return false;
  });
  std::sort(choices.begin(), choices.end());
  return std::any_of(choices.begin(), choices.end(), visit);
}

struct PartEntry {
  Weight weight = 1;     // The most that a value of it can weigh.
  Positions partings{};  // These two end at 0 until they are worked out.
  Positions values{};
  unsigned filter = 0;            // Where its bits start in the list of filters.
  std::uint8_t filter_shift = 0;  // Turns a hash into a bit's position; 0 if it has no filter.
  std::uint8_t size = 0;
};

// What is known of each sub-hand under the classic operators: its partings, and the values that it
// makes. Both are worked out on first use.
template <class Value>
class PartValues {
 public:
  // The cards are arranged().
  PartValues(const std::vector<Number>& cards, const Rules& rules, bool in_one_order, Meter& meter)
      : splitter_{(1U << cards.size()) - 1, 0, rules.keep_order},
        rules_(rules),
        meter_(meter),
        most_filtered_(
            std::min(thresholds::most_cards_filtered, static_cast<int>(cards.size() + 1) / 2)),
        in_one_order_(in_one_order),
        entries_(std::size_t{1} << cards.size(), meter),
        partings_(meter),
        values_(meter),
        filters_(meter),
        big_values_(meter) {
    partings_.reserve(24);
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
  bool any_choice(int count, Callback<Mask> visit) const {
    if (!may_leave_cards(rules_)) return count == size(splitter_.all) && visit(splitter_.all);
    return any_choice_in_order(splitter_, count, visit);
  }

  int size(Mask cards) const { return entries_[cards].size; }
  const Value& card(Mask single) const { return values_[first_card(single)]; }

  // Both lists move as they grow, so callers hold positions.
  const Parting& parting(unsigned position) const { return partings_[position]; }
  const Value& value(unsigned position) const { return values_[position]; }

  // Counts the work of so many steps of arithmetic.
  void spend(std::size_t steps) {
    meter_.spend(steps * (std::is_same_v<Value, Number> ? 320 : 40));
  }

  Positions partings_of(Mask cards) {
    Positions& own = entries_[cards].partings;
    if (own.end == 0) own = append_partings(splitter_, cards, rules_, in_one_order_, partings_);
    return own;
  }

  Positions values_of(Mask cards) {
    if (entries_[cards].values.end == 0) tabulate(cards);
    return entries_[cards].values;
  }

  // Whether values_of() gives the sub-hand a filter for may_make().
  bool is_filtered(Mask cards) const { return size(cards) > 2 && size(cards) <= most_filtered_; }

  // False is a proof.
  bool may_make(Mask cards, const Value& value) const {
    const PartEntry& entry = entries_[cards];
    if (entry.filter_shift == 0) return !is_too_heavy(value, entry.weight);
    const std::uint64_t bit = hash_of(value) >> entry.filter_shift;
    return (filters_[entry.filter + bit / 64] >> bit % 64 & 1) != 0;
  }

 private:
  // An unreduced value may look heavier than it is, but its size is never more than its weight.
  static bool is_too_heavy(Fraction value, Weight most) { return is_past(value, most); }
  static bool is_too_heavy(const Number& value, Weight most) { return weight_of(value) > most; }

  [[gnu::noinline]] void tabulate(Mask cards) {
    const Positions partings = partings_of(cards);
    for (unsigned place = partings.first; place < partings.end; ++place) {
      values_of(partings_[place].small);
      values_of(partings_[place].large);
    }
    const auto first = static_cast<unsigned>(values_.size());
    for (unsigned place = partings.first; place < partings.end; ++place) {
      const Parting parting = partings_[place];
      const Positions smalls = entries_[parting.small].values;
      const Positions larges = entries_[parting.large].values;
      for (unsigned small = smalls.first; small < smalls.end; ++small) {
        spend(10 * larges.size());
        for (unsigned large = larges.first; large < larges.end; ++large) {
          combine(parting, values_[small], values_[large]);
        }
      }
    }
    std::sort(values_.begin() + first, values_.end());
    values_.erase(std::unique(values_.begin() + first, values_.end()), values_.end());
    entries_[cards].values = {first, static_cast<unsigned>(values_.size())};
    if (is_filtered(cards)) add_filter(entries_[cards]);
  }

  // NOLINTNEXTLINE(performance-unnecessary-value-param): `values_` may move.
  void combine(const Parting& parting, const Value small, const Value large) {
    const auto keep = [&](Form form) __attribute__((always_inline)) {
      const Value result = tidy(result_of(form, large, small));
      if (!rules_.ops.contains(op_of(form)) || !is_legal_result(rules_, result)) return;
      big_values_.add(bytes_held(result));
      values_.push_back(result);
    };
    if (parting.may_lead) keep(y_minus_x);
    if (parting.may_lead && large.sign() != 0) keep(y_over_x);
    if (parting.may_follow) keep(x_minus_y);
    if (parting.may_follow && small.sign() != 0) keep(x_over_y);
    keep(x_plus_y);
    keep(x_times_y);
  }

  // A bit for each value's hash, among at least 64 times as many.
  void add_filter(PartEntry& entry) {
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
  const bool in_one_order_;
  ChargedVector<PartEntry> entries_;  // By mask.
  ChargedVector<Parting> partings_;
  ChargedVector<Value> values_;  // The cards first.
  ChargedVector<std::uint64_t> filters_;
  Reservation big_values_;
};

template <class Value>
class ClassicSteps final : public LastSteps<Value> {
 public:
  using Visit = Callback<LastStep<Value>>;

  ClassicSteps(const std::vector<Number>& cards, const Rules& rules, bool in_one_order,
               Meter& meter)
      : rules_(rules), parts_(cards, rules, in_one_order, meter) {
    meter.note_use(std::is_same_v<Value, Fraction> ? "listing_fraction" : "listing_number");
    for (unsigned card = 0; card < cards.size(); ++card) {
      residues_[card] = residue_of(parts_.card(1U << card));
    }
  }

  bool each_root(int count, const Value& target, Callback<Goal<Value>> visit) override {
    if (count > 1 && !is_legal_result(rules_, target)) return false;
    return parts_.any_choice(count, [&](Mask cards) {
      return (count > 1 || parts_.card(cards) == target) && visit({cards, target});
    });
  }

  bool each(const Goal<Value>& wanted, Visit visit) override {
    const Positions partings = parts_.partings_of(wanted.cards);
    const Fraction residue = residue_of(wanted.value);
    parts_.spend(partings.size());
    for (unsigned place = partings.first; place < partings.end; ++place) {
      const Parting parting = parts_.parting(place);
      const bool is_two_pairs = size(wanted.cards) == 4 && parting.small_size == 2;
      if (is_two_pairs &&
          one_step_from(pair_values(parting.small), residue, pair_values(parting.large)) == 0) {
        continue;
      }
      const Positions values = parts_.values_of(parting.small);
      if (values.size() > 6) parts_.spend(values.size());
      for (unsigned index = values.first; index < values.end; ++index) {
        const unsigned open = sift(parting.large, residue, residue_of(parts_.value(index)));
        if (open == 0) continue;
        const Value known = parts_.value(index);
        if (undo(parting, known, wanted.value, open, visit)) return true;
      }
    }
    return false;
  }

 private:
  int size(Mask cards) const { return parts_.size(cards); }

  Six pair_values(Mask pair) const {
    return six_of(residues_[first_card(pair)], residues_[first_card(pair ^ lowest(pair))]);
  }

  // Which of the six ways to undo a step are worth a closer look.
  unsigned sift(Mask large, Fraction goal, Fraction known) {
    if (parts_.is_filtered(large)) {
      parts_.values_of(large);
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
  bool undo(const Parting& parting, const Value& known, const Value& goal, unsigned open,
            Visit visit) {
    // A quotient of 0 has no divisor to find, and a known 0 is no divisor and settles no factor.
    if (goal.sign() == 0) open &= ~lane_of_y_over_x;
    if (known.sign() == 0) open &= lanes_of_sums;
    const bool is_light = is_light_step(goal, known);
    for (; open != 0; open ^= lowest(open)) {
      const Form form = forms_of_six[std::countr_zero(open)];
      const std::optional<Value> sought =
          is_light ? result_of(form, goal, known) : undone_if_light(form, goal, known);
      if (sought && parts_.may_make(parting.large, *sought) &&
          offer(parting, known, op_of(inverse(form)), has_y_first(form), *sought, visit)) {
        return true;
      }
    }
    return known.sign() == 0 && goal.sign() == 0 && offer_zero_products(parting, known, visit);
  }

  bool offer_zero_products(const Parting& parting, const Value& zero, Visit visit) {
    if (offer(parting, zero, Op::multiply, true, zero, visit)) return true;
    const std::optional<Value> any = nonzero_value(parting.large);
    return any && (offer(parting, zero, Op::multiply, true, *any, visit) ||
                   offer(parting, zero, Op::divide, true, *any, visit));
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
  bool offer(const Parting& parting, const Value& known, Op op, bool known_first,
             const Value& untidy, Visit visit) const {
    if (!rules_.ops.contains(op)) return false;
    const Value sought = tidy(untidy);
    const bool may_be_made = is_single(parting.large) ? sought == parts_.card(parting.large)
                                                      : is_legal_result(rules_, sought);
    if (!may_be_made) return false;
    if (!is_commutative(op)) {
      if (!(known_first ? parting.may_lead : parting.may_follow)) return false;
    } else if (parting.may_lead && parting.may_follow) {
      // Free to choose, people put the longer part first, or else the lower value.
      known_first = parting.small_size == size(parting.large) && known < sought;
    } else {
      if (parting.small == parting.large && sought < known) return false;
      known_first = parting.may_lead;
    }
    return visit(LastStep<Value>{{parting.small, known}, {parting.large, sought}, op, known_first});
  }

  // Going through the cards in order nearly always gives one, and saves their table.
  [[gnu::noinline]] std::optional<Value> nonzero_value(Mask cards) {
    std::optional<Value> running = parts_.card(lowest(cards));
    for (Mask rest = cards ^ lowest(cards); rest != 0 && running; rest ^= lowest(rest)) {
      running = first_result(*running, parts_.card(lowest(rest)), is_single(rest));
    }
    if (running && running->sign() != 0) return running;
    const Positions values = parts_.values_of(cards);
    for (unsigned index = values.first; index < values.end; ++index) {
      if (parts_.value(index).sign() != 0) return parts_.value(index);
    }
    return std::nullopt;
  }

  // That of the first legal step.
  std::optional<Value> first_result(const Value& left, const Value& right, bool is_last) const {
    for (const Op op : all_ops) {
      if (!rules_.ops.contains(op) || (op == Op::divide && right.sign() == 0)) continue;
      Value result = tidy(Value(calculate(as_number(left), op, as_number(right))));
      if (is_legal_result(rules_, result) && (!is_last || result.sign() != 0)) return result;
    }
    return std::nullopt;
  }

  const Rules rules_;
  PartValues<Value> parts_;
  std::array<Fraction, max_numbers> residues_;  // Of the cards.
};

}  // namespace

Puzzle arranged(Puzzle puzzle) {
  if (!puzzle.rules.keep_order) std::sort(puzzle.numbers.begin(), puzzle.numbers.end());
  Rules& rules = puzzle.rules;
  if (!is_wider(rules)) rules.negatives = may_need_negatives(puzzle.numbers, puzzle.target, rules);
  return puzzle;
}

template <class Exact>
auto LastSteps<Exact>::of(const std::vector<Number>& cards, const Rules& rules, bool in_one_order,
                          Meter& meter) -> std::unique_ptr<LastSteps> {
  if constexpr (std::is_same_v<Value, Number>) {
    if (has_extras(rules)) return extended::last_steps(cards, rules, meter);
  }
  assert(!has_extras(rules));
  return std::make_unique<ClassicSteps<Value>>(cards, rules, in_one_order, meter);
}

template class LastSteps<Fraction>;
template class LastSteps<Number>;

}  // namespace make24::listing
