#include "make24/records/targets.hpp"

#include <algorithm>

#include "commands/command.hpp"
#include "commands/shared_options.hpp"
#include "make24/records/solve.hpp"
#include "make24/text.hpp"
#include "output/target_text.hpp"
#include "output/terminal.hpp"

namespace make24::cli {
namespace {

class TargetsCommand : public Command {
 public:
  void declare(CommandLine& line) override {
    line.value("-t,--target", "T", "A target or a range, 100..999 (default 24)",
               [this](const std::string& text) {
                 range_ = Range::parse(text);
                 has_end_ = plain_text(text).find("..") != std::string::npos;
               });
    line.flag("--expressions", expressions_, "Give a solution for each target that can be made");
    line.flag("--count", count_, "Only say how many can be made");
    line.flag("--first-gap", first_gap_,
              "Only find the least that cannot be made, from 1, from --target N, or within A..B");
    declare_puzzles(line, options_);
    line.afterwards([&] {
      if (int{expressions_} + int{count_} + int{first_gap_} > 1) {
        line.refuse("give only one of --expressions, --count and --first-gap");
      }
      if (first_gap_ && !line.given("--target")) range_ = {1, 1};
      if (!first_gap_ && !count_ && range_.size() > max_range_size) {
        line.refuse("the range is past the limit of " + std::to_string(max_range_size) +
                    " targets to list; --count takes more");
      }
    });
  }

  Status run() override {
    const std::string scope = scope_of_proof(options_.rules);
    if (!scope.empty()) scope_ = " " + scope;
    const std::string_view result = first_gap_ ? "first_gap" : count_ ? "count" : "reachable";
    const auto handle = [this](const Row& row, const Budget& budget, Output& out) {
      first_gap_ ? write_gap(row, budget, out) : write_set(row, budget, out);
      return true;
    };
    const Status status =
        run_puzzles(options_, {.undecided = {result}, .with_target = false}, handle);
    // A bare number stays one, for scripts. Records have the bound in a field.
    if ((first_gap_ || count_) && options_.output.is_text() && !scope.empty())
      complain("searched only" + scope_);
    return status;
  }

 private:
  void write_gap(const Row& row, const Budget& budget, Output& out) const {
    const std::vector<Number>& hand = row.puzzle.numbers;
    // A single number is where to start, and has no end.
    const std::optional<std::int64_t> gap =
        has_end_ ? first_gap(hand, range_, options_.rules, budget)
                 : first_gap(hand, range_.first, options_.rules, budget);
    if (out.wants_records()) {
      write_first_gap(begin_record(row, out, false), gap, options_.rules);
      out.end_record();
    } else {
      out.text() += gap ? std::to_string(*gap) + "\n" : "no gap\n";
    }
  }

  void write_set(const Row& row, const Budget& budget, Output& out) const {
    const bool shows_partial = !options_.from_file() && !out.wants_records() && !count_;
    const TargetSet set(row.puzzle.numbers, range_, options_.rules,
                        {.expressions = expressions_, .partial = shows_partial}, budget);
    if (const std::optional<BudgetError>& stopped = set.stopped()) {
      if (set.count() > 0) print("reachable so far: " + first_runs(set) + "\n");
      throw BudgetError(*stopped);
    }
    if (options_.from_file() && !count_) require_room_for_row(set, out, budget);
    if (out.wants_records()) {
      FieldWriter& record = begin_record(row, out, false);
      if (range_.size() == 1) record.field("target", Number(range_.first));
      count_ ? write_count(record, set) : write_fields(record, set);
      out.end_record();
    } else if (count_) {
      out.text() += std::to_string(set.count()) + "\n";
    } else {
      write_text(set, out);
    }
  }

  // The row of a file waits for its turn in memory, in a string that doubles as it grows.
  void require_room_for_row(const TargetSet& set, const Output& out, const Budget& budget) const {
    const std::int64_t ends_of_runs = 4 * std::min(set.count(), range_.size() - set.count());
    const std::int64_t listed = out.wants_records() ? range_.size() : ends_of_runs;
    const std::size_t digits =
        std::max(std::to_string(range_.first).size(), std::to_string(range_.last).size());
    constexpr std::int64_t bytes_of_expression = 100;
    const std::int64_t bytes = listed * static_cast<std::int64_t>(digits + 1) +
                               (expressions_ ? set.count() * bytes_of_expression : 0);
    if (static_cast<std::uint64_t>(3 * bytes) >> 20 < budget.memory_mib) return;
    throw BudgetError(BudgetError::Cause::memory,
                      "out of memory: the row is too long for " +
                          std::to_string(budget.memory_mib) +
                          " MiB; give this hand by itself, or use --count");
  }

  void write_text(const TargetSet& set, Output& out) const {
    constexpr std::int64_t largest_map = 2000;
    const std::string_view separator = options_.from_file() ? "; " : "\n";
    if (expressions_) {
      write_expressions(set, separator, out);
    } else if (!options_.from_file() && output_is_terminal() && range_.size() <= largest_map) {
      draw_map(set, out.text());
    } else {
      out.text() += "reachable: ";
      write_runs(set, true, out);
      out.text() += separator;
    }
    out.text() += "unreachable" + scope_ + ": ";
    write_runs(set, false, out);
    out.text() += '\n';
  }

  PuzzleOptions options_;
  Range range_;
  bool has_end_ = false;
  bool expressions_ = false;
  bool count_ = false;
  bool first_gap_ = false;
  std::string scope_;  // Of a "no", with a space before it; or empty.
};

}  // namespace

extern const CommandEntry targets_command{
    "targets", "List which whole numbers a hand can and cannot make",
    "  make24 targets 1 2 3 4 --target 1..40\n"
    "  make24 targets --rules countdown 3 6 25 50 75 100 --target 100..999\n"
    "  make24 targets --rules four-fours 4 4 4 4 --target 0..100 --expressions\n"
    "  make24 targets --subset 1 2 3 4 5 6 7 8 --first-gap\n",
    create<TargetsCommand>};

}  // namespace make24::cli
