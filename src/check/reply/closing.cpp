#include "check/reply/closing.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "check/judge.hpp"
#include "check/reply/passages.hpp"
#include "check/reply/scope.hpp"
#include "check/reply/stance.hpp"
#include "model/arithmetic.hpp"

namespace make24::reply {
namespace {

// An answer is followed by at most so many lines of words, and a step by so many before the next.
constexpr int most_lines_after_answer = 30;
constexpr int most_lines_between_steps = 4;

// A line, with those that go on with its chain.
Text take_last_block(Text& text) {
  const Text last = take_last_line(text);
  Text first = last;
  while (is_continuation(first) && !text.empty()) first = take_last_line(text);
  return first.empty() ? last : between(first.data(), end_of(last));
}

// Goes backward through the arithmetic that a reply puts forward.
class Backward {
 public:
  Backward(Text reply, const Puzzle& puzzle) : rest_(reply), puzzle_(puzzle) {}

  std::optional<Passage> previous(int most_lines) {
    for (int lines = 0; waiting_.empty();) {
      if (rest_.empty() || lines > most_lines) return {};
      const Text line = take_last_block(rest_);
      read(line);
      if (waiting_.empty() && has_words(tail_of(line, 200))) ++lines;
    }
    Passage passage = std::move(waiting_.back());
    waiting_.pop_back();
    return passage;
  }

 private:
  void read(Text line) {
    const Dialect dialect = dialect_of(puzzle_);
    const Text whole = without_marker(line);
    const Shape shape = shape_of(whole, dialect);
    const bool is_arithmetic = shape.operations > 0;
    if (!is_arithmetic || has_words(whole) || shape.is_equation) {
      waiting_ = passages_in(conclusion_of(line), dialect);
    }
    // A line of arithmetic counts even if it is rejected, so the reply then has no answer.
    std::erase_if(waiting_, [&](const Passage& passage) {
      return !(is_arithmetic && passage.opens_line) && !is_put_forward(passage, puzzle_.target);
    });
    if (is_arithmetic && (waiting_.empty() || (waiting_.size() == 1 && waiting_[0].opens_line))) {
      const Text bare = waiting_.empty() ? whole : waiting_[0].text;
      const Text rest = between(end_of(bare), end_of(line));
      waiting_ = {{bare, between(whole.data(), bare.data()), rest, shape, {}, true}};
    }
  }

  Text rest_;
  const Puzzle& puzzle_;
  std::vector<Passage> waiting_;
};

// The passage with its label and its comment, where the parser reads those.
Found found_alone(const Passage& passage, Text reply, const Dialect& dialect) {
  const Text lead = passage.opens_line ? without_marker(passage.lead) : Text();
  const char* begin = lead.empty() ? passage.text.data() : lead.data();
  const Text wide = between(begin, end_of(passage.rest));
  const Syntax syntax = parse_shape(wide, dialect);
  const bool is_whole = !syntax.error && syntax.statements.size() == 1;
  Found found = found_at(is_whole ? wide : passage.text, reply);
  found.working = between(reply.data(), end_of(passage.rest));
  return found;
}

// Reads back from a last equation that is not a solution by itself.
class Steps {
 public:
  Steps(Text reply, const Passage& last, const Puzzle& puzzle, Meter& meter)
      : reply_(reply), last_(last), puzzle_(puzzle), meter_(meter), list_(last.text) {}

  Found read(Backward& backward) {
    const int cards = static_cast<int>(puzzle_.numbers.size());
    Found likeliest = found_alone(last_, reply_, dialect_of(puzzle_));
    const Verdict alone = judge(likeliest.answer(), puzzle_, meter_).verdict;
    // Whether the steps so far only lack numbers, which earlier steps may give.
    bool is_open = alone == Verdict::wrong_numbers && last_.shape.numbers < cards;
    const bool may_be_right = last_.shape.result == puzzle_.target || is_check_of_part();
    if (alone == Verdict::correct || (!is_open && !may_be_right)) return likeliest;

    int numbers_taken = last_.shape.numbers;
    int most_numbers = last_.shape.numbers;
    bool only_checks = may_be_right && holds_true(last_.text, puzzle_);
    for (int count = 1; count < 3 * cards && (is_open || may_be_right); ++count) {
      const std::optional<Passage> step = backward.previous(most_lines_between_steps);
      if (!step) break;
      const bool is_whole = step->shape.numbers >= cards;
      if (only_checks && step->shape.numbers > most_numbers) {
        Found checked = found_alone(*step, reply_, dialect_of(puzzle_));
        if (judge(checked.answer(), puzzle_, meter_).correct()) return ending_last(checked);
        if (is_open && is_whole) likeliest = checked;
      }
      if (!step->shape.is_equation) break;
      most_numbers = std::max(most_numbers, step->shape.numbers);
      only_checks = only_checks && !is_whole && holds_true(step->text, puzzle_);
      is_open = is_open && !is_whole;

      list_.insert(0, std::string(step->text) + '\n');
      const CheckResult listed = judge(list_, puzzle_, meter_);
      if (listed.correct()) return found_list(*step);
      if (is_open) likeliest = found_list(*step);
      numbers_taken += step->shape.numbers - 1;
      // A fraction counts as two numbers, so the count of steps has a say too.
      const bool has_room = count + 2 < cards || is_wider(puzzle_.rules);
      const bool lacks_start = numbers_taken < cards || (has_room && listed.cause.step == 1);
      is_open = is_open && listed.verdict == Verdict::wrong_numbers && lacks_start;
    }
    return likeliest;
  }

 private:
  // `Check: 1 + 2 + 3 = 6` need not come to the target.
  bool is_check_of_part() const {
    constexpr std::size_t reach = 60;
    const Text lead = tail_of(between(reply_.data(), last_.text.data()), reach);
    const std::vector<Clause> clauses = clauses_of(lead);
    return std::any_of(clauses.begin(), clauses.end(), [](const Clause& clause) {
      return clause.has_word("check checking verify verifying verification because since where") ||
             clause.holds({"验证", "驗證", "检验", "验算", "检查", "因为", "其中"});
    });
  }

  // What follows the check can still take the answer back.
  Found ending_last(Found checked) const {
    if (!objection_in(head_of(checked.after, 200), puzzle_.target, true).empty()) return checked;
    checked.after = between(end_of(last_.text), end_of(reply_));
    return checked;
  }

  Found found_list(const Passage& first) const {
    Found found = found_at(between(first.text.data(), end_of(last_.text)), reply_);
    found.working = between(reply_.data(), end_of(last_.rest));
    found.rewritten = list_;
    return found;
  }

  Text reply_;
  const Passage& last_;
  const Puzzle& puzzle_;
  Meter& meter_;
  std::string list_;
};

// A line that only shows what other rules would allow.
bool is_aside(Text line, const Puzzle& puzzle) {
  const std::vector<Passage> passages = passages_in(conclusion_of(line), dialect_of(puzzle));
  return !passages.empty() && std::all_of(passages.begin(), passages.end(), is_for_other_rules) &&
         !claims_no_solution(line);
}

}  // namespace

std::optional<Found> closing_claim(Text reply, const Puzzle& puzzle) {
  // Higher up, `this is impossible` is a thought on the way.
  Text rest = reply;
  Text line = take_last_line(rest);
  if (is_courtesy(line)) line = take_last_line(rest);
  if (is_aside(line, puzzle)) line = take_last_line(rest);
  while (!rest.empty() && is_layout(line)) line = take_last_line(rest);
  line = without_marker(line);
  const Dialect dialect = dialect_of(puzzle);
  if (!has_words(line) || !claims_unsolvable(line, puzzle) ||
      shape_of(line, dialect).operations > 0) {
    return {};
  }
  for (const Passage& passage : passages_in(conclusion_of(line), dialect)) {
    if (is_offered(passage, puzzle.target)) return {};
  }
  return found_at(line, reply);
}

std::optional<Found> closing_arithmetic(Text reply, const Puzzle& puzzle, Meter& meter) {
  Backward backward(reply, puzzle);
  const std::optional<Passage> last = backward.previous(most_lines_after_answer);
  if (!last) return {};
  if (!last->shape.is_equation) return found_alone(*last, reply, dialect_of(puzzle));
  return Steps(reply, *last, puzzle, meter).read(backward);
}

}  // namespace make24::reply
