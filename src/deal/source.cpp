// Checks a dealer's options, and reads its exclusions.

#include "deal/source.hpp"

#include <string>
#include <tuple>
#include <utility>

#include "core/arithmetic.hpp"
#include "core/text/choices.hpp"
#include "make24/error.hpp"
#include "make24/text.hpp"
#include "search/shared/weight.hpp"

namespace make24 {

ExcludeBy parse_exclude_by(std::string_view text) {
  constexpr std::string_view words[] = {"puzzle", "hand"};
  return static_cast<ExcludeBy>(
      place_of_word(text, words, "cannot exclude by", "unknown_exclude_by"));
}

Puzzle puzzle_to_exclude(const std::vector<Number>& numbers, const DealOptions& options) {
  const Range targets = options.targets;
  if (options.exclude_by == ExcludeBy::puzzle &&
      (targets.size() != 1 || options.target_from_deck)) {
    throw InputError("with a range of targets, each puzzle to exclude must name its own",
                     "unclear_target");
  }
  // Read as a hand, `3 3 8 8 24` would keep no hand of four out.
  const bool has_one_more = std::ssize(numbers) == options.deck.cards.most + 1;
  if (has_one_more && numbers.back() >= targets.first && numbers.back() <= targets.last) {
    throw InputError("the last number of a hand to exclude may be the target: put = before it",
                     "unclear_target");
  }
  return {numbers, targets.first};
}

namespace dealing {
namespace {

// Takes the operator out of `symbols`, and returns whether it was there.
bool take_operator(std::string& symbols, const Operator& row) {
  const std::size_t before = symbols.size();
  for (const std::string_view name : {row.spelling, row.names.substr(0, row.names.find(' '))}) {
    while (!name.empty() && symbols.find(name) != std::string::npos)
      symbols.erase(symbols.find(name), name.size());
  }
  return symbols.size() < before;
}

// The switches of the extras that `symbols` names. It keeps the rest.
std::vector<RuleSwitch> take_extras(std::string& symbols) {
  std::vector<RuleSwitch> named;
  // Backward, as a later spelling may start with an earlier one.
  for (auto row = std::rbegin(operators); !is_classic(row->op); ++row) {
    if (!is_step(row->op) || row->op == Op::negate || !take_operator(symbols, *row)) continue;
    for (const RuleSwitch& rule : rule_switches()) {
      if (rule.member == row->allowed_by) named.insert(named.begin(), rule);
    }
  }
  return named;
}

[[noreturn]] void refuse_conflict(const std::string& message, const std::string& choice,
                                  const std::string& other) {
  throw InputError(message, "conflicting_options", {{"choice", choice}, {"other", other}});
}

void validate_large(const DealOptions& options) {
  const auto is_same = [](const Deck::Run& left, const Deck::Run& right) {
    return std::tie(left.values.first, left.values.last, left.copies, left.denominator) ==
           std::tie(right.values.first, right.values.last, right.copies, right.denominator);
  };
  const std::vector<Deck::Run>& runs = options.deck.runs;
  const std::vector<Deck::Run> tiles = Deck::parse("countdown").runs;
  if (!std::equal(runs.begin(), runs.end(), tiles.begin(), tiles.end(), is_same)) {
    refuse_conflict("only the Countdown deck has large tiles: choose the game countdown", "large",
                    "deck");
  }
  const int smallest_hand = options.deck.cards.least;
  const int most = std::min(smallest_hand, 4);
  if (*options.large >= 0 && *options.large <= most) return;
  const std::string asked = std::to_string(*options.large);
  const std::string last = std::to_string(most);
  throw InputError("a hand of " + std::to_string(smallest_hand) + " can hold 0 to " + last +
                       " large tiles, not " + asked,
                   "not_in_range", {{"text", asked}, {"first", "0"}, {"last", last}});
}

void validate_percentile(Range range) {
  if (range.first >= 0 && range.first < range.last && range.last <= 100) return;
  throw InputError("a percentile must be a rising range within 0..100, such as 0..25",
                   "bad_percentile",
                   {{"first", std::to_string(range.first)}, {"last", std::to_string(range.last)}});
}

void validate_needs(const DealOptions& options) {
  const Rules& rules = options.rules;
  if (options.needs_fractions.value_or(false) && !rules.fractions) {
    refuse_conflict("no puzzle needs fractions under rules that forbid them", "needs-fractions",
                    "no-fractions");
  }
  if (options.needs.empty()) return;
  const Rules narrower = without_needed(rules, options.needs);
  std::string symbols = options.needs;
  const std::vector<RuleSwitch> extras = take_extras(symbols);
  const auto is_on = [&](const RuleSwitch& extra) { return rules.*extra.member; };
  if (narrower.ops != rules.ops || std::any_of(extras.begin(), extras.end(), is_on)) return;
  const std::string message =
      "no puzzle needs " + in_quotes(options.needs) + " under rules that forbid it";
  if (!extras.empty()) {
    const std::string flag(extras.front().flag);
    const std::string advice = ": add the rule " + flag;
    refuse_conflict(message + advice, "needs", flag);
  }
  refuse_conflict(message + ": the operators are " + rules.ops.to_string(), "needs", "ops");
}

// A whole target weighs more than its size, and no expression outweighs its hand.
void require_reach(const DealOptions& options) {
  if (options.unsolvable == 1 || options.target_from_deck || is_wider(options.rules)) return;
  Weight heaviest_card = 0;
  for (const Deck::Run& run : options.deck.runs) {
    heaviest_card = std::max({heaviest_card, weight_of(run.values.first, run.denominator),
                              weight_of(run.values.last, run.denominator)});
  }
  const int cards = options.deck.cards.most;
  Weight hand = 1;
  for (int card = 0; card < cards; ++card) hand = weight_of_step(hand, heaviest_card);
  const std::int64_t nearest =
      std::clamp<std::int64_t>(0, options.targets.first, options.targets.last);
  if (weight_of(nearest, 1) <= hand) return;
  const std::string target = std::to_string(nearest);
  const std::string size = std::to_string(cards);
  throw InputError(
      "the target " + target + " is larger than anything that " + size +
          " cards of this deck can make; try a smaller target, or more or larger cards",
      "target_out_of_reach", {{"target", target}, {"cards", size}});
}

DealOptions validated(DealOptions options) {
  validate(options.deck);
  if (options.target_from_deck) require_cards(options.deck, true);
  if (options.large) validate_large(options);
  validate(options.targets);
  validate(options.rules);
  if (!(options.unsolvable >= 0 && options.unsolvable <= 1)) {
    throw InputError("the share of unsolvable puzzles must be from 0 to 1", "bad_share");
  }
  if (options.percentile) validate_percentile(*options.percentile);
  validate_needs(options);
  require_reach(options);
  return options;
}

// Nothing if the options could never deal it.
std::optional<Candidate> candidate_of(const Puzzle& puzzle, const DealOptions& options,
                                      const Kinds& kinds) {
  if (puzzle.numbers.size() > max_numbers) return std::nullopt;
  Candidate candidate;
  for (const Number& number : puzzle.numbers) {
    const std::optional<Kind> kind = kinds.find(number);
    if (!kind) return std::nullopt;
    candidate.cards[candidate.size] = *kind;
    ++candidate.size;
  }
  if (options.exclude_by == ExcludeBy::hand) return candidate;
  std::optional<std::int64_t> target = puzzle.target.to_int64();
  if (options.target_from_deck) target = kinds.find(puzzle.target);
  if (!target) return std::nullopt;
  candidate.target = *target;
  return candidate;
}

Identity exclusion_of(const Candidate& candidate, const DealOptions& options) {
  Identity identity = identity_of(candidate, options.rules.keep_order);
  if (options.exclude_by == ExcludeBy::hand) identity.pop_back();
  return identity;
}

}  // namespace

Rules without_needed(Rules rules, std::string_view needs) {
  std::string symbols(needs);
  for (const RuleSwitch& extra : take_extras(symbols)) rules.*extra.member = false;
  if (symbols.empty()) return rules;
  try {
    const Ops needed = Ops::parse(symbols);
    for (const Op op : all_ops) {
      if (needed.contains(op)) rules.ops = rules.ops.without(op);
    }
  } catch (const InputError&) {
    throw InputError(in_quotes(needs) + " is not a list of operators: use some of + - * / ^ ! !! √",
                     "bad_needs", {{"text", std::string(needs)}});
  }
  return rules;
}

Source::Source(DealOptions given) : options(validated(std::move(given))), kinds(options.deck) {
  const std::vector<Puzzle> puzzles = std::exchange(options.exclude, {});
  std::vector<Identity> excluded;
  for (const Puzzle& puzzle : puzzles) {
    const std::optional<Candidate> candidate = candidate_of(puzzle, options, kinds);
    if (candidate) excluded.push_back(exclusion_of(*candidate, options));
  }
  if (excluded.empty()) return;
  std::sort(excluded.begin(), excluded.end());
  exclusions = std::make_shared<const std::vector<Identity>>(std::move(excluded));
}

bool Source::excludes(const Candidate& candidate) const {
  return exclusions && std::binary_search(exclusions->begin(), exclusions->end(),
                                          exclusion_of(candidate, options));
}

}  // namespace dealing
}  // namespace make24
