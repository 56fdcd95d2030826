// Hands and targets that trouble a search, for the tests of the engines.
#pragma once

#include <set>
#include <vector>

#include "generate.hpp"

namespace make24::testing {

// Whole cards from 0: small ones with many repeats and zeros, those of a deck, or larger ones.
inline std::vector<Number> natural_cards(Generator& random, int count) {
  constexpr std::int64_t highest[] = {3, 9, 13, 13, 25, 120};
  const std::int64_t most = highest[random.between(0, std::ssize(highest) - 1)];
  const std::int64_t least = random.one_in(3) ? 0 : 1;
  std::vector<Number> cards;
  while (std::ssize(cards) < count) cards.emplace_back(random.between(least, most));
  return cards;
}

// Those, or any at all.
inline std::vector<Number> any_cards(Generator& random, int count) {
  std::vector<Number> cards = natural_cards(random, count);
  const bool is_mixed = random.one_in(2);
  for (Number& card : cards) {
    if (is_mixed && random.one_in(2)) card = random.number();
  }
  return cards;
}

// Values of the set, its ends, and their neighbours. Values with one way to make them are the
// likeliest to be missed, and a sample has many.
inline std::vector<Number> sample_targets(const std::set<Number>& values, Generator& random,
                                          int count) {
  const std::vector<Number> listed(values.begin(), values.end());
  std::vector<Number> targets{0, 1, random.between(-5, 30)};
  if (!listed.empty()) targets.insert(targets.end(), {listed.front(), listed.back()});
  for (int drawn = 0; drawn < count && !listed.empty(); ++drawn) {
    const Number& value = std::ssize(listed) <= count
                              ? listed[drawn % listed.size()]
                              : listed[random.between(0, std::ssize(listed) - 1)];
    targets.push_back(value);
    if (drawn % 3 == 0) targets.push_back(drawn % 2 == 0 ? value.floor() + 1 : -value);
    if (drawn + 1 == std::ssize(listed)) break;
  }
  std::erase_if(targets,
                [](const Number& target) { return target.to_string().size() > max_digits; });
  return targets;
}

}  // namespace make24::testing
