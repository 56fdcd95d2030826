#pragma once

#include <string>

#include "files/cut/cutter.hpp"

namespace make24::files {

// Whether a line outside a document is a comment or a Markdown fence, by its first character.
inline bool starts_aside(char mark) { return mark == '#' || mark == '/' || mark == '`'; }

// Finds the rows of a JSON document of any size. simdjson needs a whole value in memory, so this
// follows just the brackets and strings down to the list of rows, and leaves each row to it.
class DocumentCutter : public Cutter {
 public:
  // The rows are the items of the list at `rows_path`; if that is empty, of the document itself or
  // of the one list of rows that it holds. With `values_are_rows` they stand one after another.
  DocumentCutter(std::string rows_path, bool values_are_rows, bool digits)
      : rows_path_(std::move(rows_path)), values_are_rows_(values_are_rows), digits_(digits) {}

  void cut(std::string_view window, bool ended, std::size_t most,
           std::vector<Piece>& pieces) override;
  std::size_t release() override;

  // Set if the document so far holds several lists of rows.
  std::optional<InputError> several_lists() const;
  // The path of a field outside the rows that has a target's name, or empty.
  const std::string& outer_target() const { return outer_target_; }
  // Whether the columns' names stand outside the rows, as in pandas' `split` and SQL tools' output.
  bool has_column_names() const { return has_column_names_; }

 private:
  enum class Expected { value, key, colon, comma };
  // `first_string` starts a list, which is one of rows if that string is a hand.
  enum class Purpose { none, row, key, first_string, other };

  // A list or an object that is open, outside the rows.
  struct Frame {
    bool is_object = false;
    bool holds_rows = false;
    std::string key{};
    std::size_t index = 0;
  };

  void take_mark(char mark);
  void start_value(char first);
  void close_frame(char mark);
  bool scan_value(std::string_view window, bool ended);
  void finish_value(std::string_view text, std::vector<Piece>& pieces);
  void finish_document();
  bool may_hold_rows() const;
  void found_list();
  std::string path(std::size_t depth) const;
  void fail(const std::string& cause);

  std::string rows_path_;
  bool values_are_rows_;
  bool digits_;

  std::vector<Frame> frames_;
  Expected expected_ = Expected::value;
  std::size_t scanned_ = 0;
  std::size_t line_ = 1;
  std::vector<std::string> lists_;  // The paths of the lists of rows.
  bool in_aside_ = false;
  bool has_empty_list_ = false;
  bool has_column_names_ = false;
  std::string outer_target_;

  // The value that is being scanned.
  Purpose purpose_ = Purpose::none;
  std::size_t start_ = 0;
  std::size_t start_line_ = 0;
  std::size_t depth_ = 0;
  bool is_bare_ = false;  // Such as a number, which ends with the next mark.
  bool in_string_ = false;
  bool escaped_ = false;
  bool too_long_ = false;
};

}  // namespace make24::files
