#include "check/reply/strict.hpp"

#include "check/chain.hpp"
#include "check/judge.hpp"
#include "check/reply/marks.hpp"
#include "check/reply/passages.hpp"
#include "check/reply/scope.hpp"
#include "check/reply/stance.hpp"
#include "text/lexer.hpp"
#include "text/words.hpp"

namespace make24::reply {
namespace {

using Code = Cause::Code;

// Whether the text holds only layout, and stops if those are allowed.
bool is_dress(Text text, bool may_have_stops) {
  for (Lexer lexer(text);;) {
    lexer.advance();
    const Token& token = lexer.token();
    if (token.kind == Token::Kind::end) return true;
    const bool closes_layout = text[token.begin] == '}' || text[token.begin] == '*';
    const bool is_stop = may_have_stops && token.kind == Token::Kind::period;
    if (token.kind != Token::Kind::line_end && !closes_layout && !is_stop) return false;
  }
}

bool is_one_expression(Text text, const Puzzle& puzzle) {
  const Syntax syntax = parse_answer(text, dialect_of(puzzle));
  if (syntax.error || syntax.statements.size() != 1) return false;
  const Statement& statement = syntax.statements[0];
  Terms rest = syntax.terms_of(statement);
  // A refused operator leaves no term, and such an answer is never right.
  if (!statement.refusal) {
    const bool is_alone = is_dress(text.substr(0, rest.front().begin), false) &&
                          is_dress(text.substr(rest.back().end), true);
    if (!is_alone) return false;
  }
  take_side(rest);
  if (rest.empty()) return true;
  if (count(rest, Term::Kind::equals) > 0) return false;
  const Form most = puzzle.target.is_whole() ? Form::number : Form::fraction;
  return form_of(rest) <= most && value_of(rest, puzzle.rules) == puzzle.target;
}

bool has_tag(Text text) {
  return find_last(text, "<answer>") != npos || find_last(text, "</answer>") != npos;
}

// Whether a box or a label in the text beside the tag gives an answer that would fare otherwise.
bool marks_other_answer(Text beside, Text answer, const Puzzle& puzzle, Meter& meter) {
  for (const std::optional<Found>& other : {in_box(beside), after_label(beside)}) {
    if (!other) continue;
    const Text rival = other->answer();
    const Shape shape = shape_of(rival, dialect_of(puzzle));
    if (shape.operations > 0 && is_whole_guess(shape, puzzle)) {
      if (judge(rival, puzzle, meter).verdict != judge(answer, puzzle, meter).verdict) return true;
    } else if (is_bare_claim(rival) && !is_bare_claim(answer)) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::variant<Found, Code> in_only_tag(Text reply, const Puzzle& puzzle, Meter& meter) {
  std::optional<Found> found = in_tag(reply, false);
  if (!found) return find_last(reply, "<answer>") == npos ? Code::not_found : Code::unclosed_answer;
  if (has_tag(found->before) || has_tag(found->after)) return Code::several_answers;
  const Text answer = found->answer();
  if (answer.empty()) return Code::empty;
  const bool is_one_answer = is_one_expression(answer, puzzle) ||
                             (is_bare_claim(answer) && claims_unsolvable(answer, puzzle));
  if (!is_one_answer) return Code::not_one_expression;
  for (const Text beside : {found->before, found->after}) {
    if (marks_other_answer(beside, answer, puzzle, meter)) return Code::several_answers;
  }
  return std::move(*found);
}

}  // namespace make24::reply
