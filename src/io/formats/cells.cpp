// Lines, and the cells of CSV, TSV, Markdown and aligned columns.

#include "io/formats/formats.hpp"

namespace make24::io {
namespace {

bool has_quoting(Delimiter delimiter) {
  using enum Delimiter;
  return delimiter == comma || delimiter == semicolon || delimiter == tab;
}

// Not a spreadsheet's error value, nor in a table a first cell such as `#`, `#7` or `#7 Ann`.
bool is_comment(std::string_view line, bool is_table) {
  if (line.starts_with("//")) return !is_table;
  if (!line.starts_with('#') && !line.starts_with("＃")) return false;
  for (const char* error : {"#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"}) {
    if (line.starts_with(error)) return false;
  }
  const bool is_numbered = line.size() > 1 && is_digit(line[1]);
  const std::size_t first_end = line.find_first_of(is_numbered ? ",;\t" : " ,;\t");
  return !is_table || first_end == npos || line[first_end] == ' ';
}

// Just separators, a ruled line such as `|---|--:|`, or the fence of a block of code.
bool is_empty_row(std::string_view line) {
  if (line.empty() || line.starts_with("```")) return true;
  if (line.size() >= 3 && line.find_first_not_of("-=+|:_* \t") == npos) return true;
  const char first = glyph_at(line, 0).plain;
  return (first == ' ' || first == ',' || first == ';') &&
         plain_text(line).find_first_not_of(" \t,;") == npos;
}

// Returns the size of the row that starts the text. A quote opens only at the start of a cell. One
// that is never closed, or meets the opening quote of a later row, spoils the lines so far.
std::size_t follow_quotes(std::string_view text, char delimiter, RowText& piece,
                          std::size_t& lines) {
  std::size_t open_line = 0;  // 0 outside quotes.
  bool is_cell_start = true;
  bool is_spoiled = false;
  std::size_t end = 0;
  for (; end < text.size(); ++end) {
    const char character = text[end];
    if (character == '\n' || character == '\r') {
      if (open_line == 0 || is_spoiled) break;
      if (text.substr(end, 2) != "\r\n") ++lines;
    } else if (open_line == 0) {
      if (is_cell_start && character == '"') open_line = lines;
      is_cell_start = character == delimiter || (is_cell_start && character == ' ');
    } else if (character == '"' && text.substr(end, 2) == "\"\"") {
      ++end;
    } else if (character == '"' && !is_spoiled) {
      const std::size_t next = text.find_first_not_of(' ', end + 1);
      is_spoiled =
          open_line != lines && next != text.find_first_of(std::string{delimiter, '\n', '\r'}, end);
      if (!is_spoiled) open_line = 0;
    }
  }
  piece.text = text.substr(0, end);
  if (open_line != 0) piece = {piece.line + open_line - 1, {}, RowText::Kind::open_quote};
  return end;
}

std::string_view take(std::string_view& rest, std::size_t size) {
  const std::string_view taken = rest.substr(0, size);
  rest.remove_prefix(taken.size());
  return taken;
}

// A list of numbers such as `[3, 3, 8, 8]` is one cell, even without quotes.
std::string_view take_plain(std::string_view& rest, char delimiter) {
  std::size_t end = rest.starts_with('[') ? rest.find_first_not_of("0123456789, ", 1) : 0;
  if (end >= rest.size() || rest[end] != ']') end = 0;
  while (end < rest.size() && rest[end] != delimiter) ++end;
  return take(rest, end);
}

// Inside the quotes two stand for one, and every line end becomes a line feed.
std::string_view take_quoted(std::string_view& rest, char delimiter, std::string& storage) {
  const std::size_t start = storage.size();
  std::size_t end = 1;
  for (; end < rest.size(); ++end) {
    const bool is_pair = rest.substr(end, 2) == "\"\"" || rest.substr(end, 2) == "\r\n";
    if (rest[end] == '"' && !is_pair) break;
    if (is_pair) ++end;
    storage += rest[end] == '\r' ? '\n' : rest[end];
  }
  take(rest, end + 1);
  storage += take(rest, rest.find(delimiter));
  return std::string_view(storage).substr(start);
}

std::string_view take_markdown(std::string_view& rest, std::string& storage) {
  const std::size_t start = storage.size();
  while (!rest.empty() && rest[0] != '|') {
    if (rest.starts_with("\\|") || rest.starts_with("\\*")) take(rest, 1);
    storage += take(rest, 1);
  }
  return without_emphasis(std::string_view(storage).substr(start));
}

}  // namespace

// A row is a line, or several if a cell in quotes spans them.
void Cutter::cut_lines(const TextInput& input, Delimiter delimiter, std::size_t most,
                       std::vector<RowText>& pieces) {
  using enum RowText::Kind;
  const std::string_view window = input.window();
  // Where each of these next occurs, so that no byte is searched twice.
  const auto find = [&](char mark) { return std::min(window.find(mark, position), window.size()); };
  std::size_t feed = find('\n');
  std::size_t carriage_return = find('\r');
  std::size_t quote = has_quoting(delimiter) ? find('"') : window.size();
  for (std::size_t count = pieces.size(); count < most && position < window.size();) {
    if (std::exchange(after_return, false) && window[position] == '\n') {
      ++position;
      continue;
    }
    if (feed < position) feed = find('\n');
    if (carriage_return < position) carriage_return = find('\r');
    if (quote < position) quote = find('"');
    std::size_t end = std::min(feed, carriage_return);
    const std::string_view text(window.data() + position, end - position);
    const bool is_plain =
        is_digit(window[position]) || text.starts_with('{') || text.starts_with('[');
    // Most rows need none of the care below.
    if (is_plain && end < quote && text.size() <= max_row_bytes && !is_skipping) {
      RowText& piece = pieces.emplace_back();  // Copying one in costs as much as finding it.
      piece.line = line++;
      piece.text = text;
      after_return = end == carriage_return;
      position = end + 1;
      ++count;
      continue;
    }
    RowText piece{line, text};
    if (is_comment(trimmed(text), delimiter != Delimiter::none)) piece.kind = comment;
    std::size_t lines = 1;
    if (quote < end && piece.kind == row && !is_skipping) {
      end = position +
            follow_quotes(window.substr(position), static_cast<char>(delimiter), piece, lines);
    }
    const bool is_whole = end < window.size() || input.ended();
    if (end - position > max_row_bytes && piece.kind != open_quote) piece = {line, {}, too_long};
    if (!is_whole && end - position <= max_row_bytes && !is_skipping) return;
    const bool is_kept = !is_skipping && (piece.kind != row || !is_empty_row(trimmed(piece.text)));
    if (is_kept) pieces.push_back(piece);
    if (is_kept && piece.kind != comment) ++count;
    is_skipping = !is_whole;
    after_return = end < window.size() && window[end] == '\r';
    position = std::min(end + 1, window.size());
    line += is_whole ? lines : lines - 1;
  }
}

void Fields::split_cells(std::string_view row, Delimiter delimiter) {
  // With room for the whole row, views of the storage stay valid.
  storage.clear();
  if (storage.capacity() < row.size()) storage.reserve(row.size());
  tree.resize(1);
  syntax = Syntax::cells;
  const char mark = static_cast<char>(delimiter);
  // Columns that are copied from a page are lined up with no-break spaces.
  if (delimiter == Delimiter::gap || delimiter == Delimiter::space) row = storage = plain_text(row);
  std::string_view rest = has_quoting(delimiter) ? row : trimmed(row);
  if (delimiter == Delimiter::bar && rest.starts_with('|')) rest.remove_prefix(1);
  if (delimiter == Delimiter::bar && rest.ends_with('|')) rest.remove_suffix(1);
  do {
    while (rest.starts_with(' ')) rest.remove_prefix(1);
    std::string_view& cell = tree.emplace_back().text;
    if (has_quoting(delimiter)) {
      cell = rest.starts_with('"') ? take_quoted(rest, mark, storage) : take_plain(rest, mark);
    } else if (delimiter == Delimiter::bar) {
      cell = take_markdown(rest, storage);
    } else {
      const std::size_t end =
          delimiter == Delimiter::gap ? rest.find("  ") : rest.find_first_of(" \t");
      cell = take(rest, delimiter == Delimiter::none ? npos : end);
    }
  } while (!take(rest, 1).empty());
  const auto size = static_cast<std::uint32_t>(tree.size());
  tree[0] = {.kind = JsonNode::Kind::list, .size = size, .count = size - 1};
  cells.resize(size - 1);
  for (std::size_t index = 1; index < size; ++index) cells[index - 1] = &tree[index];
}

std::string_view without_emphasis(std::string_view text) {
  text = trimmed(text);
  for (const std::string_view mark : {"**", "__", "`", "$"}) {
    if (text.size() > 2 * mark.size() && text.starts_with(mark) && text.ends_with(mark)) {
      text = trimmed(text.substr(mark.size(), text.size() - 2 * mark.size()));
    }
  }
  return text;
}

}  // namespace make24::io
