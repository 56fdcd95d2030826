#include "search/extended/parts.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace make24::extended {

// A smaller part soon has its table.
constexpr int fewest_cards_of_extent = 5;

Parts::Parts(const Cards& cards, const Rules& rules, Meter& meter)
    : cards_(cards), rules_(rules), meter_(meter), index_(PartsByKey::allocator_type(meter)) {}

bool Parts::may_end_with(Shape shape, Op op) const {
  const Operator& row = operator_of(op);
  return is_step(op) && allows(rules_, op) && row.precedence >= shape.least &&
         (row.arity == 1 || !shape.single);
}

Shape Parts::operand_shape(Shape outer, Op op, bool is_left) const {
  const Operator& row = operator_of(op);
  const Precedence least = is_left ? row.least_left : row.least_right;
  return {rules_.brackets ? Precedence::sum : least,
          outer.single || (rules_.left_to_right && !is_left), outer.calculated && op == Op::negate};
}

bool Parts::can_fill(Mask mask, Shape shape) const {
  if (mask == lowest(mask) || rules_.join) return true;
  return std::any_of(std::begin(operators), std::end(operators), [&](const Operator& row) {
    return row.arity == 2 && may_end_with(shape, row.op);
  });
}

Part& Parts::part(Mask mask, Shape shape) {
  mask = cards_.earliest(mask);
  const std::uint32_t key = mask << 5 | static_cast<unsigned>(shape.least) << 2 |
                            unsigned{shape.single} << 1 | unsigned{shape.calculated};
  const auto [entry, is_new] = index_.try_emplace(key, mask, shape, meter_);
  Part& made = entry->second;
  if (!is_new) return made;

  if (made.size >= fewest_cards_of_extent && has_extent(rules_)) {
    ExtentOfCards total(rules_, false, true);
    for (Mask rest = mask; rest != 0; rest ^= lowest(rest)) total.add(cards_.value(rest));
    made.extent = total.extent();
  }
  // A value is a numeral, which the weight bounds, or the result of a step.
  const std::size_t weight_bits = cards_.weight_bits(mask);
  std::size_t bits = weight_bits;
  if (const std::optional<std::int64_t> bound = search_bound(rules_)) {
    const std::size_t bound_bits = bits_of(SmallTerms{*bound, 1});
    const std::size_t step_bits =
        has_unbounded_steps(rules_) ? bound_bits : std::min(bound_bits, weight_bits);
    const bool may_be_numeral = made.size == 1 || rules_.join;
    bits = may_be_numeral ? std::max(step_bits, weight_bits) : step_bits;
  }
  made.limits = search_limits(rules_, bits);
  for (const Operator& row : operators) {
    if (row.arity != 1 || !may_end_with(shape, row.op)) continue;
    made.wraps.push_back({&part(mask, operand_shape(shape, row.op, true)), row.op});
  }
  return made;
}

// `mirrored` says that the same two sides are listed the other way round too.
void Parts::add_splits(Part& whole, Mask known, bool known_is_left, bool mirrored) {
  const Mask other = whole.mask & ~known;
  const bool commutes = mirrored && may_turn_operands(rules_);
  meter_.spend(600);
  for (const Operator& row : operators) {
    if (row.arity != 2 || !may_end_with(whole.shape, row.op)) continue;
    if (commutes && is_commutative(row.op)) continue;
    const Shape known_shape = operand_shape(whole.shape, row.op, known_is_left);
    const Shape other_shape = operand_shape(whole.shape, row.op, !known_is_left);
    if (!can_fill(known, known_shape) || !can_fill(other, other_shape)) continue;
    whole.splits.push_back(
        {&part(known, known_shape), &part(other, other_shape), row.op, known_is_left});
  }
}

bool Parts::list_more(Part& whole) {
  const std::size_t before = whole.splits.size();
  const bool one_by_one = rules_.left_to_right && !rules_.join;
  const int last_size = one_by_one ? std::min(1, whole.size / 2) : whole.size / 2;
  while (whole.splits.size() == before && whole.listed_size < last_size) {
    const int size = whole.listed_size + 1;
    cards_.splitter().any_operand(whole.mask, size, [&](Mask known) {
      const Mask other = whole.mask ^ known;
      if (rules_.keep_order) {
        add_splits(whole, known, known < other, false);
      } else {
        // Each half has its own turn as the known one.
        add_splits(whole, known, false, cards_.splitter().is_second_half(known, other));
        if (2 * size < whole.size) add_splits(whole, known, true, true);
      }
      return false;
    });
    whole.listed_size = size;
  }
  return whole.splits.size() > before;
}

}  // namespace make24::extended
