// Sums the model's ease, exp(-cost), over a puzzle's solution trees, and keeps the easiest tree.

#include "explain/easiest.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <limits>
#include <utility>

#include "core/charged.hpp"
#include "explain/model.hpp"
#include "explain/thresholds.hpp"
#include "explain/traits.hpp"
#include "explain/trees.hpp"
#include "search/listing/four_steps.hpp"
#include "search/listing/last_steps.hpp"
#include "search/route.hpp"

namespace make24::explain {
namespace {

// The last bits of std::exp and std::log differ between platforms; these two do not. The first
// is a Padé approximant, good for the cost of any one step.
double portable_exp(double x) {
  const double y = x / 8;
  const double even = 1 + y * y * (1.0 / 10);
  const double odd = y * (0.5 + y * y * (1.0 / 120));
  double power = (even + odd) / (even - odd);
  for (int squaring = 0; squaring < 3; ++squaring) power *= power;
  return power;
}

double portable_log(double x) {
  int exponent = 0;
  const double mantissa = std::frexp(x, &exponent);
  const double z = (mantissa - 1) / (mantissa + 1);
  double series = 0;
  for (int odd = 11; odd > 0; odd -= 2) series = series * z * z + 1.0 / odd;
  return 2 * z * series + exponent * 0.6931471805599453;
}

// The trees that make one value from one set of cards.
struct Grove {
  Fork fork{};  // Of the easiest.
  double trees = 0;
  double ease = 0;
  double least_cost = 0;

  void take(const Grove& more) {
    if (trees == 0 || more.least_cost < least_cost) {
      fork = more.fork;
      least_cost = more.least_cost;
    }
    trees += more.trees;
    ease += more.ease;
  }
};

struct Finding {
  std::optional<Easiest> easiest{};
  bool gave_up = false;
};

// Reads a puzzle backward from its target. Of the wider rules only `max_value` is heeded, and under
// it a solution that multiplies by zero may be missed. This part is compiled once for all searches.
class Scoring {
 public:
  // The puzzle is arranged(), and must outlive this.
  Scoring(const Puzzle& puzzle, Meter& meter)
      : puzzle_(puzzle),
        meter_(meter),
        last_work_(meter.work() + most_work_read_backward),
        model_(puzzle),
        in_full_(puzzle.numbers.size() <= most_cards_in_full),
        groves_(meter) {
    groves_.reserve(24);
    for (unsigned card = 0; card < puzzle.numbers.size(); ++card) {
      groves_.push_back({{card}, 1, 1, 0});
    }
  }
  virtual ~Scoring() = default;

  // Where cards may be left over, only the solutions with the fewest count. But on the way to a
  // large target, more cards often make it easier, so there the easiest count of cards gives the
  // score.
  [[gnu::noinline]] Finding run() {
    const int all = static_cast<int>(puzzle_.numbers.size());
    const bool tries_longer = in_full_ && !puzzle_.rules.fewest && model_.has_large_target();
    Grove easiest;
    double score = std::numeric_limits<double>::infinity();
    for (int used = may_leave_cards(puzzle_.rules) ? 1 : all; used <= all && !gave_up(); ++used) {
      Grove sum = grove_of_size(used);
      if (sum.trees == 0) continue;
      const double lead = sum.least_cost + portable_log(sum.ease);
      score = std::min(score, model_.score(used, sum.least_cost, lead));
      sum.least_cost += unfitted::card_in_solution * used;
      easiest.take(sum);
      if (!tries_longer) break;
    }
    if (easiest.trees == 0) return {std::nullopt, gave_up()};
    return {Easiest{plan_of(groves_, easiest.fork).express(puzzle_.numbers, puzzle_.rules),
                    difficulty_of(score), in_full_ ? easiest.trees : 0, score},
            gave_up()};
  }

 protected:
  // The solutions that take so many cards.
  virtual Grove grove_of_size(int used) = 0;

  bool gave_up() const { return !in_full_ && meter_.work() > last_work_; }

  bool is_enough(Mask cards, const Grove& sum) const {
    if (in_full_) return false;
    return gave_up() || (leaf_count(cards) > tail_cards && sum.trees != 0);
  }

  const Puzzle& puzzle_;
  Meter& meter_;
  const std::uint64_t last_work_;
  const Model model_;
  const bool in_full_;
  ChargedVector<Grove> groves_;  // The cards first.
};

// The part that depends on `Steps`, which shows the last steps.
template <class Steps>
class ScoringBy final : public Scoring {
 public:
  ScoringBy(const Puzzle& puzzle, Steps& steps, Meter& meter)
      : Scoring(puzzle, meter), steps_(steps) {}

 private:
  using Value = typename Steps::Value;
  using Goal = listing::Goal<Value>;
  static constexpr unsigned none = Fork::none;

  struct Recent {
    Goal goal{};
    Mask root = 0;
    unsigned grove = 0;
  };

  Grove grove_of_size(int used) override {
    const Value target(puzzle_.target);
    Grove sum;
    steps_.each_root(used, target, [&](const Goal& root) {
      root_ = root.cards;
      const unsigned found = grove_of(root);
      if (found != none) sum.take(groves_[found]);
      return is_enough(root.cards, sum);
    });
    return sum;
  }

  // Its position, or `none` if there are no trees.
  unsigned grove_of(const Goal& wanted) {
    if (is_single(wanted.cards)) return listing::first_card(wanted.cards);
    // The trees of one sum or product ask for the same few things again and again.
    Recent& recent = recent_[wanted.cards % recent_.size()];
    if (recent.root != root_ || !(recent.goal == wanted)) {
      const unsigned grove = grow(wanted);
      recent = {wanted, root_, grove};
    }
    return recent.grove;
  }

  unsigned grow(const Goal& wanted) {
    const std::optional<std::int64_t>& bound = puzzle_.rules.max_value;
    if (bound && !is_within(as_number(wanted.value), *bound)) return none;
    Grove sum;
    steps_.each(wanted, [&](const listing::LastStep<Value>& step) {
      const unsigned sought = grove_of(step.sought);
      const unsigned known = sought == none ? none : grove_of(step.known);
      if (known == none) return gave_up();
      const double cost =
          model_.step_cost({step.left().cards, amount_of(step.left().value)}, step.op,
                           {step.right().cards, amount_of(step.right().value)},
                           amount_of(wanted.value), root_ ^ wanted.cards);
      // On a tie, + comes before - and * before /.
      const double tie_break = is_commutative(step.op) ? 0 : 0.001;
      const Grove& one = groves_[known];
      const Grove& other = groves_[sought];
      sum.take({{step.known_first ? known : sought, step.op, step.known_first ? sought : known},
                one.trees * other.trees,
                one.ease * other.ease * portable_exp(-cost),
                one.least_cost + other.least_cost + cost + tie_break});
      return is_enough(wanted.cards, sum);
    });
    if (sum.trees == 0) return none;
    groves_.push_back(sum);
    return static_cast<unsigned>(groves_.size() - 1);
  }

  Steps& steps_;
  Mask root_ = 0;
  std::array<Recent, 16> recent_{};
};

template <class Value>
Finding score_last_steps(const Puzzle& puzzle, Meter& meter) {
  // The bound is applied in grow(). What a seed deals rests on just which trees are counted.
  Rules unbounded = puzzle.rules;
  unbounded.max_value.reset();
  const auto steps = listing::LastSteps<Value>::of(puzzle.numbers, unbounded, false, meter);
  return ScoringBy(puzzle, *steps, meter).run();
}

// The puzzle as read_backward() takes it.
Puzzle readable(Puzzle puzzle) {
  if (is_wider(puzzle.rules)) puzzle.rules = without_extras(puzzle.rules);
  return listing::arranged(std::move(puzzle));
}

Finding read_backward(const Puzzle& puzzle, Meter& meter, Path path) {
  if (path == Path::fastest && listing::FourSteps::fits(puzzle)) {
    listing::FourSteps steps(puzzle.numbers, meter);
    return ScoringBy(puzzle, steps, meter).run();
  }
  const bool is_light = path == Path::fastest && listing::fits_fraction(puzzle);
  return is_light ? score_last_steps<Fraction>(puzzle, meter)
                  : score_last_steps<Number>(puzzle, meter);
}

bool needs_brackets(const Expression& solution) {
  const auto precedence = [&](int position) {
    if (position < 0 || solution.nodes()[position].is_leaf()) return Precedence::number;
    return operator_of(solution.nodes()[position].op).precedence;
  };
  return any_step(solution, [&](const auto& step) {
    return !needs_no_brackets(precedence(step.left), step.op, precedence(step.right));
  });
}

// For a solution that was found without_extras().
bool meets_restrictions(const Expression& solution, const Rules& rules) {
  if (!has_restrictions(rules)) return true;
  if (!obeys(solution, rules)) return false;
  if (rules.must_calculate && !has_calculation(solution)) return false;
  return rules.brackets || !needs_brackets(solution);
}

// People turn to fractions only when nothing else works, and to extras just before that.
std::optional<Easiest> seek_easiest(const Puzzle& puzzle, Meter& meter, Path path) {
  int most_cards = static_cast<int>(puzzle.numbers.size());
  if (puzzle.rules.fewest) {
    const std::optional<Expression> shortest = first_solution(puzzle, meter);
    if (!shortest) return std::nullopt;
    most_cards = cards_used(*shortest);
  }
  const auto is_too_long = [&](const Expression& solution) {
    return puzzle.rules.fewest && cards_used(solution) > most_cards;
  };
  const bool is_readable = puzzle.numbers.size() <= most_cards_read_backward;
  Puzzle classic = readable(puzzle);
  for (const bool fractions : {false, true}) {
    if (fractions && !puzzle.rules.fractions) break;
    classic.rules.fractions = fractions;
    Finding finding = is_readable ? read_backward(classic, meter, path) : Finding();
    const bool is_legal = finding.easiest && !is_too_long(finding.easiest->solution) &&
                          meets_restrictions(finding.easiest->solution, puzzle.rules);
    if (is_legal) return std::move(finding.easiest);
    const bool is_settled = is_readable && !finding.gave_up && !is_wider(puzzle.rules);
    if (is_settled) continue;

    Puzzle stage{classic.numbers, puzzle.target, puzzle.rules};
    stage.rules.fractions = fractions;
    std::optional<Expression> solution = first_solution(stage, meter);
    if (!solution || is_too_long(*solution)) continue;
    const double score = score_of(*solution, stage) + (finding.gave_up ? unfitted::giving_up : 0);
    return Easiest{*std::move(solution), difficulty_of(score), 0, score};
  }
  return std::nullopt;
}

}  // namespace

Easiest find_easiest(const Puzzle& puzzle, Meter& meter, Path path) {
  std::optional<Easiest> easiest = seek_easiest(puzzle, meter, path);
  assert(easiest);
  return std::move(easiest).value();
}

std::optional<Easiest> easiest_if_any(const Puzzle& puzzle, Meter& meter) {
  // The engine says no far sooner. In a large hand, its yes may take longer than the whole rating.
  const bool is_small = puzzle.numbers.size() <= most_cards_in_full;
  if (is_small && !is_wider(puzzle.rules) && !is_solvable(puzzle, meter)) return std::nullopt;
  return seek_easiest(puzzle, meter, Path::fastest);
}

std::optional<Expression> easiest_in_sight(const Puzzle& puzzle, Meter& meter) {
  if (puzzle.numbers.size() > most_cards_read_backward) return std::nullopt;
  Finding finding = read_backward(readable(puzzle), meter, Path::fastest);
  if (!finding.easiest) return std::nullopt;
  if (!meets_restrictions(finding.easiest->solution, puzzle.rules)) return std::nullopt;
  return std::move(finding.easiest->solution);
}

}  // namespace make24::explain
