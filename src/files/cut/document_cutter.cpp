#include "files/cut/document_cutter.hpp"

#include <algorithm>

#include "files/roles/names.hpp"
#include "files/split/looks.hpp"
#include "text/glyph.hpp"

namespace make24::files {

void DocumentCutter::fail(const std::string& cause) {
  const std::string line = std::to_string(line_);
  failure_ = InputError("line " + line + ": " + cause, "bad_json", {{"line", line}});
}

// The path of the value that the first `depth` frames lead to.
std::string DocumentCutter::path(std::size_t depth) const {
  std::string path;
  for (std::size_t level = 0; level < depth; ++level) {
    if (level > 0) path += '.';
    path += frames_[level].is_object ? frames_[level].key : std::to_string(frames_[level].index);
  }
  return path;
}

// Whether the next value is the first of a list that only objects enclose.
bool DocumentCutter::may_hold_rows() const {
  if (!rows_path_.empty() || frames_.empty()) return false;
  if (frames_.back().is_object || frames_.back().index != 0) return false;
  return std::all_of(frames_.begin(), frames_.end() - 1,
                     [](const Frame& frame) { return frame.is_object; });
}

void DocumentCutter::found_list() {
  constexpr std::size_t most_named = 12;
  const std::string found = path(frames_.size() - 1);
  const bool known = std::find(lists_.begin(), lists_.end(), found) != lists_.end();
  if (!known && lists_.size() < most_named) lists_.push_back(found);
  frames_.back().holds_rows = lists_.size() == 1 || !rows_path_.empty();
}

std::optional<InputError> DocumentCutter::several_lists() const {
  if (lists_.size() < 2 || !rows_path_.empty()) return std::nullopt;
  return InputError("the document holds several lists (" + quoted_list(lists_) +
                        "): name the one with the puzzles with --rows-field",
                    "unclear_rows");
}

void DocumentCutter::start_value(char first) {
  const bool opens = first == '{' || first == '[';
  if (opens && may_hold_rows() && !frames_.back().holds_rows) found_list();
  const bool is_row = frames_.empty() ? values_are_rows_ : frames_.back().holds_rows;
  if (opens && !is_row) {
    if (frames_.size() == max_depth) return fail("the JSON is nested more than 200 deep");
    frames_.push_back({.is_object = first == '{'});
    const std::size_t depth = frames_.size() - 1;
    const bool is_named = rows_path_.empty() ? depth == 0 : same_name(path(depth), rows_path_);
    if (first == '[' && is_named) found_list();
    expected_ = first == '{' ? Expected::key : Expected::value;
    return;
  }
  purpose_ = Purpose::other;
  if (first == '"' && may_hold_rows()) purpose_ = Purpose::first_string;
  if (is_row) purpose_ = Purpose::row;
}

void DocumentCutter::close_frame(char mark) {
  const bool fits = !frames_.empty() && frames_.back().is_object == (mark == '}');
  const bool lacks_value = mark == '}' && expected_ != Expected::key;
  if (!fits || (lacks_value && expected_ != Expected::comma)) {
    return fail(std::string("not valid JSON, at '") + mark + "'");
  }
  if (expected_ == Expected::value && may_hold_rows()) has_empty_list_ = true;
  frames_.pop_back();
  expected_ = frames_.empty() ? Expected::value : Expected::comma;
}

// A character between values, or the first of one.
void DocumentCutter::take_mark(char mark) {
  if (mark == ']' || mark == '}') {
    close_frame(mark);
  } else if (mark == ',' && expected_ == Expected::comma) {
    ++frames_.back().index;
    expected_ = frames_.back().is_object ? Expected::key : Expected::value;
  } else if (mark == ',' && frames_.empty() && values_are_rows_) {
    return;
  } else if (mark == ':' && expected_ == Expected::colon) {
    expected_ = Expected::value;
  } else if (mark == '"' && expected_ == Expected::key) {
    purpose_ = Purpose::key;
  } else if (expected_ == Expected::value && mark != ',' && mark != ':') {
    const bool is_stray = frames_.empty() && mark != '{' && mark != '[';
    if (is_stray) return fail("not valid JSON: there is text outside the document");
    start_value(mark);
  } else {
    fail(expected_ == Expected::comma ? "not valid JSON: a comma is missing"
                                      : "not valid JSON, at " + in_quotes({&mark, 1}));
  }
}

// Whether the value ends in this window.
bool DocumentCutter::scan_value(std::string_view window, bool ended) {
  if (is_bare_) {
    scanned_ = std::min(window.find_first_of(",]} \t\r\n", scanned_), window.size());
    return scanned_ < window.size() || ended;
  }
  // In locals, which the compiler can keep in registers.
  std::size_t position = scanned_;
  bool in_string = in_string_;
  bool escaped = escaped_;
  bool complete = false;
  for (; position < window.size() && !complete; ++position) {
    const char character = window[position];
    if (character == '\n') {
      if (in_string) {
        fail("not valid JSON: a quote opens here and is not closed");
        break;
      }
      ++line_;
    } else if (escaped) {
      escaped = false;
    } else if (character == '"') {
      in_string = !in_string;
      complete = !in_string && depth_ == 0;
    } else if (in_string) {
      escaped = character == '\\';
    } else if (character == '[' || character == '{') {
      ++depth_;
    } else if (character == ']' || character == '}') {
      --depth_;
      complete = depth_ == 0;
    }
  }
  scanned_ = position;
  in_string_ = in_string;
  escaped_ = escaped;
  return complete;
}

void DocumentCutter::finish_value(std::string_view text, std::vector<Piece>& pieces) {
  constexpr std::size_t longest_key = 1000;
  const bool has_quotes = purpose_ == Purpose::key || purpose_ == Purpose::first_string;
  const std::string_view inside = has_quotes && !too_long_ ? text.substr(1, text.size() - 2) : "";
  if (purpose_ == Purpose::first_string && starts_with_hand(inside, digits_)) {
    found_list();
    if (frames_.back().holds_rows) purpose_ = Purpose::row;
  }
  if (purpose_ == Purpose::row && !too_long_) pieces.push_back({start_line_, text});
  expected_ = frames_.empty() ? Expected::value : Expected::comma;
  if (purpose_ == Purpose::key) {
    frames_.back().key = inside.substr(0, longest_key);
    const bool names_target = usual_rank(FieldRole::target, frames_.back().key).has_value();
    if (names_target && outer_target_.empty()) outer_target_ = path(frames_.size());
    if (frames_.back().key == "columns") has_column_names_ = true;
    expected_ = Expected::colon;
  }
  purpose_ = Purpose::none;
  too_long_ = false;
}

void DocumentCutter::finish_document() {
  if (purpose_ != Purpose::none || !frames_.empty()) {
    fail("the JSON document is cut short: a bracket is still open at its end");
  } else if (!rows_path_.empty() && lists_.empty()) {
    failure_ = InputError("the document has no list " + in_quotes(rows_path_) + " for --rows-field",
                          "no_such_field", {{"text", rows_path_}});
  } else if (lists_.empty() && !values_are_rows_ && !has_empty_list_) {
    failure_ = InputError("the document holds no list of rows", "unclear_rows");
  } else {
    failure_ = several_lists();
  }
}

void DocumentCutter::cut(std::string_view window, bool ended, std::size_t most,
                         std::vector<Piece>& pieces) {
  while (pieces.size() < most && !failure_) {
    if (purpose_ != Purpose::none) {
      const bool complete = scan_value(window, ended);
      if (!too_long_ && scanned_ - start_ > max_row_bytes) {
        too_long_ = true;
        if (purpose_ == Purpose::row) pieces.push_back({start_line_, {}, Piece::Fault::too_long});
      }
      if (complete) {
        finish_value(window.substr(start_, scanned_ - start_), pieces);
        continue;
      }
    }
    if (failure_) return;
    if (scanned_ == window.size()) {
      if (ended) finish_document();
      return;
    }
    const char mark = window[scanned_];
    if (mark == '\n') ++line_;
    if (frames_.empty() && starts_aside(mark)) in_aside_ = true;
    if (mark == '\n' || mark == '\r') in_aside_ = false;
    if (!is_space(mark) && !in_aside_) take_mark(mark);
    if (purpose_ == Purpose::none) {
      ++scanned_;
    } else {
      start_ = scanned_;
      start_line_ = line_;
      is_bare_ = mark != '"' && mark != '{' && mark != '[';
    }
  }
}

std::size_t DocumentCutter::release() {
  const std::size_t done = purpose_ == Purpose::none || too_long_ ? scanned_ : start_;
  start_ = 0;
  scanned_ -= done;
  return done;
}

}  // namespace make24::files
