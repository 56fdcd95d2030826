#include "check/reply/left_note.hpp"

#include <algorithm>
#include <string>

#include "make24/puzzle.hpp"
#include "text/glyph.hpp"
#include "text/lexer.hpp"
#include "text/parser.hpp"
#include "text/words.hpp"

namespace make24::reply {
namespace {

using Kind = Token::Kind;

std::size_t keyword_length(Text text) {
  for (const Text keyword : {"left", "remaining", "remains", "remain", "leaving", "leaves", "剩"}) {
    if (starts_like(text, keyword)) return keyword.size();
  }
  return 0;
}

class NoteReader {
 public:
  NoteReader(Text text, std::size_t start) : text_(text), lexer_(text) { lexer_.jump(start); }

  std::optional<LeftNote> read() {
    while (at_opening()) lexer_.advance();
    LeftNote note{{}, 0};
    while (note.numbers.size() <= max_numbers) {
      const std::optional<Number> next = number();
      // A number before an operator starts the next step.
      if (!next || at(Kind::equals) || (at(Kind::operation) && !at_sign())) break;
      note.numbers.push_back(*next);
      note.length = end_;
      while (at(Kind::comma) || (at(Kind::word) && is_among(word(), "and 和 与"))) lexer_.advance();
    }
    if (note.numbers.empty()) return {};
    return note;
  }

 private:
  const Token& token() const { return lexer_.token(); }
  bool at(Kind kind) const { return token().kind == kind; }
  Text word() const { return text_.substr(token().begin, token().end - token().begin); }

  bool at_opening() const {
    if (at(Kind::word)) {
      return is_among(word(),
                      "numbers Numbers cards values with are is over us 下 余 餘 的 数 字 是 为");
    }
    const bool is_colon = at(Kind::operation) && token().symbol == '/';
    return is_colon || at(Kind::comma) || at(Kind::equals) || at(Kind::open);
  }

  // A minus sign that is parted from what stands before it, and not from its number.
  bool at_sign() const {
    return at(Kind::operation) && token().symbol == '-' && token().begin != end_ &&
           token().end < text_.size() && !is_space(text_[token().end]);
  }

  std::optional<Number> digits() {
    if (!at(Kind::number) || word().size() > max_expression_length) return {};
    const Number value = token().whole >= 0 ? Number(token().whole) : spelled_number(word());
    end_ = token().end;
    lexer_.advance();
    return value;
  }

  std::optional<Number> number() {
    const bool is_negative = at_sign();
    if (is_negative) lexer_.advance();
    std::optional<Number> value = digits();
    if (value && at(Kind::operation) && token().symbol == '/' && token().begin == end_) {
      lexer_.advance();
      const std::optional<Number> below = digits();
      if (!below || below->sign() == 0) return {};
      value = *value / *below;
    }
    if (value && is_negative) value = -*value;
    return value;
  }

  Text text_;
  Lexer lexer_;
  std::size_t end_ = 0;  // Of the last number.
};

}  // namespace

std::optional<LeftNote> left_note(Text text, bool is_aside) {
  constexpr std::size_t longest_preamble = 40;
  const std::size_t starts = is_aside ? std::min(text.size(), longest_preamble) : 1;
  for (std::size_t start = 0; start < starts; ++start) {
    const std::size_t keyword = keyword_length(text.substr(start));
    if (keyword == 0) continue;
    std::optional<LeftNote> note = NoteReader(text, start + keyword).read();
    if (note && is_aside) note->length = text.size();
    return note;
  }
  return {};
}

}  // namespace make24::reply
