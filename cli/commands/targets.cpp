#include "make24/records/targets.hpp"

#include <algorithm>

#include "commands/command.hpp"
#include "commands/shared_options.hpp"
#include "output/terminal.hpp"

namespace make24::cli {
namespace {

// Such as `1..28 30 32..34`.
void write_runs(const std::vector<std::int64_t>& values, Output& out) {
  if (values.empty()) out.text() += "none";
  for (std::size_t first = 0; first < values.size();) {
    std::size_t last = first;
    while (last + 1 < values.size() && values[last + 1] == values[last] + 1) ++last;
    if (first > 0) out.text() += ' ';
    out.text() += std::to_string(values[first]);
    if (last > first) out.text() += (last == first + 1 ? " " : "..") + std::to_string(values[last]);
    out.stream();
    first = last + 1;
  }
}

// Fifty targets a line, in tens.
void draw_map(Range range, const Targets& sorted, std::string& out) {
  constexpr std::int64_t per_line = 50;
  const std::int64_t start = (Number(range.first) / per_line).floor().to_int64().value() * per_line;
  const std::size_t width =
      std::max(std::to_string(start).size(), std::to_string(range.last).size());
  for (std::int64_t line = start; line <= range.last; line += per_line) {
    const std::string label = std::to_string(line);
    out += std::string(width - label.size(), ' ') + label;
    for (std::int64_t target = line; target < line + per_line && target <= range.last; ++target) {
      if (target % 10 == 0) out += ' ';
      const bool made =
          std::binary_search(sorted.reachable.begin(), sorted.reachable.end(), target);
      out += target < range.first ? ' ' : made ? '#' : '.';
    }
    out += '\n';
  }
  out += "# " + std::to_string(sorted.reachable.size()) + " reachable   . " +
         std::to_string(sorted.unreachable.size()) + " unreachable\n";
}

class TargetsCommand : public Command {
 public:
  void declare(CommandLine& line) override {
    declare_targets(line, range_);
    declare_puzzles(line, options_);
  }

  Status run() override {
    const auto handle = [this](const Row& row, const Budget& budget, Output& out) {
      const Targets sorted = targets(row.puzzle.numbers, range_, options_.rules, budget);
      if (out.wants_records()) {
        FieldWriter& record = begin_record(row, out, false);
        if (range_.size() == 1) record.field("target", Number(range_.first));
        write_fields(record, sorted);
        out.end_record();
      } else {
        write_text(sorted, out);
      }
      return true;
    };
    return run_puzzles(options_, {.undecided = {"reachable"}, .with_target = false}, handle);
  }

 private:
  void write_text(const Targets& sorted, Output& out) const {
    constexpr std::int64_t largest_map = 2000;
    if (!options_.from_file() && output_is_terminal() && range_.size() <= largest_map) {
      draw_map(range_, sorted, out.text());
    } else {
      out.text() += "reachable: ";
      write_runs(sorted.reachable, out);
      out.text() += options_.from_file() ? "; " : "\n";
    }
    out.text() += "unreachable: ";
    write_runs(sorted.unreachable, out);
    out.text() += '\n';
  }

  PuzzleOptions options_;
  Range range_;
};

}  // namespace

extern const CommandEntry targets_command{
    "targets", "List which whole numbers a hand can and cannot make",
    "  make24 targets 1 2 3 4 --target 1..40\n"
    "  make24 targets --rules countdown 3 6 25 50 75 100 --target 100..999\n",
    create<TargetsCommand>};

}  // namespace make24::cli
