// Cuts an answer into tokens, and drops what only dresses it: spaces, Markdown and LaTeX layout.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "make24/cause.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

struct Token {
  enum class Kind : unsigned char {
    number,
    operation,
    open,
    close,
    equals,
    fraction,  // \frac
    infix,     // These three are operators that the classic rules refuse.
    prefix,
    postfix,
    comma,
    period,  // From here on, none is part of arithmetic.
    line_end,
    note,    // Words in brackets.
    remark,  // A tick, a cross or `≠`, which opens a comment.
    word,
    unknown,
    layout,  // Never leaves the lexer.
    end
  };

  Kind kind = Kind::end;
  // An operation's `+ - * /`; for either bracket, the opening one; for an operator that wider rules
  // allow, its symbol(), or the digit of a raised exponent.
  char symbol = 0;
  Cause::Code refusal{};   // Why the classic rules refuse the operator.
  std::int64_t whole = 0;  // A number's value, or -1 if only spelled_number() can tell.
  std::size_t begin = 0;
  std::size_t end = 0;

  bool is_denial() const { return kind == Kind::remark && symbol == '!'; }  // `≠` or `!=`
};

// Why rules that lack an operator refuse it.
Cause::Code refusal_of(Op op);

// A number token with ASCII digits, and with a recurring decimal as it is printed.
std::string plain_digits(std::string_view written);
// Its value, whatever its length.
Number spelled_number(std::string_view written);

class Lexer {
 public:
  // Where the rules have such operators, SQRT, FACT and POWER are functions, in any case, and not
  // words; and a recurring decimal is one number.
  explicit Lexer(std::string_view text, const Rules* rules = nullptr)
      : text_(text), rules_(rules) {}

  const Token& token() const { return token_; }
  void advance();
  // Reads on from another place.
  void jump(std::size_t position);
  // Cuts the present number down to its first digit, as in `\frac83`.
  void keep_one_digit();

 private:
  using Kind = Token::Kind;

  char at(std::size_t position) const { return position < text_.size() ? text_[position] : '\0'; }
  bool take(char plain);
  bool read_recurring();
  void read_number();
  void read_symbol(char plain);
  void read_stars();
  void read_bracket(Kind kind, char opening);
  void read_word();
  void read_command();

  std::string_view text_;
  const Rules* rules_;
  Token token_;
  Kind previous_ = Kind::line_end;
  bool bold_ = false;
  // A stack of the open braces, innermost lowest: 1 if it only holds the argument of a \boxed.
  std::uint64_t layout_braces_ = 0;
};

}  // namespace make24
