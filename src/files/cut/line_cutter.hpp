#pragma once

#include "files/cut/cutter.hpp"

namespace make24::files {

// A row is a line, whatever its end, or several if a cell in quotes spans them. Empty lines,
// comments and ruled lines are no rows.
class LineCutter : public Cutter {
 public:
  // In a table, `#` and `#7` may be cells. Quotes count only if there is a `quoting_delimiter`.
  explicit LineCutter(bool table, char quoting_delimiter = 0)
      : table_(table), delimiter_(quoting_delimiter) {}

  void cut(std::string_view window, bool ended, std::size_t most,
           std::vector<Piece>& pieces) override;
  std::size_t release() override;

 private:
  void take_line(std::string_view window, std::size_t end, bool has_quote,
                 std::vector<Piece>& pieces);
  bool follow_quotes(std::string_view line);
  void refuse_row(std::vector<Piece>& pieces);

  bool table_;
  char delimiter_;
  std::size_t row_start_ = 0;  // These three are places in the window.
  std::size_t line_start_ = 0;
  std::size_t scanned_ = 0;
  std::size_t line_ = 1;
  std::size_t row_line_ = 1;
  std::size_t quote_line_ = 1;
  bool quoted_ = false;
  bool after_return_ = false;
  bool skipping_ = false;  // The rest of a line that is too long.
};

}  // namespace make24::files
