// Listing: join on values first, and build outlines only for the steps that lead somewhere.
#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <type_traits>
#include <vector>

#include "explain/cores.hpp"
#include "explain/thresholds.hpp"
#include "explain/trees.hpp"
#include "search/listing/last_steps.hpp"
#include "search/shared/sub_hands.hpp"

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

// Where all steps are of one kind, one chain through the cards reaches every outline. Other trees
// only give each a neater form, which a large hand cannot wait for.
inline bool is_listed_in_one_order(const Puzzle& puzzle) {
  return puzzle.numbers.size() > most_cards_listed_directly && !has_extras(puzzle.rules) &&
         needs_only_one_order(puzzle.numbers, puzzle.rules);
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

// One way to make a value from a set of cards.
struct ListedWay {
  Fork fork;
  OutlineId outline;
  unsigned clumsiness;

  unsigned clumsiness_as_operand(Op outer, bool on_right) const {
    return clumsiness + (fork.is_leaf() ? 0 : clumsiness::of_nesting(fork.op, outer, on_right));
  }
};

// A last step whose operands can be made. A unary one has a single stand-in on its right.
struct Lead {
  struct Operand {
    listing::Positions ways;  // One for each outline.
    bool is_negative;
  };
  Operand left;
  Op op;
  Operand right;
};

// One search. Below the root it keeps `width` ways at most to make a value from a set of cards.
template <class Value>
class Listing {
 public:
  // The puzzle is arranged().
  Listing(const Puzzle& puzzle, std::size_t width, CatalogueOf<Value>& catalogue, Meter& meter)
      : steps_(listing::LastSteps<Value>::of(puzzle.numbers, puzzle.rules,
                                             is_listed_in_one_order(puzzle), meter)),
        has_extras_(has_extras(puzzle.rules)),
        target_(puzzle.target),
        width_(width),
        catalogue_(catalogue),
        outlines_(catalogue.outlines()),
        meter_(meter),
        ways_(meter),
        latest_way_(48, meter),
        goals_(meter),
        leads_(meter) {
    ways_.reserve(32);
    leads_.reserve(8);
    for (unsigned card = 0; card < puzzle.numbers.size(); ++card) {
      ways_.push_back({{card}, outlines_.of_card(Value(puzzle.numbers[card])), 0});
    }
  }

  // Whether the width may have hidden a solution.
  bool was_cut() const { return was_cut_; }

  // Enters the solutions of `count` cards until the catalogue is full.
  void list(int count) {
    steps_->each_root(count, target_, [&](const Goal& root) { return list_from(root); });
  }

 private:
  using Goal = listing::Goal<Value>;
  using Step = listing::LastStep<Value>;
  static constexpr bool takes_extras = std::is_same_v<Value, Number>;

  bool is_extended() const { return takes_extras && has_extras_; }

  // These two return whether the catalogue is full.
  bool list_from(const Goal& wanted) {
    if (!is_extended() && is_single(wanted.cards))
      return enter(ways_[listing::first_card(wanted.cards)]);
    const std::optional<ListedWay> written = written_way(wanted);
    if (written && enter(*written)) return true;
    return steps_->each(wanted, [&](const Step& step) {
      const std::optional<Lead> lead = lead_for(step);
      return lead && follow(*lead, target_, [&](const ListedWay& way) { return enter(way); });
    });
  }

  bool enter(const ListedWay& way) {
    const OutlineId core = catalogue_.core_of(way.outline);
    if (catalogue_.wants(core, way.clumsiness)) {
      catalogue_.enter(core, way.clumsiness, plan_of(ways_, way.fork));
    }
    return catalogue_.is_full();
  }

  // Nothing if the sought part cannot be made.
  std::optional<Lead> lead_for(const Step& step) {
    const Lead::Operand sought{ways_to(step.sought), step.sought.value.sign() < 0};
    if (sought.ways.size() == 0) return std::nullopt;
    if (takes_extras && step.known.cards == 0) return Lead{sought, step.op, {{0, 1}, false}};
    const Lead::Operand known{ways_to(step.known), step.known.value.sign() < 0};
    return step.known_first ? Lead{known, step.op, sought} : Lead{sought, step.op, known};
  }

  // Shows `visit` each way that ends in this step, until it returns true.
  template <class Visit>
  bool follow(const Lead& lead, const Value& result, const Visit& visit) {
    const unsigned own = clumsiness::of_step(lead.op, result);
    const bool is_binary = !takes_extras || operator_of(lead.op).arity == 2;
    for (unsigned left = lead.left.ways.first; left < lead.left.ways.end; ++left) {
      meter_.spend(100 * std::size_t{lead.right.ways.size()});
      const unsigned with_left = own + ways_[left].clumsiness_as_operand(lead.op, false);
      const Component first = component(ways_[left].outline, lead.left.is_negative);
      for (unsigned right = lead.right.ways.first; right < lead.right.ways.end; ++right) {
        ListedWay way{{left, lead.op, right}, 0, with_left};
        if (is_binary) {
          const Component second = component(ways_[right].outline, lead.right.is_negative);
          way.clumsiness += ways_[right].clumsiness_as_operand(lead.op, true);
          way.outline = outlines_.of_step(first, lead.op, second, result);
        } else {
          way.outline = outlines_.of_unary(lead.op, id_of(first), result);
        }
        if (visit(way)) return true;
      }
    }
    return false;
  }

  // The numeral that meets the goal with no step, if any. The nodes below its root go into `ways_`.
  std::optional<ListedWay> written_way(const Goal& wanted) {
    if (!is_extended()) return std::nullopt;
    const std::optional<extended::Numeral> numeral = steps_->numeral_for(wanted);
    if (!numeral) return std::nullopt;
    const auto keep = [&](const Fork& fork) {
      ways_.push_back({fork, 0, 0});
      return static_cast<unsigned>(ways_.size() - 1);
    };
    ListedWay whole = ways_[numeral->figures[0].card];
    Draft cards(Family::numeral);
    for (const auto& [position, mark] : numeral->figures) {
      const auto card = static_cast<unsigned>(position);
      const Fork piece = mark ? Fork{card, *mark, card} : Fork{card};
      whole.fork = cards.count == 0 ? piece : Fork{keep(whole.fork), Op::join, keep(piece)};
      if (mark) whole.clumsiness += clumsiness::of_extra;
      if (cards.count > 0) whole.clumsiness += clumsiness::of_extra;
      cards.insert(component(ways_[card].outline, false));
    }
    if (!whole.fork.is_leaf()) whole.outline = outlines_.store(cards, Value(numeral->value));
    return whole;
  }

  listing::Positions ways_to(const Goal& wanted) {
    if (!is_extended() && is_single(wanted.cards)) {
      return {listing::first_card(wanted.cards), listing::first_card(wanted.cards) + 1};
    }
    const std::size_t fresh = goals_.size();
    const unsigned position = goals_.add(wanted, {});
    if (position != fresh) return goals_[position].note;
    const listing::Positions found = work_out(wanted);
    goals_.note(position) = found;
    return found;
  }

  listing::Positions work_out(const Goal& wanted) {
    // The operands' ways are all made first, so that this goal's ways lie side by side.
    const std::size_t first_lead = leads_.size();
    std::uint64_t pairs = 0;
    const bool stopped = steps_->each(wanted, [&](const Step& step) {
      const std::optional<Lead> lead = lead_for(step);
      if (!lead) return false;
      leads_.push_back(*lead);
      pairs += std::uint64_t{lead->left.ways.size()} * lead->right.ways.size();
      return pairs >= width_;
    });
    const std::optional<ListedWay> written = written_way(wanted);
    if (stopped) was_cut_ = true;

    const auto first = static_cast<unsigned>(ways_.size());
    if (written) keep_way(*written, first);
    const std::size_t first_step = ways_.size();
    for (std::size_t lead = first_lead; lead < leads_.size(); ++lead) {
      follow(leads_[lead], wanted.value, [&](const ListedWay& way) {
        keep_way(way, first);
        return ways_.size() - first_step >= width_;
      });
    }
    leads_.resize(first_lead);
    return {first, static_cast<unsigned>(ways_.size())};
  }

  // Of the ways from `first` on, keeps the least clumsy of each outline.
  void keep_way(const ListedWay& way, unsigned first) {
    if (way.outline >= latest_way_.size()) latest_way_.resize(2 * way.outline + 32);
    unsigned& latest = latest_way_[way.outline];
    if (latest < first) {
      latest = static_cast<unsigned>(ways_.size());
      ways_.push_back(way);
    } else if (way.clumsiness < ways_[latest].clumsiness) {
      ways_[latest] = way;
    }
  }

  const std::unique_ptr<listing::LastSteps<Value>> steps_;
  const bool has_extras_;
  const Value target_;
  const std::size_t width_;
  CatalogueOf<Value>& catalogue_;
  Outlines<Value>& outlines_;
  Meter& meter_;
  bool was_cut_ = false;
  ChargedVector<ListedWay> ways_;       // The cards first.
  ChargedVector<unsigned> latest_way_;  // By outline.
  IndexedList<Goal, listing::Positions> goals_;
  ChargedVector<Lead> leads_;
};

template <class Value>
bool CatalogueOf<Value>::list(const Puzzle& puzzle, Range counts, std::size_t width) {
  Listing<Value> listing(puzzle, width, *this, meter_);
  for (auto count = counts.first; count <= counts.last && !is_full(); ++count) {
    listing.list(static_cast<int>(count));
  }
  return listing.was_cut();
}

}  // namespace make24::explain
