#include "check/reply/passages.hpp"

#include <algorithm>

#include "check/chain.hpp"
#include "check/reply/left_note.hpp"
#include "check/reply/stance.hpp"
#include "text/glyph.hpp"
#include "text/lexer.hpp"
#include "text/words.hpp"

namespace make24::reply {
namespace {

using Kind = Token::Kind;

// Cuts a line at its words and stops into runs of tokens, and keeps the runs that can be read.
class Splitter {
 public:
  Splitter(Text line, const Dialect& dialect) : line_(line), dialect_(dialect), lexer_(line) {}

  std::vector<Passage> split() {
    const std::size_t marker = marker_length(line_);
    run_start_ = marker;
    opening_end_ = marker + leading_label(line_.substr(marker)).length;
    for (lexer_.jump(marker); lexer_.token().kind != Kind::end;) {
      Token token = lexer_.token();
      if (const std::size_t length = tag_length(token)) {
        token.kind = Kind::period;
        token.end = token.begin + length;
      }
      if (!parts_runs(token)) {
        add_to_run(token);
        lexer_.advance();
        continue;
      }
      end_run(token.begin);
      run_start_ = token.end;
      if (token.kind == Kind::word || token.kind == Kind::note) read_note(token);
      if (run_start_ > lexer_.token().end) {
        lexer_.jump(run_start_);
      } else {
        lexer_.advance();
      }
    }
    end_run(line_.size());
    return std::move(passages_);
  }

 private:
  Text text_of(const Token& token) const {
    return line_.substr(token.begin, token.end - token.begin);
  }
  bool is_letter_token(const Token& token) const { return is_letter(line_[token.begin]); }
  bool is_spaced(const Token& token) const {
    return token.begin > 0 && is_space(line_[token.begin - 1]);
  }

  // A tag such as `</think>` parts runs as a stop does.
  std::size_t tag_length(const Token& token) const {
    constexpr std::size_t longest = 24;
    const Text text = line_.substr(token.begin, longest);
    if (!text.starts_with('<')) return 0;
    const std::size_t name = text.starts_with("</") ? 2 : 1;
    std::size_t end = name;
    while (end < text.size() && (is_letter(text[end]) || text[end] == '_')) ++end;
    return end > name && text.substr(end).starts_with('>') ? end + 1 : 0;
  }

  bool parts_runs(const Token& token) const {
    if (token.kind == Kind::line_end) {
      // As in `\\`, a line break and `&= 24`, a chain may go on after a few.
      Lexer ahead = lexer_;
      for (int ends = 0; ends < 4 && ahead.token().kind == Kind::line_end; ++ends) ahead.advance();
      return ahead.token().kind != Kind::equals || line_[token.begin] == ';';
    }
    // The comma of `pow(2, 3)` does not.
    if (token.kind == Kind::comma) return !has_function_ || depth_ <= 0;
    if (token.kind == Kind::operation) {
      return text_of(token) == "：" || (text_of(token) == ":" && run_.empty());
    }
    return token.kind == Kind::word || token.kind == Kind::period || token.kind == Kind::note ||
           token.kind == Kind::remark;
  }

  void add_to_run(const Token& token) {
    if (token.kind == Kind::line_end) return;
    run_.push_back(token);
    has_function_ |= token.kind == Kind::prefix;
    has_brace_ |= token.kind == Kind::open && token.symbol == '{';
    if (token.kind == Kind::open) ++depth_;
    if (token.kind == Kind::close) --depth_;
  }

  // Such as the `#` of a heading, a dash, the `t` of `don't`, or the `x =` that names the result.
  bool is_stray_first(std::size_t index) const {
    const Token& token = run_[index];
    if (token.kind == Kind::unknown || token.kind == Kind::equals) return true;
    if (text_of(token) == "!" || text_of(token) == "！") return true;  // It ends a sentence.
    if (index + 1 == run_.size()) return false;
    const Token& next = run_[index + 1];
    if (token.kind == Kind::operation && token.symbol == '-') {
      return run_start_ > opening_end_ && (is_spaced(next) || text_of(token) == "—");
    }
    if (token.kind == Kind::number || token.kind == Kind::operation) {
      const bool starts_anew = next.kind == Kind::number || next.kind == Kind::open;
      const bool is_parted = token.kind == Kind::number && starts_anew && is_spaced(next);
      return is_letter_token(token) && (next.kind == Kind::equals || is_parted);
    }
    return token.kind == Kind::infix && text_of(token) == "**" && is_spaced(next);
  }

  // Such as an emoji, the end of bold text, or the `a` of `a solution`.
  bool is_stray_last(std::size_t index) const {
    const Token& token = run_[index];
    if (token.kind == Kind::unknown || text_of(token) == "**") return true;
    if (text_of(token) == "}") return !has_brace_;
    if (!is_spaced(token)) return false;
    if (token.kind == Kind::operation) return token.symbol == '-';
    return token.kind == Kind::number && is_letter_token(token) && index > 0 &&
           (run_[index - 1].kind == Kind::number || run_[index - 1].kind == Kind::close);
  }

  // Where an aside starts after a result, as in `1 + 2 = 3 (3 3 4)` or `1 + 2 = 3 -> 3 3 4`.
  std::size_t aside_start(std::size_t first, std::size_t last) const {
    bool has_result = false;
    for (std::size_t index = first + 1; index < last; ++index) {
      const Token& token = run_[index];
      const bool is_arrow = token.kind == Kind::equals && text_of(token) != "=";
      const bool opens_aside = is_arrow || (token.kind == Kind::open && is_spaced(token));
      if (has_result && opens_aside && run_[index - 1].kind == Kind::number) return index;
      has_result |= token.kind == Kind::equals;
    }
    return last;
  }

  void end_run(std::size_t end) {
    std::size_t first = 0;
    std::size_t last = run_.size();
    while (first < last && is_stray_first(first)) ++first;
    while (first < last && is_stray_last(last - 1)) --last;
    if (last - first >= 2) {
      // Layout such as `\boxed{` leaves no token, so the widest text is tried first.
      const std::size_t wide_begin = first == 0 ? run_start_ : run_[first - 1].end;
      const std::size_t wide_end = last == run_.size() ? end : run_[last].begin;
      const std::size_t aside = aside_start(first, last);
      const bool is_read =
          keep(wide_begin, wide_end) || keep(run_[first].begin, run_[last - 1].end);
      if (!is_read && aside != last) keep(run_[first].begin, run_[aside - 1].end);
    }
    run_.clear();
    has_function_ = false;
    has_brace_ = false;
    depth_ = 0;
  }

  bool keep(std::size_t begin, std::size_t end) {
    const Text text = trimmed(line_.substr(begin, end - begin));
    Shape shape = shape_of(text, dialect_);
    if (shape.operations == 0) return false;
    Passage& passage = add(text);
    passage.shape = std::move(shape);
    passage.opens_line = passages_.size() == 1 &&
                         !has_words(line_.substr(0, begin).substr(std::min(opening_end_, begin)));
    return true;
  }

  void read_note(const Token& token) {
    const Text text = line_.substr(token.begin);
    std::optional<LeftNote> note =
        left_note(token.kind == Kind::note ? text_of(token) : text, token.kind == Kind::note);
    if (!note) return;
    add(text.substr(0, note->length)).left = std::move(note->numbers);
    run_start_ = std::max(token.end, token.begin + note->length);
  }

  Passage& add(Text text) {
    const char* lead = passages_.empty() ? line_.data() : end_of(passages_.back().text);
    passages_.push_back({text, between(lead, text.data()), between(end_of(text), end_of(line_))});
    return passages_.back();
  }

  Text line_;
  const Dialect& dialect_;
  Lexer lexer_;
  std::size_t opening_end_ = 0;  // Of the line's marker and label.
  std::size_t run_start_ = 0;
  std::vector<Token> run_;
  bool has_function_ = false;  // These three are about the run.
  bool has_brace_ = false;
  int depth_ = 0;
  std::vector<Passage> passages_;
};

}  // namespace

Shape shape_of(Text text, const Dialect& dialect) {
  const Syntax syntax = parse_shape(text, dialect);
  if (syntax.error) return {};
  Shape shape;
  for (const Statement& statement : syntax.statements) {
    shape.is_equation |= statement.is_chain;
    shape.is_refused |= statement.refusal.has_value();
    for (Terms chain = syntax.terms_of(statement); !chain.empty();) {
      const Terms side = take_side(chain);
      shape.operations +=
          static_cast<int>(count(side, Term::Kind::operation) + count(side, Term::Kind::root) +
                           count(side, Term::Kind::factorial));
      shape.numbers = std::max(shape.numbers, static_cast<int>(count(side, Term::Kind::number)));
      const Form form = form_of(side);
      const bool states = form == Form::number || (form == Form::fraction && chain.empty());
      if (statement.is_chain && states && (form == Form::number || !shape.result)) {
        shape.result = value_of(side, {});
      }
    }
  }
  return shape;
}

bool is_lone_number(Text text) {
  const Syntax syntax = parse_shape(text);
  return !syntax.error && syntax.terms.size() == 1 && !syntax.statements[0].refusal;
}

bool is_whole_guess(const Shape& shape, const Puzzle& puzzle) {
  return shape.numbers >= std::min(3, static_cast<int>(puzzle.numbers.size()));
}

std::vector<Passage> passages_in(Text line, const Dialect& dialect) {
  const auto may_be_arithmetic = [](char byte) {
    return is_digit(byte) || byte == '+' || byte == '*' || (byte & 0x80) != 0;
  };
  if (std::none_of(line.begin(), line.end(), may_be_arithmetic)) return {};
  return Splitter(line, dialect).split();
}

Text conclusion_of(Text line) {
  constexpr std::size_t reach = 1024;
  if (line.size() <= reach) return line;
  // A cut through arithmetic could leave a part that is right.
  const Text tail = tail_of(line, reach);
  Lexer lexer(tail);
  lexer.advance();
  while (lexer.token().kind != Kind::word && lexer.token().kind != Kind::end) lexer.advance();
  return tail.substr(lexer.token().begin);
}

bool is_for_other_rules(const Passage& passage) {
  return passage.shape.is_refused &&
         (has_reservation(passage.lead) || has_reservation(head_of(passage.rest, 200)));
}

bool is_put_forward(const Passage& passage, const Number& target) {
  if (passage.left || is_for_other_rules(passage) || rejects_what_follows(passage.lead))
    return false;
  if (!objection_in(head_of(passage.rest, 200), target, true).empty()) return false;
  if (passage.shape.is_equation) return true;
  if (is_tentative(passage.lead) || !concludes(passage.rest)) return false;
  // `1-13` in a sentence is more likely a range.
  return passage.opens_line || passage.shape.numbers > 2 || announces(passage.lead);
}

bool is_offered(const Passage& passage, const Number& target) {
  return passage.shape.result.value_or(target) == target && is_put_forward(passage, target);
}

}  // namespace make24::reply
