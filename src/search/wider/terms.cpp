#include "search/wider/terms.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>

namespace make24::wider {
namespace {

// All that fit: 21! does not.
constexpr std::array<std::int64_t, 21> factorials = [] {
  std::array<std::int64_t, 21> products{1};
  for (std::size_t count = 1; count < products.size(); ++count) {
    products[count] = products[count - 1] * static_cast<std::int64_t>(count);
  }
  return products;
}();

// Both are from 0.
std::optional<std::int64_t> whole_power(std::int64_t base, std::int64_t exponent) {
  if (base <= 1) return exponent == 0 ? 1 : base;
  if (exponent >= 63) return std::nullopt;
  std::int64_t result = 1;
  for (; exponent > 0; --exponent) {
    if (__builtin_mul_overflow(result, base, &result)) return std::nullopt;
  }
  return result;
}

std::optional<std::int64_t> whole_root(std::int64_t value, std::int64_t degree) {
  if (value <= 1) return value;
  // A root from 2 needs more bits than the degree, and the twos must share out evenly.
  const auto bits = static_cast<std::uint64_t>(value);
  if (degree >= static_cast<std::int64_t>(std::bit_width(bits)) ||
      std::countr_zero(bits) % static_cast<int>(degree) != 0)
    return std::nullopt;
  // Floating point only says where to start: the loops reach the floor of the root from anywhere.
  const auto real = static_cast<double>(value);
  auto root = static_cast<std::int64_t>(
      degree == 2 ? std::sqrt(real) : std::pow(real, 1 / static_cast<double>(degree)));
  const auto is_past = [&](std::int64_t base) {
    const std::optional<std::int64_t> power = whole_power(base, degree);
    return !power || *power > value;
  };
  while (!is_past(root + 1)) ++root;
  while (is_past(root)) --root;
  return whole_power(root, degree) == value ? std::optional(root) : std::nullopt;
}

}  // namespace

std::optional<Terms> root_of(Terms value, std::int64_t degree) {
  assert(degree > 1);
  if (value.numerator < 0) return std::nullopt;
  const std::optional<std::int64_t> below = whole_root(value.denominator, degree);
  if (!below) return std::nullopt;
  const std::optional<std::int64_t> above = whole_root(value.numerator, degree);
  if (!above) return std::nullopt;
  return Terms{*above, *below};
}

std::optional<Terms> power_of(Terms base, Terms exponent) {
  if (base.numerator == 0) return exponent.numerator > 0 ? std::optional(base) : std::nullopt;
  if (exponent.denominator != 1) {
    const std::optional<Terms> root = root_of(base, exponent.denominator);
    if (!root) return std::nullopt;
    base = *root;
  }
  if (exponent.numerator < 0) base = inverted(base);
  const std::int64_t count = std::abs(exponent.numerator);
  const std::optional<std::int64_t> above = whole_power(std::abs(base.numerator), count);
  if (!above) return std::nullopt;
  const std::optional<std::int64_t> below = whole_power(base.denominator, count);
  if (!below) return std::nullopt;
  const bool negative = base.numerator < 0 && count % 2 == 1;
  return Terms{negative ? -*above : *above, *below};
}

std::optional<Terms> factorial_of(Terms value) {
  if (value.denominator != 1 || value.numerator < 0 || value.numerator >= std::ssize(factorials))
    return std::nullopt;
  return Terms{factorials[static_cast<std::size_t>(value.numerator)], 1};
}

std::optional<Terms> factorial_base(Terms value) {
  if (value.denominator != 1 || value.numerator == 2) return std::nullopt;
  const auto found = std::lower_bound(factorials.begin(), factorials.end(), value.numerator);
  if (found == factorials.end() || *found != value.numerator) return std::nullopt;
  return Terms{found - factorials.begin(), 1};
}

}  // namespace make24::wider
