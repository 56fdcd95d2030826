#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "output/csv_writer.hpp"

namespace make24::cli {

// Prints records as a table that a spreadsheet opens rightly. The first record without an error
// decides the columns. For the main thread.
class CsvTable {
 public:
  // For the rows of a file, which may be bad: their own columns come first, and `occasional`,
  // `line` and `error` last. An input column named `numbers` stands for ours, and so does one named
  // `target` if `same_target`.
  void expect(const std::vector<std::string>& input_names,
              const std::vector<std::string_view>& occasional, bool same_target);

  void print(CsvRecord record);
  // Prints the bad rows that are still waiting for a header.
  void finish();

 private:
  void print_header(const CsvRecord& model);
  void print_row(const CsvRecord& record);

  bool is_of_file_ = false;
  std::vector<std::string> input_names_;
  std::vector<std::string> last_names_;
  std::vector<std::string> left_out_;  // Our fields that have no column.
  std::vector<std::string> names_;     // Those that have one.
  bool has_header_ = false;
  std::vector<CsvRecord> waiting_;
};

// The name for a field of the input, which gives way to ours: `input_value` if we have a `value`.
std::string name_beside(const std::vector<std::string>& taken, std::string name);

}  // namespace make24::cli
