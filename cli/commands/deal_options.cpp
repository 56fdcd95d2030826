#include "commands/deal_options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <random>

#include "commands/deck_options.hpp"
#include "commands/shared_options.hpp"

namespace make24::cli {

void DealRequest::declare(CommandLine& line, const std::string& default_count) {
  // First, as the other options change the game's.
  line.afterwards([this] { start_from_game(); });
  line.value("-t,--target", "T", "A target or a range, 100..999 (default 24)",
             [this](const std::string& text) { changes_.targets = Range::parse(text); });
  line.text("--game", game_, "NAME",
            fmt::format("Rules, deck and targets at once: {}", fmt::join(game_names(), ", ")));
  line.whole<std::int64_t>("--count", count, 0, "How many puzzles (default " + default_count + ")");
  line.whole<std::uint64_t>("--seed", seed_, 0, "The same seed deals the same puzzles");
  line.whole<std::int64_t>("--start", start, 0, "The index of the first (default 0)");
  line.flag("--rising", rising, "The easiest first");
  declare_choices(line);
  declare_rules(line, wanted_.rules, &rules_name_);
  declare_deck(line, changes_, wanted_.rules,
               "Cards in a hand, or a range to draw from, 3..6 (default 4)");
  line.whole<int>("--large", wanted_.large, 0,
                  "In Countdown: exactly N of the tiles 25, 50, 75 and 100");
  declare_budget(line, budget);
}

Dealer DealRequest::dealer() const {
  if (!game_) require_game(rules_name_, changes_);
  DealOptions wanted = wanted_;
  std::random_device device;
  wanted.seed = seed_ ? *seed_ : std::uniform_int_distribution<std::uint64_t>()(device);
  if (needs_fractions_) wanted.needs_fractions = true;
  if (!exclude_path_.empty()) wanted.exclude = read_exclusions(exclude_path_, wanted);
  return Dealer(std::move(wanted));
}

void DealRequest::declare_choices(CommandLine& line) {
  line.group("Which puzzles");
  line.value("--difficulty", "LEVEL", "easy, medium, hard or expert, on the classic scale",
             [this](const std::string& text) {
               if (!text.empty()) wanted_.level = parse_level(text);
             });
  line.value("--percentile", "A..B", "By rank among these puzzles: 0..25 is the easiest quarter",
             [this](const std::string& text) { wanted_.percentile = Range::parse(text); });
  line.value("--needs", "OPS", "Only those that need one of these, such as --needs='*/'",
             [this, &line](const std::string& text) {
               if (text.empty()) line.refuse("--needs takes at least one operator");
               wanted_.needs = text;
             });
  line.flag("--needs-fractions", needs_fractions_, "Only those that need a fraction on the way");
  line.flag("--unique", wanted_.unique, "Never repeat a puzzle");
  line.path("--exclude", exclude_path_, "Never deal a hand of this file");
  line.value("--exclude-by", "WHAT", "hand (default), or puzzle: only with the same target",
             [this](const std::string& text) { wanted_.exclude_by = parse_exclude_by(text); });
  line.real("--unsolvable", wanted_.unsolvable, "P", "The share of impossible ones, 0 to 1");
  line.afterwards([this, &line] {
    if (line.given("--exclude-by") && exclude_path_.empty()) {
      line.refuse("--exclude-by goes with --exclude FILE");
    }
  });
}

void DealRequest::start_from_game() {
  const DealOptions game = DealOptions::game(game_.value_or("classic"), changes_);
  wanted_.deck = game.deck;
  wanted_.targets = game.targets;
  wanted_.rules = game.rules;
  wanted_.target_from_deck = game.target_from_deck;
  wanted_.target_not_in_hand = game.target_not_in_hand;
}

}  // namespace make24::cli
