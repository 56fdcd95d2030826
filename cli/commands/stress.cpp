#include "make24/stress.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "commands/command.hpp"
#include "commands/deck_options.hpp"
#include "commands/shared_options.hpp"
#include "input/characters.hpp"
#include "make24/error.hpp"
#include "output/output.hpp"
#include "output/terminal.hpp"
#include "process.hpp"

namespace make24::cli {
namespace {

// What a program wrote, each line under the one before. The last lines name a traceback's error.
void print_excerpt(std::string_view label, std::string_view text) {
  constexpr std::ptrdiff_t lines_at_each_end = 5;
  constexpr std::size_t longest_line = 200;
  text = trimmed(text);
  const std::ptrdiff_t lines = std::count(text.begin(), text.end(), '\n') + 1;
  for (std::ptrdiff_t count = 0; !text.empty(); ++count) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const bool is_shown = count < lines_at_each_end || count >= lines - lines_at_each_end;
    if (!is_shown && count > lines_at_each_end) continue;
    const std::string shown = is_shown ? printable(line.substr(0, longest_line)) : "...";
    print(fmt::format("  {:10}{}\n", count == 0 ? label : "", shown));
  }
}

void print_failure(const StressReport::Failure& failure, const Number& target) {
  std::string numbers;
  append_numbers(failure.numbers, numbers);
  print("The smallest hand that fails is " + numbers + ".\n" + failure.reason + "\n");
  print_excerpt("output", failure.run.output);
  print_excerpt("stderr", failure.run.log);
  if (failure.solution) {
    print_excerpt("solution", failure.solution->to_string() + " = " + target.to_string());
  }
  flush();
}

void print_totals(const StressReport& report) {
  if (report.failures == 0)
    return print(fmt::format("Every hand passes, {} in all.\n", report.hands));
  print(fmt::format("{} of {} hands {}.\n", report.failures, report.hands,
                    report.failures == 1 ? "fails" : "fail"));
  if (report.slips.empty())
    return print("For mistakes that stress cannot name, see docs/tutorial.md.\n");
  print(report.slips.size() == 1 ? "It says yes and no just as a solver with this slip does:\n"
                                 : "It says yes and no just as a solver with these slips does:\n");
  for (const Slip slip : report.slips) print(fmt::format("  {}\n", describe(slip)));
}

void write_report(const StressReport& report, FieldWriter& record) {
  record.field("hands", report.hands);
  record.field("failures", report.failures);
  record.key("first");
  if (const std::optional<StressReport::Failure>& first = report.first) {
    record.open_record("");
    record.field("numbers", first->numbers);
    record.field("solvable", first->solution.has_value());
    record.field("output", trimmed(first->run.output));
    record.field("stderr", trimmed(first->run.log));
    record.field("reason", first->reason);
    record.field("solution", first->solution);
    record.close_record();
  } else {
    record.null();
  }
  record.key("slips");
  record.open_list();
  for (const Slip slip : report.slips) record.text(name(slip));
  record.close_list();
}

class StressCommand : public Command {
 public:
  void declare(CommandLine& line) override {
    line.program(command_);
    declare_target(line, options_.target);
    line.real("--timeout", seconds_, "SECONDS", "For one run of the program (default 2)");
    line.whole<unsigned>("--threads", budget_.threads, 1, "Runs at once (default: all cores)");
    line.flag("--json", output_.json, "The report as one JSON object");
    declare_rules(line, options_.rules);
    declare_deck(line, given_, options_.rules,
                 "Cards in a hand (default 4, or the named deck's own)");
    line.reword("--deck",
                "A range (default 1..10), a list such as 1,2,2,5,10, countdown or krypto");
    line.afterwards([this, &line] {
      if (command_.empty()) line.refuse("name the program to test, as in make24 stress -- ./a.out");
      if (!(seconds_ > 0)) line.refuse("--timeout needs a number of seconds above 0");
      if (given_.cards && given_.cards->size() > 1) line.refuse("stress takes one size of hand");
      options_.deck = DealOptions::game("classic", given_).deck;
    });
  }

  Status run() override {
    const StressReport report = test_program();
    if (output_.json) {
      Output out(output_, Output::Mode::held);
      write_report(report, out.begin_record());
      out.end_record();
      out.print();
    } else {
      print_totals(report);
    }
    return report.failures == 0 ? status_yes : status_no;
  }

 private:
  StressReport test_program() {
    const Program program(command_, seconds_);
    budget_.cancelled = [&] { return program.must_stop(); };
    options_.progress = [this](const StressReport& so_far) { show(so_far); };
    const auto run_on = [&](const std::vector<Number>& numbers) {
      std::string line;
      append_numbers(numbers, line);
      return program.run(line + "\n");
    };
    return stress(run_on, options_, budget_);
  }

  // The first failure need not wait for the count, which is slow if the program never ends.
  void show(const StressReport& so_far) {
    if (so_far.first && !has_shown_failure_ && !output_.json) {
      print_failure(*so_far.first, options_.target);
      has_shown_failure_ = true;
    }
    show_progress(
        fmt::format("hands tried: {}, failed: {} (Ctrl-C stops)", so_far.hands, so_far.failures));
  }

  std::vector<std::string> command_;
  double seconds_ = 2;
  GameChanges given_{.deck = "1..10"};
  StressOptions options_;
  Budget budget_{.threads = 0};
  OutputOptions output_;
  bool has_shown_failure_ = false;
};

}  // namespace

extern const CommandEntry stress_command{
    "stress", "Test your own solver on every hand, and show where it goes wrong",
    "  make24 stress -- ./a.out\n"
    "  make24 stress --deck 1..13 -- python3 solver.py\n"
    "  make24 stress --deck 1..9 --rules krypto -- java Main\n",
    create<StressCommand>};

}  // namespace make24::cli
