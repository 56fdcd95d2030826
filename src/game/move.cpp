#include <charconv>
#include <string>

#include "core/operators.hpp"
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

}  // namespace make24
