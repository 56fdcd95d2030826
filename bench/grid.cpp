// Walks the grid of questions, rules, kinds of card and sizes of hand, on one thread, and reports
// the cells that are far slower than a neighbour or than plain forward tables:
//
//   bench-grid [SECONDS [WORD...]]
//
// SECONDS is the budget of a cell (default 0.25). With words, it walks just the cells whose names
// have them all, and prints every one.

#include <algorithm>
#include <cmath>
#include <functional>
#include <iostream>
#include <map>
#include <random>
#include <set>
#include <string>

#include "baseline/forward.hpp"
#include "make24/make24.hpp"
#include "timing.hpp"

namespace {

using namespace make24;

constexpr int fewest_cards = 3;
constexpr int most_cards = max_numbers;
constexpr double least_seconds_of_note = 0.005;
// Each card makes a proof about ten times as long, so only more than this is a cliff.
constexpr double usual_growth = 12;
constexpr double least_ratio_of_note = 5;

// A restriction only removes solutions, so it is also held to the time of the rules without it.
struct Row {
  std::string name;
  Rules rules;
  std::string restricts{};
};

std::vector<Row> all_rules() {
  const Ops sums = Ops::parse("+-");
  std::vector<Row> rows{{"classic", {}}};
  for (const RuleSwitch& row : rule_switches()) {
    Rules rules;
    rules.*row.member = !(rules.*row.member);
    // Alone, these change nothing in the search of such a hand.
    if (rules.flat || rules.nearest || rules.rational || rules.repeat) continue;
    const bool is_restriction = Rules().*row.member || rules.keep_order || rules.left_to_right;
    rows.push_back({std::string(row.flag), rules, is_restriction ? "classic" : ""});
  }
  for (const char* ops : {"+*", "+-", "+-*", "-/", "*/"}) {
    rows.push_back({std::string("ops=") + ops, {.ops = Ops::parse(ops)}, "classic"});
  }
  rows.insert(
      rows.end(),
      {{"krypto", Rules::named("krypto"), "classic"},
       {"countdown", Rules::named("countdown"), "subset"},
       {"max-value=1000", {.max_value = 1000}, "classic"},
       {"max-value=10^9", {.max_value = 1'000'000'000}, "classic"},
       {"keep-order+subset", {.subset = true, .keep_order = true}, "subset"},
       {"chain", {.keep_order = true, .left_to_right = true}, "keep-order"},
       {"chain+subset", {.subset = true, .keep_order = true, .left_to_right = true}, "subset"},
       {"ops=+-, subset", {.ops = sums, .subset = true}},
       {"ops=+-, unary-minus", {.ops = sums, .unary_minus = true}},
       {"ops=+-, max-value=1000", {.ops = sums, .max_value = 1000}, "ops=+-"}});
  return rows;
}

using Draw = std::function<std::int64_t(std::int64_t least, std::int64_t most)>;

const std::vector<std::pair<std::string, std::function<Number(const Draw&)>>> all_kinds = {
    {"small", [](const Draw& draw) { return draw(1, 13); }},
    {"large", [](const Draw& draw) { return draw(100, 999); }},
    {"repeated", [](const Draw& draw) { return 3 + 4 * draw(0, 1); }},
    {"with zeros", [](const Draw& draw) { return draw(0, 2) == 0 ? 0 : draw(1, 13); }},
    {"fractional", [](const Draw& draw) {
       const std::int64_t numerator = draw(1, 9);
       return Number(numerator, draw(1, 4));
     }}};

// `planted` has a solution. `far` asks for a large whole number that has none, or very few.
struct Hand {
  Puzzle planted;
  Puzzle far;
};

using Question = std::function<void(const Hand&, const Budget&)>;

const std::vector<std::pair<std::string, Question>> all_questions = {
    {"solve-yes", [](const Hand& hand, const Budget& budget) { solve(hand.planted, budget); }},
    {"solve-far", [](const Hand& hand, const Budget& budget) { solve(hand.far, budget); }},
    {"nearest", [](const Hand& hand, const Budget& budget) { nearest(hand.far, budget); }},
    {"targets",
     [](const Hand& hand, const Budget& budget) {
       TargetSet(hand.far.numbers, {1, 1000}, hand.far.rules, {}, budget);
     }},
    {"ten-solutions",
     [](const Hand& hand, const Budget& budget) { distinct_solutions(hand.planted, 10, budget); }},
    {"hint", [](const Hand& hand, const Budget& budget) { hints(hand.planted, budget); }},
    {"rate", [](const Hand& hand, const Budget& budget) { rate(hand.planted, budget); }}};

// The value of a random chain, which suits every order and shape; nothing if it broke a rule.
std::optional<Number> random_chain(const std::vector<Number>& cards, const Rules& rules,
                                   const Draw& draw) {
  std::optional<Number> value = cards[0];
  int last_op = 3;
  for (std::size_t card = 1; card < cards.size() && value; ++card) {
    Op op = all_ops[draw(0, last_op)];
    while (!rules.ops.contains(op)) op = all_ops[draw(0, last_op)];
    // A product after a sum would need brackets.
    if (!rules.brackets && op < Op::multiply) last_op = 1;
    value = apply(rules, *value, op, cards[card]);
  }
  if (value && value->to_string().size() > max_digits) return std::nullopt;
  return value;
}

// The same cards for all rules. Nothing if no chain obeys them.
std::optional<Hand> deal_hand(int size, const std::function<Number(const Draw&)>& draw_card,
                              const Rules& rules) {
  std::mt19937_64 random(size);
  const Draw draw = [&](std::int64_t least, std::int64_t most) {
    return least + static_cast<std::int64_t>(random() % (most - least + 1));
  };
  std::vector<Number> cards;
  Number product = 1;
  while (std::ssize(cards) < size) {
    cards.push_back(draw_card(draw));
    product = product * (cards.back() < 1 ? 1 : cards.back());
  }
  std::optional<Number> planted;
  for (int attempt = 0; attempt < 5000 && !(planted && planted->is_whole()); ++attempt) {
    if (const std::optional<Number> value = random_chain(cards, rules, draw)) planted = value;
  }
  if (!planted) return std::nullopt;
  const Number far = std::min<Number>((product / 3).floor() + 101, 999'999'999'999'999'989);
  return Hand{{cards, *planted, rules}, {cards, far, rules}};
}

struct Cell {
  double seconds = 0;
  bool is_decided = true;
};

Cell time_cell(const Question& question, const Hand& hand, double budget_seconds) {
  Cell cell;
  cell.seconds = cpu_seconds(1, [&] {
    const std::clock_t end =
        std::clock() + static_cast<std::clock_t>(budget_seconds * CLOCKS_PER_SEC);
    try {
      question(hand, {.cancelled = [end] { return std::clock() > end; }});
    } catch (const BudgetError&) {
      cell.is_decided = false;
    }
  });
  return cell;
}

// Plain tables answer every question but the last three, which start from the same answer.
std::optional<double> seconds_of_plain_tables(const Puzzle& puzzle, double budget_seconds) {
  const Rules& rules = puzzle.rules;
  if (rules.powers || rules.factorials || rules.roots || rules.unary_minus || rules.join ||
      rules.decimal_point || puzzle.numbers.size() > 12)
    return std::nullopt;
  constexpr double steps_a_second = 2e6;
  const auto most_steps =
      static_cast<std::int64_t>(budget_seconds / least_ratio_of_note * steps_a_second);
  bool is_done = false;
  const double seconds = cpu_seconds(1, [&] {
    is_done = count_by_forward_tables(puzzle.numbers, puzzle.rules, most_steps).has_value();
  });
  return is_done ? std::optional(seconds) : std::nullopt;
}

class Grid {
 public:
  Grid(double budget_seconds, std::vector<std::string> words)
      : budget_seconds_(budget_seconds), words_(std::move(words)) {}

  void walk() {
    for (const Row& row : all_rules()) {
      for (const auto& [kind_name, draw_card] : all_kinds) {
        for (int size = fewest_cards; size <= most_cards; size += size < 12 ? 1 : 4) {
          const std::optional<Hand> hand = deal_hand(size, draw_card, row.rules);
          if (hand) ask_all(*hand, row, kind_name);
        }
      }
    }
  }

  void report() {
    std::cout << cells_.size() << " cells, " << undecided_ << " of them undecided; "
              << losses_.size() << " are far slower than a neighbour or plain tables.\n\n"
              << "| Question, rules, cards | ms | Times | Than |\n|---|--:|--:|---|\n";
    for (const auto& [ratio, line] : losses_) std::cout << line << '\n';
  }

 private:
  static std::string name_of(const std::string& question, const std::string& rules,
                             const std::string& kind, std::size_t size) {
    return question + ", " + rules + ", " + std::to_string(size) + " " + kind;
  }

  bool is_wanted(const std::string& name) const {
    const auto is_in_name = [&](const std::string& word) { return name.find(word) != name.npos; };
    return std::all_of(words_.begin(), words_.end(), is_in_name);
  }

  const Cell* find(const std::string& name) const {
    const auto found = cells_.find(name);
    return found == cells_.end() ? nullptr : &found->second;
  }

  void ask_all(const Hand& hand, const Row& of_rules, const std::string& kind) {
    const std::string& rules = of_rules.name;
    const std::size_t size = hand.far.numbers.size();
    for (const auto& [question_name, question] : all_questions) {
      const std::string name = name_of(question_name, rules, kind, size);
      const std::string row = name_of(question_name, rules, kind, 0);
      // Once a row is undecided, its larger hands would only take the whole budget too.
      if (!is_wanted(name) || ended_rows_.contains(row)) continue;
      const Cell cell = time_cell(question, hand, budget_seconds_);
      cells_[name] = cell;
      if (!cell.is_decided) ended_rows_.insert(row);
      undecided_ += cell.is_decided ? 0 : 1;
      if (!words_.empty())
        print_cell(name, cell, question_name == "solve-yes" ? hand.planted : hand.far);
      if (cell.seconds < least_seconds_of_note) continue;

      std::map<double, std::string> rivals;
      if (const auto plain = seconds_of_plain_tables(hand.far, budget_seconds_)) {
        rivals[*plain] = "plain tables";
      }
      if (const Cell* smaller = find(name_of(question_name, rules, kind, size - 1))) {
        rivals[std::max(smaller->seconds, least_seconds_of_note / usual_growth) * usual_growth] =
            "usual growth from one card fewer";
      }
      const Cell* looser = find(name_of(question_name, of_rules.restricts, kind, size));
      if (looser != nullptr && looser->is_decided) {
        rivals[std::max(looser->seconds, least_seconds_of_note)] = of_rules.restricts;
      }
      if (!rivals.empty()) note_loss(name, cell, rivals.begin()->first, rivals.begin()->second);
    }
  }

  static void print_cell(const std::string& name, const Cell& cell, const Puzzle& puzzle) {
    std::cout << name << ": " << milliseconds(cell) << " ms,";
    for (const Number& card : puzzle.numbers) std::cout << ' ' << card.to_string();
    std::cout << " = " << puzzle.target.to_string() << '\n';
  }

  static std::string milliseconds(const Cell& cell) {
    return (cell.is_decided ? "" : "over ") + std::to_string(std::lround(cell.seconds * 1000));
  }

  void note_loss(const std::string& name, const Cell& cell, double seconds,
                 const std::string& rival) {
    const double ratio = cell.seconds / seconds;
    if (ratio < least_ratio_of_note) return;
    const std::string times = std::to_string(std::lround(ratio));
    losses_.emplace(
        ratio, "| " + name + " | " + milliseconds(cell) + " | " + times + " | " + rival + " |");
  }

  double budget_seconds_;
  std::vector<std::string> words_;
  std::map<std::string, Cell> cells_;
  std::set<std::string> ended_rows_;
  int undecided_ = 0;
  std::multimap<double, std::string, std::greater<>> losses_;
};

}  // namespace

int main(int argc, char** argv) try {
  const double seconds = argc > 1 ? std::stod(argv[1]) : 0.25;
  Grid grid(seconds, {argv + std::min(argc, 2), argv + argc});
  grid.walk();
  grid.report();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
