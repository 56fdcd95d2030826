#include "lines.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "make24/error.hpp"
#include "output/terminal.hpp"

namespace make24::cli {

Source open_source(const std::string& path) {
  const auto refuse = [path] {
    throw InputError("cannot read " + (path == "-" ? "standard input" : "'" + path + "'") + ": " +
                     std::strerror(errno));
  };
  std::FILE* const opened = path == "-" ? stdin : std::fopen(path.c_str(), "rb");
  if (opened == nullptr) refuse();
  const std::shared_ptr<std::FILE> file(opened, [](std::FILE* done) { std::fclose(done); });
  return [file, refuse](char* buffer, std::size_t capacity) {
    flush();
    while (!interrupted()) {
      const ssize_t size = ::read(fileno(file.get()), buffer, capacity);
      if (size >= 0) return static_cast<std::size_t>(size);
      if (errno != EINTR) refuse();
    }
    throw BudgetError(BudgetError::Cause::cancelled, "cancelled");
  };
}

std::string_view without_byte_order_mark(std::string_view start) {
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
    throw InputError("the input is UTF-16: save it as UTF-8");
  }
  return start.substr(start.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

Line LineReader::take_line(std::size_t end) {
  std::string_view text(buffer_.data() + start_, end - start_);
  if (count_ == 0) text = without_byte_order_mark(text);
  const bool too_long = overflowed_ || text.size() > max_row_bytes;
  overflowed_ = false;
  return {++count_, too_long ? "" : text, too_long};
}

bool LineReader::read(std::vector<Line>& lines) {
  constexpr std::size_t chunk = 1 << 18;
  lines.clear();
  if (ended_) return false;
  if (filled_ - start_ > max_row_bytes) {
    overflowed_ = true;
    start_ = filled_;
  }
  if (start_ > 0) std::memmove(buffer_.data(), buffer_.data() + start_, filled_ - start_);
  filled_ -= start_;
  start_ = 0;
  if (buffer_.size() < filled_ + chunk) buffer_.resize(filled_ + chunk);
  const std::size_t old_end = filled_;
  filled_ += source_(buffer_.data() + filled_, chunk);
  ended_ = filled_ == old_end;
  if (ended_ && (filled_ > 0 || overflowed_)) lines.push_back(take_line(filled_));

  const char* const text = buffer_.data();
  for (std::size_t position = old_end; position < filled_; ++position) {
    const char c = text[position];
    if (c != '\n' && c != '\r') continue;
    const bool ends_pair = c == '\n' && after_return_ && position == start_ && !overflowed_;
    if (!ends_pair) lines.push_back(take_line(position));
    after_return_ = c == '\r';
    start_ = position + 1;
  }
  return true;
}

}  // namespace make24::cli
