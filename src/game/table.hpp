// What an operation does to the cards on the table, and the puzzles that a table stands for.
#pragma once

#include <functional>

#include "core/meter.hpp"
#include "make24/game.hpp"

namespace make24::game {

std::vector<Number> values_on(const Game::Places& places);

// Whether the cards of a join or a point make a number, such as `12` or `.4`.
bool writes_a_number(const Game::Places& places, const Move& move);

// Under keep_order, whether the move takes its cards in order, and passes none that must be used.
bool keeps_order(const Game::Places& places, const Move& move, const Rules& rules);

// The table after an operation. Throws InputError if that has no exact result.
Game::Places after(Game::Places places, const Move& move, const Rules& rules);

// A puzzle that a table stands for.
struct Prospect {
  Puzzle puzzle;
  // The last join or point that it takes to come here from the table, if any.
  std::optional<Op> written{};
};

// The table can be won exactly if one of its prospects can be solved. That is just its values,
// unless cards may be joined or take a point: a result may not, and a Puzzle cannot say so. Then
// each way to write the cards that are still as dealt is a prospect, with those switches off.
// Stops at the first that `accepts`, and returns whether there was one.
bool any_prospect(const Game::Places& places, const Number& goal, const Rules& rules, Meter& meter,
                  const std::function<bool(const Prospect&)>& accepts);

}  // namespace make24::game
