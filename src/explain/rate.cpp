#include <algorithm>
#include <utility>

#include "core/arithmetic.hpp"
#include "core/text/characters.hpp"
#include "core/text/choices.hpp"
#include "explain/easiest.hpp"
#include "explain/needs.hpp"
#include "explain/traits.hpp"
#include "make24/error.hpp"
#include "search/route.hpp"

namespace make24 {
namespace {

using Code = Rating::Reason::Code;

struct Wording {
  std::string_view name;
  std::string_view sentence;  // The step, if any, follows it.
};

constexpr Wording wordings[] = {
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

std::vector<Rating::Reason> traits_of(const explain::Easiest& easiest) {
  const std::vector<Step> steps = easiest.solution.steps();
  const bool has_extras = explain::uses_extras(easiest.solution);
  if (steps.empty()) return {{has_extras ? Code::uses_extras : Code::card_is_target}};
  const Number& target = easiest.solution.value();
  std::vector<Rating::Reason> reasons;
  const auto note = [&](Code code, const auto& applies) {
    const auto found = std::find_if(steps.begin(), steps.end(), applies);
    if (found != steps.end()) reasons.push_back({code, *found});
  };
  const auto cancels = [&](const Step& step) {
    if (is_idle(step) || !is_classic(step.op)) return false;
    if (!is_commutative(step.op) && step.left == step.right && &step != &steps.back()) return true;
    return std::any_of(&step + 1, steps.data() + steps.size(),
                       [&](const Step& later) { return drops(later, step.result); });
  };
  const auto finish =
      std::find_if(steps.rbegin(), steps.rend(), [](const Step& step) { return !is_idle(step); });

  if (explain::has_irrational(easiest.solution)) {
    reasons.push_back({Code::needs_irrational});
  } else {
    note(Code::needs_fractions, [](const Step& step) { return !step.result.is_whole(); });
  }
  const std::size_t before_finish = reasons.size();
  const auto is_sum = [](const Step& step) { return is_additive(step.op); };
  if (!has_extras && std::all_of(steps.begin(), steps.end(), is_sum)) {
    reasons.push_back({Code::sums_only});
  } else if (finish != steps.rend() && is_factor_pair(*finish)) {
    reasons.push_back({Code::factor_pair, *finish});
  }
  const bool finish_told = reasons.size() > before_finish;
  if (has_extras) reasons.push_back({Code::uses_extras});
  note(Code::cancels, cancels);
  note(Code::large_value,
       [&](const Step& step) { return magnitude(step.result) > 2 * magnitude(target) + 20; });
  note(Code::negative_value,
       [&](auto& step) { return step.result.sign() < 0 && target.sign() >= 0; });
  note(Code::division, [](const Step& step) {
    return step.op == Op::divide && !is_idle(step) && step.left != step.right &&
           step.result.is_whole();
  });
  if (steps.size() > 3) reasons.push_back({Code::many_steps});
  if (easiest.trees >= 12) reasons.push_back({Code::many_ways});
  if (easiest.trees > 0 && easiest.trees <= 3 && steps.size() >= 3) {
    reasons.push_back({Code::few_ways});
  }
  if ((!finish_told && easiest.difficulty >= 50) || reasons.empty()) {
    reasons.push_back({Code::unusual_finish, finish != steps.rend() ? *finish : steps.back()});
  }
  return reasons;
}

// Those that point the same way as the score come first.
std::vector<Rating::Reason> reasons_for(const explain::Easiest& easiest) {
  const std::vector<Rating::Reason> traits = traits_of(easiest);
  std::vector<Rating::Reason> reasons;
  for (const bool harder : {easiest.difficulty >= 50, easiest.difficulty < 50}) {
    for (const Rating::Reason& trait : traits) {
      if ((trait.code >= Code::few_ways) == harder) reasons.push_back(trait);
    }
  }
  return reasons;
}

std::optional<Rating> rating_of(const Puzzle& puzzle, Meter& meter) {
  std::optional<explain::Easiest> easiest = explain::easiest_if_any(puzzle, meter);
  if (!easiest) return std::nullopt;
  std::vector<Rating::Reason> reasons = reasons_for(*easiest);
  const bool needs_fractions = explain::has_fraction(easiest->solution);
  return Rating{.difficulty = easiest->difficulty,
                .level = explain::level_of(easiest->difficulty),
                .solution = std::move(easiest->solution),
                .reasons = std::move(reasons),
                .needs_fractions = needs_fractions};
}

}  // namespace

std::optional<Rating> rate(const Puzzle& puzzle, const Budget& budget) {
  return metered(puzzle, budget, [&](const Puzzle& full, Meter& meter) {
    std::optional<Rating> rating = rating_of(full, meter);
    if (rating) rating->needs = explain::least_operator_sets(full, rating->solution, meter);
    return rating;
  });
}

std::optional<Rating> rate_without_needs(const Puzzle& puzzle, const Budget& budget) {
  return metered(puzzle, budget,
                 [&](const Puzzle& full, Meter& meter) { return rating_of(full, meter); });
}

std::string Rating::Reason::to_string() const {
  return std::string(wordings[static_cast<int>(code)].sentence) +
         (step ? ": " + step->to_string() : "") + ".";
}

std::string_view name(Rating::Reason::Code code) { return wordings[static_cast<int>(code)].name; }

constexpr std::string_view level_names[] = {"easy", "medium", "hard", "expert"};

std::string_view name(Level level) { return level_names[static_cast<int>(level)]; }

Level parse_level(std::string_view text) {
  return static_cast<Level>(place_of_word(text, level_names, "unknown level", "unknown_level"));
}

}  // namespace make24
