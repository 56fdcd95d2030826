#include "forward.hpp"

#include <bit>
#include <numeric>
#include <unordered_set>

namespace {

using make24::Op;
using make24::Rules;
__extension__ using Wide = __int128;

struct Ratio {
  std::int64_t numerator;
  std::int64_t denominator;

  bool operator==(const Ratio&) const = default;
};

struct RatioHash {
  std::size_t operator()(const Ratio& value) const {
    return static_cast<std::size_t>(value.numerator) * 0x9e3779b97f4a7c15 + value.denominator;
  }
};

using Values = std::unordered_set<Ratio, RatioHash>;

// Returns false if the terms are too large.
bool add_if_legal(Wide numerator, Wide denominator, const Rules& rules, Values& values) {
  constexpr Wide largest = Wide{1} << 62;
  if (denominator == 0) return true;
  if (denominator < 0) return add_if_legal(-numerator, -denominator, rules, values);
  if (numerator > largest || -numerator > largest || denominator > largest) return false;
  Ratio value{static_cast<std::int64_t>(numerator), static_cast<std::int64_t>(denominator)};
  const std::int64_t divisor =
      value.denominator == 1 ? 1 : std::gcd(value.numerator, value.denominator);
  value = {value.numerator / divisor, value.denominator / divisor};
  const bool is_legal =
      (rules.fractions || value.denominator == 1) && (rules.negatives || value.numerator >= 0);
  if (is_legal) values.insert(value);
  return true;
}

bool add_steps(Ratio x, Ratio y, const Rules& rules, Values& values) {
  const Wide p = Wide{x.numerator} * y.denominator;
  const Wide q = Wide{y.numerator} * x.denominator;
  const Wide r = Wide{x.denominator} * y.denominator;
  const auto step = [&](Op op, Wide numerator, Wide denominator) {
    return !rules.ops.contains(op) || add_if_legal(numerator, denominator, rules, values);
  };
  return step(Op::add, p + q, r) && step(Op::subtract, p - q, r) &&
         step(Op::multiply, Wide{x.numerator} * y.numerator, r) && step(Op::divide, p, q);
}

bool may_meet(unsigned left, unsigned right, const Rules& rules) {
  if (rules.left_to_right && !std::has_single_bit(right)) return false;
  return !rules.keep_order || left < (right & (0 - right));
}

}  // namespace

std::optional<std::size_t> count_by_forward_tables(const std::vector<make24::Number>& cards,
                                                   const Rules& rules, std::int64_t most_steps) {
  const unsigned all = (1U << cards.size()) - 1;
  std::vector<Values> tables(all + 1);
  for (std::size_t card = 0; card < cards.size(); ++card) {
    const auto terms = cards[card].to_fraction().value();
    tables[1U << card].insert({terms.numerator, terms.denominator});
  }
  for (unsigned mask = 1; mask <= all; ++mask) {
    const unsigned shifted = mask >> std::countr_zero(mask);
    if (rules.keep_order && !rules.subset && !std::has_single_bit(shifted + 1)) continue;
    for (unsigned left = (mask - 1) & mask; left != 0; left = (left - 1) & mask) {
      const unsigned right = mask ^ left;
      if (!may_meet(left, right, rules)) continue;
      most_steps -= std::ssize(tables[left]) * std::ssize(tables[right]);
      if (most_steps < 0) return std::nullopt;
      for (const Ratio x : tables[left]) {
        for (const Ratio y : tables[right]) {
          if (!add_steps(x, y, rules, tables[mask])) return std::nullopt;
        }
      }
    }
  }
  for (unsigned mask = 1; rules.subset && mask < all; ++mask) tables[all].merge(tables[mask]);
  return tables[all].size();
}
