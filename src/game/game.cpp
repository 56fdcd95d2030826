#include "make24/game.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "check/reading.hpp"
#include "core/arithmetic.hpp"
#include "core/operators.hpp"
#include "explain/traits.hpp"
#include "game/table.hpp"
#include "make24/error.hpp"
#include "make24/solve.hpp"

namespace make24 {
namespace {

using Kind = Move::Kind;

[[noreturn]] void refuse(const Move& move, const std::string& why) {
  throw InputError(why, "impossible_move", {{"move", move.to_string()}});
}

// Higher is nearer to right.
std::pair<Verdict, int> rank(const CheckResult& result) {
  const std::size_t strangers = result.cause.unknown.size() + result.cause.overused.size();
  return {result.verdict, -static_cast<int>(strangers)};
}

bool is_claim(const CheckResult& result) {
  return result.cause.code == Cause::Code::no_solution ||
         result.cause.code == Cause::Code::solution_exists;
}

}  // namespace

int countdown_points(const Number& target, const Number& made) {
  const Number distance = magnitude(target - made);
  if (distance == 0) return 10;
  if (distance <= 5) return 7;
  return distance <= 10 ? 5 : 0;
}

Game::Game(Puzzle puzzle) : puzzle_(std::move(puzzle)) {
  validate(puzzle_);
  puzzle_ = with_copies(std::move(puzzle_));
  puzzle_.rules.repeat = false;  // The last card on the table is just that card.
  if (puzzle_.rules.left_to_right || !puzzle_.rules.brackets) {
    const std::string rule = puzzle_.rules.brackets ? "left-to-right" : "no-brackets";
    throw InputError(rule + " binds a whole expression, so it is not played card by card",
                     "unplayable_rule", {{"rule", rule}});
  }
  tables_.emplace_back(puzzle_.numbers.begin(), puzzle_.numbers.end());
}

std::optional<Cause> Game::play(const Move& move, const Budget& budget) {
  if (is_won()) refuse(move, "the game is over");
  std::optional<Cause> refusal;
  if (move.kind == Kind::operate) refusal = operate(move);
  if (move.kind == Kind::answer) refusal = judge(move.answer, budget);
  if (move.kind == Kind::declare) require_declarable(move);
  if (!refusal) moves_.push_back(move);
  return refusal;
}

std::optional<Cause> Game::operate(const Move& move) {
  const auto holds_card = [&](std::size_t place) {
    return place < places().size() && places()[place].has_value();
  };
  const bool unary = is_unary(move.op);
  if (!holds_card(move.from) || (!unary && (!holds_card(move.to) || move.to == move.from))) {
    refuse(move, "each operand must be a card of its own on the table");
  }
  // A value that the search would never reach, or take as a card, could get no hint.
  Rules rules = with_search_bound(puzzle_.rules);
  rules.rational = true;
  if (is_step(move.op)) {
    const Number right = unary ? Number() : places()[move.to]->value();
    const Fault fault = illegal_step(rules, places()[move.from]->value(), move.op, right);
    if (fault) return *fault;
  } else if (!allows(rules, move.op)) {
    return Cause{.code = Cause::Code::operator_not_allowed, .text = {symbol(move.op)}};
  } else if (!game::writes_a_number(places(), move)) {
    throw InputError(
        "only whole cards as they were dealt make a number, with one point at most and no leading "
        "zero",
        "cannot_join");
  }
  if (!game::keeps_order(places(), move, rules)) return Cause{.code = Cause::Code::out_of_order};
  tables_.push_back(game::after(places(), move, rules));
  return std::nullopt;
}

std::optional<Cause> Game::judge(std::string_view answer, const Budget& budget) const {
  CheckResult best = check(answer, {puzzle_.numbers, goal(), puzzle_.rules}, {}, budget);
  // "No solution" speaks of the puzzle, not of a dead end that the player has come to.
  if (!best.correct() && !is_claim(best) && tables_.size() > 1) {
    Meter meter(budget);
    game::any_prospect(places(), goal(), puzzle_.rules, meter, [&](const game::Prospect& prospect) {
      const std::vector<Number>& numbers = prospect.puzzle.numbers;
      if (!std::all_of(numbers.begin(), numbers.end(), fits_puzzle)) return false;
      CheckResult result = check(answer, prospect.puzzle);
      const bool is_table = !prospect.written;
      if (rank(result) > rank(best) || (is_table && rank(result) == rank(best))) {
        best = std::move(result);
      }
      return best.correct();
    });
  }
  // Nor does it make a number that the player has declared.
  if (best.correct() && is_claim(best) && declared()) return Cause{.code = Cause::Code::not_found};
  return best.correct() ? std::nullopt : std::optional(best.cause);
}

void Game::require_declarable(const Move& move) const {
  if (!puzzle_.rules.nearest) refuse(move, "these rules give nothing for a near miss");
  if (declared()) refuse(move, "a number has been declared already");
  if (!move.declared.is_whole()) {
    throw InputError("only a whole number can be declared", "declared_fraction",
                     {{"text", move.declared.to_string()}});
  }
}

bool Game::can_undo() const { return moves_.size() > (declared() ? 1 : 0); }

void Game::undo() {
  if (!can_undo()) return;
  auto last = moves_.end() - 1;
  if (last->kind == Kind::declare) --last;
  if (last->kind == Kind::operate) tables_.pop_back();
  moves_.erase(last);
}

std::vector<Op> Game::operators() const {
  std::vector<Op> allowed;
  for (const Operator& candidate : make24::operators) {
    if (allows(puzzle_.rules, candidate.op)) allowed.push_back(candidate.op);
  }
  return allowed;
}

std::optional<Number> Game::declared() const {
  for (const Move& move : moves_) {
    if (move.kind == Kind::declare) return move.declared;
  }
  return std::nullopt;
}

Number Game::closest() const {
  std::vector<std::pair<Number, Number>> by_distance;
  for (const Number& value : game::values_on(places())) {
    by_distance.emplace_back(magnitude(value - puzzle_.target), value);
  }
  return std::min_element(by_distance.begin(), by_distance.end())->second;
}

std::optional<std::size_t> Game::winning_place() const {
  const Places& table = places();
  if (!may_leave_cards(puzzle_.rules) && game::values_on(table).size() > 1) return std::nullopt;
  for (std::size_t place = 0; place < table.size(); ++place) {
    if (!table[place] || table[place]->value() != goal()) continue;
    if (!puzzle_.rules.must_calculate || has_calculation(*table[place])) return place;
  }
  return std::nullopt;
}

std::optional<std::string> Game::solution() const {
  if (!moves_.empty() && moves_.back().kind == Kind::answer) return moves_.back().answer;
  if (const std::optional<std::size_t> place = winning_place()) {
    return places()[*place]->to_string();
  }
  return std::nullopt;
}

Game::Advice Game::advice(const Budget& budget) const {
  Meter meter(budget);
  Budget share = budget;  // For each of the calls below, which together keep to the meter's time.
  share.cancelled = [&] {
    meter.check();
    return false;
  };
  const auto way_on = [&](std::size_t operations) {
    std::optional<game::Prospect> found;
    const auto accepts = [&](const game::Prospect& prospect) {
      if (solvable(prospect.puzzle, share)) found = prospect;
      return found.has_value();
    };
    if (operations == 0) {
      accepts({{puzzle_.numbers, goal(), puzzle_.rules}});
    } else {
      game::any_prospect(tables_[operations], goal(), puzzle_.rules, meter, accepts);
    }
    return found;
  };

  const std::size_t made = tables_.size() - 1;
  if (const std::optional<game::Prospect> prospect = way_on(made)) {
    Advice advice{hints(prospect->puzzle, share)};
    // The prospect's own strategy may name a number that is not on the table yet.
    if (prospect->written)
      advice.hints.front().strategy = {explain::code_of_extra(*prospect->written)};
    return advice;
  }
  for (std::size_t undone = 1; undone <= made; ++undone) {
    if (way_on(made - undone)) return {{Hint()}, undone};
  }
  return {{Hint()}};
}

}  // namespace make24
