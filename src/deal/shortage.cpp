#include "deal/shortage.hpp"

#include <string>
#include <vector>

#include "core/scope.hpp"
#include "deal/remedy.hpp"

namespace make24::dealing {
namespace {

// Such as "easy puzzles that need fractions".
std::string describe_puzzles(const DealOptions& options, bool is_solvable) {
  if (!is_solvable) return "impossible puzzles";
  std::string text = options.level ? std::string(name(*options.level)) : "solvable";
  text += " puzzles";
  if (const std::optional<Range> band = options.percentile) {
    text += " in the percentile " + std::to_string(band->first) + ".." + std::to_string(band->last);
  }
  if (!options.needs.empty()) text += " that need one of " + options.needs;
  if (options.needs_fractions) {
    text += options.needs.empty() ? " that need " : " and ";
    text += *options.needs_fractions ? "fractions" : "no fractions";
  }
  return text;
}

std::string describe(const Shortage& shortage, const Source& source, bool is_solvable) {
  std::string puzzles = describe_puzzles(source.options, is_solvable);
  if (is_solvable && plainer(source.options.rules))
    puzzles += " (a deal needs no irrational step and no recurring decimal)";
  if (shortage.certainty == Shortage::Certainty::sample) {
    return puzzles + " are too rare with this deck, targets and rules: there was none in " +
           std::to_string(shortage.tries) + " tries";
  }
  const std::string limits =
      source.exclusions ? "the deck, targets, rules and exclusions" : "the deck, targets and rules";
  if (shortage.found == 0) return limits + " leave no " + puzzles;
  const std::string only =
      shortage.certainty == Shortage::Certainty::exact ? " leave only " : " leave only about ";
  if (shortage.found == 1) return limits + " leave too few " + puzzles + ": only 1";
  return limits + only + std::to_string(shortage.found) + " different " + puzzles;
}

// For where no one change is known to be enough. It names the targets, which may be a default.
std::string advise_widening(const DealOptions& options) {
  if (options.target_from_deck) return "; try a wider deck";
  const auto [first, last] = options.targets;
  const std::string end = first == last ? "" : ".." + std::to_string(last);
  return "; try a wider deck, or other targets than " + std::to_string(first) + end;
}

std::string advise(const Remedy& remedy, const DealOptions& options) {
  if (remedy.wording.empty()) return advise_widening(options);
  if (!remedy.available) return "; " + remedy.wording;
  const auto [count, is_exact] = *remedy.available;
  const std::string amount = (is_exact ? "" : "at least ") + std::to_string(count);
  return "; " + remedy.wording + (count == 1 ? " there is " : " there are ") + amount;
}

std::string name_of(Shortage::Certainty certainty) {
  constexpr const char* names[] = {"exact", "estimate", "sample"};
  return names[static_cast<int>(certainty)];
}

}  // namespace

InputError explain_shortage(const Shortage& shortage, const Source& source, bool is_solvable,
                            std::int64_t wanted, Meter& meter) {
  const Remedy remedy = find_remedy(shortage, source, is_solvable, wanted, meter);
  std::vector<InputError::Value> values{
      {"kind", is_solvable ? "solvable" : "impossible"},
      {"wanted", std::to_string(wanted)},
      {"found", std::to_string(shortage.found)},
      {"certainty", name_of(shortage.certainty)},
      {"tries", std::to_string(shortage.tries)},
      {"choice", remedy.choice},
      {"would_work", remedy.would_work},
      {"available", remedy.available ? std::to_string(remedy.available->count) : ""},
      {"levels", remedy.levels}};
  return {describe(shortage, source, is_solvable) + advise(remedy, source.options),
          "too_few_puzzles", std::move(values)};
}

}  // namespace make24::dealing
