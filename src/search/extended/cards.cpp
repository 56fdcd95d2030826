#include "search/extended/cards.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <tuple>

namespace make24::extended {
namespace {

Mask after(Mask bit) { return ~(bit | (bit - 1)); }

// The whole number with zeros before it, if it has no more than `length` digits.
std::optional<std::string> padded(const Number& whole, std::size_t length) {
  const std::string digits = whole.sign() == 0 ? "" : whole.to_string();
  if (digits.size() > length) return std::nullopt;
  return std::string(length - digits.size(), '0') + digits;
}

// Calls visit(digits) for those that make `shifted` when the last `period` of them recur behind the
// point. With no period it is whole. A whole number also ends in recurring nines.
template <class Visit>
void each_expansion(const Number& shifted, std::size_t length, std::size_t period,
                    const Number& nines, const Visit& visit) {
  const auto write = [&](const Number& fixed) {
    const std::optional<std::string> front = padded(fixed, length - period);
    if (front) visit(*front + padded((shifted - fixed) * nines, period).value());
  };
  if (!(period == 0 ? shifted : shifted * nines).is_whole()) return;
  write(shifted.floor());
  if (period > 0 && shifted.is_whole() && shifted.sign() > 0) write(shifted - 1);
}

}  // namespace

Cost cost_of(const Numeral& numeral) {
  Cost cost = static_cast<Cost>(numeral.figures.size() - 1) * cost_of(Op::join);
  for (const Numeral::Figure& figure : numeral.figures) {
    if (figure.mark) cost += cost_of(*figure.mark);
  }
  return cost;
}

Cards::Cards(std::span<const Leftover> dealt, int running, const Rules& rules, Meter& meter)
    : rules_(rules), meter_(meter), splitter_{(1U << dealt.size()) - 1, 0, rules.keep_order} {
  assert(!dealt.empty() && dealt.size() <= max_numbers);
  cards_.reserve(dealt.size());
  for (const Leftover& piece : dealt)
    cards_.push_back({piece, static_cast<Plan::Slot>(cards_.size())});
  if (!rules.keep_order) {
    // The search takes off the first cards first, and small cards are the best to finish with.
    std::stable_sort(cards_.begin(), cards_.end(),
                     [](const Card& one, const Card& other) { return one.value > other.value; });
  }
  const auto likeness = [&](const Card& card) {
    return std::make_tuple(std::cref(card.value), card.is_card, card.precedence,
                           card.slot == running);
  };
  for (Card& card : cards_) {
    for (int other = 0; other < count(); ++other) {
      if (likeness(cards_[other]) == likeness(card)) card.equals |= Mask{1} << other;
    }
    if (card.slot == running) running_ = card.equals;
    const bool has_digits = card.is_card && card.value.is_whole() && card.value.sign() >= 0;
    if (has_digits && has_numerals(rules)) card.digits = card.value.to_string();
  }
  for (int card = 0; card < count(); ++card) {
    splitter_.repeats |= cards_[card].equals & 2U << card;
  }
}

bool Cards::may_stand(Mask mask, Shape shape) const {
  if (shape.single && (mask & running_) != 0) return false;
  const Card& first = cards_[std::countr_zero(mask)];
  return first.precedence >= shape.least && !(shape.calculated && first.is_card);
}

Mask Cards::earliest(Mask mask) const {
  Mask found = 0;
  Mask open = splitter_.all;
  for (; mask != 0; mask &= mask - 1) {
    const Mask bit = lowest(cards_[std::countr_zero(mask)].equals & open);
    found |= bit;
    open &= after(bit);
  }
  return found;
}

// See shared/weight.hpp. A numeral of d digits weighs at most 2 * 10^d, and neither a root nor a
// minus sign adds weight.
std::size_t Cards::weight_bits(Mask mask) const {
  std::size_t bits = 0;
  for (; mask != 0; mask &= mask - 1) {
    const Card& card = cards_[std::countr_zero(mask)];
    bits += 1 + (card.digits.empty() ? bits_of(card.value) : (10 * card.digits.size() + 2) / 3);
  }
  return bits;
}

// 0 if the cards cannot be written as one number with digits.
std::size_t Cards::digit_count(Mask mask) const {
  if (!rules_.join && mask != lowest(mask)) return 0;
  std::size_t total = 0;
  for (; mask != 0; mask &= mask - 1) {
    const std::size_t length = cards_[std::countr_zero(mask)].digits.size();
    if (length == 0) return 0;
    total += length;
  }
  return total;
}

double Cards::numeral_count(Mask mask) const {
  if (digit_count(mask) == 0) return 0;
  double total = rules_.decimal_point ? leaf_count(mask) + 1 : 1;
  if (rules_.recurring) total += total * leaf_count(mask) / 2;
  for (; mask != 0 && !rules_.keep_order; mask &= mask - 1) {
    total = total * leaf_count(mask) / leaf_count(mask & cards_[std::countr_zero(mask)].equals);
  }
  return total;
}

void Cards::each_order(Mask rest, std::optional<std::string_view> digits, std::vector<int>& order,
                       const OrderVisitor& visit) const {
  if (rest == 0) return visit(order);
  meter_.spend(50);
  Mask untried = rules_.keep_order ? lowest(rest) : rest;
  while (untried != 0) {
    const int position = std::countr_zero(untried);
    const Card& card = cards_[position];
    untried &= ~card.equals;
    if (digits && !digits->starts_with(card.digits)) continue;
    order.push_back(position);
    each_order(rest & ~(Mask{1} << position),
               digits ? std::optional(digits->substr(card.digits.size())) : std::nullopt, order,
               visit);
    order.pop_back();
  }
}

// Writes the cards of `rest` after the numeral's figures, which have these digits.
void Cards::each_marking(std::span<const int> rest, const Digits& digits, Numeral& numeral,
                         const std::function<void(const Numeral&)>& visit) const {
  if (rest.empty()) {
    meter_.spend(200 * numeral.figures.size());
    numeral.value = digits.value();
    return visit(numeral);
  }
  for (const Mark mark : all_marks) {
    if (mark && !allows(rules_, *mark)) continue;
    const std::optional<Digits> longer = digits.then(cards_[rest.front()].value, mark);
    if (!longer) continue;
    numeral.figures.push_back({rest.front(), mark});
    each_marking(rest.subspan(1), *longer, numeral, visit);
    numeral.figures.pop_back();
  }
}

// Those that have these digits, wherever the marks stand; all, if no digits are given.
void Cards::each_numeral(Mask mask, std::optional<std::string_view> digits,
                         const std::function<void(const Numeral&)>& visit) const {
  std::vector<int> start;
  Numeral numeral;
  each_order(mask, digits, start,
             [&](const std::vector<int>& order) { each_marking(order, Digits(), numeral, visit); });
}

void Cards::each_numeral(Mask mask, const std::function<void(const Numeral&)>& visit) const {
  if (digit_count(mask) > 0) return each_numeral(mask, std::nullopt, visit);
  const int first = std::countr_zero(mask);
  if (mask == lowest(mask)) visit({{{first}}, cards_[first].value});
}

std::optional<Numeral> Cards::numeral_for(Mask mask, const Number& value) const {
  const int first = std::countr_zero(mask);
  if (mask == lowest(mask) && cards_[first].value == value) return Numeral{{{first}}, value};
  if (value.sign() < 0 || !value.is_rational() || !(value.is_whole() || has_decimals(rules_)))
    return std::nullopt;
  const std::size_t length = digit_count(mask);
  if (bits_of(value) > 4 * length) return std::nullopt;

  std::optional<Numeral> found;
  const auto keep = [&](const Numeral& numeral) {
    if (numeral.value == value && (!found || cost_of(numeral) <= cost_of(*found))) found = numeral;
  };
  const auto spell = [&](const std::string& digits) { each_numeral(mask, digits, keep); };
  // So many `places` stand between the point and the recurring digits.
  Number shifted = value;
  for (std::size_t places = 0; places <= (rules_.decimal_point ? length : 0); ++places) {
    Number nines = 0;
    for (std::size_t period = 0; period <= (rules_.recurring ? length - places : 0); ++period) {
      each_expansion(shifted, length, period, nines, spell);
      nines = nines * 10 + 9;
    }
    shifted = shifted * 10;
  }
  return found;
}

Plan::Slot Cards::write(const Numeral& numeral, Mask& taken, Plan& plan) const {
  std::optional<Plan::Slot> written;
  for (const auto& [card, mark] : numeral.figures) {
    const Mask bit = lowest(cards_[card].equals & ~taken);
    assert(bit != 0);
    taken |= rules_.keep_order ? ~after(bit) : bit;
    Plan::Slot piece = cards_[std::countr_zero(bit)].slot;
    if (mark) piece = plan.add(*mark, piece);
    written = written ? plan.add(*written, Op::join, piece) : piece;
  }
  return written.value();
}

}  // namespace make24::extended
