// The four-card kernel.
//
// With the target as a fifth leaf, every solution is the tree below, and the leaves can be placed
// on it in 15 ways. Each way gets one vector lane.
//
//     a \         / c
//        X --+-- Y        The centre ties X, Y and e by a sum or by a product.
//     b /    |    \ d
//            e
//
// Of any three terms of a sum, two have the same sign, so some lane pairs those two: next to a sum
// at the centre, X and Y need never be differences. Likewise they need never be quotients next to
// a product. Regrouping so keeps every step whole and not negative if it was. That leaves 96
// equations a lane.
//
// They are tested with denominators cleared, modulo 2^16. A true equation stays true modulo
// anything, so no solution is lost; each hit is then checked in exact integers.

#include "search/four/four.hpp"

#include <bit>
#include <cstring>
#include <utility>

#include "search/parts/form.hpp"

namespace make24 {
namespace {

constexpr int lane_count = 16;
constexpr int target_leaf = 4;
enum Role { role_a, role_b, role_c, role_d, role_e };

// The leaf in each role. The last lane only fills the vector.
constexpr std::uint8_t placements[lane_count][5] = {
    {4, 3, 0, 1, 2}, {4, 2, 0, 1, 3}, {4, 3, 0, 2, 1}, {4, 1, 0, 2, 3},
    {4, 2, 0, 3, 1}, {4, 1, 0, 3, 2}, {4, 3, 1, 2, 0}, {4, 0, 1, 2, 3},
    {4, 2, 1, 3, 0}, {4, 0, 1, 3, 2}, {4, 1, 2, 3, 0}, {4, 0, 2, 3, 1},
    {0, 1, 2, 3, 4}, {0, 2, 1, 3, 4}, {0, 3, 1, 2, 4}, {0, 3, 1, 2, 4}};

// What X and Y may be when the centre is a sum, and when it is a product.
constexpr Form sides[2][4] = {{x_plus_y, x_times_y, x_over_y, y_over_x},
                              {x_plus_y, x_minus_y, y_minus_x, x_times_y}};

// Bit 4 * x + y of hits[centre][lane] is for X = sides[centre][x] and Y = sides[centre][y].
using Hits = std::uint16_t[2][lane_count];

using Lanes8 [[gnu::vector_size(16)]] = std::uint16_t;
using Lanes16 [[gnu::vector_size(32)]] = std::uint16_t;

// The leaf that has `role` in each lane. A lane takes it from its own half: that is one shuffle.
template <Role role, int first, class Lanes, std::size_t... lane>
MAKE24_KERNEL Lanes place(const Lanes& leaves, std::index_sequence<lane...> /*lanes*/) {
#ifdef __clang__
  return __builtin_shufflevector(leaves, leaves,
                                 (placements[first + lane][role] + lane / 8 * 8)...);
#else
  return __builtin_shuffle(leaves, Lanes{(placements[first + lane][role] + lane / 8 * 8)...});
#endif
}

// `leaves` has the low bits of the five leaves at the start of each half. The hits are also added
// to `any`: Clang lets no vector be returned to a caller with a wider instruction set.
template <int first, class Lanes>
MAKE24_KERNEL void sift(const Lanes& leaves, Hits& hits, Lanes& any) {
  constexpr std::make_index_sequence<sizeof(Lanes) / 2> lanes;
  const Lanes a = place<role_a, first>(leaves, lanes);
  const Lanes b = place<role_b, first>(leaves, lanes);
  const Lanes c = place<role_c, first>(leaves, lanes);
  const Lanes d = place<role_d, first>(leaves, lanes);
  const Lanes e = place<role_e, first>(leaves, lanes);
  const Lanes one = Lanes{} + 1;
  const Lanes x_above[] = {a + b, a * b, a, b};
  const Lanes x_below[] = {one, one, b, a};
  const Lanes y_above[] = {c + d, c * d, c, d};
  const Lanes y_below[] = {one, one, d, c};
  const Lanes x_whole[] = {a + b, a - b, b - a, a * b};
  const Lanes y_whole[] = {c + d, c - d, d - c, c * d};
  Lanes sums{};
  Lanes products{};
#pragma GCC unroll 16
  for (int bit = 15; bit >= 0; --bit) {
    const int i = bit / 4;
    const int j = bit % 4;
    const Lanes x = x_above[i] * y_below[j];
    const Lanes y = y_above[j] * x_below[i];
    const Lanes z = e * x_below[i] * y_below[j];
    // A true comparison is -1, so this shifts a bit in.
    sums += sums - (Lanes)((z - x == y) | (x - z == y) | (x + z == y));
    const Lanes u = x_whole[i];
    const Lanes v = y_whole[j];
    products += products - (Lanes)((u * v == e) | (u == e * v) | (v == e * u));
  }
  std::memcpy(&hits[0][first], &sums, sizeof sums);
  std::memcpy(&hits[1][first], &products, sizeof products);
  any |= sums | products;
}

// Four lanes as one word.
std::uint64_t pack(const std::array<std::int64_t, 4>& values) {
  std::uint64_t word = 0;
  for (int lane = 0; lane < 4; ++lane) {
    const int position = std::endian::native == std::endian::little ? lane : 3 - lane;
    word |= std::uint64_t{static_cast<std::uint16_t>(values[lane])} << 16 * position;
  }
  return word;
}

// These two return whether there is any hit.
bool sift_portable(std::uint64_t cards, std::uint64_t target, Hits& hits) {
  using Words [[gnu::vector_size(16)]] = std::uint64_t;
  const auto leaves = (Lanes8)Words{cards, target};
  Lanes8 any{};
  sift<0>(leaves, hits, any);
  sift<8>(leaves, hits, any);
  const auto words = (Words)any;
  return (words[0] | words[1]) != 0;
}

MAKE24_WIDE bool sift_wide(std::uint64_t cards, std::uint64_t target, Hits& hits) {
  using Words [[gnu::vector_size(32)]] = std::uint64_t;
  Lanes16 any{};
  sift<0>((Lanes16)Words{cards, target, cards, target}, hits, any);
  const auto words = (Words)any;
  return (words[0] | words[1] | words[2] | words[3]) != 0;
}

// Not reduced. Neither term can pass the product of (|value| + 1) over the cards in it.
struct Fraction {
  std::int64_t above;
  std::int64_t below = 1;

  bool is_negative() const { return above != 0 && (above ^ below) < 0; }
  bool is_whole() const { return below == 1 || above % below == 0; }
};

// All six forms of a pair.
MAKE24_KERNEL std::array<Fraction, 6> evaluate(Fraction x, Fraction y) {
  const std::int64_t p = x.above * y.below;
  const std::int64_t q = y.above * x.below;
  const std::int64_t r = x.below * y.below;
  return {{{p + q, r}, {p - q, r}, {q - p, r}, {x.above * y.above, r}, {p, q}, {q, p}}};
}

// One tree that a hit stands for.
struct Tree {
  const std::uint8_t* leaves;
  Form x;
  Form y;
  Form centre;

  bool has_target_at_centre() const { return leaves[role_e] == target_leaf; }

  // The values of its three steps.
  std::array<Fraction, 3> steps(const FourCards& cards) const {
    const auto card = [&](Role role) { return Fraction{cards.values[leaves[role]]}; };
    const Fraction first = evaluate(card(role_c), card(role_d))[y];
    if (has_target_at_centre()) {
      const Fraction second = evaluate(card(role_a), card(role_b))[x];
      return {first, second, evaluate(second, first)[centre]};
    }
    const Fraction second = evaluate(first, card(role_e))[centre];
    return {first, second, evaluate(second, card(role_b))[inverse(x)]};
  }

  void write(const FourCards& cards, Plan& plan) const {
    const auto slot = [&](Role role) { return cards.slots[leaves[role]]; };
    const Plan::Slot first = add_step(plan, y, slot(role_c), slot(role_d));
    if (has_target_at_centre()) {
      add_step(plan, centre, add_step(plan, x, slot(role_a), slot(role_b)), first);
    } else {
      add_step(plan, inverse(x), add_step(plan, centre, first, slot(role_e)), slot(role_b));
    }
  }
};

enum class Outcome { wrong, with_fractions, whole };

MAKE24_KERNEL Outcome examine(const Tree& tree, const FourCards& cards, std::int64_t target,
                              const Rules& rules) {
  const auto [first, second, last] = tree.steps(cards);
  std::int64_t scaled_target = 0;
  if (__builtin_mul_overflow(target, last.below, &scaled_target) || scaled_target != last.above ||
      first.below == 0 || second.below == 0 || last.below == 0) {
    return Outcome::wrong;
  }
  if (!rules.negatives && (first.is_negative() || second.is_negative() || target < 0)) {
    return Outcome::wrong;
  }
  if (first.is_whole() && second.is_whole()) return Outcome::whole;
  return rules.fractions ? Outcome::with_fractions : Outcome::wrong;
}

// Checks the hits exactly, products first, as they have the fewest divisions.
[[gnu::noinline]] bool settle(const Hits& hits, const FourCards& cards, std::int64_t target,
                              const Rules& rules, Plan& plan) {
  std::optional<Tree> found;
#pragma GCC unroll 2
  for (const int centre : {1, 0}) {
    unsigned lanes = 0;
    for (int lane = 0; lane < lane_count - 1; ++lane) {
      lanes |= static_cast<unsigned>(hits[centre][lane] != 0) << lane;
    }
    for (; lanes != 0; lanes &= lanes - 1) {
      const int lane = std::countr_zero(lanes);
      for (unsigned bits = hits[centre][lane]; bits != 0; bits &= bits - 1) {
        const int bit = std::countr_zero(bits);
#pragma GCC unroll 3
        for (int form = 0; form < 3; ++form) {
          const Tree tree{placements[lane], sides[centre][bit / 4], sides[centre][bit % 4],
                          all_forms[3 * centre + form]};
          const Outcome outcome = examine(tree, cards, target, rules);
          if (outcome == Outcome::whole) {
            tree.write(cards, plan);
            return true;
          }
          if (outcome == Outcome::with_fractions && !found) found = tree;
        }
      }
    }
  }
  if (found) found->write(cards, plan);
  return found.has_value();
}

}  // namespace

bool solve_four(const FourCards& cards, std::int64_t target, const Rules& rules, Plan& plan,
                Width width) {
  alignas(32) Hits hits;
  const auto sift_any = runs_wide(width) ? sift_wide : sift_portable;
  return sift_any(pack(cards.values), pack({target}), hits) &&
         settle(hits, cards, target, rules, plan);
}

}  // namespace make24
