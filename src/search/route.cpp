#include "search/route.hpp"

#include <algorithm>

#include "model/arithmetic.hpp"
#include "search/four/descent.hpp"
#include "search/four/four.hpp"
#include "search/join/join.hpp"
#include "search/parts/weight.hpp"
#include "search/plain/reference.hpp"

namespace make24 {
namespace {

// With the order kept, what the other cards must make depends on which are used, so each choice
// of cards is a puzzle of its own.
std::optional<Plan> search_each_choice(std::span<const Number> cards, const Number& target,
                                       Rules rules, Meter& meter, Threads threads) {
  rules.subset = false;
  for (unsigned choice = 1; choice < 1U << cards.size(); ++choice) {
    std::vector<Number> chosen;
    std::vector<Plan::Slot> positions;
    for (std::size_t index = 0; index < cards.size(); ++index) {
      if ((choice >> index & 1) == 0) continue;
      chosen.push_back(cards[index]);
      positions.push_back(static_cast<Plan::Slot>(index));
    }
    if (std::optional<Plan> plan = find_plan(chosen, target, rules, meter, threads)) {
      plan->move_cards(positions);
      return plan;
    }
  }
  return std::nullopt;
}

std::optional<Plan> search_fully(std::span<const Number> cards, const Number& target,
                                 const Rules& rules, Meter& meter, Threads threads) {
  if (rules.subset || cards.size() == 1) {
    const auto card = std::find(cards.begin(), cards.end(), target);
    if (card != cards.end()) return Plan(static_cast<Plan::Slot>(card - cards.begin()));
  }
  if (cards.size() == 1 || !is_legal_result(rules, target)) return std::nullopt;
  const std::optional<Number> bound = cards.size() > 6 ? value_bound(cards) : std::nullopt;
  if (bound && magnitude(target) > *bound) return std::nullopt;
  if (rules.keep_order && rules.left_to_right) {
    return first_plan(recurse, cards, target, rules, meter);
  }
  if (rules.keep_order && rules.subset)
    return search_each_choice(cards, target, rules, meter, threads);
  // In a large hand, whole steps are a small part of the search, and the likeliest to succeed.
  if (cards.size() > 9 && rules.fractions && target.is_whole() && is_free_form(rules)) {
    Rules whole = rules;
    whole.fractions = false;
    if (auto plan = join(cards, target, whole, meter, threads)) return plan;
  }
  return join(cards, target, rules, meter, threads);
}

}  // namespace

std::optional<Number> value_bound(std::span<const Number> cards) {
  Number bound = 1;
  for (const Number& card : cards) {
    const std::optional<Number::Fraction> terms = card.to_fraction();
    if (!terms) return std::nullopt;
    bound = bound * (magnitude(Number(terms->numerator)) + terms->denominator);
  }
  return bound;
}

std::optional<Expression> first_solution(const Puzzle& puzzle, Meter& meter) {
  const std::optional<Plan> plan = find_plan(puzzle.numbers, puzzle.target, puzzle.rules, meter);
  if (!plan) return std::nullopt;
  return plan->express(puzzle.numbers, puzzle.rules);
}

bool can_continue(const Number& running, std::span<const Number> rest, const Number& target,
                  const Rules& rules, Meter& meter) {
  if (running == target && (rules.subset || rest.empty())) return true;
  for (std::size_t card = 0; card < rest.size(); ++card) {
    meter.spend(200);
    std::vector<Number> later(rest.begin() + card + 1, rest.end());
    if (!rules.keep_order) later.insert(later.end(), rest.begin(), rest.begin() + card);
    for (const Op op : all_ops) {
      const std::optional<Number> result = apply(rules, running, op, rest[card]);
      if (result && can_continue(*result, later, target, rules, meter)) return true;
    }
    if (rules.keep_order && !rules.subset) break;
  }
  return false;
}

std::optional<bool> quick_verdict(std::span<const std::int64_t> cards, std::int64_t target,
                                  const Rules& rules) {
  if (cards.size() != 4 || !is_free_form(rules) || rules.subset) return std::nullopt;
  Weight weight = 1;
  for (const std::int64_t card : cards) {
    if (card < 0) return std::nullopt;
    weight = weight_of_step(weight, weight_of(card, 1));
  }
  if (weight >= limit_of_int64) return std::nullopt;
  Plan unused;
  return solve_four({{cards[0], cards[1], cards[2], cards[3]}, {}}, target, rules, unused);
}

std::optional<Plan> find_plan(std::span<const Number> cards, const Number& target, Rules rules,
                              Meter& meter, Threads threads) {
  rules = without_needless_negatives(cards, target, rules);

  Plan plan;
  const Finding finding = descend(cards, target, rules, plan);
  if (finding != Finding::unknown)
    return finding == Finding::solved ? std::optional(plan) : std::nullopt;
  return search_fully(cards, target, rules, meter, threads);
}

}  // namespace make24
