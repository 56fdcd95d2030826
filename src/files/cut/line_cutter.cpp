#include "files/cut/line_cutter.hpp"

#include <algorithm>

#include "text/glyph.hpp"
#include "text/npos.hpp"

namespace make24::files {
namespace {

// Where a character next occurs, or the text's size. No byte is searched twice.
class Finder {
 public:
  Finder(std::string_view text, char wanted, std::size_t start) : text_(text), wanted_(wanted) {
    search(start);
  }

  std::size_t from(std::size_t start) {
    if (found_ < start) search(start);
    return found_;
  }

 private:
  void search(std::size_t start) { found_ = std::min(text_.find(wanted_, start), text_.size()); }

  std::string_view text_;
  char wanted_;
  std::size_t found_ = 0;
};

// Not a spreadsheet's error value, nor a first cell such as `#`, `#7` or `#7 Ann`.
bool is_comment(std::string_view text, bool table) {
  for (const char* error : {"#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"}) {
    if (text.starts_with(error)) return false;
  }
  const bool is_numbered = text.size() > 1 && is_digit(text[1]);
  const std::size_t first_end = text.find_first_of(is_numbered ? ",;\t" : " ,;\t");
  return !table || first_end == npos || text[first_end] == ' ';
}

// Such as `|---|--:|`, or the fence of a block of code.
bool is_ruled(std::string_view text) {
  if (text.starts_with("```")) return true;
  if (text.size() < 3 || text.find_first_not_of("-=+|:_* \t") != npos) return false;
  return text[0] == '|' || text.find_first_of("-=_*") != npos;
}

// Apart from take_line(), which is then small enough to be inlined.
[[gnu::noinline]] bool is_no_row(std::string_view line, bool table) {
  const std::string_view text = trimmed(line);
  if (!table && text.starts_with("//")) return true;
  for (std::size_t position = 0; position < text.size();) {
    const Glyph glyph = glyph_at(text, position);
    if (position == 0 && glyph.plain == '#') return is_comment(text, table);
    if (!is_space(glyph.plain) && glyph.plain != ',' && glyph.plain != ';') return is_ruled(text);
    position += glyph.length;
  }
  return true;
}

}  // namespace

// A quote opens only at the start of a cell; inside, two stand for one. False if a quote from an
// earlier line ends in the middle of a cell: it has then met the opening quote of another row.
bool LineCutter::follow_quotes(std::string_view line) {
  bool cell_start = !quoted_;
  for (std::size_t position = 0; position < line.size(); ++position) {
    const char character = line[position];
    if (!quoted_) {
      quoted_ = cell_start && character == '"';
      if (quoted_) quote_line_ = line_;
      cell_start = character == delimiter_ || (cell_start && character == ' ');
    } else if (line.substr(position, 2) == "\"\"") {
      ++position;
    } else if (character == '"') {
      const std::size_t next = line.find_first_not_of(' ', position + 1);
      if (quote_line_ != line_ && next != npos && line[next] != delimiter_) return false;
      quoted_ = false;
    }
  }
  return true;
}

void LineCutter::refuse_row(std::vector<Piece>& pieces) {
  if (quoted_) {
    pieces.push_back({quote_line_, {}, Piece::Fault::open_quote});
  } else {
    pieces.push_back({row_line_, {}, Piece::Fault::too_long});
  }
  quoted_ = false;
}

inline void LineCutter::take_line(std::string_view window, std::size_t end, bool has_quote,
                                  std::vector<Piece>& pieces) {
  if (skipping_) {
    skipping_ = false;
    return;
  }
  if (end - row_start_ > max_row_bytes) return refuse_row(pieces);
  const std::string_view line(window.data() + line_start_, end - line_start_);
  const bool is_plainly_row = !line.empty() && (is_digit(line[0]) || line[0] == '{');
  if (!quoted_ && !is_plainly_row && is_no_row(line, table_)) return;
  if (has_quote && !follow_quotes(line)) return refuse_row(pieces);
  if (!quoted_) pieces.push_back({row_line_, {window.data() + row_start_, end - row_start_}});
}

void LineCutter::cut(std::string_view window, bool ended, std::size_t most,
                     std::vector<Piece>& pieces) {
  Finder feeds(window, '\n', scanned_);
  Finder returns(window, '\r', scanned_);
  Finder quotes(window, '"', delimiter_ != 0 ? line_start_ : window.size());
  while (pieces.size() < most) {
    const std::size_t end = std::min(feeds.from(scanned_), returns.from(scanned_));
    const bool whole = end < window.size();
    if (!whole && !ended) {
      if (!skipping_ && end - row_start_ > max_row_bytes && end > line_start_) {
        refuse_row(pieces);
        skipping_ = true;
      }
      after_return_ = after_return_ && end == line_start_;
      if (skipping_) {
        row_start_ = end;
        line_start_ = end;
      }
      scanned_ = end;
      return;
    }
    if (!whole && line_start_ == end) {
      if (quoted_) refuse_row(pieces);
      return;
    }
    const bool ends_pair = after_return_ && end == line_start_ && window[end] == '\n';
    if (!ends_pair) {
      take_line(window, end, quotes.from(line_start_) < end, pieces);
      ++line_;
    }
    after_return_ = whole && window[end] == '\r';
    line_start_ = whole ? end + 1 : end;
    scanned_ = line_start_;
    if (!quoted_) {
      row_start_ = line_start_;
      row_line_ = line_;
    }
  }
}

std::size_t LineCutter::release() {
  const std::size_t done = row_start_;
  row_start_ = 0;
  line_start_ -= done;
  scanned_ -= done;
  return done;
}

}  // namespace make24::files
