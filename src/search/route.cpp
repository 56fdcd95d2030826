#include "search/route.hpp"

#include "search/four/kernel.hpp"
#include "search/solver.hpp"
#include "search/wider/wider.hpp"

namespace make24 {

std::optional<Plan> find_plan(std::span<const Number> cards, const Number& target,
                              const Rules& rules, Meter& meter) {
  if (is_wider(rules)) return wider::find_plan(cards, target, rules, meter);
  if (const std::optional<SmallPuzzle> puzzle = as_small_puzzle(cards, target)) {
    meter.note_use("kernel");
    return plan_of(find_tree(*puzzle, rules, Want::plainest), rules);
  }
  const Rules quicker = simplified(cards, target, rules);
  return Solver(cards, quicker, Aim::at(target), meter).find(target);
}

bool can_make(std::span<const Number> cards, const Number& target, const Rules& rules,
              Meter& meter) {
  if (is_wider(rules)) return wider::can_make(cards, target, rules, meter);
  if (const std::optional<SmallPuzzle> puzzle = as_small_puzzle(cards, target)) {
    meter.note_use("kernel");
    return find_tree(*puzzle, rules, Want::any) != nullptr;
  }
  Rules any_count = simplified(cards, target, rules);
  any_count.fewest = false;
  return Solver(cards, any_count, Aim::at(target), meter).find(target).has_value();
}

std::optional<bool> quick_verdict(std::span<const std::int64_t> cards, std::int64_t target,
                                  const Rules& rules) {
  SmallPuzzle puzzle{{}, cards.size(), target};
  if (cards.size() > puzzle.cards.size() || is_wider(rules)) return std::nullopt;
  std::copy(cards.begin(), cards.end(), puzzle.cards.begin());
  return find_tree(puzzle, rules, Want::any) != nullptr;
}

bool can_continue(const Number& running, std::span<const Number> rest, const Number& target,
                  const Rules& rules, Meter& meter) {
  assert(rules.left_to_right && !is_wider(rules));
  std::vector<Number> cards{running};
  cards.insert(cards.end(), rest.begin(), rest.end());
  Rules any_count = simplified(cards, target, rules);
  any_count.fewest = false;
  Solver solver(cards, any_count, Aim::at(target), meter, Start::first_card);
  return solver.find(target).has_value();
}

}  // namespace make24
