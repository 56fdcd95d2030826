#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "command_line.hpp"
#include "make24/files.hpp"
#include "make24/records/writer.hpp"
#include "output/csv_table.hpp"
#include "output/json_writer.hpp"

namespace make24::cli {

struct OutputOptions {
  bool json = false;
  std::shared_ptr<CsvTable> table{};      // Set by --csv.
  std::vector<std::string> kept_names{};  // Those of FileRow::kept, if they are to be written.

  bool is_text() const { return !json && table == nullptr; }
};

void declare_output(CommandLine& line, OutputOptions& output);

// What one thread has to print: text for people, or records in the format that was asked for.
class Output {
 public:
  enum class Mode {
    held,     // All waits for print(), so any thread may write.
    streamed  // For the main thread: long output goes out in pieces, and Ctrl-C ends it.
  };

  Output(const OutputOptions& options, Mode mode);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  bool wants_records() const { return !options_.is_text(); }

  // A long JSON record streams by itself.
  FieldWriter& begin_record();
  // With the row's id, kept fields and sample. The row must last until end_record().
  FieldWriter& begin_record(const FileRow& row);
  void write_field(std::string_view name, const FileValue& value);
  void end_record();

  std::string& text() { return text_; }
  // Call it often while writing long text. If the mode allows, it prints the text once that is
  // long, and then throws BudgetError after Ctrl-C.
  void stream();
  bool has_streamed() const { return has_streamed_; }

  // Takes back what was written since text() had this size.
  void drop_from(std::size_t size) { text_.resize(size); }
  // A line for standard error.
  void complain(std::string message);

  // Prints and forgets all that is held. For the main thread.
  void print();

 private:
  void insert_kept();

  OutputOptions options_;
  Mode mode_;
  std::string text_;
  std::vector<std::string> complaints_;
  JsonWriter json_;
  const FileRow* row_ = nullptr;  // Set while a JSON record still lacks its kept fields,
  std::size_t record_start_ = 0;  // which go in here.
  CsvWriter csv_;
  std::vector<CsvRecord> csv_records_;
  bool has_streamed_ = false;
};

// The numbers with spaces between them.
void append_numbers(const std::vector<Number>& numbers, std::string& out);
// Such as `3 3 8 8 = 24`.
std::string puzzle_text(const Puzzle& puzzle);

}  // namespace make24::cli
