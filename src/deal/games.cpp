// The games that are dealt by name.

#include <algorithm>
#include <array>
#include <string>

#include "core/text/choices.hpp"
#include "deal/deck.hpp"
#include "make24/deal.hpp"
#include "make24/error.hpp"

namespace make24 {
namespace {

struct GameRow {
  std::string_view name;
  std::string_view rules;
  std::string_view deck;
  int cards;
  Range targets;
  bool target_from_deck = false;
  bool target_not_in_hand = false;
};

constexpr std::array games{
    GameRow{"classic", "classic", "1..13", 4, {24, 24}},
    GameRow{"krypto", "krypto", "krypto", 5, {1, 25}, true},
    GameRow{"countdown", "countdown", "countdown", 6, {100, 999}, false, true},
    GameRow{"make10", "classic", "0..9", 4, {10, 10}},
};

// For Deck::parse(), where 0 keeps the size of a named deck.
HandSize hand_size(const GameRow& game, const GameChanges& changes) {
  if (changes.cards) {
    dealing::validate_sizes(*changes.cards);
    return {static_cast<int>(changes.cards->first), static_cast<int>(changes.cards->last)};
  }
  const bool is_named = changes.deck == "countdown" || changes.deck == "krypto";
  return is_named ? 0 : game.cards;
}

}  // namespace

std::span<const std::string_view> game_names() {
  static constexpr auto names = [] {
    std::array<std::string_view, games.size()> all{};
    for (std::size_t game = 0; game < games.size(); ++game) all[game] = games[game].name;
    return all;
  }();
  return names;
}

void require_game(std::string_view rules_name, const GameChanges& changes) {
  const std::span<const std::string_view> names = game_names();
  const bool is_game = std::find(names.begin(), names.end(), rules_name) != names.end();
  if (!is_game || rules_name == "classic") return;
  if (changes.deck || changes.cards || changes.targets) return;
  const std::string name(rules_name);
  throw InputError("the rules '" + name + "' set no deck and no target: use --game " + name +
                       ", or add --target 24 for four cards that make 24",
                   "rules_without_game", {{"text", name}});
}

DealOptions DealOptions::game(std::string_view name, const GameChanges& changes) {
  const GameRow& game = games[place_of_word(name, game_names(), "unknown game", "unknown_game")];
  const std::string deck = changes.deck.value_or(std::string(game.deck));
  DealOptions options;
  options.deck = Deck::parse(deck, hand_size(game, changes), changes.copies);
  options.targets = changes.targets.value_or(game.targets);
  options.rules = Rules::named(game.rules);
  options.target_from_deck = game.target_from_deck && !changes.targets;
  options.target_not_in_hand = game.target_not_in_hand;
  return options;
}

}  // namespace make24
