#include "make24/number.hpp"

#include <algorithm>
#include <bit>
#include <boost/multiprecision/cpp_int.hpp>
#include <cassert>
#include <ostream>

#include "core/operators.hpp"
#include "core/terms.hpp"

namespace make24 {
namespace {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,  //
                                              boost::multiprecision::et_off>;

// The whole number whose power `degree` is `value`, if there is one.
std::optional<Integer> exact_root(const Integer& value, unsigned degree) {
  if (value < 2) return value;
  const unsigned bits = static_cast<unsigned>(msb(value)) + 1;
  if (degree >= bits) return std::nullopt;
  // The leading bits one by one, since Newton's method creeps at a high degree until it is close.
  unsigned unknown_bits = (bits + degree - 1) / degree;
  Integer root = 0;
  for (int known_bits = 0; known_bits < 16 && unknown_bits > 0; ++known_bits) {
    --unknown_bits;
    const Integer raised = root + (Integer(1) << unknown_bits);
    if (pow(raised, degree) <= value) root = raised;
  }
  // From above, it falls to the floor of the root and then stops falling.
  root += Integer(1) << unknown_bits;
  while (true) {
    const Integer next = (root * (degree - 1) + value / pow(root, degree - 1)) / degree;
    if (next >= root) break;
    root = next;
  }
  return pow(root, degree) == value ? std::optional(root) : std::nullopt;
}

}  // namespace

// The form of a value whose lowest terms do not fit 64 bits, and the only way to build one.
struct Number::Big : Number::Roots {
  Integer numerator;
  Integer denominator;

  // Null if the terms fit.
  static const Big* in(const Number& number) {
    return BigTerms::is_small_root(number) ? nullptr : static_cast<const Big*>(number.big_.get());
  }

  static Big of(const Number& number) {
    if (const Big* big = in(number)) return *big;
    return {{BigTerms::depth(number)}, number.numerator_, std::abs(number.denominator_)};
  }

  // The terms of the same value under more roots.
  Big at_depth(int deeper) const {
    const unsigned exponent = 1U << (deeper - depth);
    return {{deeper}, numerator.sign() * pow(abs(numerator), exponent), pow(denominator, exponent)};
  }

  static Number reduce(Integer numerator, Integer denominator) {
    if (denominator == 1) return in_lowest_terms(std::move(numerator), 1);
    const Integer divisor = gcd(numerator, denominator) * denominator.sign();
    numerator /= divisor;
    denominator /= divisor;
    return in_lowest_terms(std::move(numerator), std::move(denominator));
  }

  static Number in_lowest_terms(Integer numerator, Integer denominator) {
    Number result;
    if (abs(numerator) <= INT64_MAX && denominator <= INT64_MAX) {
      result.numerator_ = numerator.convert_to<std::int64_t>();
      result.denominator_ = denominator.convert_to<std::int64_t>();
    } else {
      result.numerator_ = numerator.sign();
      result.denominator_ = denominator == 1 ? 1 : 0;
      result.big_ =
          std::make_shared<const Big>(Big{{}, std::move(numerator), std::move(denominator)});
    }
    return result;
  }

  // narrow(x, y) where that has a result, and else formula(a, b, c, d) for a/b and c/d.
  template <class Narrow, class Formula>
  static Number step(const Number& left, Op op, const Number& right, Narrow narrow,
                     Formula formula) {
    if (!left.big_ && !right.big_) [[likely]] {
      const std::optional<SmallTerms> result =
          narrow(SmallTerms{left.numerator_, left.denominator_},
                 SmallTerms{right.numerator_, right.denominator_});
      if (result) return BigTerms::from_lowest_terms(*result);
    }
    return big_step(left, op, right, formula);
  }

  template <class Formula>
  [[gnu::noinline]] static Number big_step(const Number& left, Op op, const Number& right,
                                           Formula formula) {
    if (!left.is_rational() || !right.is_rational()) return calculate_by_table(left, op, right);
    const Big first = of(left);
    const Big second = of(right);
    return formula(first.numerator, first.denominator, second.numerator, second.denominator);
  }
};

Number::Number(std::int64_t numerator, std::int64_t denominator) {
  if (denominator == 0) refuse_division_by_zero();
  if (denominator < 0 || numerator == INT64_MIN) {
    *this = Big::reduce(numerator, denominator);
    return;
  }
  cancel(numerator, denominator);
  numerator_ = numerator;
  denominator_ = denominator;
}

Number operator+(const Number& left, const Number& right) {
  return Number::Big::step(
      left, Op::add, right, [](SmallTerms x, SmallTerms y) { return sum_of(x, y); },
      [](auto& a, auto& b, auto& c, auto& d) { return Number::Big::reduce(a * d + c * b, b * d); });
}

Number operator-(const Number& left, const Number& right) {
  return Number::Big::step(
      left, Op::subtract, right, [](SmallTerms x, SmallTerms y) { return sum_of(x, negated(y)); },
      [](auto& a, auto& b, auto& c, auto& d) { return Number::Big::reduce(a * d - c * b, b * d); });
}

Number operator*(const Number& left, const Number& right) {
  return Number::Big::step(
      left, Op::multiply, right, [](SmallTerms x, SmallTerms y) { return product_of(x, y); },
      [](auto& a, auto& b, auto& c, auto& d) { return Number::Big::reduce(a * c, b * d); });
}

Number operator/(const Number& left, const Number& right) {
  if (right.sign() == 0) refuse_division_by_zero();
  return Number::Big::step(
      left, Op::divide, right,
      [](SmallTerms x, SmallTerms y) { return product_of(x, inverted(y)); },
      [](auto& a, auto& b, auto& c, auto& d) { return Number::Big::reduce(a * d, b * c); });
}

std::strong_ordering operator<=>(const Number& left, const Number& right) {
  if (!left.big_ && !right.big_) [[likely]] {
    return Wide{left.numerator_} * right.denominator_ <=>
           Wide{right.numerator_} * left.denominator_;
  }
  if (left.sign() != right.sign()) return left.sign() <=> right.sign();
  const int depth = std::max(BigTerms::depth(left), BigTerms::depth(right));
  const Number::Big first = Number::Big::of(left).at_depth(depth);
  const Number::Big second = Number::Big::of(right).at_depth(depth);
  return (first.numerator * second.denominator).compare(second.numerator * first.denominator) <=> 0;
}

bool Number::has_big_value(const Number& other) const {
  if (numerator_ != other.numerator_ || denominator_ != other.denominator_) return false;
  if (BigTerms::depth(*this) != BigTerms::depth(other)) return false;
  const Big* const first = Big::in(*this);
  const Big* const second = Big::in(other);
  if (first == nullptr || second == nullptr) return first == second;
  return first->numerator == second->numerator && first->denominator == second->denominator;
}

Number Number::floor() const {
  if (is_whole()) return *this;
  const Big terms = Big::of(*this);
  Integer size = abs(terms.numerator) / terms.denominator;
  for (int root = 0; root < terms.depth; ++root) size = sqrt(size);
  return Big::reduce(sign() < 0 ? -size - 1 : size, Integer(1));
}

Radical BigTerms::big_radical(const Number& number) {
  const Number::Big terms = Number::Big::of(number);
  return {Number::Big::in_lowest_terms(terms.numerator, terms.denominator), terms.depth};
}

Number BigTerms::from_big_radical(const Radical& radical) {
  Number::Big terms = Number::Big::of(radical.fraction);
  terms.depth = radical.depth;
  Number number = radical.fraction;
  number.denominator_ = mark_of_big_root;
  number.big_ = std::make_shared<const Number::Big>(std::move(terms));
  return number;
}

Number BigTerms::numerator(const Number& number) {
  if (!number.big_) return number.numerator_;
  return Number::Big::in_lowest_terms(Number::Big::in(number)->numerator, 1);
}

Number BigTerms::denominator(const Number& number) {
  if (!number.big_) return number.denominator_;
  return Number::Big::in_lowest_terms(Number::Big::in(number)->denominator, 1);
}

std::size_t BigTerms::bits(const Number& number) {
  if (const Number::Big* big = Number::Big::in(number))
    return std::max(msb(abs(big->numerator)), msb(big->denominator)) + 1;
  return bits_of(SmallTerms{number.numerator_, std::abs(number.denominator_)});
}

Number::Fraction BigTerms::modulo(const Number& number, std::int64_t modulus) {
  assert(modulus > 0);
  Number::Fraction terms{number.numerator_ % modulus, number.denominator_ % modulus};
  if (number.big_) {
    terms.numerator =
        Integer(Number::Big::in(number)->numerator % modulus).convert_to<std::int64_t>();
    terms.denominator =
        Integer(Number::Big::in(number)->denominator % modulus).convert_to<std::int64_t>();
  }
  if (terms.numerator < 0) terms.numerator += modulus;
  return terms;
}

Number BigTerms::power(const Number& base, unsigned exponent) {
  const Number::Big terms = Number::Big::of(base);
  return Number::Big::in_lowest_terms(pow(terms.numerator, exponent),
                                      pow(terms.denominator, exponent));
}

std::optional<Number> BigTerms::root(const Number& number, unsigned degree) {
  assert(number.sign() >= 0 && degree > 0);
  const Number::Big terms = Number::Big::of(number);
  const std::optional<Integer> numerator = exact_root(terms.numerator, degree);
  if (!numerator) return std::nullopt;
  const std::optional<Integer> denominator = exact_root(terms.denominator, degree);
  if (!denominator) return std::nullopt;
  return Number::Big::in_lowest_terms(*numerator, *denominator);
}

std::string Number::to_string() const {
  if (!is_rational()) {
    const auto [fraction, depth] = BigTerms::radical(*this);
    std::string text = sign() < 0 ? "-" : "";
    for (int root = 0; root < depth; ++root) text += "sqrt(";
    text += (fraction * sign()).to_string();
    return text.append(depth, ')');
  }
  if (const Big* big = Big::in(*this))
    return big->numerator.str() + (is_whole() ? "" : "/" + big->denominator.str());
  if (is_whole()) return std::to_string(numerator_);
  return std::to_string(numerator_) + "/" + std::to_string(denominator_);
}

std::ostream& operator<<(std::ostream& stream, const Number& number) {
  return stream << number.to_string();
}

}  // namespace make24

std::size_t std::hash<make24::Number>::operator()(const make24::Number& number) const {
  constexpr std::size_t spread = 1'000'003;
  if (!number.is_rational()) {
    const auto [fraction, depth] = make24::BigTerms::radical(number);
    return (*this)(fraction)*spread + static_cast<std::size_t>(depth);
  }
  if (number.big_) {
    return hash_value(make24::Number::Big::in(number)->numerator) * spread +
           hash_value(make24::Number::Big::in(number)->denominator);
  }
  return std::hash<std::int64_t>{}(number.numerator_) * spread +
         std::hash<std::int64_t>{}(number.denominator_);
}
