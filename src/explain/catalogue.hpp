// The distinct solutions that a listing has found, and their order.
#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "core/plan.hpp"
#include "explain/cores.hpp"

namespace make24::explain {

inline constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

// The measure by which a list of solutions is ordered, and by which each gets its form.
namespace clumsiness {

inline constexpr unsigned point = 1024;
// For each power, unary step, join or decimal point.
inline constexpr unsigned of_extra = 256 * point;

// How much a step takes from the plainness of a solution. The size of the result only breaks ties.
template <class Value>
unsigned of_step(Op op, const Value& result) {
  static constexpr unsigned by_op[] = {4 * point, 5 * point, 4 * point, 7 * point};
  const std::optional<std::int64_t> whole = magnitude(result).to_int64();
  unsigned total = is_classic(op) ? by_op[static_cast<int>(op)] : of_extra;
  total += whole ? std::bit_width(static_cast<std::uint64_t>(*whole)) : 64;
  if (!result.is_whole()) total += 16 * point;
  if (result.sign() < 0) total += 8 * point;
  return total;
}

// What it takes that a step is an operand of another: brackets, or a run of like steps that does
// not go left to right with its additions or multiplications first.
inline unsigned of_nesting(Op inner, Op outer, bool on_right) {
  constexpr unsigned of_brackets = 2 * point;
  if (!is_classic(inner)) return 0;
  if (!is_classic(outer)) return of_brackets;
  if (is_additive(inner) != is_additive(outer)) return is_additive(inner) ? of_brackets : 0;
  if (!is_commutative(outer)) return on_right ? of_brackets : 0;
  return on_right || !is_commutative(inner) ? 64 : 0;
}

}  // namespace clumsiness

// Whether the game is to put + and - between digits. Its answer keys count each choice of signs, so
// nothing is deleted on the way to a core.
inline bool is_game_of_signs(const Rules& rules) {
  const bool multiplies =
      rules.powers || rules.ops.contains(Op::multiply) || rules.ops.contains(Op::divide);
  return rules.keep_order && !rules.brackets && !multiplies;
}

// The distinct solutions found so far: for each core, the least clumsy. What depends on the type of
// a value is in CatalogueOf, so that the rest is compiled once.
class Catalogue {
 public:
  // The puzzle is arranged(), and must outlive this. It is full at `limit` cores.
  Catalogue(const Puzzle& puzzle, std::size_t limit, Meter& meter)
      : puzzle_(puzzle),
        meter_(meter),
        limit_(limit),
        entries_(meter),
        entry_of_(48, none, meter),
        expressions_(meter) {
    entries_.reserve(4);
  }
  virtual ~Catalogue() = default;

  std::size_t size() const { return entries_.size(); }
  bool is_full() const { return size() >= limit_; }

  // Enters the solutions that use a number of cards in `counts`, until it is full. The puzzle is
  // the catalogue's own, or has narrower rules. Returns whether `width` may have hidden one.
  virtual bool list(const Puzzle& puzzle, Range counts, std::size_t width) = 0;

  // Whether such a solution is new, or less clumsy than the one that has its core.
  bool wants(OutlineId core, unsigned clumsiness) const {
    if (core >= entry_of_.size() || entry_of_[core] == none) return true;
    return clumsiness < entries_[entry_of_[core]].clumsiness;
  }

  [[gnu::noinline]] void enter(OutlineId core, unsigned clumsiness, Plan plan) {
    assert(wants(core, clumsiness));
    if (core >= entry_of_.size()) entry_of_.resize(2 * std::size_t{core}, none);
    if (entry_of_[core] == none) {
      // Charged now, so that what was found can be written out when the budget is spent.
      expressions_.add(2 * sizeof(Expression) + 2 * puzzle_.numbers.size() * sizeof(Node));
      entries_.emplace_back();
      entry_of_[core] = static_cast<unsigned>(entries_.size() - 1);
    }
    entries_[entry_of_[core]] = {core, clumsiness, std::move(plan)};
  }

  // For a solution of the four operators alone, which `plan` gives.
  void offer(const Expression& solution, const Plan& plan) {
    const std::vector<Node>& nodes = solution.nodes();
    unsigned total = 0;
    for (const Node& node : nodes) {
      if (node.is_leaf()) continue;
      total += clumsiness::of_step(node.op, node.value);
      for (const int operand : {node.left, node.right}) {
        if (nodes[operand].is_leaf()) continue;
        total += clumsiness::of_nesting(nodes[operand].op, node.op, operand == node.right);
      }
    }
    const OutlineId core = core_of(solution);
    if (wants(core, total)) enter(core, total, plan);
  }

  // Counts a solution that the caller holds, so that write_out() gives none like it.
  void hold_back(const Expression& solution) {
    assert(entries_.empty());
    enter(core_of(solution), 0, Plan());
    held_back_ = 1;
  }

  // Appends the solutions, the least clumsy first, until `solutions` has `most`.
  [[gnu::noinline]] void write_out(std::size_t most, std::vector<Expression>& solutions) const {
    std::vector<std::uint64_t> ranks(size() - held_back_);  // The clumsiness, and then the core.
    for (std::size_t place = 0; place < ranks.size(); ++place) {
      const Entry& entry = entries_[held_back_ + place];
      ranks[place] = std::uint64_t{entry.clumsiness} << 32 | entry.core;
    }
    std::sort(ranks.begin(), ranks.end());
    solutions.reserve(std::min(most, size()));
    for (const std::uint64_t rank : ranks) {
      if (solutions.size() >= most) return;
      const Plan& plan = entries_[entry_of_[static_cast<OutlineId>(rank)]].plan;
      solutions.push_back(plan.express(puzzle_.numbers, puzzle_.rules));
    }
  }

 protected:
  using Node = Expression::Node;
  virtual OutlineId core_of(const Expression& solution) = 0;

  const Puzzle& puzzle_;
  Meter& meter_;

 private:
  static constexpr unsigned none = ~0U;
  struct Entry {
    OutlineId core = 0;
    unsigned clumsiness = 0;
    Plan plan{};
  };

  const std::size_t limit_;
  ChargedVector<Entry> entries_;
  ChargedVector<unsigned> entry_of_;  // By core.
  Reservation expressions_;
  std::size_t held_back_ = 0;
};

template <class Value>
class CatalogueOf final : public Catalogue {
 public:
  CatalogueOf(const Puzzle& puzzle, std::size_t limit, Meter& meter)
      : Catalogue(puzzle, limit, meter),
        outlines_(puzzle.numbers, meter),
        cores_(outlines_, meter) {}

  bool list(const Puzzle& puzzle, Range counts, std::size_t width) override;

  Outlines<Value>& outlines() { return outlines_; }

  OutlineId core_of(OutlineId outline) {
    return is_game_of_signs(puzzle_.rules) ? outlines_.upright(outline) : cores_.of(outline);
  }

 private:
  OutlineId core_of(const Expression& solution) override {
    return core_of(outline_of(solution.nodes(), solution.nodes().back()));
  }

  OutlineId outline_of(const std::vector<Node>& nodes, const Node& node) {
    const Value value(node.value);
    if (node.is_leaf()) return outlines_.of_card(value);
    if (!is_step(node.op)) {
      Draft numeral(Family::numeral);
      insert_cards(nodes, node, numeral);
      return outlines_.store(numeral, value);
    }
    const auto operand = [&](int position) {
      return component(outline_of(nodes, nodes[position]), nodes[position].value.sign() < 0);
    };
    const Component left = operand(node.left);
    if (node.right < 0) return outlines_.of_unary(node.op, id_of(left), value);
    return outlines_.of_step(left, node.op, operand(node.right), value);
  }

  void insert_cards(const std::vector<Node>& nodes, const Node& node, Draft& numeral) const {
    if (node.is_leaf())
      return numeral.insert(component(outlines_.of_card(Value(node.value)), false));
    insert_cards(nodes, nodes[node.left], numeral);
    if (node.right >= 0) insert_cards(nodes, nodes[node.right], numeral);
  }

  Outlines<Value> outlines_;
  Cores<Value> cores_;
};

}  // namespace make24::explain
