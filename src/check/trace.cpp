#include "check/trace.hpp"

#include <algorithm>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "check/chain.hpp"
#include "check/reply/passages.hpp"
#include "core/arithmetic.hpp"
#include "core/text/characters.hpp"
#include "core/text/left_note.hpp"
#include "core/text/prose.hpp"
#include "core/text/words.hpp"
#include "search/route.hpp"

namespace make24 {
namespace {

using Code = Cause::Code;
using reply::Passage;
using Note = std::optional<std::vector<Number>>;

// A step's text, validity and cause, from its outcome.
TracedStep traced_step(const Syntax& syntax, const Statement& statement, const Fault& fault) {
  TracedStep step{.text = std::string(syntax.text_of(syntax.terms_of(statement))),
                  .valid = !fault,
                  .cause = fault ? *fault : Cause{.code = Code::valid_step}};
  step.cause.position.reset();
  return step;
}

// Sets what the step leaves, and whether the target is in reach from there.
void settle_reach(TracedStep& step, const Position& position, bool was_reachable,
                  const Puzzle& puzzle, Meter& meter) {
  const auto is_open = [&](const Pool& pool) { return is_reachable(pool, puzzle, meter); };
  const bool is_asked = step.valid && was_reachable;
  const auto open =
      is_asked ? std::find_if(position.begin(), position.end(), is_open) : position.end();
  step.reachable = open != position.end();
  step.left = (step.reachable ? *open : position.front()).values();
  if (is_asked && !step.reachable)
    step.cause = {
        .code = Code::dead_end, .text = scope_of_proof(puzzle.rules), .expected = puzzle.target};
}

// A line that takes every number is a whole attempt, and not a step toward the answer.
bool starts_with_step(const Syntax& syntax, const Puzzle& puzzle) {
  if (syntax.statements.empty()) return false;
  const Terms work = working_sides(syntax.terms_of(syntax.statements[0])).first;
  return count(work, Term::Kind::number) < puzzle.numbers.size();
}

// The operations of a lone expression, a line each; empty if it is better shown whole.
std::string operations_of(const Syntax& syntax, const Puzzle& puzzle, Meter& meter) {
  if (syntax.error || syntax.statements.size() != 1 || syntax.statements[0].refusal) return {};
  Walk walk(puzzle, meter);
  Walk::Outcome outcome = walk.take(syntax, syntax.statements[0], true);
  std::string lines;
  read(outcome.work, walk.hand(), puzzle.rules, outcome.choices, meter, &lines);
  const bool several = std::count(lines.begin(), lines.end(), '\n') > 1;
  return several && !parse_shape(lines, dialect_of(puzzle)).error ? lines : std::string();
}

// The line in which the syntax fails, as a step.
TracedStep unreadable_step(const Flaw& error, std::string_view text) {
  const std::size_t begin = error.begin == 0 ? 0 : text.rfind('\n', error.begin - 1) + 1;
  const std::string_view line = text.substr(begin, text.find('\n', begin) - begin);
  TracedStep step{.text = std::string(trimmed(line)), .cause = cause_of(error, text)};
  step.cause.position.reset();
  return step;
}

std::vector<TracedStep> steps_of(const Syntax& syntax, const Puzzle& puzzle, Meter& meter) {
  Walk walk(puzzle, meter);
  std::vector<TracedStep> steps;
  for (const Statement& statement : syntax.statements) {
    if (statement.is_final_answer && !steps.empty()) continue;
    TracedStep step = traced_step(syntax, statement, walk.take(syntax, statement, false).fault);
    const bool was_reachable = steps.empty() || steps.back().reachable;
    settle_reach(step, walk.position(), was_reachable, puzzle, meter);
    // No step is to blame if the target was never within reach.
    const bool is_first_loss = steps.empty() && step.cause.code == Code::dead_end;
    if (is_first_loss && !is_solvable(puzzle, meter)) step.cause = {.code = Code::valid_step};
    steps.push_back(std::move(step));
  }
  if (syntax.error) steps.push_back(unreadable_step(*syntax.error, syntax.text));
  return steps;
}

// A step may be tried in every position before it, so this bounds the time.
constexpr std::size_t max_search_steps = 2500;

bool matches(const Position& position, const std::vector<Number>& note) {
  return std::any_of(position.begin(), position.end(), [&](const Pool& pool) {
    return pool.size == std::ssize(note) &&
           std::is_permutation(note.begin(), note.end(), pool.values().begin());
  });
}

// The first is the start, and the one at n is the position after step n.
struct Visit {
  Position position;
  TracedStep step{};
  bool is_sound = true;      // Every step that led to it is valid.
  bool is_repeated = false;  // A later node, no less sound, has the same position.
};

// Follows a reply that tries, fails and goes back. Its steps make a tree of positions.
class SearchFollower {
 public:
  SearchFollower(Text reply, const Puzzle& puzzle, Meter& meter)
      : puzzle_(puzzle), meter_(meter), walk_(puzzle, meter), words_start_(reply.data()) {
    nodes_.push_back({{walk_.hand()}});
    for (Text rest = reply; !rest.empty() && !is_cut_short_;) {
      meter.spend(1000);
      Text line = take_first_line(rest);
      while (is_continuation(rest)) line = through(take_first_line(rest), line);
      read_line(line);
    }
    read_notes(between(words_start_, end_of(reply)));
  }

  std::vector<Visit>& nodes() { return nodes_; }
  bool is_cut_short() const { return is_cut_short_; }

 private:
  // A step waits until the words after it are known, since they may hold its note.
  void read_line(Text line) {
    const bool is_final_answer = leading_label(line.substr(marker_length(line))).names_answer;
    if (is_final_answer && (nodes_.size() > 1 || !waiting_.empty())) return;
    std::vector<Passage> passages = reply::passages_in(line, puzzle_, meter_);
    for (Passage& passage : passages) {
      const bool is_step =
          passage.is_equation || (passages.size() == 1 && stands_alone(passage.place, line));
      if (!is_step || passage.is_denied) continue;
      read_notes(between(words_start_, passage.place.data()));
      waiting_ = std::move(passage.text);
      words_start_ = end_of(passage.place);
    }
  }

  static bool stands_alone(Text place, Text line) {
    const std::size_t opening = marker_length(line) + leading_label(line).length;
    const Text lead = before(place, line);
    return !has_words(lead.substr(std::min(opening, lead.size()))) &&
           !has_words(after(place, line));
  }

  // The first note is the waiting step's own, unless it goes back. Any other names a position.
  void read_notes(Text words) {
    std::optional<LeftNote> note = take_note(words);
    const bool is_own = note && !waiting_.empty() && !note->goes_back;
    add_steps(waiting_, is_own ? Note(note->numbers) : Note());
    if (is_own) note = take_note(words);
    for (; note; note = take_note(words)) go_back(note->numbers);
  }

  // The present position, those that led to it, and then the others, latest first.
  std::vector<std::size_t> likeliest_nodes() const {
    std::vector<std::size_t> order{present_};
    while (order.back() != 0) order.push_back(nodes_[order.back()].step.from);
    const std::size_t on_path = order.size();
    std::size_t passed = 0;
    for (std::size_t node = nodes_.size() - 1; node > 0; --node) {
      if (passed < on_path && order[passed] == node) {
        ++passed;
      } else if (!nodes_[node].is_repeated) {
        order.push_back(node);
      }
    }
    return order;
  }

  void go_back(const std::vector<Number>& note) {
    meter_.spend(50 * nodes_.size());
    for (const std::size_t node : likeliest_nodes()) {
      if (!matches(nodes_[node].position, note)) continue;
      present_ = node;
      return;
    }
  }

  void add_steps(Text text, const Note& note) {
    Syntax syntax = parse_answer(text, dialect_of(puzzle_));
    split_running_chains(syntax, puzzle_, meter_);
    for (const Statement& statement : syntax.statements) {
      is_cut_short_ = nodes_.size() > max_search_steps;
      if (is_cut_short_) return;
      Visit node =
          best_node(syntax, statement, &statement == &syntax.statements.back() ? note : Note());
      name_strangers(node.step);
      for (Visit& earlier : nodes_) {
        const bool may_replace = node.is_sound || !earlier.is_sound;
        earlier.is_repeated |= may_replace && earlier.position == node.position;
      }
      present_ = nodes_.size();
      nodes_.push_back(std::move(node));
    }
  }

  // The step where it is nearest to right. Its note settles a tie, then a position that valid
  // steps led to, and then the likelier one.
  Visit best_node(const Syntax& syntax, const Statement& statement, const Note& note) {
    Visit best;
    std::tuple<Walk::Rank, bool, bool> best_rank;
    for (const std::size_t from : likeliest_nodes()) {
      walk_.go_to(nodes_[from].position);
      Statement step = statement;
      step.is_final_answer = false;
      const Walk::Outcome outcome = walk_.take(syntax, step, false);
      const bool note_holds = !note || matches(walk_.position(), *note);
      const bool is_sound = !outcome.fault && nodes_[from].is_sound;
      const std::tuple rank(outcome.rank, note_holds, is_sound);
      if (rank <= best_rank) continue;
      best_rank = rank;
      best = {walk_.position(), traced_step(syntax, statement, outcome.fault)};
      best.step.from = from;
      best.is_sound = is_sound;
      if (note) best.step.left_ok = note_holds;
      if (is_sound && note_holds) break;
    }
    return best;
  }

  // A result of another branch is not used too often: it is not there at all.
  void name_strangers(TracedStep& step) const {
    const auto was_there = [&](const Number& number) {
      for (std::size_t node = step.from;; node = nodes_[node].step.from) {
        const std::vector<Number> there = nodes_[node].position.front().values();
        if (std::find(there.begin(), there.end(), number) != there.end()) return true;
        if (node == 0) return false;
      }
    };
    std::vector<Number>& overused = step.cause.overused;
    const auto strangers = std::stable_partition(overused.begin(), overused.end(), was_there);
    step.cause.unknown.insert(step.cause.unknown.end(), strangers, overused.end());
    overused.erase(strangers, overused.end());
  }

  const Puzzle& puzzle_;
  Meter& meter_;
  Walk walk_;
  std::string waiting_;
  const char* words_start_;  // The end of the waiting step in the reply.
  std::vector<Visit> nodes_;
  std::size_t present_ = 0;
  bool is_cut_short_ = false;
};

}  // namespace

bool is_reachable(const Pool& pool, const Puzzle& puzzle, Meter& meter) {
  const Rules& rules = puzzle.rules;
  std::vector<Leftover> pieces;
  int running = -1;
  for (int position = 0; position < pool.size; ++position) {
    const bool is_behind =
        has(pool.passed, position) || (rules.keep_order && position < pool.running);
    if (is_behind && !may_leave_cards(rules)) return false;
    if (is_behind) continue;
    if (position == pool.running) running = static_cast<int>(pieces.size());
    const Origin& origin = pool.origins[position];
    pieces.push_back({pool[position], origin.is_card, origin.precedence});
  }
  return can_finish(pieces, running, puzzle.target, rules, meter);
}

std::string_view last_steps(std::string_view text, const Puzzle& puzzle) {
  constexpr int most_lines_after = 3;
  std::string_view steps = text.substr(0, 0);
  std::size_t count = 0;
  for (int passed = 0; !text.empty() && passed <= most_lines_after && count < max_statements;) {
    const std::string_view line = take_last_line(text);
    const std::string_view bare = line.substr(marker_length(line));
    const Syntax syntax = parse_shape(bare, dialect_of(puzzle));
    const bool is_step = !syntax.error && !syntax.statements.empty() &&
                         syntax.statements[0].is_chain && !is_continuation(line);
    if (is_step) {
      steps = count == 0 ? bare : between(line.data(), end_of(steps));
      ++count;
    } else if (count > 0) {
      break;
    } else {
      ++passed;
    }
  }
  return steps;
}

void trace(std::string_view working, std::string_view answer, const Puzzle& puzzle, Meter& meter,
           CheckResult& result) {
  const Dialect dialect = dialect_of(puzzle);
  Syntax syntax = parse_answer(working, dialect);
  if (!answer.empty() && !starts_with_step(syntax, puzzle)) syntax = parse_answer(answer, dialect);
  split_running_chains(syntax, puzzle, meter);
  const std::string operations = operations_of(syntax, puzzle, meter);
  if (!operations.empty()) syntax = parse_answer(operations, dialect);

  result.steps = steps_of(syntax, puzzle, meter);
  const auto is_wrong = [](const TracedStep& step) { return step.cause.code != Code::valid_step; };
  const auto wrong = std::find_if(result.steps.begin(), result.steps.end(), is_wrong);
  if (wrong != result.steps.end()) result.first_wrong_step = wrong - result.steps.begin();
}

void trace_search(Text reply, const Puzzle& puzzle, Meter& meter, CheckResult& result) {
  SearchFollower tree(reply, puzzle, meter);
  std::vector<Visit>& nodes = tree.nodes();
  if (nodes.size() > 1) nodes[0].step.reachable = is_solvable(puzzle, meter);
  for (std::size_t index = 1; index < nodes.size(); ++index) {
    TracedStep& step = nodes[index].step;
    const bool was_reachable = nodes[step.from].step.reachable;
    settle_reach(step, nodes[index].position, was_reachable, puzzle, meter);
    result.steps.push_back(step);
  }
  if (tree.is_cut_short()) {
    result.steps.push_back({.cause = {.code = Code::too_long}, .from = nodes.size() - 1});
  }
  const auto is_invalid = [](const TracedStep& step) { return !step.valid; };
  const auto wrong = std::find_if(result.steps.begin(), result.steps.end(), is_invalid);
  if (wrong != result.steps.end()) result.first_wrong_step = wrong - result.steps.begin();
}

std::optional<std::string> last_path(Text reply, const Puzzle& puzzle, Meter& meter) {
  SearchFollower tree(reply, puzzle, meter);
  const std::vector<Visit>& nodes = tree.nodes();
  if (nodes.size() == 1 || tree.is_cut_short()) return {};
  std::string steps = nodes.back().step.text;
  for (std::size_t node = nodes.back().step.from; node != 0; node = nodes[node].step.from) {
    steps.insert(0, nodes[node].step.text + '\n');
  }
  return steps;
}

}  // namespace make24
