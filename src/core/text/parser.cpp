#include "core/text/parser.hpp"

#include <algorithm>

#include "core/text/characters.hpp"
#include "core/text/lexer.hpp"
#include "core/text/words.hpp"

namespace make24 {
namespace {

using Code = Cause::Code;
using Kind = Token::Kind;

// Each method returns false once it has recorded an error.
class Parser {
 public:
  Parser(Syntax& syntax, const Dialect& dialect, bool with_values)
      : syntax_(syntax),
        dialect_(dialect),
        text_(syntax.text),
        lexer_(text_, dialect.rules),
        with_values_(with_values) {}

  void parse() {
    // Only a list has markers: alone, `- 1 + 25` starts with a minus sign.
    const bool is_list = trimmed(text_).find('\n') != std::string_view::npos;
    lexer_.jump(is_list ? marker_length(text_) : 0);
    while (!at(Kind::end)) {
      if (at(Kind::line_end)) {
        const std::size_t next = token().end;
        const bool may_be_marked = is_list && text_[next - 1] == '\n';
        lexer_.jump(next + (may_be_marked ? marker_length(text_.substr(next)) : 0));
        continue;
      }
      if (skip_label()) continue;
      if (!statement() || !comments()) return;
    }
  }

 private:
  const Token& token() const { return lexer_.token(); }
  bool at(Kind kind) const { return token().kind == kind; }

  bool fail(Code code, const Token& place) {
    syntax_.error = {code, place.begin, place.end};
    return false;
  }

  // For a token that is neither an operator nor the end of the expression.
  bool fail_after_operand() {
    if (at(Kind::close)) return fail(Code::unmatched_bracket, token());
    return fail(at(Kind::number) ? Code::expected_operator : Code::unexpected_text, token());
  }

  Term& emit(Term::Kind kind, Op op = Op::add) {
    Term& term = syntax_.terms.emplace_back();
    term.kind = kind;
    term.op = op;
    term.begin = token().begin;
    term.end = token().end;
    return term;
  }

  // Emits a term for the present token, and moves on.
  void accept(Term::Kind kind, Op op = Op::add) {
    emit(kind, op);
    lexer_.advance();
  }

  // Emits a bracket that closes just after the last term.
  void emit_close() {
    const std::size_t end = syntax_.terms.back().end;
    emit(Term::Kind::close).end = end;
  }

  Token next_token() const {
    Lexer ahead = lexer_;
    ahead.advance();
    return ahead.token();
  }

  bool dialect_has(Code kind) const {
    return std::any_of(std::begin(operators), std::end(operators), [&](const Operator& row) {
      return refusal_of(row.op) == kind && dialect_.has(row.op);
    });
  }

  bool at_allowed(Kind kind, Code name) const {
    return at(kind) && token().refusal == name && token().symbol != 0 && dialect_has(name);
  }

  // Where roots are allowed, a cube root is refused as a function; and so on.
  void refuse() {
    const Code code = dialect_has(token().refusal) ? Code::function : token().refusal;
    if (!statement_.refusal) statement_.refusal = {code, token().begin, token().end};
    lexer_.advance();
  }

  bool skip_label() {
    if (!at(Kind::word) && !at(Kind::unknown)) return false;
    const LeadingLabel label = leading_label(text_.substr(token().begin));
    if (label.length == 0) return false;
    statement_.is_final_answer |= label.names_answer;
    lexer_.jump(token().begin + label.length);
    return true;
  }

  bool statement() {
    // As in a spreadsheet, an answer may start with `=`.
    if (at(Kind::equals) && syntax_.statements.empty()) lexer_.advance();
    start_ = token().begin;
    if (syntax_.statements.size() == max_statements) return fail(Code::too_long, token());
    statement_.first = syntax_.terms.size();
    if (!expression(0)) return false;
    while (finds_equals()) {
      statement_.is_chain = true;
      accept(Term::Kind::equals);
      if (!expression(0)) return false;
    }
    const std::string_view written = text_.substr(start_, syntax_.terms.back().end - start_);
    if (written.size() > max_expression_length &&
        count_characters(written) > max_expression_length) {
      return fail(Code::too_long, {.begin = start_, .end = start_});
    }
    bytes_read_ += written.size();
    statement_.last = syntax_.terms.size();
    return true;
  }

  // A chain may go on at the start of the next line.
  bool finds_equals() {
    if (!at(Kind::line_end)) return at(Kind::equals);
    Lexer ahead = lexer_;
    while (ahead.token().kind == Kind::line_end) ahead.advance();
    if (ahead.token().kind == Kind::equals) lexer_ = ahead;
    return at(Kind::equals);
  }

  // Skips what may follow a statement. Loose words may follow only an equation.
  bool comments() {
    bool parted = false;
    while (at(Kind::note) || at(Kind::period) ||
           (statement_.is_chain && (at(Kind::comma) || at_exclamation()))) {
      parted = statement_.is_chain;
      lexer_.advance();
    }
    const bool ends = at(Kind::line_end) || at(Kind::end) || at(Kind::remark);
    if (!ends && !parted && !(statement_.is_chain && at(Kind::word))) return fail_after_operand();
    statement_.is_denied = token().is_denial();
    syntax_.statements.push_back(statement_);
    statement_ = {};
    const bool labelled = skip_label();
    if (!labelled && (at(Kind::remark) || at(Kind::word))) {
      lexer_.jump(std::min(text_.find('\n', token().begin), text_.size()));
    }
    return true;
  }

  bool at_exclamation() const { return at(Kind::postfix) && token().refusal == Code::factorial; }

  // In `= 24!` the mark is joy. Where factorials are allowed, that holds only for the target.
  bool at_joy() const {
    if (!statement_.is_chain || !at_exclamation()) return false;
    if (syntax_.terms.end()[-2].kind != Term::Kind::equals) return false;
    if (!dialect_has(Code::factorial)) return true;
    const Kind next = next_token().kind;
    const bool goes_on = next == Kind::operation || next == Kind::equals || next == Kind::infix;
    return !goes_on && syntax_.terms.back().value == *dialect_.target;
  }

  bool postfixes() {
    while (at(Kind::postfix) && !at_joy()) {
      if (at_allowed(Kind::postfix, Code::power)) {
        if (!raised_exponent()) return false;
      } else if (at_allowed(Kind::postfix, Code::factorial)) {
        postfix();
      } else {
        // `%` may be a remainder, with a number after it.
        after_bracket_ |= token().refusal == Code::percent;
        refuse();
      }
    }
    return true;
  }

  // `3!!` is one operator where the rules have it, and else two.
  void postfix() {
    const std::string_view rest = text_.substr(token().begin);
    Op op = Op::factorial;
    std::size_t end = token().end;
    for (const Operator& row : operators) {
      const bool is_longer = token().begin + row.spelling.size() > end;
      if (!is_longer || !rest.starts_with(row.spelling) || !dialect_.has(row.op)) continue;
      op = row.op;
      end = token().begin + row.spelling.size();
    }
    emit(Term::Kind::postfix, op).end = end;
    while (token().begin < end) lexer_.advance();
  }

  // `²` becomes `^ 2`.
  bool raised_exponent() {
    emit(Term::Kind::operation, Op::power);
    if (token().symbol == '-') accept(Term::Kind::negation, Op::negate);
    const auto at_digit = [&] {
      return at_allowed(Kind::postfix, Code::power) && is_digit(token().symbol);
    };
    if (!at_digit()) return fail(Code::expected_number, token());
    Term& exponent = emit(Term::Kind::number);
    for (int digits = 0; at_digit(); ++digits) {
      if (digits == max_digits) return fail(Code::unexpected_text, token());
      exponent.value = exponent.value * 10 + (token().symbol - '0');
      exponent.end = token().end;
      lexer_.advance();
    }
    if (at(Kind::postfix) && token().symbol == '-') return fail(Code::unexpected_text, token());
    return true;
  }

  void classic_operator() {
    const auto written = static_cast<Op>(std::string_view("+-*/").find(token().symbol));
    const std::size_t previous_end = syntax_.terms.back().end;
    Term& term = emit(Term::Kind::operation, written);
    lexer_.advance();
    term.tight =
        text_[term.begin] == '/' && previous_end == term.begin && token().begin == term.end;
  }

  bool expression(int depth) {
    int tower = 0;  // Powers group to the right, so a tower of them nests as brackets do.
    for (;;) {
      const std::size_t first = syntax_.terms.size();
      if (!operand(depth + tower) || !postfixes()) return false;
      if (at_allowed(Kind::infix, Code::power)) {
        // A raised exponent before it is one more storey.
        tower += syntax_.terms.size() - first > 1 ? 2 : 1;
        if (depth + tower > max_bracket_depth) return fail(Code::too_deep, token());
        accept(Term::Kind::operation, Op::power);
        continue;
      }
      tower = 0;
      if (at(Kind::operation)) {
        classic_operator();
      } else if (at(Kind::infix) || (at(Kind::comma) && depth > 0 && statement_.refusal)) {
        emit(Term::Kind::operation);
        refuse();
      } else if (at(Kind::open) || at(Kind::fraction) || at(Kind::prefix) ||
                 (at(Kind::number) && after_bracket_)) {
        emit(Term::Kind::operation, Op::multiply);
      } else {
        return true;
      }
    }
  }

  bool operand(int depth) {
    for (;;) {
      if (bytes_read_ + (token().end - start_) > max_arithmetic_bytes) {
        return fail(Code::too_long, {.begin = start_, .end = start_});
      }
      if (at(Kind::number)) return number();
      if (at(Kind::open)) return group(depth);
      if (at(Kind::fraction)) return fraction(depth);
      if (at_allowed(Kind::prefix, Code::power)) return power_call(depth);
      if (at_allowed(Kind::prefix, Code::factorial)) return factorial_call(depth);
      if (at_allowed(Kind::prefix, Code::root) && !at_root_of_degree()) {
        accept(Term::Kind::function, Op::root);
      } else if (at(Kind::prefix)) {
        refuse();
      } else if (at(Kind::operation) && token().symbol == '-') {
        accept(Term::Kind::negation, Op::negate);
      } else {
        const bool stray = at(Kind::word) || at(Kind::unknown) || at(Kind::note);
        return fail(stray ? Code::unexpected_text : Code::expected_number, token());
      }
    }
  }

  // `\sqrt[3]{8}` must not be read as `sqrt(3) * 8`.
  bool at_root_of_degree() const {
    return text_[token().begin] == '\\' && next_token().symbol == '[';
  }

  // `pow(a, b)` becomes `( ( a ) ^ ( b ) )`.
  bool power_call(int depth) {
    if (depth >= max_bracket_depth) return fail(Code::too_deep, token());
    accept(Term::Kind::open);
    if (!at(Kind::open)) return fail(Code::unexpected_text, token());
    const Token open = token();
    accept(Term::Kind::open);
    if (!expression(depth + 1)) return false;
    if (!at(Kind::comma)) return fail_after_operand();
    emit_close();
    emit(Term::Kind::operation, Op::power);
    accept(Term::Kind::open);
    if (!expression(depth + 1) || !finds_close(open)) return false;
    accept(Term::Kind::close);
    emit_close();
    after_bracket_ = true;
    return true;
  }

  // `factorial(a)` becomes `( ( a ) ! )`.
  bool factorial_call(int depth) {
    accept(Term::Kind::open);
    if (!at(Kind::open)) return fail(Code::unexpected_text, token());
    if (!group(depth)) return false;
    const std::size_t end = syntax_.terms.back().end;
    emit(Term::Kind::postfix, Op::factorial).end = end;
    emit_close();
    return true;
  }

  bool number() {
    Term& term = emit(Term::Kind::number);
    term.digits = text_.substr(term.begin, term.end - term.begin);
    if (token().whole >= 0) {
      term.value = token().whole;
    } else if (with_values_ || term.digits.size() <= 2 * max_digits) {
      term.value = spelled_number(term.digits);
    }
    after_bracket_ = false;
    lexer_.advance();
    return true;
  }

  bool finds_close(const Token& open) {
    if (at(Kind::end) || at(Kind::line_end) || at(Kind::equals)) {
      return fail(Code::unclosed_bracket, open);
    }
    if (!at(Kind::close) || token().symbol != open.symbol) return fail_after_operand();
    return true;
  }

  bool group(int depth) {
    const Token open = token();
    if (depth >= max_bracket_depth) return fail(Code::too_deep, open);
    std::vector<Term>& terms = syntax_.terms;
    const std::size_t first = terms.size();
    accept(Term::Kind::open);
    if (!expression(depth + 1) || !finds_close(open)) return false;
    if (terms.size() == first + 2) {
      terms.erase(terms.end() - 2);
      terms.back().begin = open.begin;
      terms.back().end = token().end;
    } else {
      emit(Term::Kind::close);
    }
    after_bracket_ = true;
    lexer_.advance();
    return true;
  }

  bool fraction(int depth) {
    accept(Term::Kind::open);
    if (!argument(depth)) return false;
    emit(Term::Kind::operation, Op::divide).tight = true;
    if (!argument(depth)) return false;
    emit_close();
    after_bracket_ = true;
    return true;
  }

  bool argument(int depth) {
    if (at(Kind::open)) return group(depth);
    if (!at(Kind::number)) return fail(Code::expected_number, token());
    lexer_.keep_one_digit();
    return operand(depth);
  }

  Syntax& syntax_;
  const Dialect& dialect_;
  std::string_view text_;
  Lexer lexer_;
  bool with_values_;
  Statement statement_;
  std::size_t start_ = 0;       // Of the present statement.
  std::size_t bytes_read_ = 0;  // In the statements before it.
  bool after_bracket_ = false;
};

Syntax parse(std::string_view text, const Dialect& dialect, bool with_values) {
  constexpr std::size_t usual_terms = 16;
  Syntax syntax{text};
  syntax.terms.reserve(usual_terms);
  Parser(syntax, dialect, with_values).parse();
  return syntax;
}

}  // namespace

Syntax parse_answer(std::string_view text, const Dialect& dialect) {
  return parse(text, dialect, true);
}

Syntax parse_shape(std::string_view text, const Dialect& dialect) {
  return parse(text, dialect, false);
}

}  // namespace make24
