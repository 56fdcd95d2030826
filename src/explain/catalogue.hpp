#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <limits>
#include <tuple>
#include <vector>

#include "core/plan.hpp"
#include "explain/clumsiness.hpp"
#include "explain/cores.hpp"

namespace make24::explain {

inline constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

// Whether the game is to put + and - between digits. Its answer keys count each choice of signs, so
// nothing is deleted on the way to a core.
inline bool is_game_of_signs(const Rules& rules) {
  const bool multiplies =
      rules.powers || rules.ops.contains(Op::multiply) || rules.ops.contains(Op::divide);
  return rules.keep_order && !rules.brackets && !multiplies;
}

// The distinct solutions found so far: for each core, the least clumsy.
template <class Value>
class Catalogue {
 public:
  // The puzzle is arranged(), and must outlive this. It is full at `limit` cores.
  Catalogue(const Puzzle& puzzle, std::size_t limit, Meter& meter)
      : puzzle_(puzzle),
        limit_(limit),
        outlines_(puzzle.numbers, meter),
        cores_(outlines_, meter),
        entries_(meter),
        entry_of_(48, none, meter),
        expressions_(meter) {
    entries_.reserve(4);
  }

  Outlines<Value>& outlines() { return outlines_; }
  std::size_t size() const { return entries_.size(); }
  bool is_full() const { return size() >= limit_; }

  // make_plan() gives the solution's Plan, if that is needed.
  template <class MakePlan>
  void enter(OutlineId outline, unsigned clumsiness, const MakePlan& make_plan) {
    const OutlineId core =
        is_game_of_signs(puzzle_.rules) ? outlines_.upright(outline) : cores_.of(outline);
    if (core >= entry_of_.size()) entry_of_.resize(2 * outlines_.size(), none);
    const unsigned known = entry_of_[core];
    if (known == none) {
      entry_of_[core] = static_cast<unsigned>(entries_.size());
      // Charged now, so that what was found can be written out when the budget is spent.
      expressions_.add(2 * sizeof(Expression) +
                       2 * puzzle_.numbers.size() * sizeof(Expression::Node));
      entries_.push_back({core, clumsiness, make_plan()});
    } else if (clumsiness < entries_[known].clumsiness) {
      entries_[known] = {core, clumsiness, make_plan()};
    }
  }

  // For a solution of the four operators alone, which `plan` gives.
  void enter(const Expression& solution, const Plan& plan) {
    const std::vector<Expression::Node>& nodes = solution.nodes();
    unsigned total = 0;
    for (const Expression::Node& node : nodes) {
      if (node.is_leaf()) continue;
      total += clumsiness::of_step(node.op, node.value);
      for (const int operand : {node.left, node.right}) {
        if (nodes[operand].is_leaf()) continue;
        total += clumsiness::of_nesting(nodes[operand].op, node.op, operand == node.right);
      }
    }
    enter(outline_of(nodes, nodes.back()), total, [&] { return plan; });
  }

  // Counts a solution that the caller holds, so that write_out() gives none like it.
  void hold_back(const Expression& solution) {
    assert(entries_.empty());
    enter(outline_of(solution.nodes(), solution.nodes().back()), 0, [] { return Plan(); });
    held_back_ = 1;
  }

  // Appends the solutions, the least clumsy first, until `solutions` has `most`. Nothing can be
  // entered afterwards.
  void write_out(std::size_t most, std::vector<Expression>& solutions) {
    const auto first = entries_.begin() + held_back_;
    std::sort(first, entries_.end(), [](const Entry& one, const Entry& other) {
      return std::tie(one.clumsiness, one.core) < std::tie(other.clumsiness, other.core);
    });
    solutions.reserve(std::min(most, entries_.size()));
    for (auto entry = first; entry != entries_.end() && solutions.size() < most; ++entry) {
      solutions.push_back(entry->plan.express(puzzle_.numbers, puzzle_.rules));
    }
  }

 private:
  using Node = Expression::Node;
  static constexpr unsigned none = ~0U;
  struct Entry {
    OutlineId core;
    unsigned clumsiness;
    Plan plan;
  };

  OutlineId outline_of(const std::vector<Node>& nodes, const Node& node) {
    const Value value(node.value);
    if (node.is_leaf()) return outlines_.of_card(value);
    if (!is_step(node.op)) {
      std::vector<OutlineId> cards;
      collect_cards(nodes, node, cards);
      return outlines_.of_numeral(cards, value);
    }
    const OutlineId left = outline_of(nodes, nodes[node.left]);
    if (node.right < 0) return outlines_.of_unary(node.op, left, value);
    const OutlineId right = outline_of(nodes, nodes[node.right]);
    return outlines_.of_step(left, Value(nodes[node.left].value), node.op, right,
                             Value(nodes[node.right].value), value);
  }

  void collect_cards(const std::vector<Node>& nodes, const Node& node,
                     std::vector<OutlineId>& cards) const {
    if (node.is_leaf()) return cards.push_back(outlines_.of_card(Value(node.value)));
    collect_cards(nodes, nodes[node.left], cards);
    if (node.right >= 0) collect_cards(nodes, nodes[node.right], cards);
  }

  const Puzzle& puzzle_;
  const std::size_t limit_;
  Outlines<Value> outlines_;
  Cores<Value> cores_;
  ChargedVector<Entry> entries_;
  ChargedVector<unsigned> entry_of_;  // By core.
  Reservation expressions_;
  int held_back_ = 0;
};

}  // namespace make24::explain
