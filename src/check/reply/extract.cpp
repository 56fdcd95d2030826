#include "check/reply/extract.hpp"

#include "check/judge.hpp"
#include "check/reply/closing.hpp"
#include "check/reply/marks.hpp"
#include "check/reply/passages.hpp"
#include "check/reply/strict.hpp"
#include "text/glyph.hpp"

namespace make24::reply {
namespace {

using Code = Cause::Code;

std::optional<Found> in_json_or_after_label(Text reply) {
  std::optional<Found> field = in_json(reply);
  std::optional<Found> labelled = after_label(reply);
  // A label within the object is only part of some other field.
  const bool label_is_later = labelled && field && labelled->place.data() >= field->after.data();
  return field && !label_is_later ? field : labelled;
}

// `… = \boxed{24}` and `The answer is 24` mark the result of the arithmetic that is the answer.
Found behind_result(Found marked, Text reply, const Puzzle& puzzle, Meter& meter) {
  const Text lead = trimmed(tail_of(marked.before, 8));
  const bool ends_chain = lead.ends_with('=') || lead.ends_with("＝");
  if (ends_chain) {
    reply = reply.substr(0, reply.find('\n', marked.before.size()));
  } else {
    const CheckResult alone = judge(marked.answer(), puzzle, meter);
    if (alone.correct() || alone.value != puzzle.target) return marked;
  }
  return closing_arithmetic(reply, puzzle, meter).value_or(std::move(marked));
}

std::optional<Found> find_answer(Text reply, Extract mode, const Puzzle& puzzle, Meter& meter) {
  std::optional<Found> found = in_tag(reply, mode == Extract::automatic);
  if (!found && mode == Extract::automatic) {
    found = in_box(reply);
    if (!found) found = in_json_or_after_label(reply);
    if (found && is_lone_number(found->answer())) {
      found = behind_result(std::move(*found), reply, puzzle, meter);
      // The words after it are those of the whole reply.
      found->after = between(found->after.data(), end_of(reply));
    }
  }
  if (found || mode == Extract::tag) return found;
  found = closing_claim(reply, puzzle);
  return found ? found : closing_arithmetic(reply, puzzle, meter);
}

}  // namespace

std::variant<Found, Code> extract(const Spoken& spoken, Extract mode, const Puzzle& puzzle,
                                  Meter& meter) {
  const Text reply = spoken.text();
  if (reply.empty()) return spoken.had_reasoning() ? Code::only_reasoning : Code::empty;
  if (mode == Extract::strict) return in_only_tag(reply, puzzle, meter);
  std::optional<Found> found = find_answer(reply, mode, puzzle, meter);
  if (!found) return Code::not_found;
  return std::move(*found);
}

Text last_steps(Text text, const Puzzle& puzzle) {
  constexpr int most_lines_after = 3;
  Text steps = text.substr(0, 0);
  std::size_t count = 0;
  for (int passed = 0; !text.empty() && passed <= most_lines_after && count < max_statements;) {
    const Text line = take_last_line(text);
    const Shape shape = shape_of(without_marker(line), dialect_of(puzzle));
    if (shape.operations > 0 && shape.is_equation && !is_continuation(line)) {
      steps = between(line.data(), end_of(count == 0 ? line : steps));
      ++count;
    } else if (count > 0) {
      break;
    } else {
      ++passed;
    }
  }
  return count == 1 ? without_marker(steps) : steps;
}

}  // namespace make24::reply
