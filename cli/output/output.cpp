#include "output/output.hpp"

#include <utility>

#include "output/terminal.hpp"

namespace make24::cli {
namespace {

std::string_view cell_text(const FileValue& value) {
  return value.is_json && value.text == "null" ? "" : value.text;
}

}  // namespace

void declare_output(CommandLine& line, OutputOptions& output) {
  line.flag("--json", output.json, "One JSON object a line");
  line.flag("--csv", "A table for a spreadsheet: the input's columns, then the results");
  line.afterwards([&] {
    if (!line.given("--csv")) return;
    if (output.json) line.refuse("give either --json or --csv, not both");
    output.table = std::make_shared<CsvTable>();
  });
}

Output::Output(const OutputOptions& options, Mode mode)
    : options_(options),
      mode_(mode),
      json_(text_, mode == Mode::streamed ? [this] { stream(); } : std::function<void()>()) {
  if (!options_.kept_names.empty()) json_.remember_keys();
}

FieldWriter& Output::begin_record() {
  row_ = nullptr;
  if (options_.table) {
    csv_.start();
    return csv_;
  }
  json_.open_line();
  return json_;
}

FieldWriter& Output::begin_record(const FileRow& row) {
  FieldWriter& record = begin_record();
  if (options_.table) {
    // The id is among these.
    CsvRecord& cells = csv_.start();
    for (const FileValue& value : row.kept) cells.kept.emplace_back(cell_text(value));
  } else {
    if (!options_.kept_names.empty()) row_ = &row;
    record_start_ = text_.size();
    if (row.id) write_field("id", *row.id);
  }
  if (row.sample) record.field("sample", *row.sample);
  return record;
}

void Output::write_field(std::string_view name, const FileValue& value) {
  if (options_.table) return csv_.field(name, cell_text(value));
  json_.key(name);
  value.is_json ? json_.raw(value.text) : json_.text(value.text);
}

// Last, since only then is it known which names are ours.
void Output::insert_kept() {
  std::vector<std::string> taken = json_.keys();
  taken.insert(taken.end(), {"numbers", "target", "line", "error"});
  std::string fields;
  for (std::size_t index = 0; index < row_->kept.size(); ++index) {
    const std::string& name = options_.kept_names[index];
    const FileValue& value = row_->kept[index];
    if (name == "id" && row_->id) continue;
    taken.push_back(name_beside(taken, name));
    append_json_string(taken.back(), fields);
    fields += ':';
    if (value.is_json) {
      fields += value.text;
    } else {
      append_json_string(value.text, fields);
    }
    fields += ',';
  }
  text_.insert(record_start_, fields);
}

void Output::end_record() {
  if (options_.table) return csv_records_.push_back(csv_.finish());
  if (row_ != nullptr) insert_kept();
  json_.close_line();
}

void Output::stream() {
  if (mode_ != Mode::streamed || text_.size() < piece_bytes) return;
  has_streamed_ = true;
  print();
  stop_if_interrupted();
}

void Output::complain(std::string message) { complaints_.push_back(std::move(message)); }

void Output::print() {
  cli::print(text_);
  text_.clear();
  for (CsvRecord& record : csv_records_) options_.table->print(std::move(record));
  csv_records_.clear();
  for (const std::string& complaint : complaints_) cli::complain(complaint);
  complaints_.clear();
}

void append_numbers(const std::vector<Number>& numbers, std::string& out) {
  for (const Number& number : numbers) {
    if (&number != numbers.data()) out += ' ';
    out += number.to_string();
  }
}

std::string puzzle_text(const Puzzle& puzzle) {
  std::string text;
  append_numbers(puzzle.numbers, text);
  return text + " = " + puzzle.target.to_string();
}

}  // namespace make24::cli
