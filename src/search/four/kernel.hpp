// Every expression of up to four cards, arranged for vector lanes.
//
// With the target as a fifth leaf, an expression of four cards is the tree on the left, and the
// leaves can be placed on it in 15 ways. Three cards of the four and the target make the tree on
// the right in 12 ways. Each way gets one lane.
//
//     a \         / c              a \        / c
//        X --+-- Y                    X ---- Y
//     b /    |    \ d              b /        \ d
//            e
//
// X and Y are each one of the six forms of a pair. On the left, the centre ties X, Y and e by a sum
// or by a product. On the right, X equals Y; or else Y alone is the target, from two cards.
//
// Four sieves go over these trees. Each tests equations with their denominators cleared, modulo
// 2^16, and without a branch. A true equation stays true modulo anything, so no solution is lost,
// whatever the size of the numbers. A hit only says that a tree is worth an exact look.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "core/meter.hpp"
#include "search/shared/form.hpp"
#include "search/shared/lanes.hpp"

namespace make24 {

inline constexpr int lane_count = 16;
inline constexpr std::uint8_t target_leaf = 4;
enum Role { role_a, role_b, role_c, role_d, role_e };

// The leaf in each role. The rows past the count of ways only fill the vector.
using Placements = std::uint8_t[lane_count][5];

inline constexpr int ways_to_place_four = 15;
inline constexpr Placements placements_of_four = {
    {4, 3, 0, 1, 2}, {4, 2, 0, 1, 3}, {4, 3, 0, 2, 1}, {4, 1, 0, 2, 3},
    {4, 2, 0, 3, 1}, {4, 1, 0, 3, 2}, {4, 3, 1, 2, 0}, {4, 0, 1, 2, 3},
    {4, 2, 1, 3, 0}, {4, 0, 1, 3, 2}, {4, 1, 2, 3, 0}, {4, 0, 2, 3, 1},
    {0, 1, 2, 3, 4}, {0, 2, 1, 3, 4}, {0, 3, 1, 2, 4}, {0, 3, 1, 2, 4}};

// The first twelve of those serve three cards too, where e is the card left out.
inline constexpr int ways_to_place_three = 12;

// The low 16 bits of one term of each leaf, as they lie in memory.
struct PackedLeaves {
  std::uint64_t cards;
  std::uint64_t target;
};

MAKE24_KERNEL PackedLeaves pack(const std::array<std::int64_t, 4>& cards, std::int64_t target) {
  const auto at = [](int lane, std::int64_t value) {
    const int position = std::endian::native == std::endian::little ? lane : 3 - lane;
    return std::uint64_t{static_cast<std::uint16_t>(value)} << 16 * position;
  };
  return {at(0, cards[0]) | at(1, cards[1]) | at(2, cards[2]) | at(3, cards[3]), at(0, target)};
}

// Bits for each lane.
using HitRow = std::array<std::uint16_t, lane_count>;

// Of any three terms of a sum, two have the same sign, so some lane pairs those two: next to a sum
// at the centre, X and Y need never be differences. Likewise they need never be quotients next to
// a product. Regrouping so keeps every step whole and not negative if it was, and brings in no -
// without a +, nor / without a *. That leaves 96 equations a lane, in place of 216.
struct RegroupedHits {
  // What X and Y may be when the centre is a sum, and when it is a product.
  static constexpr Form sides[2][4] = {{x_plus_y, x_times_y, x_over_y, y_over_x},
                                       {x_plus_y, x_minus_y, y_minus_x, x_times_y}};
  // Bit 4 * x + y is for X = sides[centre][x] and Y = sides[centre][y].
  alignas(32) HitRow by_centre[2];
};
// For four whole cards and a whole target. Returns whether there is any hit.
bool sift_regrouped(PackedLeaves leaves, RegroupedHits& hits, Width width = Width::widest);

// For leaves from 0 that are below 2^16, and steps that are whole and not negative. A difference or
// a quotient then starts with the larger operand, which leaves 54 of those equations. Returns
// whether any holds.
bool sift_whole_steps(PackedLeaves leaves, Width width = Width::widest);

// In these two, bit 6 * (x % 2) + y of row x / 2 is for the forms x and y.
struct HitsOfFour {
  alignas(32) HitRow by_centre[2][3];
};
struct HitsOfFewer {
  alignas(32) HitRow of_three[3];
  HitRow of_two;  // Bit y is for the form y.
};
// For any fractions, by their numerators and denominators.
void sift_four(PackedLeaves numerator, PackedLeaves denominator, HitsOfFour& hits, Width width);
void sift_fewer(PackedLeaves numerator, PackedLeaves denominator, HitsOfFewer& hits, Width width);

// A puzzle of up to four cards. Its terms may have any size that fits, and are in lowest terms.
struct SmallPuzzle {
  std::array<Fraction, 4> cards;
  std::size_t size;
  Fraction target;
};

// Nothing if the cards are too many, or a term is past 64 bits.
[[gnu::always_inline]] inline std::optional<SmallPuzzle> as_small_puzzle(
    std::span<const Number> cards, const Number& target) {
  const std::optional<Number::Fraction> of_target = target.to_fraction();
  if (cards.size() > 4 || !of_target) return std::nullopt;
  SmallPuzzle puzzle{{}, cards.size(), {of_target->numerator, of_target->denominator}};
  for (std::size_t card = 0; card < cards.size(); ++card) {
    const std::optional<Number::Fraction> terms = cards[card].to_fraction();
    if (!terms) return std::nullopt;
    puzzle.cards[card] = {terms->numerator, terms->denominator};
  }
  return puzzle;
}

// An expression of up to four cards.
struct Tree {
  // An operand is a card from 0 to 3, or from 4 on the result of a step.
  struct Step {
    std::uint8_t left;
    std::uint8_t right;
    Op op;
  };
  // Bits of `demands`, above one for each operator.
  enum : std::uint8_t { free_order = 16, free_shape = 32, free_order_or_shape = 64 };

  std::array<Step, 3> steps{};
  std::uint8_t step_count = 0;
  std::uint8_t cards = 0;    // A bit for each that it uses.
  std::uint8_t demands = 0;  // What the rules must allow.
  std::uint16_t cost = 0;    // The lower, the sooner a person would give it.
};

// Adds the tree's steps to the plan, where card i stands at slots[i].
void write_tree(const Tree& tree, std::span<const Plan::Slot> slots, const Rules& rules,
                Plan& plan);

inline std::optional<Plan> plan_of(const Tree* tree, const Rules& rules) {
  if (tree == nullptr) return std::nullopt;
  constexpr Plan::Slot positions[] = {0, 1, 2, 3};
  std::optional<Plan> plan(std::in_place);
  write_tree(*tree, positions, rules, *plan);
  return plan;
}

enum class Want { any, plainest };

// The complete search for up to four cards, under any of the basic rules: a tree that solves the
// puzzle, or null if there is none.
const Tree* find_tree(const SmallPuzzle& puzzle, const Rules& rules, Want want,
                      Width width = Width::widest);

// The same, a little sooner, for a tree of all four cards. They and the target are whole and not
// negative, and regroups_freely(rules) holds.
const Tree* find_tree_of_four(std::span<const std::int64_t, 4> cards, std::int64_t target,
                              const Rules& rules);

// Whether descend() takes this puzzle: its numbers are whole and not negative, nothing can pass
// 64 bits, and the rules let steps be regrouped.
bool can_descend(std::span<const Number> cards, const Number& target, const Rules& rules);

// The search that needs no tables: merge cards by whole steps until four are left, and ask the
// kernel, at most `tries` times. With up to six cards, whole steps and tries enough, it tries all
// that it must, and then its "no" is a proof.
std::optional<Plan> descend(std::span<const Number> cards, const Number& target, const Rules& rules,
                            int tries, Meter& meter);

}  // namespace make24
