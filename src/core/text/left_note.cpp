#include "core/text/left_note.hpp"

#include <algorithm>
#include <utility>

#include "core/text/lexer.hpp"
#include "core/text/words.hpp"

namespace make24 {
namespace {

// Such as `-5/2`, whose signs touch its digits.
std::optional<Number> take_number(Lexer& lexer, Text text) {
  const auto take_digits = [&](std::size_t start) -> std::optional<Number> {
    const Token token = lexer.token();
    const bool is_short = token.end - token.begin <= 2 * max_step_digits;
    if (token.kind != Token::Kind::number || token.begin != start || !is_short) return {};
    lexer.advance();
    return token.whole >= 0 ? token.whole : spelled_number(text.substr(start, token.end - start));
  };
  const auto take_sign = [&](char symbol) {
    const Token token = lexer.token();
    const bool is_there = token.kind == Token::Kind::operation && token.symbol == symbol;
    if (is_there) lexer.advance();
    return is_there ? std::optional(token.end) : std::nullopt;
  };
  const std::optional<std::size_t> minus_end = take_sign('-');
  std::optional<Number> value = take_digits(minus_end.value_or(lexer.token().begin));
  if (const auto bar_end = value ? take_sign('/') : std::nullopt) {
    const std::optional<Number> denominator = take_digits(*bar_end);
    if (!denominator || denominator->sign() == 0) return {};
    value = *value / *denominator;
  }
  return value && minus_end ? -*value : value;
}

// The same, or such as `-sqrt(sqrt(5/2))`.
std::optional<Number> take_value(Lexer& lexer, Text text) {
  Lexer ahead = lexer;
  const bool is_negative =
      ahead.token().kind == Token::Kind::operation && ahead.token().symbol == '-';
  if (is_negative) ahead.advance();
  int depth = 0;
  for (; ahead.token().kind == Token::Kind::prefix && ahead.token().symbol == symbol(Op::root);
       ++depth) {
    ahead.advance();
    if (ahead.token().kind == Token::Kind::open) ahead.advance();
  }
  if (depth == 0) return take_number(lexer, text);
  std::optional<Number> value = take_number(ahead, text);
  for (; value && depth > 0; --depth) {
    value = apply({.roots = true}, *value, Op::root);
    if (ahead.token().kind == Token::Kind::close) ahead.advance();
  }
  lexer = ahead;
  return value && is_negative ? -*value : value;
}

// The list that follows the first word, and such words as `numbers are:`.
std::vector<Number> listed_numbers(Text text) {
  constexpr Text links =
      "numbers Numbers cards values with are is over us and 下 余 餘 的 数 字 是 为 和 与 "
      ": ： = , ， 、 ( [ {";
  std::vector<Number> numbers;
  Lexer lexer(text);
  lexer.advance();
  for (lexer.advance(); numbers.size() <= max_numbers;) {
    const Token& token = lexer.token();
    if (is_among(text.substr(token.begin, token.end - token.begin), links)) {
      lexer.advance();
    } else if (const std::optional<Number> number = take_value(lexer, text)) {
      numbers.push_back(*number);
    } else {
      break;
    }
  }
  return numbers;
}

// The text from the word that opens its first note; empty if it has none.
Text from_keyword(Text text) {
  for (; !text.empty(); text.remove_prefix(text.starts_with("\\left") ? 2 : 1)) {
    for (const Text keyword : {"left", "remain", "leaving", "leaves", "剩"}) {
      if (starts_like(text, keyword)) return text;
    }
  }
  return text;
}

}  // namespace

std::optional<LeftNote> take_note(Text& words) {
  for (Text note = from_keyword(words); !note.empty();) {
    const Text next = from_keyword(note.substr(1));
    std::vector<Number> numbers = listed_numbers(before(next, note));
    const Text lead = before(std::exchange(note, next), words);
    if (numbers.empty()) continue;
    words = next;
    const bool opens_line = has_words(lead.substr(std::min(lead.find('\n'), lead.size())));
    const bool says_back = find_last(lead, "back") != npos || lead.find("回") != npos;
    return LeftNote{std::move(numbers), says_back || opens_line};
  }
  return {};
}

}  // namespace make24
