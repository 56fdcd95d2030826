// A rating, with the reasons for its difficulty.

#include <algorithm>
#include <span>
#include <utility>

#include "core/text/choices.hpp"
#include "explain/easiest.hpp"
#include "explain/needs.hpp"
#include "explain/traits.hpp"
#include "search/route.hpp"

namespace make24 {
namespace explain {
namespace {

using Reason = Rating::Reason;

struct ReasonText {
  std::string_view name;
  std::string_view sentence;  // The step, if any, follows it.
};

constexpr ReasonText reason_texts[] = {
    {"card_is_target", "One of the numbers is the target already"},
    {"sums_only", "Adding and subtracting are enough"},
    {"factor_pair", "It multiplies two factors of the target, which people try first"},
    {"cancels", "Numbers pair off to give 0 or 1"},
    {"many_ways", "There are many ways to do it"},
    {"few_ways", "There are few ways to do it"},
    {"unusual_finish", "It does not end in a product of two whole numbers"},
    {"division", "It takes a division"},
    {"large_value", "It passes through a value far beyond the target"},
    {"negative_value", "It passes through a value below zero"},
    {"needs_fractions", "It cannot be done without a fraction"},
    {"many_steps", "It takes many steps"},
    {"uses_extras", "It takes more than the four operators"},
    {"needs_irrational", "It cannot be done without an irrational value"}};

bool is_neutral(const Number& operand, Op op) {
  return is_classic(op) && operand == (is_additive(op) ? 0 : 1);
}

// Whether the step has an operand of this value that changes nothing.
bool drops(const Step& step, const Number& value) {
  if (!is_neutral(value, step.op)) return false;
  return step.right == value || (is_commutative(step.op) && step.left == value);
}

bool is_idle(const Step& step) { return drops(step, 0) || drops(step, 1); }

bool is_factor_pair(const Step& step) {
  return step.op == Op::multiply && step.left.is_whole() && step.right.is_whole();
}

// Whether the step pairs off equal values before the end, or gives a 0 or 1 that is later dropped.
bool cancels(const Step& step, std::span<const Step> later_steps) {
  if (is_idle(step) || !is_classic(step.op)) return false;
  if (!is_commutative(step.op) && step.left == step.right && !later_steps.empty()) return true;
  const auto drops_it = [&](const Step& later) { return drops(later, step.result); };
  return std::count_if(later_steps.begin(), later_steps.end(), drops_it) > 0;
}

bool is_true_division(const Step& step) {
  return step.op == Op::divide && !is_idle(step) && step.left != step.right &&
         step.result.is_whole();
}

// A reason, with the step that shows it, if one does.
struct Trait {
  Reason::Code code;
  const Step* step = nullptr;
};

std::vector<Trait> traits_of(const Easiest& easiest, std::span<const Step> steps) {
  using Code = Reason::Code;
  const bool has_extras = uses_extras(easiest.solution);
  if (steps.empty()) return {{has_extras ? Code::uses_extras : Code::card_is_target}};
  const Number& target = easiest.solution.value();
  std::vector<Trait> traits;
  const auto note_first = [&](Code code, const auto& applies) {
    for (const Step& step : steps) {
      if (applies(step)) return traits.push_back({code, &step});
    }
  };
  const Step* finish = nullptr;  // The step that makes the target, unless that is a number at hand.
  bool only_sums = !has_extras;
  for (const Step& step : steps) {
    if (!is_idle(step) && step.result == target) finish = &step;
    only_sums &= is_additive(step.op);
  }
  const bool ends_in_factors = finish != nullptr && is_factor_pair(*finish);

  if (has_irrational(easiest.solution)) {
    traits.push_back({Code::needs_irrational});
  } else {
    note_first(Code::needs_fractions, [](const Step& step) { return !step.result.is_whole(); });
  }
  if (finish == nullptr && !has_extras) traits.push_back({Code::card_is_target});
  if (only_sums) traits.push_back({Code::sums_only});
  if (ends_in_factors) traits.push_back({Code::factor_pair, finish});
  if (has_extras) traits.push_back({Code::uses_extras});
  note_first(Code::cancels, [&](const Step& step) {
    return cancels(step, steps.subspan(&step - steps.data() + 1));
  });
  const Number large = 2 * magnitude(target) + 20;
  note_first(Code::large_value, [&](const Step& step) { return magnitude(step.result) > large; });
  if (target.sign() >= 0) {
    note_first(Code::negative_value, [](const Step& step) { return step.result.sign() < 0; });
  }
  note_first(Code::division, is_true_division);
  if (steps.size() > 3) traits.push_back({Code::many_steps});
  if (easiest.trees >= 12) traits.push_back({Code::many_ways});
  if (easiest.trees > 0 && easiest.trees <= 3 && steps.size() >= 3) {
    traits.push_back({Code::few_ways});
  }
  const bool is_unusual = !only_sums && !ends_in_factors && easiest.difficulty >= 50;
  if (finish != nullptr && (is_unusual || traits.empty())) {
    traits.push_back({Code::unusual_finish, finish});
  }
  return traits;
}

// Those that point the same way as the score come first.
std::vector<Reason> reasons_for(const Easiest& easiest) {
  const std::vector<Step> steps = easiest.solution.steps();
  const std::vector<Trait> traits = traits_of(easiest, steps);
  std::vector<Reason> reasons;
  for (const bool harder : {easiest.difficulty >= 50, easiest.difficulty < 50}) {
    for (const auto& [code, step] : traits) {
      if ((code >= Reason::Code::few_ways) != harder) continue;
      reasons.push_back({code, step != nullptr ? std::optional(*step) : std::nullopt});
    }
  }
  return reasons;
}

std::optional<Rating> rating_of(const Puzzle& puzzle, Meter& meter) {
  std::optional<Easiest> easiest = easiest_if_any(puzzle, meter);
  if (!easiest) return std::nullopt;
  std::vector<Reason> reasons = reasons_for(*easiest);
  const bool needs_fractions = has_fraction(easiest->solution);
  return Rating{.difficulty = easiest->difficulty,
                .level = level_of(easiest->difficulty),
                .solution = std::move(easiest->solution),
                .reasons = std::move(reasons),
                .needs_fractions = needs_fractions};
}

}  // namespace
}  // namespace explain

std::optional<Rating> rate(const Puzzle& puzzle, const Budget& budget) {
  return metered(puzzle, budget, [&](const Puzzle& full, Meter& meter) {
    std::optional<Rating> rating = explain::rating_of(full, meter);
    if (rating) rating->needs = explain::least_operator_sets(full, rating->solution, meter);
    return rating;
  });
}

std::optional<Rating> rate_without_needs(const Puzzle& puzzle, const Budget& budget) {
  return metered(puzzle, budget, explain::rating_of);
}

std::string Rating::Reason::to_string() const {
  std::string text(explain::reason_texts[static_cast<int>(code)].sentence);
  if (step) text.append(": ").append(step->to_string());
  return text.append(".");
}

std::string_view name(Rating::Reason::Code code) {
  return explain::reason_texts[static_cast<int>(code)].name;
}

constexpr std::string_view level_names[] = {"easy", "medium", "hard", "expert"};

std::string_view name(Level level) { return level_names[static_cast<int>(level)]; }

Level parse_level(std::string_view text) {
  return static_cast<Level>(place_of_word(text, level_names, "unknown level", "unknown_level"));
}

}  // namespace make24
