// Listing: join on values first, and build outlines only for the steps that lead somewhere.
#pragma once

#include <cassert>
#include <memory>
#include <optional>
#include <type_traits>
#include <vector>

#include "explain/catalogue.hpp"
#include "explain/thresholds.hpp"
#include "explain/trees.hpp"
#include "search/listing/last_steps.hpp"
#include "search/shared/sub_hands.hpp"

namespace make24::explain {

// Where all steps are of one kind, one chain through the cards reaches every outline. Other trees
// only give each a neater form, which a large hand cannot wait for.
inline bool is_listed_in_one_order(const Puzzle& puzzle) {
  return puzzle.numbers.size() > most_cards_listed_directly && !has_extras(puzzle.rules) &&
         needs_only_one_order(puzzle.numbers, puzzle.rules);
}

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
