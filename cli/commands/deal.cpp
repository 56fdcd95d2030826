#include "make24/records/deal.hpp"

#include <random>

#include "commands/command.hpp"
#include "commands/deck_options.hpp"
#include "commands/shared_options.hpp"
#include "output/printer.hpp"

namespace make24::cli {
namespace {

std::uint64_t random_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

void write_deal(const Deal& deal, Output& out) {
  if (out.wants_records()) {
    write_fields(out.begin_record(), deal);
    out.end_record();
  } else {
    // Just the puzzle, as --input reads it: a player does not want the answer yet.
    append_numbers(deal.puzzle.numbers, out.text());
    out.text() += " = " + deal.puzzle.target.to_string() + "\n";
  }
}

class DealCommand : public Command {
 public:
  void declare(CommandLine& line) override {
    declare_targets(line, wanted_.targets);
    line.whole<std::int64_t>("--count", count_, 0, "How many puzzles (default 1)");
    line.whole<std::uint64_t>("--seed", seed_, 0, "The same seed deals the same puzzles");
    line.whole<std::int64_t>("--start", start_, 0, "The index of the first (default 0)");
    line.value("--difficulty", "LEVEL", "easy, medium, hard or expert",
               [this](const std::string& text) {
                 if (!text.empty()) wanted_.level = parse_level(text);
               });
    line.flag("--unique", wanted_.unique, "Never repeat a puzzle");
    line.path("--exclude", exclude_path_, "Never deal a puzzle of this file");
    line.real("--unsolvable", wanted_.unsolvable, "P", "The share of impossible ones, 0 to 1");
    declare_output(line, output_);
    declare_rules(line, wanted_.rules);
    declare_deck(line, wanted_.deck);
    declare_budget(line, budget_);
  }

  Status run() override {
    wanted_.seed = seed_ ? *seed_ : random_seed();
    // A bad row stops the run: to skip it could leak a test puzzle into a training set.
    if (!exclude_path_.empty()) wanted_.exclude = read_all_puzzles(exclude_path_, wanted_.targets);
    const Dealer dealer(wanted_);
    dealer.require(start_, count_, budget_);
    const auto work = [&](std::size_t first, std::size_t end, const Budget& budget, Output& out) {
      for (std::size_t place = first; place < end; ++place) {
        write_deal(dealer.deal(start_ + static_cast<std::int64_t>(place), budget), out);
      }
    };
    Printer(output_, budget_).run(count_, work);
    return status_yes;
  }

 private:
  DealOptions wanted_;
  std::int64_t count_ = 1;
  std::int64_t start_ = 0;
  std::optional<std::uint64_t> seed_;
  std::string exclude_path_;
  Budget budget_;
  OutputOptions output_;
};

}  // namespace

extern const CommandEntry deal_command{
    "deal", "Generate puzzles",
    "  make24 deal --count 10 --difficulty hard\n"
    "  make24 deal --deck countdown --rules countdown --target 100..999\n"
    "  make24 deal --count 1000 --seed 7 --unique --exclude test.jsonl --json\n",
    create<DealCommand>};

}  // namespace make24::cli
