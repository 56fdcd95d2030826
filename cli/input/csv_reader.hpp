#pragma once

#include <array>

#include "rows.hpp"

namespace make24::cli {

inline constexpr const char* row_too_long = "the row is past the limit of 4 MiB";

inline Record bad_record(std::size_t line, std::string error) {
  return {line, {}, std::make_unique<Fields>(Fields{.error = std::move(error)})};
}

// Turns lines of CSV into records. The numbers are in one named column, or else one to a cell.
class CsvReader {
 public:
  CsvReader(const InputOptions& input, const RecordReader::Note& note)
      : input_(input), note_(note) {}

  void take(const Line& line, std::vector<Record>& records);
  void finish(std::vector<Record>& records);
  // Whether the last line ended inside quotes.
  bool inside_record() const { return quoted_; }

 private:
  void split(std::string_view text);
  bool has_numbers_column() const { return column(Role::numbers) && header_.size() > 1; }
  bool take_heading();
  Fields fields() const;
  std::string numbers_of_cells() const;
  std::optional<std::size_t> column(Role role) const { return columns_[static_cast<int>(role)]; }

  const InputOptions& input_;
  const RecordReader::Note& note_;
  char delimiter_ = ',';
  std::vector<std::string> cells_;
  std::size_t first_line_ = 0;
  std::size_t bytes_ = 0;
  bool quoted_ = false;
  bool data_seen_ = false;
  std::vector<std::string> header_;
  std::array<std::optional<std::size_t>, 4> columns_;
};

}  // namespace make24::cli
