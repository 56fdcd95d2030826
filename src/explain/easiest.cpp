// Sums the model's ease, exp(-cost), over a puzzle's solution trees, and keeps the easiest tree.

#include "explain/easiest.hpp"

#include <cmath>
#include <utility>

#include "explain/four_steps.hpp"
#include "explain/model.hpp"
#include "explain/trees.hpp"
#include "explain/weights.hpp"
#include "make24/solve.hpp"

namespace make24::explain {
namespace {

// Larger hands have too many trees. They take the first way found down to `tail_cards` cards.
constexpr int most_cards_in_full = 6;
constexpr int tail_cards = 4;
// Where the search of a larger hand gives up. It counts sub-hands, not time.
constexpr std::int64_t most_effort = 2'000'000;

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

// Straight lines between the percentiles, and past them a curve that nears 0 or 100.
double difficulty_of(double score) {
  const auto* const first = std::begin(weight::percentiles);
  const auto* const last = std::end(weight::percentiles) - 1;
  const auto* above = first + 1;
  while (above != last && (*above)[0] < score) ++above;
  const auto [low, low_share] = *(above - 1);
  const auto [high, high_share] = *above;
  const double share = score < low ? low_share / (1 + low - score)
                       : score > high
                           ? 100 - (100 - high_share) / (1 + score - high)
                           : low_share + (high_share - low_share) * (score - low) / (high - low);
  return std::round(share * 100) / 100;
}

template <class Value, class Steps = LastSteps<Value>>
class Weighing {
 public:
  Weighing(const Puzzle& puzzle, Meter& meter)
      : puzzle_(puzzle),
        last_steps_(puzzle.numbers, puzzle.rules, meter),
        model_(puzzle),
        in_full_(puzzle.numbers.size() <= most_cards_in_full) {
    nodes_.reserve(24);
    for (unsigned card = 0; card < puzzle.numbers.size(); ++card) {
      nodes_.push_back({{card}, 1, 1, 0});
    }
  }

  bool gave_up() const { return effort_ > most_effort; }

  // Where cards may be left over, only the solutions with the fewest count.
  std::optional<Easiest> run() {
    const Value target(puzzle_.target);
    const int all = static_cast<int>(puzzle_.numbers.size());
    for (int used = puzzle_.rules.subset ? 1 : all; used <= all; ++used) {
      Node sum;
      last_steps_.each_root(used, target, [&](CardSet cards) {
        root_ = cards;
        if (used == 1 && !(last_steps_.card(cards) == target)) return false;
        if (const unsigned found = weigh({cards, target}); found != none) sum.take(nodes_[found]);
        return is_enough(used, sum);
      });
      if (gave_up()) break;
      if (sum.trees == 0) continue;
      const double lead = sum.least_cost + portable_log(sum.ease);
      const double score = model_.score(used, sum.least_cost, lead);
      return Easiest{plan_of(nodes_, sum.branch).express(puzzle_.numbers, puzzle_.rules),
                     difficulty_of(score), in_full_ ? sum.trees : 0, score};
    }
    return std::nullopt;
  }

 private:
  using Side = Operand<Value>;
  // The trees that make one value from one set of cards.
  struct Node {
    Branch branch{};  // Of the easiest.
    double trees = 0;
    double ease = 0;
    double least_cost = 0;

    void take(const Node& more) {
      if (trees == 0 || more.least_cost < least_cost) {
        branch = more.branch;
        least_cost = more.least_cost;
      }
      trees += more.trees;
      ease += more.ease;
    }
  };

  struct Recent {
    Side wanted{};
    CardSet root = 0;
    unsigned node = 0;
  };

  bool is_enough(int cards, const Node& sum) const {
    return gave_up() || (!in_full_ && cards > tail_cards && sum.trees != 0);
  }

  // The position of the trees' node, or `none`.
  unsigned weigh(const Side& wanted) {
    if (is_single(wanted.cards)) return position(wanted.cards);
    // The trees of one sum or product ask for the same few things again and again.
    Recent& recent = recent_[wanted.cards % recent_.size()];
    if (recent.root != root_ || recent.wanted.cards != wanted.cards ||
        !(recent.wanted.value == wanted.value)) {
      const unsigned node = weigh_steps(wanted);
      recent = {wanted, root_, node};
    }
    return recent.node;
  }

  unsigned weigh_steps(const Side& wanted) {
    const int cards = last_steps_.size(wanted.cards);
    if (!in_full_ && cards > tail_cards) effort_ += std::int64_t{1} << cards;
    Node sum;
    last_steps_.each(wanted.cards, wanted.value, [&](const LastStep<Value>& step) {
      const unsigned large = weigh(step.large);
      const unsigned small = large == none ? none : weigh(step.small);
      if (small == none) return gave_up();
      const Node& a = nodes_[small];
      const Node& b = nodes_[large];
      const double cost =
          model_.step_cost({step.left().cards, amount_of(step.left().value)}, step.op,
                           {step.right().cards, amount_of(step.right().value)},
                           amount_of(wanted.value), root_ ^ wanted.cards);
      // On a tie, + comes before - and * before /.
      const double tie_break = is_commutative(step.op) ? 0 : 0.001;
      sum.take({{step.small_first ? small : large, step.op, step.small_first ? large : small},
                a.trees * b.trees,
                a.ease * b.ease * portable_exp(-cost),
                a.least_cost + b.least_cost + cost + tie_break});
      return is_enough(cards, sum);
    });
    if (sum.trees == 0) return none;
    nodes_.push_back(sum);
    return static_cast<unsigned>(nodes_.size() - 1);
  }

  static constexpr unsigned none = Branch::none;

  const Puzzle& puzzle_;
  Steps last_steps_;
  const Model model_;
  const bool in_full_;
  CardSet root_ = 0;
  std::int64_t effort_ = 0;
  std::vector<Node> nodes_;  // The cards first.
  std::array<Recent, 16> recent_{};
};

// People turn to fractions only when nothing else works.
template <class Value>
std::optional<Easiest> weigh_puzzle(Puzzle puzzle, Meter& meter) {
  const bool fractions = std::exchange(puzzle.rules.fractions, false);
  if (std::is_same_v<Value, Ratio> && FourSteps::fits(puzzle)) {
    if (auto found = Weighing<Ratio, FourSteps>(puzzle, meter).run()) return found;
  } else {
    Weighing<Value> whole(puzzle, meter);
    if (auto found = whole.run(); found || whole.gave_up()) return found;
  }
  if (!fractions) return std::nullopt;
  puzzle.rules.fractions = true;
  return Weighing<Value>(puzzle, meter).run();
}

}  // namespace

Easiest find_easiest(const Puzzle& puzzle, Meter& meter, Path path) {
  std::optional<Easiest> found = path == Path::fastest && fits_ratio(puzzle)
                                     ? weigh_puzzle<Ratio>(normalized(puzzle), meter)
                                     : weigh_puzzle<Number>(normalized(puzzle), meter);
  if (found) return *std::move(found);
  // What is too hard for that search is as hard as can be for people.
  const auto& [cards, target, rules] = puzzle;
  std::optional<Plan> plan = find_plan(cards, target, without_fractions(puzzle).rules, meter);
  if (!plan) plan = find_plan(cards, target, rules, meter);
  return {plan.value().express(cards, rules), 100, 0, 1000};
}

Easiest find_easiest(const Puzzle& puzzle, const Budget& budget, Path path) {
  return metered(budget, [&](Meter& meter) { return find_easiest(puzzle, meter, path); });
}

}  // namespace make24::explain
