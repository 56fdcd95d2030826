// A near miss is the usual case, so whole numbers are tried outward from the target, until their
// cost shows that a search for all would be cheaper.

#include <algorithm>

#include "search/optional_list.hpp"
#include "search/reach.hpp"
#include "search/route.hpp"
#include "search/sweep/sweep.hpp"
#include "search/thresholds.hpp"
#include "search/wider/wider.hpp"

namespace make24 {
namespace {

// Whether `first` comes before `second`: it is closer to the target, or as close and lower.
bool is_closer(const Number& first, const Number& second, const Number& target) {
  const Number of_first = magnitude(first - target);
  const Number of_second = magnitude(second - target);
  return of_first != of_second ? of_first < of_second : first < second;
}

// The searches for all values. Each call does only what `allowance` pays for.
class Survey {
 public:
  // At a target of 0, -v ties with v and wins.
  Survey(const Puzzle& puzzle, std::int64_t middle, Meter& meter)
      : puzzle_(puzzle),
        middle_(middle),
        meter_(meter),
        hands_(puzzle.numbers,
               simplified(puzzle.numbers, puzzle.target.sign() > 0 ? 0 : -1, puzzle.rules)),
        list_(hands_, meter),
        floor_(std::abs(middle) / thresholds::first_fall_of_floor) {}

  // Whether closest() is settled.
  bool settle(std::uint64_t allowance) {
    if (allowance < thresholds::work_of_sweep(hands_)) return false;
    bool is_settled = false;
    if (may_sweep_) fits_memory([&] { is_settled = sweep(); });
    may_sweep_ = false;
    return is_settled || list(allowance);
  }

  std::optional<Plan> find(std::int64_t candidate) {
    return list_.give_way_to(
        [&] { return find_plan(puzzle_.numbers, candidate, puzzle_.rules, meter_); });
  }

  const std::optional<Number>& closest() const { return closest_; }

 private:
  void consider(const Number& value) {
    if (!closest_ || is_closer(value, *closest_, puzzle_.target)) closest_ = value;
  }

  bool sweep() {
    const Rules& rules = hands_.rules();
    if (rules.fractions || rules.negatives || puzzle_.target != middle_) return false;
    const std::int64_t radius = std::min(middle_, thresholds::radius_of_nearest_sweep);
    const Range range{middle_ - radius, middle_ + radius};
    if (!Sweep::takes(puzzle_.numbers, range)) return false;
    Marks marks(range);
    if (!sweep_hand(puzzle_.numbers, rules, marks, meter_)) return false;
    for (std::int64_t distance = 0; distance <= radius && !closest_; ++distance) {
      if (marks.has(middle_ - distance)) consider(middle_ - distance);
      if (marks.has(middle_ + distance)) consider(middle_ + distance);
    }
    return closest_.has_value();
  }

  // Tables are far shorter without the values that lead only to small results. So it lists the
  // values down to a floor, which it lowers until none below could be the closest.
  bool list(std::uint64_t allowance) {
    while (list_down_to_floor(allowance)) {
      const Number to_floor = magnitude(puzzle_.target) - floor_;
      if (floor_ == 0) return true;
      if (closest_ && magnitude(*closest_ - puzzle_.target) <= to_floor) return true;
      const bool is_below_floor = closest_ && magnitude(*closest_) < floor_;
      floor_ = is_below_floor ? magnitude(*closest_).to_int64().value()
                              : floor_ / thresholds::later_fall_of_floor;
    }
    return false;
  }

  bool list_down_to_floor(std::uint64_t allowance) {
    std::optional<Number> below;
    std::optional<Number> above;
    const auto keep_closest = [&](const Number& value) {
      if (value <= puzzle_.target) {
        if (!below || value > *below) below = value;
      } else if (!above || value < *above) {
        above = value;
      }
    };
    if (!list_.list({weight_of(floor_, 1), boundless}, allowance, keep_closest)) return false;
    if (below) consider(*below);
    if (above) consider(*above);
    return true;
  }

  const Puzzle& puzzle_;
  std::int64_t middle_;
  Meter& meter_;
  SubHands hands_;
  OptionalList list_;
  std::int64_t floor_;
  bool may_sweep_ = true;
  std::optional<Number> closest_;
};

std::optional<Plan> plan_for(const std::optional<Number>& value, const Puzzle& puzzle,
                             Meter& meter) {
  if (!value) return std::nullopt;
  return find_plan(puzzle.numbers, *value, puzzle.rules, meter).value();
}

}  // namespace

std::optional<Plan> find_near_miss(const Puzzle& puzzle, Meter& meter) {
  const auto& [cards, target, rules] = puzzle;
  const std::uint64_t work_at_start = meter.work();
  if (is_wider(rules))
    return plan_for(wider::nearest_value(cards, target, rules, meter), puzzle, meter);

  // A target has at most 18 digits, so no candidate overflows before the time is up.
  const Weight size =
      std::min(extent_of(cards, simplified(cards, -1, rules)).size, limit_of_int64 - 1);
  const auto bound = static_cast<std::int64_t>(size);
  const std::int64_t middle = std::clamp(target.floor().to_int64().value(), -bound - 1, bound);
  std::int64_t below = target == middle ? middle - 1 : middle;
  std::int64_t above = middle + 1;
  Survey survey(puzzle, middle, meter);
  while (below >= -bound || above <= bound) {
    const std::uint64_t spent = meter.work() - work_at_start;
    if (survey.settle(spent)) return plan_for(survey.closest(), puzzle, meter);
    const bool goes_down = above > bound || (below >= -bound && is_closer(below, above, target));
    meter.spend(thresholds::least_work_of_target);
    const std::int64_t candidate = goes_down ? below : above;
    if (std::optional<Plan> plan = survey.find(candidate)) return plan;
    if (goes_down) {
      --below;
    } else {
      ++above;
    }
  }
  return std::nullopt;
}

}  // namespace make24
