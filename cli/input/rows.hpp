// Input goes bytes, lines, records, rows. Only the last step is costly, and it can run in parallel.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "input/input_options.hpp"
#include "lines.hpp"
#include "make24/puzzle.hpp"

namespace make24::cli {

// The parts of a CSV or JSON record, as text.
struct Fields {
  std::string numbers{};
  std::string target{};
  std::optional<std::string> answer{};
  std::string id{};     // As JSON; empty for none.
  std::string error{};  // Why the record is bad, if it is.
};

struct Record {
  std::size_t line = 0;
  std::string_view text{};
  std::unique_ptr<Fields> fields{};  // If set, it stands for the text.
};

struct Row {
  std::size_t line = 0;  // 0 for the puzzle on the command line.
  Puzzle puzzle{};
  std::string id{};  // As JSON; empty for none.
  std::optional<std::string> answer{};
};

class CsvReader;

// Finds the records of an input, and skips empty rows, comments and titles.
class RecordReader {
 public:
  using Note = std::function<void(std::string_view)>;

  RecordReader(Source source, const InputOptions& input, Note note);
  ~RecordReader();

  // The records that one more read completes, valid until the next call. False at the end.
  // Throws InputError if the input as a whole cannot be read.
  bool read(std::vector<Record>& records);

 private:
  void take(const Line& line, std::vector<Record>& records);

  LineReader reader_;
  Note note_;
  std::vector<Line> lines_;
  std::unique_ptr<CsvReader> csv_;
  bool data_seen_ = false;
  bool text_seen_ = false;
};

// Sets all of `row` but its rules. `target` serves a record without one. Throws InputError.
void read_row(const Record& record, const InputOptions& input, const Number& target, Row& row);

// Whether a line has words, and no more numbers than words: `Week 3`, but not `1 2 x 4`.
bool looks_like_title(std::string_view line);

enum class Role { numbers, target, answer, id };

// The names that a field may have, in any letter case, best first.
std::vector<std::string_view> field_names(Role role, const InputOptions& input);
bool same_name(std::string_view left, std::string_view right);

// Throws nothing: a bad record comes back with `error` set.
Fields read_json_fields(std::string_view line, const InputOptions& input);

}  // namespace make24::cli
