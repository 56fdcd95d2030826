#include "csv_reader.hpp"

#include <algorithm>

#include "input/characters.hpp"
#include "make24/error.hpp"
#include "make24/text.hpp"
#include "output/json_writer.hpp"

namespace make24::cli {
namespace {

// Semicolons and tabs win, since files that use them may have commas in their numbers.
char delimiter_of(std::string_view line) {
  bool quoted = false;
  for (const char c : trimmed(line)) {
    quoted ^= c == '"';
    if (!quoted && c == ';') return ';';
  }
  return line.find('\t') != std::string::npos && line.find(',') == std::string::npos ? '\t' : ',';
}

}  // namespace

// A quote counts only at the start of a cell; inside, two stand for one.
void CsvReader::split(std::string_view text) {
  if (quoted_) {
    cells_.back() += '\n';
  } else {
    cells_.assign(1, "");
  }
  for (std::size_t position = 0; position < text.size(); ++position) {
    const char c = text[position];
    std::string& cell = cells_.back();
    if (quoted_ && text.substr(position, 2) == "\"\"") {
      cell += text[position++];
    } else if (c == '"' && (quoted_ || cell.empty())) {
      quoted_ = !quoted_;
    } else if (c == delimiter_ && !quoted_) {
      cells_.emplace_back();
    } else if (c != ' ' || !cell.empty()) {
      cell += c;
    }
  }
}

void CsvReader::take(const Line& line, std::vector<Record>& records) {
  if (!inside_record()) {
    first_line_ = line.number;
    bytes_ = 0;
    if (!data_seen_ && !has_numbers_column()) delimiter_ = delimiter_of(line.text);
  }
  bytes_ += line.text.size() + 1;
  if (line.too_long || bytes_ > max_row_bytes + 1) {
    records.push_back(bad_record(first_line_, row_too_long));
    quoted_ = false;
    return;
  }
  split(line.text);
  if (quoted_) return;
  while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
  const bool skipped = cells_.empty() || cells_[0].starts_with("# ");
  if (!skipped && (data_seen_ || !take_heading())) {
    data_seen_ = true;
    records.push_back({first_line_, {}, std::make_unique<Fields>(fields())});
  }
}

void CsvReader::finish(std::vector<Record>& records) {
  if (!inside_record()) return;
  records.push_back(bad_record(first_line_, "a quote opens here and takes the rest of the input"));
  quoted_ = false;
}

bool CsvReader::take_heading() {
  decltype(columns_) named;
  for (const Role role : {Role::numbers, Role::target, Role::answer, Role::id}) {
    for (const std::string_view name : field_names(role, input_)) {
      for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
        auto& found = named[static_cast<int>(role)];
        if (!found && same_name(trimmed(cells_[cell]), name)) found = cell;
      }
    }
  }
  // Under a real header, a row of words is a bad row.
  if (has_numbers_column()) return false;
  if (named == decltype(columns_){}) {
    std::string joined;
    bool has_hand = false;
    for (const std::string& cell : cells_) {
      joined += cell + " ";
      has_hand |= cell.size() > 2 && cell.find(' ') != std::string::npos && !looks_like_title(cell);
    }
    if (has_hand || !looks_like_title(joined)) return false;
    note_("line " + std::to_string(first_line_) + ": skipped the title " +
          in_quotes(trimmed(joined)));
    if (cells_.size() == 1) return true;
  }
  columns_ = named;
  header_ = cells_;
  return true;
}

std::string CsvReader::numbers_of_cells() const {
  std::vector<std::string_view> parts;
  std::size_t gap = 0;
  for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
    if (cell == column(Role::target) || cell == column(Role::answer) || cell == column(Role::id)) {
      continue;
    }
    if (!cells_[cell].empty()) {
      if (gap != 0) throw InputError("cell " + std::to_string(gap) + " has no number");
      parts.push_back(trimmed(cells_[cell]));
    } else if (header_.size() > 1 ? cell < header_.size() && !header_[cell].empty()
                                  : !parts.empty()) {
      gap = cell + 1;
    }
  }
  std::string numbers;
  for (const std::string_view part : parts) {
    if (parts.size() > 1 && part.find(' ') != std::string::npos && !part.starts_with('=')) {
      throw InputError("the cell " + in_quotes(part) +
                       " is not one number: name the column of numbers with --numbers-field");
    }
    numbers += std::string(part) + " ";
  }
  return numbers;
}

Fields CsvReader::fields() const {
  const auto cell = [&](Role role) {
    return column(role) && *column(role) < cells_.size() ? cells_[*column(role)] : "";
  };
  Fields fields{.target = std::string(trimmed(cell(Role::target)))};
  if (column(Role::answer)) fields.answer = cell(Role::answer);
  if (column(Role::id)) fields.id = json_string(cell(Role::id));
  try {
    for (const auto& [role, chosen] : {std::pair(Role::numbers, &input_.numbers_field),
                                       std::pair(Role::target, &input_.target_field),
                                       std::pair(Role::answer, &input_.answer_field)}) {
      if (!chosen->empty() && !column(role)) throw InputError("no column " + in_quotes(*chosen));
    }
    const bool named = has_numbers_column();
    if (named && cells_.size() > header_.size()) {
      throw InputError("more cells than the header has: put quotes round a cell with separators");
    }
    fields.numbers = named ? cell(Role::numbers) : numbers_of_cells();
  } catch (const InputError& error) {
    fields.error = error.what();
  }
  return fields;
}

}  // namespace make24::cli
