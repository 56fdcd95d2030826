// The sieve rules out last steps of up to four cards without a branch or a division.
//
// Equal fractions have equal cross products, and so they have modulo 2^16, where eight fit one
// vector. A difference there is a proof at any size; a match is only a reason to look closer. The
// undetermined 0/0 matches everything.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "search/shared/form.hpp"

namespace make24::listing {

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

}  // namespace make24::listing
