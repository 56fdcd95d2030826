// The web page's own commands. web/src/engine/protocol.ts has their types. A field has the name and
// the text of the command-line option that means the same.

#include <algorithm>
#include <climits>

#include "exchange.hpp"
#include "make24/game.hpp"
#include "make24/solve.hpp"
#include "page_writer.hpp"

namespace make24::js {
namespace {

// The player can cancel, so time is generous. Phones end a page that takes much more memory.
const Budget budget{.seconds = 300, .memory_mib = 1024};

// Rating weighs every solution, which would hold up the verdict on a larger hand.
constexpr std::size_t most_rated_numbers = 4;
constexpr int most_on_a_sheet = 200;
constexpr int most_weeks = 52;
constexpr int most_targets = 1001;

// `rules` with the operators, switches and limits that the request gives.
Rules changed(Rules rules, const Request& request) {
  rules.ops = Request::blaming("ops", [&] { return Ops::parse(request.text("ops", "+-*/")); });
  for (const RuleSwitch& rule : rule_switches()) {
    if (request.has(rule.flag)) rules.*rule.member = !(Rules().*rule.member);
  }
  for (const RuleLimit& limit : rule_limits()) {
    if (!request.has(limit.flag)) continue;
    rules.*limit.member = request.whole<std::int64_t>(limit.flag, 1, INT64_MAX);
  }
  validate(rules);
  return rules;
}

// `target` is a range in a request for many.
Puzzle puzzle_of(const Request& request, bool has_one_target = true) {
  const Number target = has_one_target ? request.read("target", "24", Number::parse) : 24;
  const Rules rules = changed(request.read("rules", "classic", Rules::named), request);
  return request.read("numbers", "",
                      [&](const std::string& line) { return Puzzle::parse(line, target, rules); });
}

DealOptions deal_options_of(const Request& request) {
  const GameChanges changes = read_game_changes(request);
  DealOptions options = Request::blaming(
      "deck", [&] { return DealOptions::game(request.text("game", "classic"), changes); });
  options.rules = changed(options.rules, request);
  read_deal_choices(request, options);
  options.unique = request.has("unique");
  options.level = request.read_if_given("difficulty", parse_level);
  if (request.has("needs-fractions")) options.needs_fractions = true;
  return options;
}

// What scope_of_proof() says, as data for the page's own words. Nothing if it says nothing.
void write_limits(FieldWriter& out, const Rules& rules) {
  if (scope_of_proof(rules).empty()) return;
  out.key("limits");
  out.open_record("");
  if (rules.roots && rules.fractions && !rules.rational) {
    const std::int64_t bound = rules.max_value.value_or(default_max_value);
    out.field("max_value", Number(std::min(bound, default_max_value)));
    out.field("most_roots", max_roots_searched);
  } else if (const std::optional<std::int64_t> bound = search_bound(rules)) {
    out.field("max_value", Number(*bound));
  }
  if (rules.repeat) out.field("most_numbers", static_cast<int>(max_numbers));
  out.close_record();
}

// Whether a game can be played card by card with the switch turned.
bool is_playable(const RuleSwitch& rule) {
  Puzzle puzzle{{1, 2}};
  puzzle.rules.*rule.member = !(Rules().*rule.member);
  try {
    validate(puzzle.rules);
    return !Game(puzzle).places().empty();
  } catch (const InputError&) {
    return false;
  }
}

void about_command(const Request& /*request*/, FieldWriter& out) {
  out.key("switches");
  out.open_list();
  for (const RuleSwitch& rule : rule_switches()) {
    std::vector<std::string_view> implied_by;
    for (const std::string_view preset : rule_names()) {
      if (Rules::named(preset).*rule.member != Rules().*rule.member) implied_by.push_back(preset);
    }
    out.open_record("");
    out.field("flag", rule.flag);
    out.field("description", rule.description);
    out.field("implied_by", implied_by);
    out.field("playable", is_playable(rule));
    out.close_record();
  }
  out.close_list();
  out.key("limits");
  out.open_list();
  for (const RuleLimit& limit : rule_limits()) {
    out.open_record("");
    out.field("flag", limit.flag);
    out.field("description", limit.description);
    out.close_record();
  }
  out.close_list();
}

void read_command(const Request& request, FieldWriter& out) {
  std::vector<Number> numbers;
  out.field("target", read_numbers(request.text("numbers"), numbers));
  out.field("numbers", numbers);
}

void solve_command(const Request& request, FieldWriter& out) {
  const Puzzle puzzle = puzzle_of(request);
  const Findings found = investigate(puzzle, {}, budget);
  write_fields(out, found);
  out.field("target", puzzle.target);
  write_limits(out, puzzle.rules);
  const bool is_repeated = puzzle.rules.repeat && puzzle.numbers.size() == 1;
  const bool is_small = !is_repeated && puzzle.numbers.size() <= most_rated_numbers;
  const bool is_rated = found.solution && is_small;
  const std::optional<Rating> rating = is_rated ? rate_without_needs(puzzle, budget) : std::nullopt;
  out.field("level", rating ? std::optional(rating->level) : std::nullopt);
}

void solutions_command(const Request& request, FieldWriter& out) {
  const auto limit = request.whole<std::size_t>("limit", 0, SIZE_MAX);
  out.field("solutions", distinct_solutions(puzzle_of(request), limit, budget));
}

void hint_command(const Request& request, FieldWriter& out) {
  write_fields(out, hints(puzzle_of(request), budget));
}

void targets_command(const Request& request, FieldWriter& out) {
  Puzzle puzzle = puzzle_of(request, false);
  const Range range = request.read("targets", "", Range::parse);
  if (range.size() > most_targets) {
    const std::string limit = std::to_string(most_targets);
    throw FieldError(
        {"a sheet holds at most " + limit + " targets", "too_many_targets", {{"limit", limit}}},
        "targets");
  }
  const TargetSet set(puzzle.numbers, range, puzzle.rules, {}, budget);
  const std::vector<std::int64_t> reachable = set.reachable();
  const std::vector<std::int64_t> unreachable = set.unreachable();
  out.field("numbers", puzzle.numbers);
  out.field("reachable", std::vector<Number>(reachable.begin(), reachable.end()));
  out.field("unreachable", std::vector<Number>(unreachable.begin(), unreachable.end()));
  write_limits(out, puzzle.rules);
  if (!request.has("expressions")) return;
  // An answer key wants the plainest solutions, and a TargetSet has the first that it finds.
  std::vector<Expression> expressions;
  expressions.reserve(reachable.size());
  for (const std::int64_t target : reachable) {
    puzzle.target = target;
    expressions.push_back(solve(puzzle, budget).value());
  }
  out.field("expressions", expressions);
}

// Plays `moves` up to the first that cannot be made, and writes why. Then takes `undo` moves back.
Game replay(const Request& request, FieldWriter& out) {
  Game game(puzzle_of(request));
  try {
    for (const std::string& move : request.list("moves")) {
      const std::optional<Cause> refusal = game.play(Move::parse(move), budget);
      if (!refusal) continue;
      out.field("refusal", *refusal);
      break;
    }
  } catch (const InputError& error) {
    write_failure(out, "failure", error);
  } catch (const BudgetError& error) {
    if (error.cause() != BudgetError::Cause::arithmetic) throw;
    write_failure(out, "failure", error);
  }
  for (int left = request.whole("undo", 0, INT_MAX); left > 0; --left) game.undo();
  return game;
}

void play_command(const Request& request, FieldWriter& out) {
  const Game game = replay(request, out);
  std::vector<std::string> moves;
  for (const Move& move : game.moves()) moves.push_back(move.to_string());
  out.field("moves", moves);
  out.key("operators");
  out.open_list();
  for (const Op op : game.operators()) {
    out.open_record("");
    out.field("op", std::string(1, symbol(op)));
    out.field("unary", is_unary(op));
    out.close_record();
  }
  out.close_list();
  out.field("target", game.puzzle().target);
  out.field("places", game.places());
  out.field("can_undo", game.can_undo());
  out.field("winning_place", game.winning_place());
  out.field("solution", game.solution());
  out.field("scores_near_miss", game.puzzle().rules.nearest);
  out.field("seconds", game.puzzle().rules.nearest ? countdown_seconds : 0);
  out.field("closest", game.closest());
  out.field("declared", game.declared());
  out.field("points", game.points());
}

void advice_command(const Request& request, FieldWriter& out) {
  const Game game = replay(request, out);
  const Game::Advice advice = game.advice(budget);
  write_limits(out, game.puzzle().rules);
  write_fields(out, advice.hints);
  out.field("moves_too_many", advice.moves_too_many);
}

// How many of the `wanted` puzzles from `start` the options leave. Writes why there are no more.
int count_available(const Dealer& dealer, int start, int wanted, FieldWriter& out) {
  int available = 0;
  try {
    dealer.require(start, wanted, budget);
    return wanted;
  } catch (const InputError& shortfall) {
    const auto is_none = [](const InputError::Value& value) {
      return value.name == "found" && value.text == "0";
    };
    if (std::any_of(shortfall.values().begin(), shortfall.values().end(), is_none)) throw;
    try {
      for (; available < wanted; ++available) dealer.deal(start + available, budget);
    } catch (const InputError&) {
      if (available == 0) throw InputError(shortfall);
      write_failure(out, "shortfall", shortfall);
    }
  }
  return available;
}

// Of what a Dealer checks, only the number of large tiles has a range, which depends on the hand.
Dealer dealer_of(const Request& request) {
  const DealOptions options = deal_options_of(request);
  try {
    return Dealer(options);
  } catch (const InputError& error) {
    if (error.code() == "not_in_range") throw FieldError(error, "large");
    throw;
  }
}

// Deals `weeks` sheets of `count` puzzles, from sheet number `week`, or from the index `start`.
void deal_command(const Request& request, FieldWriter& out) {
  const int count = request.whole("count", 1, most_on_a_sheet);
  const int weeks = request.has("weeks") ? request.whole("weeks", 1, most_weeks) : 1;
  const int week = request.has("week") ? request.whole("week", 1, 9999) : 1;
  const Dealer dealer = dealer_of(request);
  const int start =
      request.has("start") ? request.whole("start", 0, 9'999'999) : (week - 1) * count;
  const int end = start + count_available(dealer, start, count * weeks, out);
  out.key("sheets");
  out.open_list();
  for (int first = start; first < end; first += count) {
    const int size = std::min(count, end - first);
    std::vector<Deal> deals;
    if (request.has("rising")) deals = dealer.rising(first, size, budget);
    while (std::ssize(deals) < size) {
      deals.push_back(dealer.deal(first + std::ssize(deals), budget));
    }
    out.open_list();
    for (const Deal& deal : deals) write_record(out, "Deal", deal);
    out.close_list();
  }
  out.close_list();
}

}  // namespace

extern "C" EMSCRIPTEN_KEEPALIVE const char* answer_page(std::size_t size) {
  static const Commands commands{
      {"about", about_command},         {"read", read_command},     {"solve", solve_command},
      {"solutions", solutions_command}, {"hint", hint_command},     {"targets", targets_command},
      {"play", play_command},           {"advice", advice_command}, {"deal", deal_command}};
  return respond(commands, PageWriter(), size);
}

}  // namespace make24::js
