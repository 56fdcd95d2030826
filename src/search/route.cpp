#include "search/route.hpp"

#include <algorithm>

#include "model/arithmetic.hpp"
#include "search/four/descent.hpp"
#include "search/join/join.hpp"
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
