// Listing: join on values first, and build outlines only for the steps that lead somewhere.
#pragma once

#include <cstdint>
#include <vector>

#include "core/index.hpp"
#include "explain/catalogue.hpp"
#include "explain/thresholds.hpp"
#include "explain/trees.hpp"
#include "search/shared/sub_hands.hpp"

namespace make24::explain {

// Where all steps are of one kind, one chain through the cards reaches every outline. Other trees
// only give each a neater form, which a large hand cannot wait for.
inline bool is_listed_in_one_order(const Puzzle& puzzle) {
  return puzzle.numbers.size() > most_cards_listed_directly && !has_extras(puzzle.rules) &&
         needs_only_one_order(puzzle.numbers, puzzle.rules);
}

// One search, with the last steps that `Steps` shows. Below the root it keeps `width` ways at most
// to make a value from a set of cards.
template <class Steps>
class Listing {
 public:
  using Value = typename Steps::Value;

  // The puzzle is arranged().
  Listing(const Puzzle& puzzle, std::size_t width, Catalogue<Value>& catalogue, Meter& meter)
      : steps_(puzzle.numbers, puzzle.rules, meter),
        target_(puzzle.target),
        width_(width),
        catalogue_(catalogue),
        outlines_(catalogue.outlines()),
        meter_(meter),
        ways_(meter),
        latest_way_(48, meter),
        goals_(meter),
        leads_(meter) {
    if constexpr (!Steps::has_numerals) {
      if (is_listed_in_one_order(puzzle)) steps_.take_one_order();
    }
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
    const auto enter = [&](const Way& way) {
      catalogue_.enter(way.outline, way.clumsiness, [&] { return plan_of(ways_, way.fork); });
      return catalogue_.is_full();
    };
    steps_.each_root(count, target_, [&](Mask cards) {
      Goal wanted{cards, target_};
      if constexpr (Steps::has_numerals) {
        wanted.shape = steps_.root_shape();
        const std::optional<extended::Numeral> numeral = steps_.numeral_for(wanted);
        if (numeral && enter(write(*numeral))) return true;
      } else if (count == 1) {
        return enter(ways_[listing::first_card(cards)]);
      }
      return each_lead(wanted, [&](const Lead& lead) { return follow(lead, target_, enter); });
    });
  }

 private:
  using Goal = listing::Goal<Value>;
  struct Way {
    Fork fork;
    OutlineId outline;
    unsigned clumsiness;
  };
  struct Operand {
    Value value;
    listing::Positions ways;  // One for each outline.
  };
  // A last step whose operands can be made. A unary one has no right operand.
  struct Lead {
    Operand left;
    Op op;
    bool is_binary;
    Operand right;
  };

  template <class Visit>
  bool each_lead(const Goal& wanted, const Visit& visit) {
    return steps_.each(wanted, [&](const listing::LastStep<Value>& step) {
      const Operand sought{step.sought.value, ways_to(step.sought)};
      if (sought.ways.size() == 0) return false;
      if (Steps::has_numerals && step.known.cards == 0)
        return visit(Lead{sought, step.op, false, {{}, {0, 1}}});
      const Operand known{step.known.value, ways_to(step.known)};
      return visit(Lead{step.known_first ? known : sought, step.op, true,
                        step.known_first ? sought : known});
    });
  }

  // Shows `visit` each way that ends in this step, until it returns true.
  template <class Visit>
  bool follow(const Lead& lead, const Value& result, const Visit& visit) {
    const unsigned own = clumsiness::of_step(lead.op, result);
    const bool is_binary = !Steps::has_numerals || lead.is_binary;
    for (unsigned left = lead.left.ways.first; left < lead.left.ways.end; ++left) {
      meter_.spend(100 * std::size_t{lead.right.ways.size()});
      const unsigned with_left = own + clumsiness_as_operand(ways_[left], lead.op, false);
      for (unsigned right = lead.right.ways.first; right < lead.right.ways.end; ++right) {
        Way way{{left, lead.op, right}, 0, with_left};
        if (is_binary) {
          way.clumsiness += clumsiness_as_operand(ways_[right], lead.op, true);
          way.outline = outlines_.of_step(ways_[left].outline, lead.left.value, lead.op,
                                          ways_[right].outline, lead.right.value, result);
        } else {
          way.outline = outlines_.of_unary(lead.op, ways_[left].outline, result);
        }
        if (visit(way)) return true;
      }
    }
    return false;
  }

  static unsigned clumsiness_as_operand(const Way& way, Op outer, bool on_right) {
    if (way.fork.is_leaf()) return way.clumsiness;
    return way.clumsiness + clumsiness::of_nesting(way.fork.op, outer, on_right);
  }

  // The nodes below the numeral's root go into `ways_`.
  Way write(const extended::Numeral& numeral) {
    const auto keep = [&](const Fork& fork) {
      ways_.push_back({fork, 0, 0});
      return static_cast<unsigned>(ways_.size() - 1);
    };
    Way whole = ways_[numeral.figures[0].card];
    std::vector<OutlineId> cards;
    for (const auto& [position, mark] : numeral.figures) {
      const auto card = static_cast<unsigned>(position);
      const Fork piece = mark ? Fork{card, *mark, card} : Fork{card};
      whole.fork = cards.empty() ? piece : Fork{keep(whole.fork), Op::join, keep(piece)};
      if (mark) whole.clumsiness += clumsiness::of_extra;
      if (!cards.empty()) whole.clumsiness += clumsiness::of_extra;
      cards.push_back(ways_[card].outline);
    }
    if (!whole.fork.is_leaf()) whole.outline = outlines_.of_numeral(cards, Value(numeral.value));
    return whole;
  }

  listing::Positions ways_to(const Goal& wanted) {
    if (!Steps::has_numerals && is_single(wanted.cards)) {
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
    const bool stopped = each_lead(wanted, [&](const Lead& lead) {
      leads_.push_back(lead);
      pairs += std::uint64_t{lead.left.ways.size()} * lead.right.ways.size();
      return pairs >= width_;
    });
    std::optional<Way> written;
    if constexpr (Steps::has_numerals) {
      if (const auto numeral = steps_.numeral_for(wanted)) written = write(*numeral);
    }
    if (stopped) was_cut_ = true;

    const auto first = static_cast<unsigned>(ways_.size());
    if (written) keep_way(*written, first);
    const std::size_t first_step = ways_.size();
    for (std::size_t lead = first_lead; lead < leads_.size(); ++lead) {
      follow(leads_[lead], wanted.value, [&](const Way& way) {
        keep_way(way, first);
        return ways_.size() - first_step >= width_;
      });
    }
    leads_.resize(first_lead);
    return {first, static_cast<unsigned>(ways_.size())};
  }

  // Of the ways from `first` on, keeps the least clumsy of each outline.
  void keep_way(const Way& way, unsigned first) {
    if (way.outline >= latest_way_.size()) latest_way_.resize(2 * way.outline + 32);
    unsigned& latest = latest_way_[way.outline];
    if (latest < first) {
      latest = static_cast<unsigned>(ways_.size());
      ways_.push_back(way);
    } else if (way.clumsiness < ways_[latest].clumsiness) {
      ways_[latest] = way;
    }
  }

  Steps steps_;
  const Value target_;
  const std::size_t width_;
  Catalogue<Value>& catalogue_;
  Outlines<Value>& outlines_;
  Meter& meter_;
  bool was_cut_ = false;
  ChargedVector<Way> ways_;             // The cards first.
  ChargedVector<unsigned> latest_way_;  // By outline.
  IndexedList<Goal, listing::Positions> goals_;
  ChargedVector<Lead> leads_;
};

}  // namespace make24::explain
