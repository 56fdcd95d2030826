#include "game/table.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/arithmetic.hpp"
#include "core/digits.hpp"
#include "core/operators.hpp"

namespace make24::game {
namespace {

// One card of a written number.
struct Figure {
  Number card;
  Mark mark{};
};
using Figures = std::vector<Figure>;

// Appends the cards of a written number. False if the expression is the result of a step.
bool append_figures(const Expression& expression, Figures& figures) {
  for (const Expression::Node& node : expression.nodes()) {
    if (node.is_leaf()) {
      figures.push_back({node.value});
    } else if (is_step(node.op)) {
      return false;
    } else if (node.op != Op::join) {
      figures.back().mark = node.op;
    }
  }
  return true;
}

// The number that a join or a point writes, card by card; nothing if it is not well formed.
std::optional<Figures> figures_of(const Game::Places& places, const Move& move) {
  Figures figures;
  if (!append_figures(*places[move.from], figures)) return std::nullopt;
  if (move.op == Op::join) {
    if (!append_figures(*places[move.to], figures)) return std::nullopt;
  } else {
    if (figures.front().mark) return std::nullopt;
    figures.front().mark = move.op;
  }
  std::optional<Digits> digits = Digits();
  for (const Figure& figure : figures) {
    digits = digits->then(figure.card, figure.mark);
    if (!digits) return std::nullopt;
  }
  return figures;
}

Expression write(const Figures& figures) {
  std::optional<Expression> number;
  for (const Figure& figure : figures) {
    Expression next(figure.card);
    if (figure.mark) next = Expression(*figure.mark, next);
    number = number ? Expression(*number, Op::join, next) : next;
  }
  return number.value();
}

Expression result_of(const Game::Places& places, const Move& move) {
  if (!is_step(move.op)) {
    if (const std::optional<Figures> figures = figures_of(places, move)) return write(*figures);
  }
  const Expression& from = *places[move.from];
  return is_unary(move.op) ? Expression(move.op, from)
                           : Expression(from, move.op, *places[move.to]);
}

// Every join and point that the rules allow on this table.
std::vector<Move> writing_moves(const Game::Places& places, const Rules& rules) {
  std::vector<Move> moves;
  for (std::size_t from = 0; from < places.size(); ++from) {
    for (std::size_t to = 0; to < places.size(); ++to) {
      if (!places[from] || !places[to]) continue;
      for (const Op op : {Op::join, Op::point, Op::recur}) {
        const Move move{.from = from, .op = op, .to = to};
        if (is_unary(op) != (from == to) || !allows(rules, op)) continue;
        if (keeps_order(places, move, rules) && writes_a_number(places, move))
          moves.push_back(move);
      }
    }
  }
  return moves;
}

// Equal for tables that offer the same choices.
std::vector<std::string> signature(const Game::Places& places, const Rules& rules) {
  std::vector<std::string> cards;
  for (const auto& card : places) {
    if (card) cards.push_back(card->to_string());
  }
  if (!rules.keep_order) std::sort(cards.begin(), cards.end());
  return cards;
}

Puzzle puzzle_of(const Game::Places& places, const Number& goal, Rules rules) {
  rules.join = false;
  rules.decimal_point = false;
  rules.recurring = false;
  return {values_on(places), goal, rules};
}

}  // namespace

std::vector<Number> values_on(const Game::Places& places) {
  std::vector<Number> values;
  for (const auto& card : places) {
    if (card) values.push_back(card->value());
  }
  return values;
}

bool writes_a_number(const Game::Places& places, const Move& move) {
  return figures_of(places, move).has_value();
}

bool keeps_order(const Game::Places& places, const Move& move, const Rules& rules) {
  if (!rules.keep_order || is_unary(move.op)) return true;
  if (move.from > move.to) return false;
  for (std::size_t place = move.from + 1; place < move.to; ++place) {
    if (places[place] && !may_leave_cards(rules)) return false;
  }
  return true;
}

Game::Places after(Game::Places places, const Move& move, const Rules& rules) {
  Expression result = result_of(places, move);
  const std::size_t place = is_unary(move.op) ? move.from : move.to;
  places[move.from].reset();
  // A card that the move passes could only be used out of order.
  for (std::size_t passed = move.from; rules.keep_order && passed < place; ++passed) {
    places[passed].reset();
  }
  places[place] = std::move(result);
  return places;
}

bool any_prospect(const Game::Places& places, const Number& goal, const Rules& rules, Meter& meter,
                  const std::function<bool(const Prospect&)>& accepts) {
  constexpr std::size_t bytes_of_a_card = 256;  // Its expression, and its text in `seen`.
  // Breadth first, so that the first prospect accepted takes the fewest joins and points.
  std::vector<std::pair<Game::Places, std::optional<Op>>> tables{{places, std::nullopt}};
  std::set<std::vector<std::string>> seen{signature(places, rules)};
  for (std::size_t index = 0; index < tables.size(); ++index) {
    meter.check();
    const auto [table, written] = std::move(tables[index]);
    if (accepts({puzzle_of(table, goal, rules), written})) return true;
    for (const Move& move : writing_moves(table, rules)) {
      Game::Places next = after(table, move, rules);
      if (!seen.insert(signature(next, rules)).second) continue;
      meter.reserve(places.size() * bytes_of_a_card);
      tables.emplace_back(std::move(next), move.op);
    }
  }
  return false;
}

}  // namespace make24::game
