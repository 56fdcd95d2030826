// Files of puzzles and answers, as docs/files.md describes them. Link make24::files.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "make24/error.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

enum class FileFormat { text, csv, tsv, markdown, jsonl, json };

/// `text`, `csv`, `tsv`, `md`, `jsonl` or `json`. Throws InputError for any other name.
FileFormat format_named(std::string_view name);
/// By the extension. Text, which is any format that its first lines show, if that is unknown.
FileFormat format_of_path(std::string_view path);

enum class FieldRole { numbers, target, answer };

/// The names that give a field this role.
std::span<const std::string_view> usual_names(FieldRole role);
/// 0 for one of those, whatever its letter case, spaces and punctuation; but 1 for one such as
/// `question`, which gives way to the others. Two fields of one rank are ambiguous.
std::optional<std::size_t> usual_rank(FieldRole role, std::string_view name);
/// Whether a field of this name that holds a whole number forbids assuming 24: `result` does, and
/// `id` does not.
bool could_be_target(std::string_view name);

struct ReadOptions {
  std::optional<FileFormat> format{};  ///< By default from the path, or else text.
  std::string encoding{};              ///< A name that iconv knows; empty for UTF-8.
  std::string rows_field{};            ///< Which list of a JSON document holds the rows.

  /// A name, a path or a column's position; empty for the usual names.
  std::string numbers_field{};
  std::string target_field{};
  std::string answer_field{};

  /// For rows without a target. If it is not set, a blank target is a bad row, and 24 is assumed
  /// only where no other number could be the target.
  std::optional<Number> target{};
  Rules rules{};
  /// Nobody chose those rules, so a data set whose field `make24_rules` has others is refused.
  bool assumes_rules = false;
  bool target_last = false;  ///< The last of the numbers is the target.
  bool digits = false;       ///< Each digit is a card.

  /// Read answers too: a row without one is bad, and a list of them gives a row each.
  bool answers = false;
  std::optional<std::string> answer{};  ///< For rows without a field named `answer`.
  /// Each column whose header is a puzzle holds answers, and so does `Response 1` beside
  /// `Question 1`. The others are kept, unless `keep` is set.
  bool wide = false;

  std::vector<std::string> keep{};  ///< The fields for FileRow::kept.
  bool keep_all = false;            ///< Keep every column, ahead of those.

  /// Hears what the user should know about the file as a whole, such as a skipped title.
  std::function<void(std::string_view)> note{};
};

/// A value of the file, as it is written there.
struct FileValue {
  std::string_view text = "null";
  bool is_json = true;  ///< Anything but a string or a cell: a number, a list, `null`.
};

/// Appends the text as a JSON string. Bytes that are not UTF-8 become U+FFFD.
void append_json_string(std::string_view text, std::string& out);

/// One puzzle of a file. Its views last until the parser's next call.
struct FileRow {
  std::size_t line = 0;
  std::size_t index = 0;  ///< The row's place in the file, from 0. Its answers share it.
  /// Set for a bad row, of which only `line`, `index`, `id` and `kept` then hold.
  std::optional<InputError> error{};
  Puzzle puzzle{};
  bool has_target = false;  ///< The target comes from the file.
  std::optional<std::string_view> answer{};
  std::optional<std::size_t> sample{};  ///< The answer's place in its list, from 0.
  std::optional<FileValue> id{};
  std::vector<FileValue> kept{};  ///< One for each of FileReader::kept_names().
  /// Set if the row fills only some of the columns of cards. A file's first is worth showing.
  std::string doubt{};
};

/// Fills a buffer with the bytes that are ready, and waits only if none is. Returns 0 at the end.
using ByteSource = std::function<std::size_t(char* buffer, std::size_t capacity)>;

/// Streams a file in blocks of rows, in flat memory. Cutting a block is cheap, and the rest is the
/// work of RowParser, so that threads can share it:
///
///     FileReader reader("class.csv");
///     RowParser parser(reader);
///     while (const std::size_t count = reader.read_block()) {
///       for (std::size_t index = 0; index < count; ++index) {
///         parser.start(index);
///         while (const FileRow* row = parser.next()) use(*row);
///       }
///     }
class FileReader {
 public:
  /// Both read the first rows, and throw InputError if the columns' roles are unclear.
  explicit FileReader(const std::string& path, ReadOptions options = {});
  explicit FileReader(ByteSource source, ReadOptions options = {});
  ~FileReader();

  const std::vector<std::string>& kept_names() const;

  /// Drops the last block, and returns how many rows the next has: those that are ready, or 0 at
  /// the end. Throws InputError if the rest of the file cannot be read.
  std::size_t read_block();

  struct State;

 private:
  friend class RowParser;
  std::unique_ptr<State> state_;
};

/// Turns the rows of a reader's present block into puzzles. Each thread needs one of its own.
class RowParser {
 public:
  explicit RowParser(const FileReader& reader);
  ~RowParser();

  void start(std::size_t index);
  /// The next puzzle of that row, or null. A row may hold several answers, or prove to be empty.
  const FileRow* next();

 private:
  class Work;
  std::unique_ptr<Work> work_;
};

}  // namespace make24
