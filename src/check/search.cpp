#include "check/search.hpp"

#include <algorithm>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "check/chain.hpp"
#include "check/reach.hpp"
#include "check/reply/clauses.hpp"
#include "check/reply/passages.hpp"
#include "check/trace.hpp"
#include "search/route.hpp"
#include "text/words.hpp"

namespace make24 {
namespace {

using Code = Cause::Code;
using reply::Passage;
using reply::Text;
using Note = std::optional<std::vector<Number>>;

bool matches(const Position& position, const std::vector<Number>& note) {
  return std::any_of(position.begin(), position.end(), [&](const Pool& pool) {
    const auto is_equal = [](const Number* left, const Number* right) { return *left == *right; };
    std::vector<const Number*> noted;
    noted.reserve(note.size());
    for (const Number& number : note) noted.push_back(&number);
    return std::is_permutation(pool.numbers.begin(), pool.numbers.begin() + pool.size,
                               noted.begin(), noted.end(), is_equal);
  });
}

// Node 0 is the start, and node n is the position after step n.
struct Node {
  Position position;
  TracedStep step{};
  Text place{};              // Of the step, in the reply.
  bool is_sound = true;      // Every step that led to it is valid.
  bool is_repeated = false;  // A later node, no less sound, has the same position.
};

class Tree {
 public:
  Tree(Text reply, const Puzzle& puzzle, Meter& meter) : puzzle_(puzzle), walk_(puzzle, meter) {
    nodes_.push_back({{walk_.hand()}});
    while (!reply.empty() && !is_cut_short_) {
      meter.spend(1000);
      read_line(reply::take_first_line(reply), reply);
    }
  }

  std::vector<Node>& nodes() { return nodes_; }
  bool is_cut_short() const { return is_cut_short_; }

 private:
  void read_line(Text line, Text& later_lines) {
    const bool is_final_answer = leading_label(reply::without_marker(line)).names_answer;
    if (is_final_answer && nodes_.size() > 1) return;
    const std::vector<Passage> passages = reply::passages_in(line, dialect_of(puzzle_));
    for (std::size_t index = 0; index < passages.size(); ++index) {
      const Passage& passage = passages[index];
      if (passage.left) {
        go_back(*passage.left);
        continue;
      }
      const bool is_alone = passage.opens_line && !reply::has_words(passage.rest);
      if (!passage.shape.is_equation && !is_alone) continue;
      Note note;
      if (index + 1 == passages.size()) {
        note = take_note_line(later_lines);
      } else if (passages[index + 1].left && !says_back(passages[index + 1].lead)) {
        ++index;
        note = passages[index].left;
      }
      add_steps(passage.text, note);
    }
  }

  static bool says_back(Text words) {
    return reply::find_last(words, "back") != reply::npos || words.find("回") != reply::npos;
  }

  // A step's note may be the whole of the next line.
  Note take_note_line(Text& lines) const {
    Text rest = lines;
    const Text line = reply::take_first_line(rest);
    const std::vector<Passage> passages =
        reply::passages_in(reply::head_of(line, 400), dialect_of(puzzle_));
    if (passages.size() != 1 || !passages[0].left || reply::has_words(passages[0].lead)) return {};
    lines = rest;
    return passages[0].left;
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
    for (const std::size_t node : likeliest_nodes()) {
      if (!matches(nodes_[node].position, note)) continue;
      present_ = node;
      return;
    }
  }

  void add_steps(Text text, const Note& note) {
    Syntax syntax = parse_answer(text, dialect_of(puzzle_));
    split_running_chains(syntax, puzzle_);
    for (const Statement& statement : syntax.statements) {
      is_cut_short_ = nodes_.size() > max_search_steps;
      if (is_cut_short_) return;
      Node node =
          best_node(syntax, statement, &statement == &syntax.statements.back() ? note : Note());
      node.place = text;
      name_strangers(node.step);
      for (Node& earlier : nodes_) {
        const bool may_replace = node.is_sound || !earlier.is_sound;
        earlier.is_repeated |= may_replace && earlier.position == node.position;
      }
      present_ = nodes_.size();
      nodes_.push_back(std::move(node));
    }
  }

  // The step where it is nearest to right. Its note settles a tie, then a position that valid
  // steps led to, and then the likelier one.
  Node best_node(const Syntax& syntax, const Statement& statement, const Note& note) {
    Node best;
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
  Walk walk_;
  std::vector<Node> nodes_;
  std::size_t present_ = 0;
  bool is_cut_short_ = false;
};

}  // namespace

void trace_search(Text reply, const Puzzle& puzzle, Meter& meter, CheckResult& result) {
  Tree tree(reply, puzzle, meter);
  std::vector<Node>& nodes = tree.nodes();
  if (nodes.size() > 1) nodes[0].step.reachable = is_solvable(puzzle, meter);
  for (std::size_t index = 1; index < nodes.size(); ++index) {
    TracedStep& step = nodes[index].step;
    const Position& position = nodes[index].position;
    const Pool* reachable = nullptr;
    if (step.valid && nodes[step.from].step.reachable) {
      reachable = find_reachable(position, puzzle, meter);
      if (reachable == nullptr) step.cause = {.code = Code::dead_end, .expected = puzzle.target};
    }
    step.reachable = reachable != nullptr;
    step.left = (step.reachable ? *reachable : position.front()).values();
    result.steps.push_back(step);
  }
  if (tree.is_cut_short()) {
    result.steps.push_back({.cause = {.code = Code::too_long}, .from = nodes.size() - 1});
  }
  const auto is_invalid = [](const TracedStep& step) { return !step.valid; };
  const auto wrong = std::find_if(result.steps.begin(), result.steps.end(), is_invalid);
  if (wrong != result.steps.end()) result.first_wrong_step = wrong - result.steps.begin();
}

std::optional<reply::Found> last_path(Text reply, const Puzzle& puzzle, Meter& meter) {
  Tree tree(reply, puzzle, meter);
  const std::vector<Node>& nodes = tree.nodes();
  if (nodes.size() == 1 || tree.is_cut_short()) return {};
  std::string steps = nodes.back().step.text;
  for (std::size_t node = nodes.back().step.from; node != 0; node = nodes[node].step.from) {
    steps.insert(0, nodes[node].step.text + '\n');
  }
  reply::Found found = reply::found_at(nodes.back().place, reply);
  found.rewritten = std::move(steps);
  return found;
}

}  // namespace make24
