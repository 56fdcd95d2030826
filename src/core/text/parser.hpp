// Reads an answer into statements: chains of expressions with `=` between them. It only checks the
// syntax and spells everything one way. Whether `1/2` is a card or a division depends on the hand,
// so the terms stay a flat list.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/operators.hpp"
#include "make24/cause.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

inline constexpr std::size_t max_expression_length = 4096;
inline constexpr std::size_t max_statements = 100;
// For all statements together. It bounds the time that huge numbers can take.
inline constexpr std::size_t max_arithmetic_bytes = 4 * max_expression_length;
inline constexpr int max_bracket_depth = 100;

// `4[1 + \frac{2}{3}]` becomes `4 * ( 1 + ( 2 / 3 ) )`. A lone number loses its brackets.
// A negation and a function stand before their operand, and a postfix after it.
struct Term {
  enum class Kind : unsigned char {
    number,
    operation,
    negation,
    function,
    postfix,
    open,
    close,
    equals
  };

  Kind kind = Kind::number;
  Op op = Op::add;
  bool tight = false;  // A `/` with no space around it.
  std::size_t begin = 0;
  std::size_t end = 0;
  Number value{};
  std::string_view digits{};  // A number as it is written.

  bool is(Op wanted) const { return kind == Kind::operation && op == wanted; }
};

using Terms = std::span<const Term>;

struct Flaw {
  Cause::Code code;
  std::size_t begin;
  std::size_t end;
};

struct Statement {
  std::size_t first = 0;  // Its terms are those from `first` up to `last`.
  std::size_t last = 0;
  bool is_chain = false;         // It has an `=`.
  bool is_final_answer = false;  // It is labelled `Answer:`.
  bool is_denied = false;        // A `≠` follows it.
  // The first operator that the dialect lacks. The terms stand without it, so their value is void.
  std::optional<Flaw> refusal{};
};

struct Syntax {
  std::string_view text{};
  std::vector<Term> terms{};
  std::vector<Statement> statements{};  // Those before the error, if there is one.
  std::optional<Flaw> error{};

  Terms terms_of(const Statement& statement) const {
    return {terms.data() + statement.first, statement.last - statement.first};
  }
  std::string_view text_of(Terms part) const {
    return text.substr(part.front().begin, part.back().end - part.front().begin);
  }
};

// The operators that are read, besides the classic ones. Any other is refused by name.
struct Dialect {
  const Rules* rules = nullptr;
  const Number* target = nullptr;  // In `= 24!` the mark is joy.

  bool has(Op op) const { return rules != nullptr && allows(*rules, op); }
};

inline Dialect dialect_of(const Puzzle& puzzle) { return {&puzzle.rules, &puzzle.target}; }

// Takes time linear in the length of the text.
Syntax parse_answer(std::string_view text, const Dialect& dialect);
// The same, but only short numbers get their values: huge ones are slow to work out.
Syntax parse_shape(std::string_view text, const Dialect& dialect = {});

}  // namespace make24
