#include "deal/remedy.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "core/arithmetic.hpp"
#include "deal/series.hpp"
#include "search/reach.hpp"
#include "search/route.hpp"

namespace make24::dealing {
namespace {

// A remedy, and the options that it would give.
struct Trial {
  Remedy remedy;
  Source source;
};

// The changes that are worth a try, the most particular choices first.
class Trials {
 public:
  Trials(const Source& source, bool is_solvable) : source_(source) {
    if (is_solvable) add_filters();
    if (source.options.large) add({"large", "", "with any large tiles"}).options.large.reset();
    if (source.exclusions) add({"exclude", "", "without the exclusions"}).exclusions.reset();
    if (is_solvable) add_rules();
  }

  std::vector<Trial>& all() { return trials_; }

 private:
  Source& add(Remedy remedy) {
    trials_.push_back({std::move(remedy), source_});
    return trials_.back().source;
  }

  void add_filters() {
    const DealOptions& options = source_.options;
    if (options.level) add({"difficulty", "", "at any level"}).options.level.reset();
    if (options.percentile) add({"percentile", "", "at any rank"}).options.percentile.reset();
    if (options.needs_fractions) {
      add({"needs-fractions", "", "with or without fractions"}).options.needs_fractions.reset();
    }
    if (!options.needs.empty()) add({"needs", "", "whatever they need"}).options.needs.clear();
  }

  void add_rules() {
    const Rules& rules = source_.options.rules;
    const Rules classic;
    if (rules.ops != classic.ops) {
      add({"ops", classic.ops.to_string(), "with all four operators"}).options.rules.ops = {};
    }
    for (const RuleSwitch& rule : rule_switches()) {
      if (rules.*rule.member == classic.*rule.member) continue;
      // The exclusions were read for an order that counts.
      if (rule.member == &Rules::keep_order && source_.exclusions) continue;
      const std::string flag(rule.flag);
      add({flag, "", "without the rule " + flag}).options.rules.*rule.member = classic.*rule.member;
    }
    for (const RuleLimit& limit : rule_limits()) {
      if (!(rules.*limit.member)) continue;
      const std::string flag(limit.flag);
      (add({flag, "", "without the rule " + flag}).options.rules.*limit.member).reset();
    }
  }

  const Source& source_;
  std::vector<Trial> trials_;
};

bool are_valid(const Rules& rules) {
  try {
    validate(rules);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

class Adviser {
 public:
  Adviser(const Source& source, bool is_solvable, std::int64_t enough, Meter& meter)
      : source_(source), is_solvable_(is_solvable), enough_(enough), meter_(meter) {}

  std::optional<Remedy> change_level() const;
  std::optional<Remedy> change_an_option() const;
  std::optional<Remedy> change_target() const;

 private:
  Supply survey(const Source& source) const;

  const Source& source_;
  bool is_solvable_;
  std::int64_t enough_;
  Meter& meter_;
};

// Counts a small space to the end, and looks at a part of a large one.
Supply Adviser::survey(const Source& source) const {
  const std::vector<Pool> pools = pools_of(source, is_solvable_);
  std::optional<Band> band;
  try {
    if (is_solvable_ && source.options.percentile) band.emplace(source, meter_);
  } catch (const Shortage&) {
    return {};
  }
  Scan scan(pools, 0, band ? &*band : nullptr);
  const std::int64_t most_tries = pools.back().patience() / 10;
  Dealt dealt;
  while (!scan.is_over() && dealt.tries < most_tries) scan.look(dealt, meter_);
  const bool is_exact = scan.is_over() && scan.shortage().certainty == Shortage::Certainty::exact;
  return {scan.least(), is_exact};
}

// The nearest level that has enough.
std::optional<Remedy> Adviser::change_level() const {
  const std::optional<Level> asked = source_.options.level;
  if (!is_solvable_ || !asked) return std::nullopt;
  std::optional<Remedy> best;
  int best_distance = 0;
  std::string levels;
  bool are_all_exact = true;
  for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
    Source changed = source_;
    changed.options.level = level;
    const Supply supply = survey(changed);
    if (!supply.is_exact) are_all_exact = false;
    if (supply.count == 0) continue;
    const std::string text(name(level));
    levels += (levels.empty() ? "" : ",") + text;
    const int distance = std::abs(static_cast<int>(level) - static_cast<int>(*asked));
    if (distance == 0 || supply.count < enough_ || (best && best_distance <= distance)) continue;
    best = Remedy{"difficulty", text, "at the level " + text, supply};
    best_distance = distance;
  }
  if (!best) return std::nullopt;
  best->levels = levels;
  if (are_all_exact && levels == best->would_work)
    best->wording = "they are all " + levels + ", and";
  return best;
}

std::optional<Remedy> Adviser::change_an_option() const {
  Trials trials(source_, is_solvable_);
  for (auto& [remedy, changed] : trials.all()) {
    if (!are_valid(changed.options.rules)) continue;
    const Supply supply = survey(changed);
    if (supply.count < enough_) continue;
    remedy.available = supply;
    return remedy;
  }
  return std::nullopt;
}

// Tries the values that a few hands make, as close to the target as they come.
std::optional<Remedy> Adviser::change_target() const {
  constexpr int hands = 5;
  constexpr int most_cards = 5;  // Past this, the nearest value can take long to find.
  const DealOptions& options = source_.options;
  const auto cards = static_cast<int>(source_.hand_sizes().last);
  if (!is_solvable_ || options.target_from_deck) return std::nullopt;
  if (effective_cards(cards, options.rules) > most_cards) return std::nullopt;
  const Pool pool(source_, cards, true);
  Random random(0, Random::Purpose::draw, 0);
  for (int hand = 0; hand < hands; ++hand) {
    Dealt dealt;
    pool.space().draw(random, dealt.candidate);
    pool.load(dealt);
    if (is_solvable(dealt.puzzle, meter_)) continue;
    const std::optional<Expression> closest =
        expression_of(find_near_miss(dealt.puzzle, meter_), dealt.puzzle);
    if (!closest || !fits_puzzle(closest->value())) continue;
    const std::int64_t target = closest->value().to_int64().value();
    Source changed = source_;
    changed.options.targets = {target, target};
    const Supply supply = survey(changed);
    if (supply.count < enough_) continue;
    const std::string text = std::to_string(target);
    return Remedy{"target", text, "with the target " + text, supply};
  }
  return std::nullopt;
}

}  // namespace

Remedy find_remedy(const Shortage& shortage, const Source& source, bool is_solvable,
                   std::int64_t wanted, Meter& meter) {
  const bool has_some = shortage.found > 0;
  const Adviser adviser(source, is_solvable, has_some ? wanted : 1, meter);
  try {
    if (auto remedy = adviser.change_level()) return *remedy;
    if (auto remedy = adviser.change_an_option()) return *remedy;
    if (auto remedy = has_some ? std::nullopt : adviser.change_target()) return *remedy;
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

}  // namespace make24::dealing
