// Words the refusal when the options leave too few puzzles, and finds a change that would help.

#include <cstdlib>
#include <string>

#include "core/arithmetic.hpp"
#include "core/scope.hpp"
#include "deal/series.hpp"
#include "search/reach.hpp"
#include "search/route.hpp"

namespace make24::dealing {
namespace {

// A change of one option that ends a shortage.
struct Remedy {
  std::string choice;        // The option, as the command names it.
  std::string would_work{};  // Its new text; empty to leave it out.
  std::string wording{};     // Such as "with all four operators"; empty if there is no advice.
  std::optional<Supply> available{};
  std::string levels{};  // If the level is the cause, those that have any puzzle, with commas.
};

// A remedy to try, and the options that it would give.
struct Variation {
  Remedy remedy;
  Source source;
};

// The changes that are worth a try, the most particular choices first.
std::vector<Variation> variations_of(const Source& source, bool is_solvable) {
  std::vector<Variation> variations;
  const auto add = [&](std::string_view choice, const std::string& wording,
                       const std::string& would_work = "") -> Source& {
    variations.push_back({{std::string(choice), would_work, wording}, source});
    return variations.back().source;
  };
  const DealOptions& options = source.options;
  if (is_solvable) {
    if (options.level) add("difficulty", "at any level").options.level.reset();
    if (options.percentile) add("percentile", "at any rank").options.percentile.reset();
    if (options.needs_fractions) {
      add("needs-fractions", "with or without fractions").options.needs_fractions.reset();
    }
    if (!options.needs.empty()) add("needs", "whatever they need").options.needs.clear();
  }
  if (options.large) add("large", "with any large tiles").options.large.reset();
  if (source.exclusions) add("exclude", "without the exclusions").exclusions.reset();
  if (!is_solvable) return variations;

  const Rules classic;
  if (options.rules.ops != classic.ops) {
    add("ops", "with all four operators", classic.ops.to_string()).options.rules.ops = classic.ops;
  }
  const auto drop = [&](const auto& rule) {
    if (options.rules.*rule.member == classic.*rule.member) return;
    Source& changed = add(rule.flag, "without the rule " + std::string(rule.flag));
    changed.options.rules.*rule.member = classic.*rule.member;
  };
  for (const RuleSwitch& rule : rule_switches()) {
    // The exclusions were read for an order that counts.
    if (rule.member != &Rules::keep_order || !source.exclusions) drop(rule);
  }
  for (const RuleLimit& limit : rule_limits()) drop(limit);
  return variations;
}

bool are_valid(const Rules& rules) {
  try {
    validate(rules);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

// The nearest level that has enough.
std::optional<Remedy> change_level(const Source& source, std::int64_t enough, Meter& meter) {
  const std::optional<Level> asked = source.options.level;
  if (!asked) return std::nullopt;
  std::optional<Remedy> best;
  int best_distance = 0;
  std::string levels;
  bool are_all_exact = true;
  for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
    Source changed = source;
    changed.options.level = level;
    const Supply supply = Series(changed, true).survey(meter);
    if (!supply.is_exact) are_all_exact = false;
    if (supply.count == 0) continue;
    const std::string text(name(level));
    levels += (levels.empty() ? "" : ",") + text;
    const int distance = std::abs(static_cast<int>(level) - static_cast<int>(*asked));
    if (distance == 0 || supply.count < enough || (best && best_distance <= distance)) continue;
    best = Remedy{"difficulty", text, "at the level " + text, supply};
    best_distance = distance;
  }
  if (!best) return std::nullopt;
  best->levels = levels;
  if (are_all_exact && levels == best->would_work)
    best->wording = "they are all " + levels + ", and";
  return best;
}

std::optional<Remedy> change_an_option(const Source& source, bool is_solvable, std::int64_t enough,
                                       Meter& meter) {
  for (auto& [remedy, changed] : variations_of(source, is_solvable)) {
    if (!are_valid(changed.options.rules)) continue;
    remedy.available = Series(changed, is_solvable).survey(meter);
    if (remedy.available->count >= enough) return remedy;
  }
  return std::nullopt;
}

// Tries the values that a few hands make, as close to the target as they come.
std::optional<Remedy> change_target(const Source& source, Meter& meter) {
  constexpr int hands = 5;
  const DealOptions& options = source.options;
  const int cards = options.deck.cards.most;
  if (options.target_from_deck || !effort_for(cards, options.rules).suggests_target)
    return std::nullopt;
  const PuzzlePool pool(source, cards, true);
  Random random(0, Random::Purpose::draw, 0);
  for (int hand = 0; hand < hands; ++hand) {
    Dealt dealt;
    pool.space().draw(random, dealt.candidate);
    pool.load(dealt);
    if (is_solvable(dealt.puzzle, meter)) continue;
    const std::optional<Expression> closest =
        expression_of(find_near_miss(dealt.puzzle, meter), dealt.puzzle);
    if (!closest || !fits_puzzle(closest->value())) continue;
    const std::int64_t target = closest->value().to_int64().value();
    Source changed = source;
    changed.options.targets = {target, target};
    const Supply supply = Series(changed, true).survey(meter);
    if (supply.count == 0) continue;
    const std::string text = std::to_string(target);
    return Remedy{"target", text, "with the target " + text, supply};
  }
  return std::nullopt;
}

// Where there are no puzzles, the first change that gives some. Where there are too few, the first
// that gives enough. If the budget runs out first, it blames the count or the deck.
Remedy find_remedy(const Shortage& shortage, const Source& source, bool is_solvable,
                   std::int64_t wanted, Meter& meter) {
  const bool has_some = shortage.found > 0;
  const std::int64_t enough = has_some ? wanted : 1;
  try {
    std::optional<Remedy> remedy;
    if (is_solvable) remedy = change_level(source, enough, meter);
    if (!remedy) remedy = change_an_option(source, is_solvable, enough, meter);
    if (!remedy && is_solvable && !has_some) remedy = change_target(source, meter);
    if (remedy) return *remedy;
  } catch (const BudgetError& error) {
    // The shortage itself is settled, and is worth more to the user than "out of time".
    if (error.cause() == BudgetError::Cause::cancelled) throw;
  }
  if (!is_solvable) return {"unsolvable"};
  if (!has_some) return {"deck"};
  const bool is_exact = shortage.certainty == Shortage::Certainty::exact;
  // An estimate rests on 30 puzzles or more, so an eighth of it is safe to ask for.
  const std::int64_t count = is_exact ? shortage.found : (shortage.found + 7) / 8;
  return {"count", std::to_string(count), "", Supply{count, is_exact}};
}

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
  const auto [count, is_exact] = remedy.available.value();
  const std::string amount = (is_exact ? "" : "at least ") + std::to_string(count);
  return "; " + remedy.wording + (count == 1 ? " there is " : " there are ") + amount;
}

}  // namespace

InputError explain_shortage(const Shortage& shortage, const Source& source, bool is_solvable,
                            std::int64_t wanted, Meter& meter) {
  constexpr const char* certainties[] = {"exact", "estimate", "sample"};
  const Remedy remedy = find_remedy(shortage, source, is_solvable, wanted, meter);
  std::vector<InputError::Value> values{
      {"kind", is_solvable ? "solvable" : "impossible"},
      {"wanted", std::to_string(wanted)},
      {"found", std::to_string(shortage.found)},
      {"certainty", certainties[static_cast<int>(shortage.certainty)]},
      {"tries", std::to_string(shortage.tries)},
      {"choice", remedy.choice},
      {"would_work", remedy.would_work},
      {"available", remedy.available ? std::to_string(remedy.available->count) : ""},
      {"levels", remedy.levels}};
  return {describe(shortage, source, is_solvable) + advise(remedy, source.options),
          "too_few_puzzles", std::move(values)};
}

}  // namespace make24::dealing
