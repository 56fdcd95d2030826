#include "make24/records/deal.hpp"

#include "commands/command.hpp"
#include "commands/deal_options.hpp"
#include "output/printer.hpp"

namespace make24::cli {
namespace {

class DealCommand : public Command {
 public:
  void declare(CommandLine& line) override {
    line.flag("--bare", bare_, "Only the numbers, as a judge's input");
    declare_output(line, output_);
    request_.declare(line, "1");
    line.afterwards([this, &line] {
      if (bare_) refuse_lossy_bare(line);
    });
  }

  Status run() override {
    const Dealer dealer = request_.dealer();
    if (request_.rising) {
      print_rising(dealer);
    } else {
      print_in_order(dealer);
    }
    return status_yes;
  }

 private:
  std::int64_t count() const { return request_.count.value_or(1); }

  void refuse_lossy_bare(const CommandLine& line) const {
    if (!output_.is_text()) line.refuse("give only one of --bare, --json and --csv");
    if (!request_.has_one_target()) {
      line.refuse("--bare prints no target, so it needs a single one, such as --target 24");
    }
  }

  // Just the puzzle, as --input reads it: a player does not want the answer yet.
  void write_puzzle(const Puzzle& puzzle, Output& out) const {
    append_numbers(puzzle.numbers, out.text());
    if (!bare_) out.text() += " = " + puzzle.target.to_string();
    out.text() += '\n';
  }

  void write_deal(const Deal& deal, Output& out) const {
    if (!out.wants_records()) return write_puzzle(deal.puzzle, out);
    write_fields(out.begin_record(), deal);
    out.end_record();
  }

  void print_in_order(const Dealer& dealer) const {
    dealer.require(request_.start, count(), request_.budget);
    const auto work = [&](std::size_t first, std::size_t end, const Budget& budget, Output& out) {
      for (std::size_t place = first; place < end; ++place) {
        const std::int64_t index = request_.start + static_cast<std::int64_t>(place);
        if (out.wants_records()) {
          write_deal(dealer.deal(index, budget), out);
        } else {
          write_puzzle(dealer.puzzle(index, budget), out);
        }
      }
    };
    Printer(output_, request_.budget).run(count(), work);
  }

  void print_rising(const Dealer& dealer) const {
    const std::vector<Deal> deals = dealer.rising(request_.start, count(), request_.budget);
    const auto work = [&](std::size_t first, std::size_t end, const Budget&, Output& out) {
      for (std::size_t place = first; place < end; ++place) write_deal(deals[place], out);
    };
    Printer(output_, request_.budget).run(deals.size(), work);
  }

  DealRequest request_;
  bool bare_ = false;
  OutputOptions output_;
};

}  // namespace

extern const CommandEntry deal_command{
    "deal", "Generate puzzles",
    "  make24 deal --count 10 --difficulty hard\n"
    "  make24 deal --count 100 --unsolvable 0.5 --bare | ./my-solver\n"
    "  make24 deal --game countdown --large 2 --percentile 0..25\n"
    "  make24 deal --deck 1..9 --cards 3 -t 1..10 --ops=+- --no-negatives --unique --count 30\n"
    "  make24 deal --count 1000 --seed 7 --unique --exclude test.jsonl --json\n",
    create<DealCommand>};

}  // namespace make24::cli
