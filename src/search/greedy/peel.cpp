#include "search/greedy/peel.hpp"

#include <algorithm>
#include <bit>

#include "core/charged.hpp"
#include "core/scramble.hpp"

namespace make24 {
namespace {

using thresholds::PeelRound;

constexpr int points_per_bit = 64;

// About log2, in points, and the same on every platform.
int length_of(Weight weight) {
  const int bits = static_cast<int>(std::bit_width(weight | 1)) - 1;
  const Weight leading = bits >= 6 ? weight >> (bits - 6) : weight << (6 - bits);
  return bits * points_per_bit + static_cast<int>(leading % points_per_bit);
}

// The cards of `rest` have to make `need`, and form(need of the parent, card) gave it.
struct Remainder {
  Mask rest;
  Number need;
  std::size_t parent = 0;
  Form form = x_plus_y;
};

class Peeling {
 public:
  Peeling(const SubHands& hands, const Number& target, const PeelRound& round, Meter& meter)
      : hands_(hands), round_(round), meter_(meter), path_(meter), found_(meter), ranks_(meter) {
    path_.push_back({hands.all(), target});
    target_length_ = length_of(weight_of(target));
    hand_length_ = length_of_cards(hands.all());
    const auto is_fraction = [&](Mask card) { return !hands.card(card).is_whole(); };
    stays_whole_ = target.is_whole() && !hands.any_card(hands.all(), is_fraction);
  }

  std::optional<Plan> run(const Finish& finish) {
    std::size_t level = 0;  // Where the latest positions start.
    for (int cards = hands_.size(); cards > round_.cards_left; --cards) {
      const std::size_t end = path_.size();
      for (std::size_t index = level; index < end; ++index) expand(index);
      keep_best();
      level = end;
      for (std::size_t index = level; hands_.rules().subset && index < path_.size(); ++index) {
        if (std::optional<Plan> plan = end_in_a_card(index)) return plan;
      }
    }
    for (std::size_t index = level; index < path_.size(); ++index) {
      if (std::optional<Plan> plan = end_by(finish, index)) return plan;
    }
    return std::nullopt;
  }

 private:
  int length_of_cards(Mask mask) const {
    if (const Weight size = hands_.extent(mask).size; size != boundless) return length_of(size);
    int length = 0;
    for (; mask != 0; mask &= mask - 1) length += length_of(weight_of(hands_.card(mask)));
    return length;
  }

  void expand(std::size_t index) {
    const Remainder& from = path_[index];
    hands_.any_card(from.rest, [&](Mask card) {
      const Mask rest = from.rest ^ card;
      Junction steps = hands_.junction(rest, card).backward();
      if (steps.forms == 0 || !hands_.may_be_solution(rest)) return false;
      meter_.spend(400);
      steps.fractions = steps.fractions && !stays_whole_;
      const Extent extent = hands_.extent(rest, !hands_.rules().subset);
      const int rest_length = length_of_cards(rest);
      return steps.any_result(from.need, hands_.card(card), [&](Form form, const Number& need) {
        if (!need.to_fraction() || !extent.admits(need)) return false;
        found_.push_back({rest, need, index, form});
        ranks_.emplace_back(rank_of(found_.back(), rest_length), found_.size() - 1);
        return false;
      });
    });
  }

  // Even seeds go for needs that are small beside the cards left. Odd ones keep their proportion,
  // which suits rules under which values cannot shrink. Equal positions get equal ranks.
  std::uint64_t rank_of(const Remainder& position, int rest_length) const {
    const int length = length_of(weight_of(position.need));
    const int in_proportion = rest_length * target_length_ / std::max(hand_length_, 1);
    int points =
        round_.seed % 2 == 0 ? length - rest_length * 3 / 4 : std::abs(length - in_proportion);
    if (position.need.sign() < 0) points += points_per_bit;
    const Fraction need(position.need);
    const std::uint64_t of_need =
        scramble(static_cast<std::uint64_t>(need.numerator)) + need.denominator;
    const std::uint64_t chance =
        scramble(scramble(of_need + round_.seed) + hands_.index(position.rest));
    points += static_cast<int>(chance % points_per_bit);
    constexpr int above_all_lengths = 1 << 20;
    return static_cast<std::uint64_t>(points + above_all_lengths) << 32 | chance >> 32;
  }

  void keep_best() {
    std::sort(ranks_.begin(), ranks_.end());
    std::size_t kept = 0;
    for (std::size_t place = 0; place < ranks_.size() && kept < round_.width; ++place) {
      if (place > 0 && ranks_[place].first == ranks_[place - 1].first) continue;
      path_.push_back(std::move(found_[ranks_[place].second]));
      ++kept;
    }
    found_.clear();
    ranks_.clear();
  }

  std::optional<Plan> end_in_a_card(std::size_t index) const {
    std::optional<Plan> plan;
    hands_.any_card(path_[index].rest, [&](Mask card) {
      if (!hands_.may_be_solution(card) || hands_.card(card) != path_[index].need) return false;
      plan = completed(Plan(hands_.position(card)), index);
      return true;
    });
    return plan;
  }

  std::optional<Plan> end_by(const Finish& finish, std::size_t index) const {
    std::vector<Number> cards;
    std::vector<Plan::Slot> positions;
    hands_.list(path_[index].rest, cards, positions);
    meter_.spend(200);
    std::optional<Plan> plan = finish(cards, path_[index].need);
    if (!plan) return std::nullopt;
    plan->move_cards(positions);
    return completed(*std::move(plan), index);
  }

  // `plan` makes the need of this position.
  Plan completed(Plan plan, std::size_t index) const {
    for (; index != 0; index = path_[index].parent) {
      const Remainder& position = path_[index];
      const Mask card = path_[position.parent].rest ^ position.rest;
      hands_.write_step(inverse(position.form), {position.rest, plan.root()},
                        {card, hands_.position(card)}, plan);
    }
    return plan;
  }

  const SubHands& hands_;
  PeelRound round_;
  Meter& meter_;
  int target_length_ = 0;
  int hand_length_ = 0;
  bool stays_whole_ = false;
  ChargedVector<Remainder> path_;   // All that were kept, level by level.
  ChargedVector<Remainder> found_;  // The candidates for the next level,
  ChargedVector<std::pair<std::uint64_t, std::size_t>> ranks_;  // and the rank of each.
};

}  // namespace

std::optional<Plan> peel(const SubHands& hands, const Number& target, const PeelRound& round,
                         const Finish& finish, Meter& meter) {
  meter.note_use("peel");
  return Peeling(hands, target, round, meter).run(finish);
}

}  // namespace make24
