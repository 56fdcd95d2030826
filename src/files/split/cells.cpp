#include "files/split/cells.hpp"

#include <algorithm>

#include "files/split/looks.hpp"
#include "text/glyph.hpp"
#include "text/npos.hpp"

namespace make24::files {
namespace {

std::string_view take(std::string_view& rest, std::size_t size) {
  const std::string_view taken = rest.substr(0, size);
  rest.remove_prefix(taken.size());
  return taken;
}

// A list of numbers such as `[3, 3, 8, 8]` is one cell, even without quotes.
std::string_view take_plain(std::string_view& rest, char delimiter) {
  std::size_t end = 0;
  if (rest.starts_with('[')) {
    const std::size_t close = rest.find_first_not_of("0123456789, ", 1);
    if (close != npos && rest[close] == ']') end = close;
  }
  while (end < rest.size() && rest[end] != delimiter) ++end;
  return take(rest, end);
}

}  // namespace

// Tabs and semicolons win, since files that use them may have commas in their cells.
Delimiter delimiter_of(std::string_view line) {
  line = trimmed(line);
  if (line.starts_with('|')) return Delimiter::bar;
  std::string outside;
  bool quoted = false;
  for (const char character : line) {
    if (character == '"') quoted = !quoted;
    const bool pads = character == '\t' && (outside.ends_with(',') || outside.ends_with(';'));
    if (!quoted && !pads) outside += character;
  }
  for (const Delimiter delimiter : {Delimiter::tab, Delimiter::semicolon}) {
    if (outside.find(static_cast<char>(delimiter)) != npos) return delimiter;
  }
  if (outside.find(" | ") != npos) return Delimiter::bar;
  if (outside.find(',') != npos) return Delimiter::comma;
  if (outside.find('|') != npos) return Delimiter::bar;
  return outside.find("  ") != npos ? Delimiter::gap : Delimiter::space;
}

// Inside the quotes two stand for one, and every line end becomes a line feed.
std::string_view CellSplitter::take_quoted(std::string_view& rest, char delimiter) {
  const std::size_t start = unescaped_.size();
  rest.remove_prefix(1);
  while (!rest.empty()) {
    std::size_t plain = 0;
    while (plain < rest.size() && rest[plain] != '"' && rest[plain] != '\r') ++plain;
    unescaped_ += take(rest, plain);
    if (rest.starts_with('\r')) {
      unescaped_ += '\n';
      take(rest, rest.starts_with("\r\n") ? 2 : 1);
    } else if (rest.starts_with("\"\"")) {
      unescaped_ += take(rest, 2)[0];
    } else {
      take(rest, 1);
      break;
    }
  }
  unescaped_ += take(rest, rest.find(delimiter));
  return std::string_view(unescaped_).substr(start);
}

std::string_view CellSplitter::take_markdown(std::string_view& rest) {
  const std::size_t start = unescaped_.size();
  while (!rest.empty() && rest[0] != '|') {
    if (rest.starts_with("\\|") || rest.starts_with("\\*")) take(rest, 1);
    unescaped_ += take(rest, 1);
  }
  return without_emphasis(std::string_view(unescaped_).substr(start));
}

void CellSplitter::split(std::string_view row, Delimiter delimiter, Tree& tree) {
  // With room for the whole row, views of it stay valid.
  unescaped_.clear();
  if (unescaped_.capacity() < row.size()) unescaped_.reserve(row.size());
  tree.resize(1);
  const char mark = quoting(delimiter);
  std::string_view rest = mark != 0 ? row : trimmed(row);
  if (delimiter == Delimiter::bar && rest.starts_with('|')) rest.remove_prefix(1);
  if (delimiter == Delimiter::bar && rest.ends_with('|')) rest.remove_suffix(1);
  while (true) {
    while (rest.starts_with(' ')) rest.remove_prefix(1);
    std::string_view& cell = tree.emplace_back().text;
    if (mark != 0) {
      cell = rest.starts_with('"') ? take_quoted(rest, mark) : take_plain(rest, mark);
    } else if (delimiter == Delimiter::bar) {
      cell = take_markdown(rest);
    } else {
      cell = take(rest, delimiter == Delimiter::gap ? rest.find("  ") : rest.find_first_of(" \t"));
    }
    if (rest.empty()) break;
    rest.remove_prefix(1);
  }
  const auto size = static_cast<std::uint32_t>(tree.size());
  tree[0] = {.kind = Node::Kind::list, .size = size, .count = size - 1};
}

}  // namespace make24::files
