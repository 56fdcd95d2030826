#include "check/reply/doubt.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "check/judge.hpp"
#include "check/reply/passages.hpp"
#include "check/reply/reasoning.hpp"
#include "check/reply/scope.hpp"
#include "check/reply/stance.hpp"
#include "text/glyph.hpp"
#include "text/words.hpp"

namespace make24::reply {
namespace {

using Code = Cause::Code;

// How far the words around an answer are read, in bytes.
constexpr std::size_t bytes_read_around = 400;

Fault fault(Code code, Text words) {
  return make_fault({.code = code, .text = std::string(trimmed(words))});
}

bool says_nothing(Text text) {
  return std::all_of(text.begin(), text.end(),
                     [](char byte) { return is_space(byte) || Text("$.*`}").find(byte) != npos; });
}

// The part of the answer's own line that stands before it.
Text lead_of(const Found& found) {
  const Text near = tail_of(found.before, bytes_read_around);
  return near.substr(near.rfind('\n') + 1);
}

// The arithmetic in some lines, without their notes.
std::vector<Passage> arithmetic_in(Text lines, const Puzzle& puzzle) {
  std::vector<Passage> all;
  while (!lines.empty()) {
    const Text line = conclusion_of(take_first_line(lines));
    for (Passage& passage : passages_in(line, dialect_of(puzzle))) {
      if (!passage.left) all.push_back(std::move(passage));
    }
  }
  return all;
}

// Judges the guesses that stand beside a right answer. They must be right too.
class Rivals {
 public:
  Rivals(const Found& found, const Puzzle& puzzle, Meter& meter)
      : found_(found), puzzle_(puzzle), meter_(meter) {}

  // With no `or`, a tag or a box sets its answer apart, and `… = 10` only reports an attempt.
  // A shorter expression restates the answer.
  bool is_wrong_guess(const Passage& passage, Text gap) const {
    const bool is_listed =
        found_.mark != Mark::enclosure && !has_words(gap) && is_offered(passage, puzzle_.target);
    if (!is_listed && !offers_choice(gap)) return false;
    const int numbers = shape_of(found_.answer(), dialect_of(puzzle_)).numbers;
    if (passage.shape.numbers < numbers || !is_whole_guess(passage.shape, puzzle_)) return false;
    return !judge(passage.text, puzzle_, meter_).correct();
  }

 private:
  const Found& found_;
  const Puzzle& puzzle_;
  Meter& meter_;
};

Fault doubt_before(Text lead, const Rivals& rivals, const Puzzle& puzzle) {
  if (rejects_what_follows(lead)) return fault(Code::disowned, tail_of(lead, 40));
  if (ends_in_or(lead) && claims_unsolvable(lead, puzzle))
    return fault(Code::several_answers, lead);
  const std::vector<Passage> passages = arithmetic_in(lead, puzzle);
  const char* next = end_of(lead);
  for (auto passage = passages.rbegin(); passage != passages.rend(); ++passage) {
    const Text gap = between(end_of(passage->text), next);
    // A stop ends the list.
    if (!only_links(gap) || (!has_words(gap) && gap.find('.') != npos)) break;
    if (rivals.is_wrong_guess(*passage, gap)) return fault(Code::several_answers, passage->text);
    next = passage->text.data();
  }
  return nullptr;
}

Fault objection(Text words, const Puzzle& puzzle) {
  const Text said = objection_in(words, puzzle.target, false);
  if (!said.empty()) return fault(Code::disowned, said);
  if (has_words(words) && claims_unsolvable(words, puzzle))
    return fault(Code::several_answers, words);
  return nullptr;
}

// The words after some other arithmetic are about that.
Fault doubt_after(Text after, const Rivals& rivals, const Puzzle& puzzle) {
  const std::vector<Passage> passages = arithmetic_in(after, puzzle);
  const Text words = passages.empty() ? after : between(after.data(), passages[0].text.data());
  if (!passages.empty() && rejects_what_follows(words)) return nullptr;
  if (Fault found = objection(words, puzzle)) return found;
  const char* previous = after.data();
  for (const Passage& passage : passages) {
    const Text gap = between(previous, passage.text.data());
    if (!only_links(gap)) break;
    if (rivals.is_wrong_guess(passage, gap)) return fault(Code::several_answers, passage.text);
    previous = end_of(passage.text);
  }
  return nullptr;
}

// The start of the text, in whole lines if it is long.
Text near_part(Text text) {
  const Text head = head_of(text, bytes_read_around);
  if (head.size() == text.size()) return text;
  return head.substr(0, head.find_last_of("\n.,"));
}

// Words in brackets are a note, and are not read. But `(or …)` holds a guess.
void open_choice(std::string& after) {
  const std::size_t open = after.find('(');
  if (open == npos || !says_nothing(Text(after).substr(0, open))) return;
  const std::size_t close = after.rfind(')', after.find('\n', open));
  const std::size_t guess = after.find_first_of("(0123456789", open + 1);
  if (close == npos || guess > close) return;
  if (!offers_choice(Text(after).substr(open, guess - open))) return;
  after[open] = ' ';
  after[close] = ' ';
}

Fault doubt_in_last_line(Text after, const Puzzle& puzzle) {
  const Text line = tail_of(take_last_line(after), bytes_read_around);
  if (!has_words(line) || !arithmetic_in(line, puzzle).empty()) return nullptr;
  if (claims_unsolvable(line, puzzle)) return fault(Code::several_answers, line);
  const bool gives_up = find_last(line, "i give up") != npos || line.find("我放弃") != npos;
  return gives_up ? fault(Code::disowned, line) : nullptr;
}

// `(1+1+1)*8 impossible` neither puts its expression forward nor rejects it.
bool stands_unexplained(const Passage& passage, const Number& target) {
  return passage.opens_line && !passage.shape.is_equation && passage.shape.numbers > 2 &&
         objection_in(passage.rest, target, true).empty();
}

// A step that comes to the target may yet leave cards over, so a labelled claim overrules it.
Fault offer_in(Text lines, bool is_labelled, const Puzzle& puzzle) {
  for (const Passage& passage : arithmetic_in(lines, puzzle)) {
    const bool is_step = passage.shape.is_equation && passage.shape.numbers == 2;
    if (is_step && is_labelled) continue;
    if (is_offered(passage, puzzle.target) || stands_unexplained(passage, puzzle.target)) {
      return fault(Code::several_answers, passage.text);
    }
  }
  return nullptr;
}

// A mark sets a claim apart from the attempts before it, but not from a solution left standing.
Fault solution_before(const Found& found, const Puzzle& puzzle) {
  const Text near = tail_of(found.working, bytes_read_around);
  const std::vector<Passage> passages = arithmetic_in(near, puzzle);
  if (passages.empty()) return nullptr;
  const Passage& last = passages.back();
  const bool is_called_solution = last.shape.is_equation || last.text.find("\\boxed") != npos ||
                                  find_last(last.lead, "answer") != npos ||
                                  find_last(last.lead, "solution") != npos;
  const bool stands = is_called_solution && is_whole_guess(last.shape, puzzle) &&
                      is_offered(last, puzzle.target) && !has_reservation(last.lead) &&
                      !has_reservation(between(end_of(last.text), end_of(near)));
  return stands ? fault(Code::several_answers, last.text) : nullptr;
}

// The same for a claim that stands just before a marked solution.
Fault claim_before(const Found& found, const Puzzle& puzzle) {
  Text before = found.working;
  const Text line = take_last_line(before);
  const bool stands = is_bare_claim(line) && claims_unsolvable(line, puzzle);
  return stands ? fault(Code::several_answers, line) : nullptr;
}

}  // namespace

Fault doubt_about_expression(const Found& found, Text comment, const Puzzle& puzzle, Meter& meter) {
  const Rivals rivals(found, puzzle, meter);
  const Text lead = lead_of(found);
  if (!says_nothing(lead)) {
    if (Fault doubt = doubt_before(lead, rivals, puzzle)) return doubt;
  }
  if (found.mark != Mark::none) {
    if (Fault doubt = claim_before(found, puzzle)) return doubt;
  }
  if (says_nothing(comment) && says_nothing(found.after)) return nullptr;
  std::string after = std::string(near_part(comment)) + std::string(near_part(found.after));
  open_choice(after);
  if (Fault doubt = doubt_after(after, rivals, puzzle)) return doubt;
  return doubt_in_last_line(found.after, puzzle);
}

std::optional<NoSolution> find_claim(Text answer, const Puzzle& puzzle) {
  if (Spoken(answer).text().empty()) return {};
  // A tag is no word of the claim.
  constexpr Text opening = "<answer>";
  constexpr Text closing = "</answer>";
  Text rest = answer;
  if (rest.starts_with(opening)) rest.remove_prefix(opening.size());
  if (rest.ends_with(closing)) rest.remove_suffix(closing.size());
  const Text last = take_last_line(rest);
  if (claims_unsolvable(last, puzzle)) return NoSolution{last, rest};
  const Text first = take_first_line(rest);
  if (claims_unsolvable(first, puzzle)) return NoSolution{first, answer.substr(0, 0)};
  return {};
}

Fault doubt_about_claim(const Found& found, const NoSolution& claim, const Puzzle& puzzle) {
  const Text lead = lead_of(found);
  if (rejects_what_follows(lead) || ends_in_condition(lead)) return fault(Code::disowned, lead);
  if (ends_in_or(lead)) return fault(Code::several_answers, lead);

  const Text answer = found.answer();
  const std::string after = std::string(near_part(between(end_of(claim.line), end_of(answer)))) +
                            std::string(near_part(found.after));
  const std::vector<Clause> clauses = clauses_of(after.substr(0, after.find('\n')));
  const bool is_conditional = !clauses.empty() && is_among(clauses[0].word(0), "if when unless or");
  const bool is_asked = trimmed(after).starts_with('?') || after.starts_with("？");
  if (is_conditional || is_asked || claims_solution(after)) return fault(Code::disowned, after);

  const bool is_labelled = leading_label(claim.line).names_answer;
  if (Fault offer = offer_in(answer, is_labelled, puzzle)) return offer;
  if (Fault offer = offer_in(claim.line, is_labelled, puzzle)) return offer;
  if (Fault offer = offer_in(after, false, puzzle)) return offer;
  if (found.mark != Mark::none) return solution_before(found, puzzle);
  Text before = found.before;
  return offer_in(take_last_line(before), false, puzzle);
}

}  // namespace make24::reply
