#include "check/reach.hpp"

#include <vector>

#include "model/arithmetic.hpp"
#include "search/route.hpp"
#include "search/wider/position.hpp"

namespace make24 {
namespace {

bool is_reachable(const Pool& pool, const Puzzle& puzzle, Meter& meter) {
  const Rules& rules = puzzle.rules;
  std::vector<wider::Piece> pieces;
  int running = -1;
  for (int position = 0; position < pool.size; ++position) {
    const bool is_behind =
        has(pool.passed, position) || (rules.keep_order && position < pool.running);
    if (is_behind && !may_leave_cards(rules)) return false;
    if (is_behind) continue;
    if (position == pool.running) running = static_cast<int>(pieces.size());
    const Origin& origin = pool.origins[position];
    pieces.push_back({pool[position], origin.is_card, origin.precedence});
  }
  if (is_wider(rules)) return wider::can_finish(pieces, running, puzzle.target, rules, meter);

  std::vector<Number> rest;
  rest.reserve(pieces.size());
  for (const wider::Piece& piece : pieces) rest.push_back(piece.value);
  if (running < 0) return is_solvable({rest, puzzle.target, rules}, meter);
  rest.erase(rest.begin() + running);
  return can_continue(pool[pool.running], rest, puzzle.target, rules, meter);
}

}  // namespace

const Pool* find_reachable(const Position& position, const Puzzle& puzzle, Meter& meter) {
  for (const Pool& pool : position) {
    if (is_reachable(pool, puzzle, meter)) return &pool;
  }
  return nullptr;
}

}  // namespace make24
