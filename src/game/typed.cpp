// Moves as text: in their own short form, and as a player types them. The checker reads what is
// typed: a text means a move if it is a right answer to the small puzzle of that move's cards,
// operator and result.

#include <algorithm>
#include <charconv>
#include <string>
#include <utility>

#include "core/arithmetic.hpp"
#include "core/text/lexer.hpp"
#include "game/table.hpp"
#include "make24/error.hpp"
#include "make24/game.hpp"

namespace make24 {
namespace {

constexpr std::string_view answer_word = "answer ";
constexpr std::string_view declare_word = "declare ";

// Removes a place from the start of `text`.
bool take_place(std::string_view& text, std::size_t& place) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), place);
  text.remove_prefix(end - text.data());
  return error == std::errc{};
}

// Removes an operator from the start of `text`.
bool take_op(std::string_view& text, Op& op) {
  for (const Operator& candidate : operators) {
    if (!text.starts_with(symbol(candidate.op))) continue;
    op = candidate.op;
    text.remove_prefix(1);
    return true;
  }
  return false;
}

// Rules under which only this operator can be written.
Rules rules_for(Op op) {
  Rules rules{.keep_order = true, .recurring = true};  // Else `.(4)` could not name a card.
  for (const Op other : all_ops) {
    if (other != op) rules.ops = rules.ops.without(other);
  }
  if (!is_classic(op)) rules.*operator_of(op).allowed_by = true;
  return rules;
}

bool means(std::string_view text, const Move& move, const Game::Places& places) {
  Puzzle puzzle{.numbers = {places[move.from]->value()}, .rules = rules_for(move.op)};
  if (!is_unary(move.op)) puzzle.numbers.push_back(places[move.to]->value());
  std::optional<Number> result;
  if (is_step(move.op)) {
    result = apply(puzzle.rules, puzzle.numbers.front(), move.op, puzzle.numbers.back());
  } else if (game::writes_a_number(places, move)) {
    result = game::after(places, move, {})[move.to]->value();
  }
  // A card alone would pass for a unary step that changes nothing, such as `2!`.
  if (!result || !fits_puzzle(*result) || puzzle.numbers == std::vector{*result}) return false;
  puzzle.target = *result;
  return check(text, puzzle).cause.code == Cause::Code::solved;
}

// The game after the moves that write these digits, as plain_digits() has them, behind the number
// in the place `start`. Nothing if the cards cannot.
std::optional<Game> after_writing(const Game& game, std::string_view digits,
                                  std::optional<std::size_t> start) {
  if (digits.empty() || digits == ")") return game;
  const std::size_t signs = digits.find_first_not_of(".(");
  for (std::size_t place = 0; place < game.places().size(); ++place) {
    const std::optional<Expression>& card = game.places()[place];
    if (place == start || !card || card->nodes().size() != 1) continue;
    const std::string face = card->value().to_string();
    if (!digits.substr(signs).starts_with(face)) continue;
    Game next = game;
    if (signs > 0 &&
        next.play({.from = place, .op = digits[signs - 1] == '(' ? Op::recur : Op::point}))
      continue;
    const Move join{.from = start.value_or(0), .op = Op::join, .to = place};
    if (start && (!game::writes_a_number(next.places(), join) || next.play(join))) continue;
    if (auto written = after_writing(next, digits.substr(signs + face.size()), place))
      return written;
    if (!game.puzzle().rules.keep_order) break;
  }
  return std::nullopt;
}

// The game with each number of the step that is not on the table written from its cards.
Game with_numerals(Game game, std::string_view step) {
  const Rules rules = game.puzzle().rules;
  std::vector<Number> used;
  Lexer lexer(step, &rules);
  for (lexer.advance();
       lexer.token().kind < Token::Kind::end && lexer.token().kind != Token::Kind::equals;
       lexer.advance()) {
    const Token& token = lexer.token();
    if (token.kind != Token::Kind::number) continue;
    std::string digits = plain_digits(step.substr(token.begin, token.end - token.begin));
    used.push_back(token.whole >= 0 ? token.whole : spelled_number(digits));
    const auto count_in = [&](const std::vector<Number>& values) {
      return std::count(values.begin(), values.end(), used.back());
    };
    if (count_in(game::values_on(game.places())) >= count_in(used)) continue;
    if (digits.starts_with("0.")) digits.erase(0, 1);
    if (!game.is_won()) game = after_writing(game, digits, std::nullopt).value_or(game);
  }
  return game;
}

bool has_a_move(const Game& game) {
  if (game::values_on(game.places()).size() > 1) return true;
  const std::vector<Op> allowed = game.operators();
  return std::any_of(allowed.begin(), allowed.end(), is_unary);
}

}  // namespace

Move Move::parse(std::string_view text) {
  if (text.starts_with(answer_word)) {
    return {.kind = Kind::answer, .answer = std::string(text.substr(answer_word.size()))};
  }
  if (text.starts_with(declare_word)) {
    return {.kind = Kind::declare, .declared = Number::parse(text.substr(declare_word.size()))};
  }
  Move move;
  std::string_view rest = text;
  const bool begins = take_place(rest, move.from) && take_op(rest, move.op);
  if (begins && (is_unary(move.op) || take_place(rest, move.to)) && rest.empty()) return move;
  throw InputError("a move is written as 2/0, 1!, answer 6 * 4 or declare 951", "unreadable_move",
                   {{"text", std::string(text)}});
}

std::string Move::to_string() const {
  if (kind == Kind::answer) return std::string(answer_word) + answer;
  if (kind == Kind::declare) return std::string(declare_word) + declared.to_string();
  return std::to_string(from) + symbol(op) + (is_unary(op) ? "" : std::to_string(to));
}

std::optional<Cause> Game::enter(std::string_view text, const Budget& budget) {
  const Move answer{.kind = Move::Kind::answer, .answer = std::string(text)};
  if (is_won()) return play(answer, budget);

  Game stepped = *this;
  std::optional<Cause> step_refusal = stepped.take_steps(text, budget);
  // Steps that use up the cards and miss are a wrong answer, and leave the table as it was.
  if (!step_refusal && (stepped.is_won() || has_a_move(stepped))) {
    *this = std::move(stepped);
    return std::nullopt;
  }

  std::optional<Cause> refusal = play(answer, budget);
  // That cards are left over is no fault in a step, so there the step's own fault says more.
  const bool was_a_step = refusal && refusal->code == Cause::Code::wrong_numbers;
  if (was_a_step && step_refusal && step_refusal->code != Cause::Code::not_found) {
    return step_refusal;
  }
  return refusal;
}

std::optional<Cause> Game::take_steps(std::string_view text, const Budget& budget) {
  Puzzle table{game::values_on(places()), goal(), puzzle_.rules};
  table.rules.subset = true;
  table.rules.must_calculate = false;
  for (const Number& value : table.numbers) {
    if (!fits_puzzle(value)) return Cause{.code = Cause::Code::not_found};
  }
  const CheckResult result = check(text, table, {.trace = Trace::steps}, budget);
  const bool is_sound =
      result.cause.code == Cause::Code::solved || result.cause.code == Cause::Code::not_target;
  if (!is_sound) return result.cause;
  for (const TracedStep& step : result.steps) {
    std::optional<Cause> refusal = take_step(step.text);
    if (refusal && has_numerals(puzzle_.rules)) {
      *this = with_numerals(*this, step.text);
      refusal = take_step(step.text);
    }
    if (refusal) return refusal;
  }
  return std::nullopt;
}

std::optional<Cause> Game::take_step(std::string_view text) {
  std::optional<Cause> refusal = Cause{.code = Cause::Code::not_found};
  for (const Op op : operators()) {
    for (std::size_t from = 0; from < places().size(); ++from) {
      for (std::size_t to = 0; to < places().size(); ++to) {
        if (!places()[from] || !places()[to] || (from == to) != is_unary(op)) continue;
        const Move move{.from = from, .op = op, .to = to};
        if (is_won() || !means(text, move, places())) continue;
        // If the order must be kept, an equal card in another place may still serve.
        refusal = play(move);
        if (!refusal) return std::nullopt;
      }
    }
  }
  return refusal;
}

}  // namespace make24
