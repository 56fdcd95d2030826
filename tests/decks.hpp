// Small decks, and their hands listed plainly, to hold dealing and the census to.
#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "make24/error.hpp"
#include "make24/puzzle.hpp"

namespace make24::testing {

using Hand = std::vector<Number>;

// Zeros, repeats, cards past 13, negative cards and fractions.
inline const std::vector<std::vector<Number>>& small_decks() {
  static const std::vector<std::vector<Number>> decks{
      {0, 0, 1, 2, 2, 3},
      {1, 5, 8, 8, 8, 16},
      {7, 11, 11, 16, 19, 100},
      {-3, -1, 0, 2, 2, 6},
      {Number(-1, 2), Number(1, 2), Number(1, 2), 1, Number(4, 3), 2}};
  return decks;
}

inline std::string as_list(const std::vector<Number>& cards) {
  std::string list;
  for (const Number& card : cards) list += (list.empty() ? "" : ",") + card.to_string();
  return list;
}

// The first `size` cards of every order of the deck.
inline std::set<Hand> hands_of(std::vector<Number> deck, int size, bool is_ordered) {
  std::set<Hand> hands;
  std::sort(deck.begin(), deck.end());
  do {
    Hand hand(deck.begin(), deck.begin() + size);
    if (!is_ordered) std::sort(hand.begin(), hand.end());
    hands.insert(hand);
  } while (std::next_permutation(deck.begin(), deck.end()));
  return hands;
}

// The InputError that the call throws; one with the code `none` if it throws nothing.
template <class Call>
InputError refusal_of(const Call& call) {
  try {
    call();
  } catch (const InputError& error) {
    return error;
  }
  return {"nothing was refused", "none"};
}

inline std::string value_of(const InputError& error, const std::string& name) {
  for (const InputError::Value& value : error.values()) {
    if (value.name == name) return value.text;
  }
  return "no such value";
}

}  // namespace make24::testing
