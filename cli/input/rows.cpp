#include "rows.hpp"

#include <algorithm>

#include "csv_reader.hpp"
#include "input/characters.hpp"
#include "make24/error.hpp"
#include "make24/text.hpp"

namespace make24::cli {
namespace {

// Also in a text file, so that the output of --json can be piped back in.
bool is_json_object(std::string_view text) {
  return text.starts_with('{') && text.find("\":") != std::string_view::npos;
}

// Not a spreadsheet's error value, nor a first cell such as `#` or `#7`.
bool is_comment(std::string_view text, bool csv) {
  for (const char* error : {"#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"}) {
    if (text.starts_with(error)) return false;
  }
  const std::size_t first_end = text.find_first_of(" ,;");
  return !csv || first_end == std::string_view::npos || text[first_end] == ' ';
}

bool is_blank(std::string_view text, bool csv) {
  if (!text.empty() && is_digit(text[0])) return false;
  const std::string plain = plain_text(text);
  if (plain.starts_with('#')) return is_comment(text, csv);
  return plain.find_first_not_of(" \t\n\v\f\r,;") == std::string::npos;
}

void read_fields(Fields fields, const Number& target, Row& row) {
  row.id = std::move(fields.id);
  row.answer = std::move(fields.answer);
  if (!fields.error.empty()) throw InputError(fields.error);
  const std::optional<Number> own = read_numbers(fields.numbers, row.puzzle.numbers);
  row.puzzle.target = fields.target.empty() ? own.value_or(target) : Number::parse(fields.target);
  if (own && *own != row.puzzle.target) throw InputError("the row has two different targets");
}

}  // namespace

RecordReader::RecordReader(Source source, const InputOptions& input, Note note)
    : reader_(std::move(source)), note_(std::move(note)) {
  if (input.format == Format::csv) csv_ = std::make_unique<CsvReader>(input, note_);
}

RecordReader::~RecordReader() = default;

bool RecordReader::read(std::vector<Record>& records) {
  records.clear();
  const bool more = reader_.read(lines_);
  for (const Line& line : lines_) take(line, records);
  if (!more && csv_) csv_->finish(records);
  data_seen_ |= !records.empty();
  if (!more && text_seen_ && !data_seen_) throw InputError("the input has text, but no puzzle");
  return more || !records.empty();
}

void RecordReader::take(const Line& line, std::vector<Record>& records) {
  const std::string_view text = trimmed(line.text);
  if (!line.too_long && is_blank(text, csv_ != nullptr) && !(csv_ && csv_->inside_record())) return;
  text_seen_ = true;
  if (csv_) return csv_->take(line, records);
  if (line.too_long) {
    records.push_back(bad_record(line.number, row_too_long));
  } else if (!data_seen_ && records.empty() && text[0] != '{' && text[0] != '[' &&
             looks_like_title(text)) {
    note_("line " + std::to_string(line.number) + ": skipped the title " + in_quotes(text));
  } else {
    records.push_back({line.number, text});
  }
}

void read_row(const Record& record, const InputOptions& input, const Number& target, Row& row) {
  row.line = record.line;
  if (record.fields) {
    read_fields(*record.fields, target, row);
  } else if (input.format == Format::jsonl || is_json_object(record.text)) {
    read_fields(read_json_fields(record.text, input), target, row);
  } else {
    row.id.clear();
    row.answer.reset();
    row.puzzle.target = read_numbers(record.text, row.puzzle.numbers).value_or(target);
  }
  // Written text never means a hand of one number, and Puzzle::parse() says why.
  if (row.puzzle.numbers.size() < 2) {
    Puzzle::parse(row.puzzle.numbers.empty() ? "" : row.puzzle.numbers[0].to_string());
  }
  validate(row.puzzle);
}

bool looks_like_title(std::string_view line) {
  const std::string plain = plain_text(line);
  constexpr std::string_view separators = " \t,;[]()=";
  int words = 0;
  int numbers = 0;
  for (std::size_t start = plain.find_first_not_of(separators); start != std::string::npos;) {
    const std::size_t end = plain.find_first_of(separators, start);
    const std::string_view token = std::string_view(plain).substr(start, end - start);
    const bool is_card =
        token.size() == 1 && std::string_view("ATJQKatjqk").find(token) != std::string::npos;
    const char* const allowed = is_digit(token[0]) ? "0123456789.+-/eE" : "0123456789.+-/>";
    ++(is_card || token.find_first_not_of(allowed) == std::string::npos ? numbers : words);
    start = plain.find_first_not_of(separators, end);
  }
  return words > 0 && words >= numbers;
}

std::vector<std::string_view> field_names(Role role, const InputOptions& input) {
  if (role == Role::id) return {"id"};
  const std::string& chosen = role == Role::numbers  ? input.numbers_field
                              : role == Role::target ? input.target_field
                                                     : input.answer_field;
  if (!chosen.empty()) return {chosen};
  if (role == Role::numbers) return {"numbers", "nums", "puzzles"};
  return {role == Role::target ? "target" : "answer"};
}

bool same_name(std::string_view left, std::string_view right) {
  return std::equal(
      left.begin(), left.end(), right.begin(), right.end(),
      [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); });
}

}  // namespace make24::cli
