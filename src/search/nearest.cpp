// A near miss is the usual case, so whole numbers are tried outward from the target, until their
// cost shows that a search for all would be cheaper.

#include <algorithm>

#include "search/bitset/sweep.hpp"
#include "search/reach.hpp"
#include "search/route.hpp"
#include "search/thresholds.hpp"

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
  Survey(const Puzzle& puzzle, const Rules& rules, std::int64_t middle, Engine& engine,
         Meter& meter)
      : puzzle_(puzzle),
        middle_(middle),
        engine_(engine),
        meter_(meter),
        hands_(puzzle.numbers, rules),
        floor_(has_extras(rules) ? 0 : std::abs(middle) / thresholds::first_fall_of_floor),
        may_sweep_(!has_extras(rules)) {}

  // Whether closest() is settled.
  bool settle(std::uint64_t allowance) {
    if (allowance < thresholds::least_work_of_survey(hands_)) return false;
    if (may_sweep_ && allowance >= thresholds::work_of_sweep(hands_)) {
      may_sweep_ = false;
      bool is_settled = false;
      fits_memory([&] { is_settled = sweep(); });
      if (is_settled) return true;
    }
    return list(allowance);
  }

  const std::optional<Number>& closest() const {
    const bool is_below = !above_ || (below_ && is_closer(*below_, *above_, puzzle_.target));
    return is_below ? below_ : above_;
  }

 private:
  void consider(const Number& value) {
    if (value <= puzzle_.target) {
      if (!below_ || value > *below_) below_ = value;
    } else if (!above_ || value < *above_) {
      above_ = value;
    }
  }

  bool sweep() {
    const Rules& rules = hands_.rules();
    if (rules.fractions || rules.negatives || puzzle_.target != middle_) return false;
    const std::int64_t radius = std::min(middle_, thresholds::radius_of_nearest_sweep);
    const Range range{middle_ - radius, middle_ + radius};
    if (!Sweep::takes(puzzle_.numbers, range)) return false;
    Marks marks(range);
    if (!sweep_hand(puzzle_.numbers, rules, marks, meter_)) return false;
    for (std::int64_t distance = 0; distance <= radius; ++distance) {
      for (const std::int64_t value : {middle_ - distance, middle_ + distance}) {
        if (!marks.has(value)) continue;
        consider(value);
        return true;
      }
    }
    return false;
  }

  // Tables are far shorter without the values that lead only to small results. So it lists the
  // values down to a floor, which it lowers until none below could be the closest.
  bool list(std::uint64_t allowance) {
    const auto visit = [&](const Number& value) { consider(value); };
    while (engine_.list({height_of(floor_), boundless}, allowance, visit)) {
      const std::optional<Number>& best = closest();
      const Number to_floor = magnitude(puzzle_.target) - floor_;
      if (floor_ == 0) return true;
      if (best && magnitude(*best - puzzle_.target) <= to_floor) return true;
      const bool is_below_floor = best && magnitude(*best) < floor_;
      floor_ = is_below_floor ? magnitude(*best).to_int64().value() : floor_ / fall_;
      fall_ *= 2;
    }
    return false;
  }

  const Puzzle& puzzle_;
  std::int64_t middle_;
  Engine& engine_;
  Meter& meter_;
  SubHands hands_;
  std::int64_t floor_;
  std::int64_t fall_ = thresholds::first_fall_of_floor;
  bool may_sweep_;
  std::optional<Number> below_;  // The closest on each side of the target.
  std::optional<Number> above_;
};

}  // namespace

std::optional<Plan> find_near_miss(const Puzzle& puzzle, Meter& meter) {
  const auto& [cards, target, given] = puzzle;
  // At a target of 0, -v ties with v and wins.
  const Rules rules = simplified(cards, target.sign() > 0 ? 0 : -1, given);

  // A target has at most 18 digits, so no candidate overflows before the time is up.
  const std::int64_t bound = within_extent(cards, rules, {0, INT64_MAX}).last;
  const std::int64_t middle = std::clamp(target.floor().to_int64().value(), -bound - 1, bound);
  std::int64_t below = target == middle ? middle - 1 : middle;
  std::int64_t above = middle + 1;
  const std::unique_ptr<Engine> engine = engine_for(cards, rules, Aim::around(middle), meter);
  std::uint64_t spent = 0;  // On single numbers.
  Survey survey(puzzle, rules, middle, *engine, meter);
  for (std::uint64_t failed = 0; below >= -bound || above <= bound; ++failed) {
    if (survey.settle(thresholds::work_to_come(spent, failed))) {
      if (!survey.closest()) return std::nullopt;
      return find_plan(cards, *survey.closest(), given, meter);
    }
    const bool goes_down = above > bound || (below >= -bound && is_closer(below, above, target));
    const std::uint64_t before = meter.work();
    meter.spend(thresholds::least_work_of_target);
    const std::int64_t candidate = goes_down ? below : above;
    if (std::optional<Plan> plan = engine->find(candidate)) return plan;
    spent += meter.work() - before;
    if (goes_down) {
      --below;
    } else {
      ++above;
    }
  }
  return std::nullopt;
}

}  // namespace make24
