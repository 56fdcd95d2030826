// Written by tools/fit_difficulty.py. What a seed deals rests on these figures.
#pragma once

namespace make24::explain::fitted {

inline constexpr double add_branches = -0.45;
inline constexpr double add_last = -0.91;
inline constexpr double add_low_size = 0.21;
inline constexpr double add_ten = -0.42;
inline constexpr double divide = 0.51;
inline constexpr double equal_operands = -0.78;
inline constexpr double factor_cards = 0.29;
inline constexpr double finish_product_with_high_card = -0.44;
inline constexpr double finish_product_with_low_card = -0.33;
inline constexpr double finish_shift_even = -0.84;
inline constexpr double first_high_size = 0.16;
inline constexpr double first_low_size = -0.43;
inline constexpr double first_steps_to_factors = 0.23;
inline constexpr double gives_above_target = -0.79;
inline constexpr double gives_complement = 0.51;
inline constexpr double gives_excess = 0.67;
inline constexpr double gives_far_above_target = -0.40;
inline constexpr double gives_fraction = 1.04;
inline constexpr double gives_multiple_of_factor = -0.63;
inline constexpr double gives_odd = -0.23;
inline constexpr double has_1 = 0.60;
inline constexpr double has_10 = 0.17;
inline constexpr double has_9 = 0.17;
inline constexpr double has_factor_pair = 0.12;
inline constexpr double idle_zero = 1.39;
inline constexpr double keeps_factor = -0.62;
inline constexpr double leaves_factors = -0.20;
inline constexpr double leaves_low_size = 0.13;
inline constexpr double leaves_one = -0.50;
inline constexpr double leaves_pair = -0.42;
inline constexpr double low_size = 0.18;
inline constexpr double multiply_equal = 0.70;
inline constexpr double repeated_card_size = -0.07;
inline constexpr double result_size = 0.29;
inline constexpr double shifts_by_one = -1.17;
inline constexpr double stray_product_late = -0.82;
inline constexpr double stray_product_no_factor = -0.60;
inline constexpr double stray_product_size = 0.19;
inline constexpr double subtracts_step = 0.21;
inline constexpr double sum_is_target = -0.27;

// A score, and the percentage of the classic game's solvable hands that score less.
// clang-format off
inline constexpr double percentiles[][2] = {
    {-3.314, 1}, {-2.312, 5}, {-1.789, 10}, {-1.492, 15}, {-1.305, 20},
    {-1.140, 25}, {-0.945, 30}, {-0.779, 35}, {-0.582, 40}, {-0.435, 45},
    {-0.278, 50}, {-0.119, 55}, {0.030, 60}, {0.216, 65}, {0.418, 70},
    {0.630, 75}, {0.876, 80}, {1.230, 85}, {1.655, 90}, {2.366, 95},
    {3.854, 99},
};
// clang-format on

}  // namespace make24::explain::fitted
