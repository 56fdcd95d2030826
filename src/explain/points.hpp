// Costs are added up in whole points: weights come in hundredths, and sizes in 32nds.
#pragma once

#include <algorithm>
#include <bit>

#include "explain/model.hpp"

namespace make24::explain {

inline constexpr int size_unit = 32;
inline constexpr double points_in_one = 100 * size_unit;

// The weight times `size`, if all the conditions hold. A branch would often be mispredicted.
template <class... Condition>
constexpr int scaled(double weight, int size, Condition... holds) {
  const auto hundredths = static_cast<int>(100 * weight + (weight < 0 ? -0.5 : 0.5));
  return hundredths * size * (static_cast<int>(holds) & ... & 1);
}
template <class... Condition>
constexpr int when(double weight, Condition... holds) {
  return scaled(weight, size_unit, holds...);
}

// About log2(1 + value) up to `most`, in straight lines between powers of two.
constexpr int rough_size(Amount value, Amount most = 63) {
  const auto above = static_cast<unsigned>(1 + std::min(value / unit, most));
  const auto power = static_cast<int>(std::bit_width(above)) - 1;
  return (power - 1) * size_unit + static_cast<int>(above * size_unit >> power);
}

constexpr int excess_size(Amount value, int usual) {
  return std::max(0, rough_size(value, 1'000'000) - rough_size(usual * unit));
}

}  // namespace make24::explain
