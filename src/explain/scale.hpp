// From costs to a difficulty, with the same bits on every platform.
#pragma once

#include <cmath>
#include <iterator>

#include "explain/fitted.hpp"

namespace make24::explain {

// The last bits of std::exp and std::log differ between platforms; these two do not. The first
// is a Padé approximant, good for the cost of any one step.
inline double portable_exp(double x) {
  const double y = x / 8;
  const double even = 1 + y * y * (1.0 / 10);
  const double odd = y * (0.5 + y * y * (1.0 / 120));
  double power = (even + odd) / (even - odd);
  for (int squaring = 0; squaring < 3; ++squaring) power *= power;
  return power;
}

inline double portable_log(double x) {
  int exponent = 0;
  const double mantissa = std::frexp(x, &exponent);
  const double z = (mantissa - 1) / (mantissa + 1);
  double series = 0;
  for (int odd = 11; odd > 0; odd -= 2) series = series * z * z + 1.0 / odd;
  return 2 * z * series + exponent * 0.6931471805599453;
}

// Straight lines between the percentiles, and past them a curve that nears 0 or 100.
inline double share_below(double score) {
  const auto* const last = std::end(fitted::percentiles) - 1;
  const auto* above = std::begin(fitted::percentiles) + 1;
  while (above != last && (*above)[0] < score) ++above;
  const auto [low, low_share] = *(above - 1);
  const auto [high, high_share] = *above;
  if (score < low) return low_share / (1 + low - score);
  if (score > high) return 100 - (100 - high_share) / (1 + score - high);
  return low_share + (high_share - low_share) * (score - low) / (high - low);
}

inline double difficulty_of(double score) { return std::round(share_below(score) * 100) / 100; }

}  // namespace make24::explain
