// The rule, which docs/replies.md gives with examples:
//
//   1. Drop the reasoning (marks.hpp).
//   2. If an answer is marked, read only that.
//   3. The bet is the last expression (passages.hpp) with as many numbers as the hand, unless it
//      admits another result.
//   4. Failing that, it is the closing run of steps, or a claim.
//   5. What states the target beats any claim. Anything else loses to one that comes later.

#include "check/reply/bet.hpp"

#include <algorithm>

#include "check/chain.hpp"
#include "check/reply/passages.hpp"
#include "core/arithmetic.hpp"
#include "core/text/characters.hpp"
#include "core/text/words.hpp"

namespace make24::reply {
namespace {

using Code = Cause::Code;
using Numbers = std::vector<Number>;

Bet as_it_stands(Text text) { return {Bet::Kind::answer, std::string(text), text}; }

bool is_firm(const std::optional<Bet>& bet) { return bet && bet->kind != Bet::Kind::loose_steps; }

// Takes `some` out of `numbers`, if they are all there.
bool take_out(Numbers& numbers, const Numbers& some) {
  Numbers rest = numbers;
  for (const Number& number : some) {
    const auto found = std::find(rest.begin(), rest.end(), number);
    if (found == rest.end()) return false;
    rest.erase(found);
  }
  numbers = std::move(rest);
  return true;
}

class Finder {
 public:
  Finder(const Puzzle& puzzle, Meter& meter) : puzzle_(puzzle), meter_(meter) {}

  // Rule 2: the last tag, else the last box, else the last label.
  std::optional<Bet> in_reply(Text reply, Extract mode) const {
    std::optional<Bet> bet = in_enclosure(reply, last_tag);
    if (!bet && mode != Extract::tag) bet = in_enclosure(reply, last_box);
    if (!bet && mode != Extract::tag) bet = after_label(reply);
    if (bet) bet->is_marked = true;
    if (bet || mode != Extract::automatic) return bet;
    const bool is_prose = marker_length(reply) > 0 || content_of(reply) == Content::prose;
    return is_prose ? in_prose(reply) : as_it_stands(reply);
  }

  std::optional<Bet> in_prose(Text text) const { return in_prose(text, last_expression(text)); }

  std::optional<Bet> in_prose(Text text, const std::optional<Passage>& expression) const {
    // Rules 3 and 5: the expression states the target, or it states nothing.
    if (expression && states_target(*expression)) {
      const bool may_be_step = expression->operands.size() < puzzle_.numbers.size();
      return may_be_step ? steps_that_end_in(*expression, text) : bet_on(*expression);
    }
    const Text later = expression ? after(expression->place, text) : text;
    if (expression && !expression->result && !expression->is_denied) {
      return claim_in(later).value_or(bet_on(*expression));
    }
    // Rules 4 and 5: steps to the target, else a claim, else steps from the cards to a miss.
    const auto step = last_equation(later, &Passage::is_equation);
    if (step && states_target(*step)) return steps_that_end_in(*step, text);
    std::optional<Bet> bet = claim_in(text);
    if (!bet && step && !step->is_denied) bet = steps_that_end_in(*step, text);
    return is_firm(bet) ? bet : std::nullopt;
  }

  // Extract::strict: every tag holds the same text, which is one expression or one bare claim.
  std::variant<Bet, Code> in_only_tag(Text reply) const {
    const std::optional<Enclosure> tag = last_tag(reply);
    if (!tag) return find_last(reply, "<answer>") == npos ? Code::not_found : Code::unclosed_answer;
    Text rest = reply;
    for (auto other = tag; other; other = last_tag(rest)) {
      const bool has_stray = has_tag(after(other->whole, rest));
      if (has_stray || other->inside != tag->inside) return Code::several_answers;
      rest = before(other->whole, rest);
    }
    if (has_tag(rest)) return Code::several_answers;
    const Text inside = tag->inside;
    if (inside.empty()) return Code::empty;
    Bet bet{Bet::Kind::answer, std::string(inside), tag->whole};
    if (is_one_expression(inside)) return bet;
    bet.kind = Bet::Kind::claim;
    const Text claim = last_claim(inside);
    const bool is_bare = claim.data() == inside.data() && !has_words(after(claim, inside));
    if (is_bare && passages_in(inside, puzzle_, meter_).empty()) return bet;
    return Code::not_one_expression;
  }

  // Such as `.`, `= 24 \]`, the end of a code block, or `</response>`.
  bool is_dress(Text text) const {
    constexpr std::size_t longest = 40;
    if (text.ends_with('>')) text = text.substr(0, text.rfind("</"));
    return text.size() <= longest && !has_words(text) && passages_in(text, puzzle_, meter_).empty();
  }

 private:
  enum class Content { target, other_number, arithmetic, prose };

  // One statement with no words needs no search for its bet.
  Content content_of(Text text) const {
    if (text.size() > max_expression_length || has_words(text)) return Content::prose;
    const Syntax syntax = parse_shape(text, dialect_of(puzzle_));
    if (syntax.error || syntax.statements.size() != 1) return Content::prose;
    const Statement& statement = syntax.statements[0];
    if (statement.is_chain || statement.refusal) return Content::arithmetic;
    if (is_target(syntax.terms) && !cards_write_target()) return Content::target;
    return form_of(syntax.terms) == SideForm::number ? Content::other_number : Content::arithmetic;
  }

  // Then the target alone is an answer like any other.
  bool cards_write_target() const {
    Numbers digits;
    for (const char digit : puzzle_.target.to_string()) digits.emplace_back(digit - '0');
    const bool are_joined = puzzle_.rules.join && are_the_cards(digits);
    return !puzzle_.rules.must_calculate && (are_joined || are_the_cards({puzzle_.target}));
  }

  bool is_target(Terms side) const {
    const SideForm most = puzzle_.target.is_whole() ? SideForm::number : SideForm::fraction;
    return form_of(side) <= most && value_of(side, puzzle_.rules, meter_) == puzzle_.target;
  }

  // It may end in `= target`.
  bool is_one_expression(Text text) const {
    const Syntax syntax = parse_answer(text, dialect_of(puzzle_));
    if (syntax.error || syntax.statements.size() != 1 || has_words(text)) return false;
    Terms rest = syntax.terms;
    take_side(rest);
    return rest.empty() || (count(rest, Term::Kind::equals) == 0 && is_target(rest));
  }

  // `… = \boxed{24}` marks nothing, and nor do the boxed results of the steps before it.
  std::optional<Bet> in_enclosure(Text text,
                                  std::optional<Enclosure> (*find_last_one)(Text)) const {
    for (bool is_last = true; const auto mark = find_last_one(text); is_last = false) {
      text = before(mark->whole, text);
      const Content content = content_of(mark->inside);
      if (content == Content::target || (content == Content::other_number && !is_last)) continue;
      std::optional<Bet> bet = content == Content::prose ? in_prose(mark->inside) : std::nullopt;
      if (!bet) bet = as_it_stands(mark->inside);
      bet->place = mark->whole;
      return bet;
    }
    return {};
  }

  // Prose is full of `the answer is not obvious` and `check the answer: 6 * 4 = 24`. So a label
  // counts only if it opens its line, or if a whole bet follows it.
  std::optional<Bet> after_label(Text reply) const {
    Text text = tail_of(reply, reach_from_end);
    while (const std::optional<Label> label = last_label(text)) {
      text = label->before;
      if (content_of(label->line) == Content::target) continue;
      const std::optional<Passage> expression = last_expression(label->line);
      std::optional<Bet> bet = in_prose(label->line, expression);
      // Steps, or words that lead up to the answer, go on in the next lines.
      if (!is_firm(bet) && !expression) bet = in_prose(label->rest);
      if (is_firm(bet)) return bet;
      if (label->opens_line) return as_it_stands(label->line);
    }
    return {};
  }

  bool states_target(const Passage& passage) const {
    return passage.result == puzzle_.target && !passage.is_denied;
  }

  std::optional<Passage> last_equation(Text text, const PassageTest& is_wanted) const {
    return last_passage(text, {.is_equation = true}, puzzle_, meter_, is_wanted);
  }

  std::optional<Passage> last_to_target(Text text, std::size_t least_operands) const {
    Hallmark hallmark{least_operands};
    // A whole number past the king is written in digits, and no comma parts its last three.
    const Number& target = puzzle_.target;
    if (target.is_whole() && target > 13) hallmark.digits = tail_of(target.to_string(), 3);
    return last_passage(text, hallmark, puzzle_, meter_, [&](const Passage& one) {
      return states_target(one) && one.operands.size() >= least_operands;
    });
  }

  // Where cards may be left out, size cannot tell an answer from a step, so its result must.
  std::optional<Passage> last_expression(Text text) const {
    if (!may_leave_cards(puzzle_.rules)) {
      const std::size_t needed = size_of(puzzle_.numbers, puzzle_.rules);
      const auto is_whole = [&](const Passage& one) { return one.size >= needed; };
      return last_passage(text, {needed}, puzzle_, meter_, is_whole);
    }
    std::optional<Passage> found = last_to_target(text, 1);
    if (found) return found;
    found = last_passage(text, {}, puzzle_, meter_, [](const Passage&) { return true; });
    return found && !found->result ? found : std::nullopt;
  }

  bool are_the_cards(const Numbers& numbers) const {
    Numbers left = puzzle_.numbers;
    return take_out(left, numbers) && (left.empty() || may_leave_cards(puzzle_.rules));
  }

  // A step belongs to the run if a later one uses its result, as that is written.
  Bet steps_that_end_in(const Passage& end, Text text) const {
    Bet bet = bet_on(end);
    Numbers sources = end.operands;
    const auto ends_run = [&](const Passage& step) {
      if (!step.is_equation) return false;
      if (!step.result || step.is_denied) return true;
      const bool is_used =
          take_out(sources, step.result_parts) || take_out(sources, {magnitude(*step.result)});
      if (!is_used) return true;
      sources.insert(sources.end(), step.operands.begin(), step.operands.end());
      bet.text.insert(0, step.text + '\n');
      bet.place = between(step.place.data(), end_of(end.place));
      return are_the_cards(sources);
    };
    if (!are_the_cards(sources)) last_equation(before(end.place, text), ends_run);
    bet.kind = Bet::Kind::steps;
    if (are_the_cards(sources)) return bet;
    // Steps that start from other numbers may only check a longer expression.
    const Text lead = states_target(end) ? before(bet.place, text) : Text();
    if (const auto checked = last_to_target(lead, end.operands.size() + 1)) return bet_on(*checked);
    if (size_of(sources, puzzle_.rules) < puzzle_.numbers.size()) bet.kind = Bet::Kind::loose_steps;
    return bet;
  }

  static Bet bet_on(const Passage& passage) {
    return {Bet::Kind::answer, passage.text, passage.place};
  }

  static std::optional<Bet> claim_in(Text text) {
    const Text claim = last_claim(tail_of(text, reach_from_end));
    if (claim.empty()) return {};
    return Bet{Bet::Kind::claim, std::string(claim), claim};
  }

  const Puzzle& puzzle_;
  Meter& meter_;
};

}  // namespace

std::variant<Bet, Code> find_bet(const Spoken& spoken, const CheckOptions& options,
                                 const Puzzle& puzzle, Meter& meter) {
  const Text reply = trimmed(spoken.text());
  if (reply.empty()) return spoken.has_reasoning() ? Code::only_reasoning : Code::empty;
  const Finder finder(puzzle, meter);
  std::variant<Bet, Code> found = Code::not_found;
  if (options.extract == Extract::strict) {
    found = finder.in_only_tag(reply);
  } else if (std::optional<Bet> bet = finder.in_reply(reply, options.extract)) {
    found = std::move(*bet);
  }
  // A chat template may have opened the reasoning, and then a reply that is cut off has no tag.
  const bool must_close = options.must_close || options.extract == Extract::marked;
  const Bet* bet = std::get_if<Bet>(&found);
  if (bet != nullptr && must_close && !spoken.ends_reasoning() &&
      !finder.is_dress(after(bet->place, reply))) {
    return Code::unfinished;
  }
  return found;
}

std::optional<Bet> unmarked_bet(Text text, const Puzzle& puzzle, Meter& meter) {
  return Finder(puzzle, meter).in_prose(text);
}

}  // namespace make24::reply
