// The functions of the npm package. A field has the name of Python's argument, and a result the
// fields of the command's --json. src/arguments.ts writes the requests.

#include <algorithm>
#include <cstdlib>
#include <span>

#include "exchange.hpp"
#include "make24/solve.hpp"

namespace make24::js {
namespace {

// WebAssembly has no more.
constexpr std::size_t most_memory_mib = 2048;

[[noreturn]] void refuse(const Request& request, std::string_view field, std::string_view wanted) {
  const std::string text = request.text(field);
  throw FieldError({"expected " + std::string(wanted) + ", but got " + in_quotes(text),
                    "bad_argument",
                    {{"name", std::string(field)}, {"text", text}}},
                   field);
}

std::optional<bool> read_flag(const Request& request, std::string_view field) {
  if (!request.has(field)) return std::nullopt;
  const std::string text = request.text(field);
  if (text != "true" && text != "false") refuse(request, field, "true or false");
  return text == "true";
}

bool is_on(const Request& request, std::string_view field) {
  return read_flag(request, field).value_or(false);
}

double read_real(const Request& request, std::string_view field, double fallback) {
  if (!request.has(field)) return fallback;
  const std::string text = request.text(field);
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (*end != '\0') refuse(request, field, "a number");
  return value;
}

// The named rules come first, and the other options change them.
Rules read_rules(const Request& request, Rules rules = {}) {
  rules = request.read_if_given("rules", Rules::named).value_or(rules);
  rules.ops = request.read_if_given("ops", Ops::parse).value_or(rules.ops);
  for (const RuleSwitch& rule : rule_switches()) {
    rules.*rule.member = read_flag(request, rule.name).value_or(rules.*rule.member);
  }
  for (const RuleLimit& limit : rule_limits()) {
    if (!request.has(limit.name)) continue;
    rules.*limit.member = request.whole<std::int64_t>(limit.name, 1, INT64_MAX);
  }
  validate(rules);
  return rules;
}

// A function reads the budget last and then works, so any field still unread is unknown to it.
Budget finish_reading(const Request& request) {
  Budget budget;
  budget.seconds = read_real(request, "timeout", budget.seconds);
  if (!(budget.seconds > 0)) refuse(request, "timeout", "a number of seconds above 0");
  if (request.has("max_memory")) {
    budget.memory_mib = request.whole<std::size_t>("max_memory", 1, most_memory_mib);
  }
  // This build has one thread, and no result depends on their number.
  if (request.has("threads")) budget.threads = request.whole("threads", 0, INT_MAX);
  if (const std::optional<std::string_view> name = request.unread()) {
    throw InputError(std::string(request.command()) + " has no option " + in_quotes(*name),
                     "unknown_option", {{"name", std::string(*name)}});
  }
  return budget;
}

// One text is a whole hand, which may end in a target of its own. Several are a card each.
Puzzle parse_puzzle(std::span<const std::string> hand, const Number& target, const Rules& rules) {
  if (hand.size() == 1) return Puzzle::parse(hand.front(), target, rules);
  Puzzle puzzle{.target = target, .rules = rules};
  puzzle.numbers.reserve(hand.size());
  for (const std::string& card : hand) puzzle.numbers.push_back(Number::parse(card));
  validate(puzzle);
  return puzzle;
}

// Also starts the result, with `numbers` and `target`.
Puzzle take_puzzle(const Request& request, FieldWriter& out) {
  const Rules rules = read_rules(request);
  const Number target = request.read("target", "24", Number::parse);
  Puzzle puzzle = Request::blaming(
      "numbers", [&] { return parse_puzzle(request.list("numbers"), target, rules); });
  out.field("numbers", puzzle.numbers);
  out.field("target", puzzle.target);
  return puzzle;
}

void write_findings(const Request& request, const SolveOptions& options, FieldWriter& out) {
  Puzzle puzzle = take_puzzle(request, out);
  puzzle.rules.nearest = read_flag(request, "nearest").value_or(puzzle.rules.nearest);
  const bool with_steps = is_on(request, "steps");
  const Findings found = investigate(puzzle, options, finish_reading(request));
  if (found.stopped) throw BudgetError(*found.stopped);
  write_fields(out, found, with_steps);
}

void solve_function(const Request& request, FieldWriter& out) {
  write_findings(request, {.method = request.read("method", "auto", parse_method)}, out);
}

void solutions_function(const Request& request, FieldWriter& out) {
  SolveOptions options{.all = true};
  if (request.has("limit")) options.limit = request.whole<std::size_t>("limit", 1, SIZE_MAX);
  write_findings(request, options, out);
}

void solvable_function(const Request& request, FieldWriter& out) {
  const Puzzle puzzle = take_puzzle(request, out);
  out.field("solvable", solvable(puzzle, finish_reading(request)));
}

void hints_function(const Request& request, FieldWriter& out) {
  const Puzzle puzzle = take_puzzle(request, out);
  write_fields(out, hints(puzzle, finish_reading(request)));
  write_scope(out, puzzle.rules);
}

void rate_function(const Request& request, FieldWriter& out) {
  const Puzzle puzzle = take_puzzle(request, out);
  write_fields(out, rate(puzzle, finish_reading(request)));
  write_scope(out, puzzle.rules);
}

// `true` stands for the usual choice, and `false` for none.
template <class Choice>
Choice read_choice(const Request& request, std::string_view field, Choice usual,
                   Choice (*parse)(std::string_view)) {
  const std::string text = request.text(field, "false");
  if (text == "true") return usual;
  return text == "false" ? Choice::none : request.read(field, "", parse);
}

void check_function(const Request& request, FieldWriter& out) {
  const Puzzle puzzle = take_puzzle(request, out);
  const CheckOptions how{
      .extract = read_choice(request, "extract", Extract::automatic, parse_extract),
      .trace = read_choice(request, "trace", Trace::steps, parse_trace)};
  const std::string answer = request.text("answer");
  write_fields(out, check(answer, puzzle, how, finish_reading(request)), how);
}

// Each is its target or `?`, its hand and an empty text.
std::vector<Puzzle> parse_exclusions(const std::vector<std::string>& texts,
                                     const DealOptions& options) {
  std::vector<Puzzle> puzzles;
  for (auto target = texts.begin(); target != texts.end();) {
    const auto end = std::find(target + 1, texts.end(), "");
    const std::vector<std::string> hand(target + 1, end);
    const bool is_bare = *target == "?";
    const Puzzle puzzle = parse_puzzle(hand, is_bare ? 0 : Number::parse(*target), options.rules);
    puzzles.push_back(is_bare ? puzzle_to_exclude(puzzle.numbers, options) : puzzle);
    target = end + 1;
  }
  return puzzles;
}

DealOptions read_deal_options(const Request& request) {
  const GameChanges changes = read_game_changes(request);
  if (!request.has("game")) require_game(request.text("rules"), changes);
  DealOptions options = DealOptions::game(request.text("game", "classic"), changes);
  options.rules = read_rules(request, options.rules);
  read_deal_choices(request, options);
  options.level = request.read_if_given("level", parse_level);
  options.needs_fractions = read_flag(request, "needs_fractions");
  options.unique = is_on(request, "unique");
  options.unsolvable = read_real(request, "unsolvable", 0);
  options.exclude_by = request.read("exclude_by", "hand", parse_exclude_by);
  options.exclude = Request::blaming(
      "exclude", [&] { return parse_exclusions(request.list("exclude"), options); });
  return options;
}

void deal_function(const Request& request, FieldWriter& out) {
  // The result is one text, and JavaScript's have a limit.
  constexpr int most_at_once = 1'000'000;
  const int count = request.has("count") ? request.whole("count", 0, most_at_once) : 1;
  const auto start = request.whole<std::int64_t>("start", 0, INT64_MAX);
  const bool is_rising = is_on(request, "rising");
  DealOptions options = read_deal_options(request);
  const Budget budget = finish_reading(request);
  const Dealer dealer(std::move(options));
  out.key("deals");
  out.open_list();
  if (is_rising) {
    for (const Deal& deal : dealer.rising(start, count, budget)) write_record(out, "Deal", deal);
  } else {
    dealer.require(start, count, budget);
    for (std::int64_t index = start; index < start + count; ++index) {
      write_record(out, "Deal", dealer.deal(index, budget));
    }
  }
  out.close_list();
}

}  // namespace

extern "C" EMSCRIPTEN_KEEPALIVE const char* answer_package(std::size_t size) {
  static const Commands functions{
      {"solve", solve_function}, {"solvable", solvable_function}, {"solutions", solutions_function},
      {"hints", hints_function}, {"check", check_function},       {"rate", rate_function},
      {"deal", deal_function}};
  return respond(functions, JsonWriter(), size);
}

}  // namespace make24::js
