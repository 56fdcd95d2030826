#include <cstring>
#include <utility>

#include "search/four/kernel.hpp"

namespace make24 {
namespace {

using Lanes8 [[gnu::vector_size(16)]] = std::uint16_t;
using Lanes16 [[gnu::vector_size(32)]] = std::uint16_t;
using Words2 [[gnu::vector_size(16)]] = std::uint64_t;
using Words4 [[gnu::vector_size(32)]] = std::uint64_t;

// The leaves at the start of both halves. Two broadcasts, since GCC would otherwise store both
// words and stall on loading them as one.
MAKE24_KERNEL void unpack(PackedLeaves packed, Lanes16& leaves) {
  const Words4 is_even{~0ULL, 0, ~0ULL, 0};
  leaves = (Lanes16)((is_even & packed.cards) | (~is_even & packed.target));
}

// The leaf that has `role` in each lane. A lane takes it from its own half: that is one shuffle.
template <Role role, int first, class Lanes, std::size_t... lane>
MAKE24_KERNEL Lanes place(const Lanes& leaves, std::index_sequence<lane...> /*lanes*/) {
#ifdef __clang__
  return __builtin_shufflevector(leaves, leaves,
                                 (placements_of_four[first + lane][role] + lane / 8 * 8)...);
#else
  return __builtin_shuffle(leaves,
                           Lanes{(placements_of_four[first + lane][role] + lane / 8 * 8)...});
#endif
}

// The five roles, for the lanes from `first` on. `leaves` has them at the start of each half.
template <int first, class Lanes>
MAKE24_KERNEL std::array<Lanes, 5> roles(const Lanes& leaves) {
  constexpr std::make_index_sequence<sizeof(Lanes) / 2> lanes;
  return {place<role_a, first>(leaves, lanes), place<role_b, first>(leaves, lanes),
          place<role_c, first>(leaves, lanes), place<role_d, first>(leaves, lanes),
          place<role_e, first>(leaves, lanes)};
}

// A true comparison is -1, so this shifts a bit in.
template <class Lanes, class Truths>
MAKE24_KERNEL void shift_in(Lanes& bits, const Truths& truths) {
  bits += bits - (Lanes)truths;
}

// Whether one of the three is the sum of the others, and whether it is their product.
template <class Lanes>
MAKE24_KERNEL auto is_a_sum(const Lanes& x, const Lanes& y, const Lanes& z) {
  return (z - x == y) | (x - z == y) | (x + z == y);
}
template <class Lanes>
MAKE24_KERNEL auto is_a_product(const Lanes& x, const Lanes& y, const Lanes& z) {
  return (x * y == z) | (x == z * y) | (y == z * x);
}

// The hits are also added to `any`: Clang lets no vector be returned to a caller with a wider
// instruction set.
template <int first, class Lanes>
MAKE24_KERNEL void test_lanes(const Lanes& leaves, Lanes& any, RegroupedHits& hits) {
  const auto [a, b, c, d, e] = roles<first>(leaves);
  const Lanes one = Lanes{} + 1;
  const Lanes x_numerator[] = {a + b, a * b, a, b};
  const Lanes x_denominator[] = {one, one, b, a};
  const Lanes y_numerator[] = {c + d, c * d, c, d};
  const Lanes y_denominator[] = {one, one, d, c};
  const Lanes x_whole[] = {a + b, a - b, b - a, a * b};
  const Lanes y_whole[] = {c + d, c - d, d - c, c * d};
  Lanes sums{};
  Lanes products{};
#pragma GCC unroll 16
  for (int bit = 15; bit >= 0; --bit) {
    const int i = bit / 4;
    const int j = bit % 4;
    const Lanes x = x_numerator[i] * y_denominator[j];
    const Lanes y = y_numerator[j] * x_denominator[i];
    const Lanes z = e * x_denominator[i] * y_denominator[j];
    shift_in(sums, is_a_sum(x, y, z));
    shift_in(products, is_a_product(x_whole[i], y_whole[j], e));
  }
  std::memcpy(&hits.by_centre[0][first], &sums, sizeof sums);
  std::memcpy(&hits.by_centre[1][first], &products, sizeof products);
  any |= sums | products;
}

// The same for whole steps.
template <int first, class Lanes>
MAKE24_KERNEL void test_lanes(const Lanes& leaves, Lanes& any) {
  const auto [left_a, left_b, right_a, right_b, e] = roles<first>(leaves);
  const Lanes a = left_a > left_b ? left_a : left_b;
  const Lanes b = left_a > left_b ? left_b : left_a;
  const Lanes c = right_a > right_b ? right_a : right_b;
  const Lanes d = right_a > right_b ? right_b : right_a;
  const Lanes one = Lanes{} + 1;
  const Lanes x_numerator[] = {a + b, a * b, a};
  const Lanes x_denominator[] = {one, one, b};
  const Lanes y_numerator[] = {c + d, c * d, c};
  const Lanes y_denominator[] = {one, one, d};
  const Lanes x_whole[] = {a + b, a * b, a - b};
  const Lanes y_whole[] = {c + d, c * d, c - d};
#pragma GCC unroll 9
  for (int pair = 0; pair < 9; ++pair) {
    const int i = pair / 3;
    const int j = pair % 3;
    any |= (Lanes)is_a_sum(x_numerator[i] * y_denominator[j], y_numerator[j] * x_denominator[i],
                           e * x_denominator[i] * y_denominator[j]);
    any |= (Lanes)is_a_product(x_whole[i], y_whole[j], e);
  }
}

// The six forms of the pairs (a, b) and (c, d).
template <class Lanes>
struct Pairs {
  struct Six {
    Lanes numerator[6];
    Lanes denominator[6];
  };

  MAKE24_KERNEL Pairs(const std::array<Lanes, 5>& numerator,
                      const std::array<Lanes, 5>& denominator)
      : xs(forms(numerator[role_a], denominator[role_a], numerator[role_b], denominator[role_b])),
        ys(forms(numerator[role_c], denominator[role_c], numerator[role_d], denominator[role_d])) {}

  MAKE24_KERNEL static Six forms(const Lanes& x_numerator, const Lanes& x_denominator,
                                 const Lanes& y_numerator, const Lanes& y_denominator) {
    const Lanes p = x_numerator * y_denominator;
    const Lanes q = y_numerator * x_denominator;
    const Lanes r = x_denominator * y_denominator;
    return {{p + q, p - q, q - p, x_numerator * y_numerator, p, q}, {r, r, r, r, q, p}};
  }

  Six xs;
  Six ys;
};

template <int first, class Lanes>
MAKE24_KERNEL void test(const Lanes& leaves_numerator, const Lanes& leaves_denominator,
                        HitsOfFour& hits) {
  const std::array<Lanes, 5> numerator = roles<first>(leaves_numerator);
  const std::array<Lanes, 5> denominator = roles<first>(leaves_denominator);
  const auto [xs, ys] = Pairs<Lanes>(numerator, denominator);
  for (int row = 0; row < 3; ++row) {
    Lanes sums{};
    Lanes products{};
#pragma GCC unroll 12
    for (int bit = 11; bit >= 0; --bit) {
      const int i = 2 * row + bit / 6;
      const int j = bit % 6;
      const Lanes x = xs.numerator[i] * denominator[role_e] * ys.denominator[j];
      const Lanes y = xs.denominator[i] * denominator[role_e] * ys.numerator[j];
      const Lanes z = xs.denominator[i] * numerator[role_e] * ys.denominator[j];
      shift_in(sums, is_a_sum(x, y, z));
      const Lanes x_by_y = xs.numerator[i] * denominator[role_e] * ys.numerator[j];
      const Lanes y_by_e = xs.denominator[i] * numerator[role_e] * ys.numerator[j];
      const Lanes x_by_e = xs.numerator[i] * numerator[role_e] * ys.denominator[j];
      shift_in(products, (x_by_y == z) | (y_by_e == x) | (x_by_e == y));
    }
    std::memcpy(&hits.by_centre[0][row][first], &sums, sizeof sums);
    std::memcpy(&hits.by_centre[1][row][first], &products, sizeof products);
  }
}

template <int first, class Lanes>
MAKE24_KERNEL void test(const Lanes& leaves_numerator, const Lanes& leaves_denominator,
                        HitsOfFewer& hits) {
  const std::array<Lanes, 5> numerator = roles<first>(leaves_numerator);
  const std::array<Lanes, 5> denominator = roles<first>(leaves_denominator);
  const auto [xs, ys] = Pairs<Lanes>(numerator, denominator);
#pragma GCC unroll 3
  for (int row = 0; row < 3; ++row) {
    Lanes triples{};
#pragma GCC unroll 12
    for (int bit = 11; bit >= 0; --bit) {
      const int i = 2 * row + bit / 6;
      const int j = bit % 6;
      shift_in(triples, xs.numerator[i] * ys.denominator[j] == xs.denominator[i] * ys.numerator[j]);
    }
    std::memcpy(&hits.of_three[row][first], &triples, sizeof triples);
  }
  Lanes pairs{};
#pragma GCC unroll 6
  for (int j = 5; j >= 0; --j) {
    shift_in(pairs, numerator[role_a] * ys.denominator[j] == denominator[role_a] * ys.numerator[j]);
  }
  std::memcpy(&hits.of_two[first], &pairs, sizeof pairs);
}

// Both return whether test_lanes() found any hit. It takes `hits` only if it says where they are.
template <class... Hits>
bool any_portable(PackedLeaves packed, Hits&... hits) {
  const auto leaves = (Lanes8)Words2{packed.cards, packed.target};
  Lanes8 any{};
  test_lanes<0>(leaves, any, hits...);
  test_lanes<8>(leaves, any, hits...);
  const auto words = (Words2)any;
  return (words[0] | words[1]) != 0;
}

template <class... Hits>
MAKE24_WIDE bool any_wide(PackedLeaves packed, Hits&... hits) {
  Lanes16 leaves;
  unpack(packed, leaves);
  Lanes16 any{};
  test_lanes<0>(leaves, any, hits...);
  const auto words = (Words4)any;
  return (words[0] | words[1] | words[2] | words[3]) != 0;
}

template <class Hits>
void sift_portable(PackedLeaves numerator, PackedLeaves denominator, Hits& hits) {
  const auto leaves_numerator = (Lanes8)Words2{numerator.cards, numerator.target};
  const auto leaves_denominator = (Lanes8)Words2{denominator.cards, denominator.target};
  test<0>(leaves_numerator, leaves_denominator, hits);
  test<8>(leaves_numerator, leaves_denominator, hits);
}

template <class Hits>
MAKE24_WIDE void sift_wide(PackedLeaves numerator, PackedLeaves denominator, Hits& hits) {
  Lanes16 leaves_numerator;
  unpack(numerator, leaves_numerator);
  Lanes16 leaves_denominator;
  unpack(denominator, leaves_denominator);
  test<0>(leaves_numerator, leaves_denominator, hits);
}

}  // namespace

bool sift_regrouped(PackedLeaves leaves, RegroupedHits& hits, Width width) {
  return runs_wide(width) ? any_wide(leaves, hits) : any_portable(leaves, hits);
}

bool sift_whole_steps(PackedLeaves leaves, Width width) {
  return runs_wide(width) ? any_wide(leaves) : any_portable(leaves);
}

void sift_four(PackedLeaves numerator, PackedLeaves denominator, HitsOfFour& hits, Width width) {
  runs_wide(width) ? sift_wide(numerator, denominator, hits)
                   : sift_portable(numerator, denominator, hits);
}

void sift_fewer(PackedLeaves numerator, PackedLeaves denominator, HitsOfFewer& hits, Width width) {
  runs_wide(width) ? sift_wide(numerator, denominator, hits)
                   : sift_portable(numerator, denominator, hits);
}

}  // namespace make24
