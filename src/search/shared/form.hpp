#pragma once

#include "core/arithmetic.hpp"
#include "core/plan.hpp"
#include "search/shared/fraction.hpp"

namespace make24 {

// The six ways to combine an unordered pair of values, x and y.
enum Form : unsigned { x_plus_y, x_minus_y, y_minus_x, x_times_y, x_over_y, y_over_x };

inline constexpr Form all_forms[] = {x_plus_y, x_minus_y, y_minus_x, x_times_y, x_over_y, y_over_x};

// Differences count as sums, and quotients as products. A bit each.
enum Kind : unsigned { sum = 1, product = 2 };

constexpr Kind kind_of(Form form) { return form < x_times_y ? sum : product; }

constexpr Op op_of(Form form) {
  constexpr Op ops[] = {Op::add, Op::subtract, Op::subtract, Op::multiply, Op::divide, Op::divide};
  return ops[form];
}

constexpr bool has_y_first(Form form) { return form == y_minus_x || form == y_over_x; }

// If z = form(x, y), then x = inverse(form)(z, y).
constexpr Form inverse(Form form) {
  constexpr Form inverses[] = {x_minus_y, x_plus_y, y_minus_x, x_over_y, x_times_y, y_over_x};
  return inverses[form];
}

// It must take no division by zero.
template <class Value>
[[gnu::always_inline]] inline Value result_of(Form form, const Value& x, const Value& y) {
  if (form == x_plus_y) return x + y;
  if (form == x_times_y) return x * y;
  if (kind_of(form) == sum) return has_y_first(form) ? y - x : x - y;
  return has_y_first(form) ? y / x : x / y;
}

inline Plan::Slot add_step(Plan& plan, Form form, Plan::Slot x, Plan::Slot y) {
  return has_y_first(form) ? plan.add(y, op_of(form), x) : plan.add(x, op_of(form), y);
}

// Whether the rules let sums and products be regrouped, as `a - (b - c)` into `a + c - b`: the
// order and the shape are free, - comes with +, / comes with *, and there is no bound to pass, as
// `4 * (6 / 3)` would under 8.
inline bool regroups_freely(const Rules& rules) {
  if (rules.keep_order || rules.left_to_right || rules.max_value) return false;
  const bool sums_regroup = rules.ops.contains(Op::add) || !rules.ops.contains(Op::subtract);
  const bool products_regroup = rules.ops.contains(Op::multiply) || !rules.ops.contains(Op::divide);
  return sums_regroup && products_regroup;
}

// The steps that may join a value x of one part of a hand with a value y of another, smaller part.
struct Junction {
  unsigned forms = 0;      // A bit for each.
  unsigned regrouped = 0;  // The kinds for which y need not be of that kind too: see SubHands.
  bool fractions = true;
  bool negatives = true;
  std::int64_t max_value = 0;  // 0 for none.
  // Then x is a value that is needed, and a result is what the larger part must make to give it.
  bool is_backward = false;

  bool allows(Form form) const { return (forms >> form & 1) != 0; }

  Junction only(Kind kind) const {
    Junction part = *this;
    part.forms &= kind == sum ? 0b000111 : 0b111000;
    return part;
  }

  // For results that are only compared with legal ones, of which some may be bare cards.
  Junction with_any_result() const { return {forms, regrouped, true, true, 0, is_backward}; }

  Junction backward() const {
    Junction turned = *this;
    turned.is_backward = true;
    turned.forms = 0;
    for (const Form form : all_forms) turned.forms |= allows(form) ? 1U << inverse(form) : 0;
    return turned;
  }

  // Whether visit(form, result) is true for any legal result. It is not inlined, which keeps this
  // rare and bulky path out of the flattened loop below.
  template <class Visit>
  [[gnu::noinline]] bool any_result(const Number& x, const Number& y, const Visit& visit) const {
    for (const Form form : all_forms) {
      if (!allows(form)) continue;
      if (is_backward && y.sign() == 0 && kind_of(form) == product) {
        // Anything times 0 is 0, but asking for 0 loses no puzzle: see meet/meet.cpp.
        if (form == x_over_y && x.sign() == 0 && visit(form, x)) return true;
        continue;
      }
      if (op_of(form) == Op::divide && (has_y_first(form) ? x : y).sign() == 0) continue;
      const Number result = result_of(form, x, y);
      if (max_value != 0 && !is_within(result, max_value)) continue;
      const bool is_legal = (fractions || result.is_whole()) && (negatives || result.sign() >= 0);
      if (is_legal && visit(form, result)) return true;
    }
    return false;
  }

  // The same. A result is a Fraction while its terms are exact as doubles, and else a Number.
  // It is the inner loop of every table, which calls would slow by up to half.
  template <class Visit>
  [[gnu::flatten]] bool any_result(Fraction x, Fraction y, const Visit& visit) const {
    if (weight_of_step(x.weight(), y.weight()) >= limit_of_double) [[unlikely]] {
      return any_result(as_number(x), as_number(y), visit);
    }
    const auto offer = [&](Form form, Fraction result) {
      if (!allows(form) || (result.numerator < 0 && !negatives)) return false;
      if (!fractions) result = tidy(result);
      if (max_value != 0 && !is_within(result, max_value)) return false;
      return (fractions || result.is_whole()) && visit(form, result);
    };
    if (offer(x_plus_y, x + y) || offer(x_minus_y, x - y) || offer(y_minus_x, y - x)) return true;
    if (is_backward && y.numerator == 0) return x.numerator == 0 && offer(x_over_y, 0);
    if (offer(x_times_y, x * y)) return true;
    if (y.numerator != 0 && offer(x_over_y, x / y)) return true;
    return x.numerator != 0 && offer(y_over_x, y / x);
  }
};

}  // namespace make24
