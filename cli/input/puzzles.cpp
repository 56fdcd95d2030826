#include "input/puzzles.hpp"

#include <atomic>

#include "make24/error.hpp"
#include "output/printer.hpp"
#include "output/terminal.hpp"

namespace make24::cli {
namespace {

void end_with_error(const Row& row, const Error& error, FieldWriter& record, Output& out) {
  if (row.line != 0) record.field("line", row.line);
  record.field("error", error.what());
  out.end_record();
}

void write_undecided(const Row& row, const RecordShape& shape, const Error& error, Output& out) {
  FieldWriter& record = begin_record(row, out, shape.with_target);
  for (const std::string_view name : shape.undecided) record.field(name, std::nullopt);
  end_with_error(row, error, record, out);
}

Status run_one(const PuzzleOptions& options, const RecordShape& shape, const Handler& handle) {
  if (options.numbers.empty()) throw InputError("no numbers given: try make24 3 3 8 8, or --help");
  const Row row{.puzzle = Puzzle::parse(options.numbers, options.target, options.rules)};
  Output out(options.output, Output::Mode::streamed);
  try {
    const bool yes = handle(row, options.budget, out);
    out.print();
    return yes ? status_yes : status_no;
  } catch (const BudgetError& error) {
    if (out.has_streamed()) {
      print("\n");
    } else if (out.wants_records() && !interrupted()) {
      out.drop_from(0);
      write_undecided(row, shape, error, out);
      out.print();
    }
    throw;
  }
}

Status run_many(const PuzzleOptions& options, const RecordShape& shape, const Handler& handle) {
  std::atomic<bool> any_bad = false;
  std::atomic<bool> any_undecided = false;
  std::vector<Record> records;
  const auto work = [&](std::size_t first, std::size_t end, const Budget& budget, Output& out) {
    Row row{.puzzle = {.rules = options.rules}};
    const auto report = [&](const Error& error) {
      const std::string complaint = "line " + std::to_string(row.line) + ": " + error.what();
      if (!out.wants_records()) out.text() += "error: " + complaint + "\n";
      out.complain(complaint);
    };
    for (std::size_t index = first; index < end; ++index) {
      const std::size_t before = out.text().size();
      try {
        read_row(records[index], options.input, options.target, row);
        handle(row, budget, out);
      } catch (const InputError& error) {
        out.drop_from(before);
        any_bad = true;
        report(error);
        if (out.wants_records()) end_with_error(row, error, out.begin_record(row.id), out);
      } catch (const BudgetError& error) {
        out.drop_from(before);
        if (error.cause() == BudgetError::Cause::cancelled) throw;
        any_undecided = true;
        report(error);
        if (out.wants_records()) write_undecided(row, shape, error, out);
      }
    }
  };
  RecordReader reader(open_source(options.input.path), options.input, complain);
  Printer printer(options.output, options.budget);
  while (reader.read(records)) printer.run(records.size(), work);
  if (any_bad) return status_bad_input;
  return any_undecided ? status_out_of_budget : status_yes;
}

}  // namespace

Status run_puzzles(const PuzzleOptions& options, const RecordShape& shape, const Handler& handle) {
  return options.from_file() ? run_many(options, shape, handle) : run_one(options, shape, handle);
}

FieldWriter& begin_record(const Row& row, Output& out, bool with_target) {
  FieldWriter& record = out.begin_record(row.id);
  record.field("numbers", row.puzzle.numbers);
  if (with_target) record.field("target", row.puzzle.target);
  return record;
}

std::vector<Puzzle> read_all_puzzles(const std::string& path, Range targets) {
  const InputOptions input = input_from(path);
  RecordReader reader(open_source(path), input, complain);
  std::vector<Puzzle> puzzles;
  std::vector<Record> records;
  Row row;
  while (reader.read(records)) {
    for (const Record& record : records) {
      try {
        read_row(record, input, targets.first, row);
        puzzles.push_back(row.puzzle);
        if (targets.size() == 1) continue;
        // Another default shows whether the row has a target of its own.
        read_row(record, input, targets.last, row);
        if (row.puzzle.target != puzzles.back().target) {
          throw InputError("with a range of targets, each row must name its own");
        }
      } catch (const InputError& error) {
        throw InputError(path + ", line " + std::to_string(record.line) + ": " + error.what());
      }
    }
  }
  return puzzles;
}

}  // namespace make24::cli
