#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace make24::cli {

inline constexpr std::size_t max_row_bytes = std::size_t{4} << 20;

// Fills a buffer with what is ready, waiting only if nothing is. Returns 0 at the end.
using Source = std::function<std::size_t(char* buffer, std::size_t capacity)>;

// A file, or standard input for `-`. Output is flushed before each read, so that a program at the
// other end of two pipes gets its answers. Throws InputError, and BudgetError on Ctrl-C.
Source open_source(const std::string& path);

struct Line {
  std::size_t number;
  std::string_view text;
  bool too_long;  // Then the text is lost.
};

// Cuts UTF-8 text into lines, whatever their ends, in bounded memory.
class LineReader {
 public:
  explicit LineReader(Source source) : source_(std::move(source)) {}

  // The lines that one more read completes, valid until the next call. False at the end.
  bool read(std::vector<Line>& lines);

 private:
  Line take_line(std::size_t end);

  Source source_;
  std::string buffer_;
  std::size_t start_ = 0;  // Of the unfinished line.
  std::size_t filled_ = 0;
  std::size_t count_ = 0;
  bool after_return_ = false;
  bool overflowed_ = false;
  bool ended_ = false;
};

// The start of a text without its byte-order mark. Throws InputError if that is of UTF-16.
std::string_view without_byte_order_mark(std::string_view start);

}  // namespace make24::cli
