#include "deal/source.hpp"

#include <algorithm>
#include <string>
#include <tuple>

#include "core/arithmetic.hpp"
#include "core/text/characters.hpp"
#include "make24/error.hpp"

namespace make24 {

ExcludeBy parse_exclude_by(std::string_view text) {
  if (text == "puzzle") return ExcludeBy::puzzle;
  if (text == "hand") return ExcludeBy::hand;
  throw InputError("cannot exclude by " + in_quotes(text) + ": use puzzle or hand",
                   "unknown_exclude_by", {{"text", std::string(text)}});
}

Puzzle puzzle_to_exclude(const std::vector<Number>& numbers, const DealOptions& options) {
  const Range targets = options.targets;
  if (options.exclude_by == ExcludeBy::puzzle &&
      (targets.size() != 1 || options.target_from_deck)) {
    throw InputError("with a range of targets, each puzzle to exclude must name its own",
                     "unclear_target");
  }
  // Read as a hand, `3 3 8 8 24` would keep no hand of four out.
  const std::int64_t most_cards = options.cards ? options.cards->last : options.deck.cards;
  const bool has_one_more = std::ssize(numbers) == most_cards + 1;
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

void validate_hands(const DealOptions& options) {
  Deck deck = options.deck;
  if (options.cards) {
    validate(*options.cards);
    validate_hand_size(options.cards->first);
    validate_hand_size(options.cards->last);
    deck.cards = static_cast<int>(options.cards->last);
  }
  validate(deck);
  if (options.target_from_deck) require_cards(deck, deck.cards, true);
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
  const std::int64_t smallest_hand = options.cards ? options.cards->first : options.deck.cards;
  const std::int64_t most = std::min<std::int64_t>(smallest_hand, 4);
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

DealOptions validated_without_exclude(const DealOptions& given) {
  validate_hands(given);
  if (given.large) validate_large(given);
  validate(given.targets);
  validate(given.rules);
  if (!(given.unsolvable >= 0 && given.unsolvable <= 1)) {
    throw InputError("the share of unsolvable puzzles must be from 0 to 1", "bad_share");
  }
  if (given.percentile) validate_percentile(*given.percentile);
  validate_needs(given);
  // Member by member, as `exclude` may hold millions of puzzles.
  return {.deck = given.deck,
          .targets = given.targets,
          .rules = given.rules,
          .seed = given.seed,
          .level = given.level,
          .needs_fractions = given.needs_fractions,
          .unique = given.unique,
          .unsolvable = given.unsolvable,
          .exclude_by = given.exclude_by,
          .cards = given.cards,
          .needs = given.needs,
          .percentile = given.percentile,
          .target_from_deck = given.target_from_deck,
          .target_not_in_hand = given.target_not_in_hand,
          .large = given.large};
}

// A whole target weighs more than its size, and no expression outweighs its hand.
void require_reach(const Source& source) {
  const DealOptions& options = source.options;
  if (options.unsolvable == 1 || options.target_from_deck || is_wider(options.rules)) return;
  const std::int64_t nearest =
      std::clamp<std::int64_t>(0, options.targets.first, options.targets.last);
  const auto cards = static_cast<int>(source.hand_sizes().last);
  if (weight_of(nearest, 1) <= source.kinds->heaviest_hand(cards)) return;
  const std::string target = std::to_string(nearest);
  const std::string size = std::to_string(cards);
  throw InputError(
      "the target " + target + " is larger than anything that " + size +
          " cards of this deck can make; try a smaller target, or more or larger cards",
      "target_out_of_reach", {{"target", target}, {"cards", size}});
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

Exclusions::Exclusions(const DealOptions& options, const Kinds& kinds)
    : is_ordered_(options.rules.keep_order), by_(options.exclude_by) {
  for (const Puzzle& puzzle : options.exclude) {
    const std::optional<Candidate> candidate = candidate_of(puzzle, options, kinds);
    if (candidate) identities_.push_back(key_of(*candidate));
  }
  std::sort(identities_.begin(), identities_.end());
}

Identity Exclusions::key_of(const Candidate& candidate) const {
  Identity identity = identity_of(candidate, is_ordered_);
  if (by_ == ExcludeBy::hand) identity.pop_back();
  return identity;
}

bool Exclusions::holds(const Candidate& candidate) const {
  return std::binary_search(identities_.begin(), identities_.end(), key_of(candidate));
}

Source::Source(const DealOptions& given)
    : options(validated_without_exclude(given)),
      kinds(std::make_shared<const Kinds>(given.deck)),
      exclusions(std::make_shared<const Exclusions>(given, *kinds)) {
  if (exclusions->empty()) exclusions.reset();
  require_reach(*this);
}

}  // namespace dealing
}  // namespace make24
