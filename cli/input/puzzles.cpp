#include "input/puzzles.hpp"

#include <atomic>
#include <mutex>

#include "input/lines.hpp"
#include "make24/error.hpp"
#include "output/printer.hpp"
#include "output/terminal.hpp"

namespace make24::cli {
namespace {

std::string at_line(const Row& row, std::string_view message) {
  return "line " + std::to_string(row.line) + ": " + std::string(message);
}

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

// --digits and --target-last make the arguments a file of one line.
Puzzle read_arguments(const PuzzleOptions& options) {
  const ReadOptions& given = options.input.read;
  if (!given.digits && !given.target_last) {
    return Puzzle::parse(options.numbers, options.target, options.rules);
  }
  std::string_view unread = options.numbers;
  const ByteSource source = [&](char* buffer, std::size_t capacity) {
    const std::size_t size = unread.copy(buffer, capacity);
    unread.remove_prefix(size);
    return size;
  };
  FileReader reader(source, {.target = options.target,
                             .rules = options.rules,
                             .target_last = given.target_last,
                             .digits = given.digits});
  RowParser parser(reader);
  const Row* row = nullptr;
  if (reader.read_block() == 1) {
    parser.start(0);
    row = parser.next();
  }
  if (row == nullptr) throw InputError(in_quotes(options.numbers) + " is not one hand");
  if (row->error) throw InputError(*row->error);
  return row->puzzle;
}

Status run_one(const PuzzleOptions& options, const RecordShape& shape, const Handler& handle) {
  if (options.numbers.empty()) throw InputError("no numbers given: try make24 3 3 8 8, or --help");
  const Row row{.puzzle = read_arguments(options)};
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

ReadOptions read_options(const PuzzleOptions& options, const RecordShape& shape) {
  ReadOptions read = options.input.read;
  if (options.input.has_target || !shape.with_target) read.target = options.target;
  read.rules = options.rules;
  // --nearest says what to print, and nothing about which steps are legal.
  const Rules classic{.nearest = options.rules.nearest};
  read.assumes_rules = !options.input.names_rules && options.rules == classic;
  read.keep_all = options.output.table != nullptr && shape.prints_rows;
  read.note = complain;
  return read;
}

// One run of a command over a file.
class FileRun {
 public:
  FileRun(const PuzzleOptions& options, const RecordShape& shape, const Handler& handle)
      : options_(options),
        shape_(shape),
        handle_(handle),
        reader_(open_source(options.input.path), read_options(options, shape)) {}

  Status run() {
    OutputOptions output = options_.output;
    if (shape_.prints_rows) output.kept_names = reader_.kept_names();
    CsvTable* const table = shape_.prints_rows ? output.table.get() : nullptr;
    if (table != nullptr) table->expect(output.kept_names, shape_.occasional, is_target_as_named());
    Printer printer(output, options_.budget);
    const auto work = [this](std::size_t first, std::size_t end, const Budget& budget,
                             Output& out) {
      RowParser parser(reader_);
      for (std::size_t index = first; index < end; ++index) {
        parser.start(index);
        while (const Row* row = parser.next()) take(*row, budget, out);
      }
    };
    while (const std::size_t count = reader_.read_block()) {
      printer.run(count, work);
      say_first_doubt();
    }
    if (table != nullptr) table->finish();
    if (any_bad_) return status_bad_input;
    return any_undecided_ ? status_out_of_budget : status_yes;
  }

 private:
  // Whether a column named `target` is the target.
  bool is_target_as_named() const {
    const ReadOptions& read = options_.input.read;
    if (!shape_.with_target || read.wide || read.target_last) return false;
    return read.target_field.empty() || read.target_field == "target";
  }

  void take(const Row& row, const Budget& budget, Output& out) {
    if (!row.kept.empty() && shape_.prints_rows && !out.wants_records())
      write_kept(row, out.text());
    if (row.error) return refuse(row, *row.error, out);
    if (!row.doubt.empty()) hold_doubt(row);
    const std::size_t before = out.text().size();
    try {
      handle_(row, budget, out);
    } catch (const InputError& error) {
      out.drop_from(before);
      refuse(row, error, out);
    } catch (const BudgetError& error) {
      out.drop_from(before);
      if (error.cause() == BudgetError::Cause::cancelled) throw;
      any_undecided_ = true;
      if (report(row, error, out)) write_undecided(row, shape_, error, out);
    }
  }

  void write_kept(const Row& row, std::string& out) const {
    for (const FileValue& value : row.kept) out += printable(value.text) + '\t';
    if (options_.input.read.wide) out += (row.error ? "" : puzzle_text(row.puzzle)) + '\t';
  }

  void refuse(const Row& row, const InputError& error, Output& out) {
    any_bad_ = true;
    if (report(row, error, out)) end_with_error(row, error, out.begin_record(row), out);
  }

  // Returns whether the row needs a record too. A table of totals has no place for one.
  bool report(const Row& row, const Error& error, Output& out) const {
    const std::string complaint = at_line(row, error.what());
    if (!out.wants_records()) out.text() += "error: " + complaint + "\n";
    out.complain(complaint);
    return out.wants_records() && (shape_.prints_rows || options_.output.json);
  }

  void hold_doubt(const Row& row) {
    if (has_said_doubt_) return;
    const std::lock_guard lock(doubt_mutex_);
    if (!doubt_.empty() && doubt_index_ < row.index) return;
    doubt_ = at_line(row, row.doubt);
    doubt_index_ = row.index;
  }

  void say_first_doubt() {
    if (has_said_doubt_ || doubt_.empty()) return;
    complain(doubt_);
    has_said_doubt_ = true;
  }

  const PuzzleOptions& options_;
  const RecordShape& shape_;
  const Handler& handle_;
  FileReader reader_;
  std::atomic<bool> any_bad_ = false;
  std::atomic<bool> any_undecided_ = false;
  std::mutex doubt_mutex_;
  std::string doubt_;
  std::size_t doubt_index_ = 0;
  bool has_said_doubt_ = false;
};

}  // namespace

Status run_puzzles(const PuzzleOptions& options, const RecordShape& shape, const Handler& handle) {
  if (!options.from_file()) return run_one(options, shape, handle);
  return FileRun(options, shape, handle).run();
}

FieldWriter& begin_record(const Row& row, Output& out, bool with_target) {
  FieldWriter& record = out.begin_record(row);
  record.field("numbers", row.puzzle.numbers);
  if (with_target) record.field("target", row.puzzle.target);
  return record;
}

std::vector<Puzzle> read_exclusions(const std::string& path, const DealOptions& wanted) try {
  const bool by_hand = wanted.exclude_by == ExcludeBy::hand;
  const Range targets = wanted.targets;
  ReadOptions options{.format = format_of_path(path)};
  // By hand the targets do not matter, so other numbers in the file raise no doubt.
  if (by_hand || (targets.size() == 1 && targets.first != 24)) options.target = targets.first;
  options.note = [&](std::string_view note) { complain(path + ": " + std::string(note)); };
  FileReader reader(open_source(path), options);
  RowParser parser(reader);
  std::vector<Puzzle> puzzles;
  while (const std::size_t count = reader.read_block()) {
    for (std::size_t index = 0; index < count; ++index) {
      parser.start(index);
      const Row* const row = parser.next();
      if (row == nullptr) continue;
      try {
        if (row->error) throw InputError(*row->error);
        const Puzzle& puzzle = row->puzzle;
        puzzles.push_back(row->has_target ? puzzle : puzzle_to_exclude(puzzle.numbers, wanted));
      } catch (const InputError& error) {
        throw InputError(at_line(*row, error.what()));
      }
    }
  }
  return puzzles;
} catch (const InputError& error) {
  const std::string fault = error.what();
  const bool names_option = fault.find(" --") != std::string::npos;
  throw InputError(
      "in the file of --exclude, " + fault +
      (names_option ? ". That option belongs to solve --input, whose --json output --exclude takes"
                    : ""));
}

}  // namespace make24::cli
