// Values as the tables hold them.
//
// The weight of a fraction is |numerator| + denominator. A step's result weighs at most the product
// of its operands' weights. So while that product is below 2^53, both terms are whole numbers that
// doubles hold exactly, and no gcd is needed. Such a value is narrow; any other is a Number.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include "model/arithmetic.hpp"
#include "search/parts/form.hpp"

namespace make24 {

inline constexpr double weight_limit = 0x1p53;

struct Ratio {
  double above;
  double below;  // Positive.

  double weight() const { return std::fabs(above) + below; }
};

inline Number exact(Ratio value) {
  const auto above = static_cast<std::int64_t>(value.above);
  return value.below == 1 ? above : Number(above, static_cast<std::int64_t>(value.below));
}
inline const Number& exact(const Number& value) { return value; }

inline std::optional<Ratio> narrowed(const Number& value) {
  const auto terms = value.to_fraction();
  if (!terms) return std::nullopt;
  const Ratio ratio{static_cast<double>(terms->numerator), static_cast<double>(terms->denominator)};
  return ratio.weight() < weight_limit ? std::optional(ratio) : std::nullopt;
}

inline bool operator==(Ratio left, Ratio right) {
  __extension__ using Wide = __int128;
  const auto whole = [](double term) { return Wide{static_cast<std::int64_t>(term)}; };
  return whole(left.above) * whole(right.below) == whole(right.above) * whole(left.below);
}

// Division rounds correctly, so equal fractions give the same quotient whatever their terms. That
// makes it a sound hash key; equal quotients never stand in for equal values.
inline std::uint64_t hash_of_quotient(double quotient) {
  const auto bits = std::bit_cast<std::uint64_t>(quotient);
  return (bits ^ bits >> 32) * 0x9E3779B97F4A7C15;
}

// Four narrow values side by side, for vector lanes.
struct Block {
  static constexpr std::size_t size = 4;
  double above[size];
  double below[size];
};

// Positions among the narrow values of a table.
struct Stretch {
  std::size_t first;
  std::size_t end;
};

// The different values that some leaves can give.
struct Table {
  // First the values whose last step can only be a sum, last those where it can only be a
  // product. The last block is filled up with repeats.
  std::vector<Block> blocks;
  std::size_t narrow_count = 0;
  Stretch both_kinds{};
  double heaviest = 0;    // Of the narrow ones.
  bool all_whole = true;  // Likewise.
  std::vector<Number> wide;
  std::size_t bytes = 0;  // Charged to the meter.

  std::size_t size() const { return narrow_count + wide.size(); }
  Stretch all() const { return {0, narrow_count}; }
  Stretch never(Kind kind) const {
    return kind == product ? Stretch{0, both_kinds.first} : Stretch{both_kinds.end, narrow_count};
  }

  // Whether visit(value) is true for a Ratio of the stretch, or for any wide Number.
  template <class Visit>
  bool any_of(Stretch stretch, const Visit& visit) const {
    for (std::size_t index = stretch.first; index < stretch.end; ++index) {
      const Block& block = blocks[index / Block::size];
      if (visit(Ratio{block.above[index % Block::size], block.below[index % Block::size]}))
        return true;
    }
    return std::any_of(wide.begin(), wide.end(), visit);
  }
  template <class Visit>
  bool any_of(const Visit& visit) const {
    return any_of(all(), visit);
  }
};

// The steps that may join two given tables, x and y.
struct Junction {
  unsigned forms;  // A bit for each.
  // Then x is a value that is needed, and a result is what the rest must give, to make x with y.
  bool backward;
  const Rules& rules;

  Junction only(Kind kind) const {
    return {forms & (kind == sum ? 0b000111 : 0b111000), backward, rules};
  }
  bool allows(Form form) const { return (forms >> form & 1) != 0; }

  // Whether visit(form, result) is true for any legal result.
  template <class Visit>
  bool any_result(const Number& x, const Number& y, const Visit& visit) const {
    for (const Form form : all_forms) {
      if (!allows(form)) continue;
      const Number& left = has_y_first(form) ? y : x;
      const Number& right = has_y_first(form) ? x : y;
      if (backward && y.sign() == 0 && kind_of(form) == product) {
        // Anything times 0 is 0, but asking the rest for 0 loses no puzzle: see join.cpp.
        if (form == x_over_y && x.sign() == 0 && visit(form, x)) return true;
      } else if (op_of(form) != Op::divide || right.sign() != 0) {
        const Number result = calculate(left, op_of(form), right);
        if (is_legal_result(rules, result) && visit(form, result)) return true;
      }
    }
    return false;
  }

  template <class X, class Y, class Visit>
  bool any_result(const X& x, const Y& y, const Visit& visit) const {
    return any_result(exact(x), exact(y), visit);
  }

  template <class Visit>
  bool any_result(const Ratio& x, const Ratio& y, const Visit& visit) const {
    if (x.weight() * y.weight() >= weight_limit) return any_result(exact(x), exact(y), visit);
    const auto offer = [&](Form form, double above, double below) {
      if (!allows(form) || (above < 0 && !rules.negatives)) return false;
      if (rules.fractions || below == 1) return visit(form, Ratio{above, below});
      // A fraction is at least 1 / below from a whole number, which is more than the rounding.
      const double quotient = above / below;
      return quotient == static_cast<double>(static_cast<std::int64_t>(quotient)) &&
             visit(form, Ratio{quotient, 1});
    };
    const double p = x.above * y.below;
    const double q = y.above * x.below;
    const double r = x.below * y.below;
    if (offer(x_plus_y, p + q, r) || offer(x_minus_y, p - q, r) || offer(y_minus_x, q - p, r)) {
      return true;
    }
    if (backward && q == 0) return p == 0 && offer(x_over_y, 0, 1);
    return offer(x_times_y, x.above * y.above, r) ||
           (q != 0 && offer(x_over_y, q < 0 ? -p : p, std::fabs(q))) ||
           (p != 0 && offer(y_over_x, p < 0 ? -q : q, std::fabs(p)));
  }
};

}  // namespace make24
