// JSON documents of any size: what surrounds the list of rows is read as one value, and the rows
// are cut from the list one by one.

#include "io/layout.hpp"

namespace make24::io {
namespace {

using Kind = JsonNode::Kind;

constexpr std::size_t most_items =
    200;  // In an outline, the rest of a list would only take memory.

std::size_t line_end(std::string_view text, std::size_t position) {
  const std::string_view line = text.substr(0, text.find('\n', position));
  return std::min(line.find('\r', position), line.size());
}

std::string_view first_line(const TextInput& input, std::size_t start) {
  return trimmed(input.window().substr(start, line_end(input.window(), start) - start));
}

// Past white space, comments and Markdown's fences.
std::size_t skip_asides(std::string_view text, std::size_t position) {
  while (position < text.size()) {
    const char next = text[position];
    const bool is_aside = next == '#' || next == '/' || next == '`';
    if (!is_aside && !is_space(next)) return position;
    position = is_aside ? line_end(text, position) : position + 1;
  }
  return text.size();
}

std::size_t count_lines(std::string_view text) {
  std::size_t count = 0;
  for (std::size_t at = text.find('\n'); at != npos; at = text.find('\n', at + 1)) ++count;
  return count;
}

// Reads on until `find` gives a position in the window, or the window holds more than a row may.
std::size_t wait_for(TextInput& input, const auto& find) {
  const auto is_missing = [&] { return find(input.window()) >= input.window().size(); };
  while (is_missing() && !input.ended() && input.window().size() <= max_row_bytes)
    input.read_more();
  return std::min(find(input.window()), input.window().size());
}

[[noreturn]] void refuse_lists(const std::string& which) {
  refuse("unclear_rows",
         "the document holds " + which + ": name the one with the puzzles with --rows-field");
}

// The value at a place in the window, as far as the limit of a row allows.
class DocumentOutline {
 public:
  // `line` is that of the window's start.
  DocumentOutline(TextInput& input, const ReadOptions& options, std::size_t start,
                  std::size_t line = 1)
      : input_(input), options_(options), start_(start), line_(line) {
    read();
  }

  // Gives the layout the list at that path as its rows.
  void enter_rows(const std::string& path, Layout& layout) {
    while (find(path) == nullptr && see_more()) continue;
    const JsonNode* const rows = find(path);
    if (rows == nullptr) end();
    // An outline does not show which item of a list is the last.
    const bool counts_back = ('.' + path).find(".-") != npos;
    if (rows == nullptr || rows->kind != Kind::list || counts_back)
      refuse_lists("no list " + in_quotes(path));
    layout.has_values = true;
    layout.start = inside(*rows);
    layout.opening = input_.window().substr(start_, layout.start.position - start_);
    layout.outer_target = target();
    // As pandas and SQL tools name the items of each row.
    const JsonNode* const names = find("columns");
    if (names == nullptr || names->kind != Kind::list) return;
    for (const JsonNode& name : *names) {
      if (name.kind == Kind::string) layout.header.emplace_back(name.text);
    }
  }

  // The paths of the lists that hold rows.
  std::vector<std::string> lists() const {
    if (value_.tree[0].text == "[]" || holds_rows(value_.tree[0])) return {""};
    std::vector<std::string> paths;
    for (const Column& field : fields_) {
      if (holds_rows(*field.in(value_))) paths.push_back(field.path);
    }
    return paths;
  }

  // So the value is itself a row.
  bool has_cards() const {
    const std::string_view chosen = options_.numbers_field;
    return std::any_of(fields_.begin(), fields_.end(), [&](const Column& field) {
      if (same_name(field.path, chosen.substr(0, chosen.find_first_of(".,")))) return true;
      const JsonNode& node = *field.in(value_);
      const bool is_cards = node.kind == Kind::list && node.count > 0 && !holds_rows(node);
      return usual_rank(FieldRole::numbers, field.name) && (is_cards || is_puzzle(node));
    });
  }

  // The path of a field that may hold a target other than 24.
  std::string target() const {
    for (const Column& field : fields_) {
      const JsonNode& node = *field.in(value_);
      if (node.text == "24" || holds_rows(node)) continue;
      // A list may hold a target for each row.
      const JsonNode& value = node.kind == Kind::list && node.count > 0 ? *node.begin() : node;
      const bool is_stray = could_be_target(field.name) && is_whole(value.text, 2);
      const bool is_worded = node.kind == Kind::string && names_other_target(node.text);
      if (is_stray || is_worded || usual_rank(FieldRole::target, field.name)) return field.path;
    }
    return "";
  }

  // Makes room to see more of the value, by emptying its longest list. False if all is seen.
  bool see_more() {
    if (!is_cut() || input_.ended()) return false;
    JsonNode longest;
    for (const JsonNode& node : value_.tree) {
      const bool is_long = node.kind == Kind::list && node.text.size() >= read_bytes;
      if (is_long && node.count >= longest.count) longest = node;
    }
    if (longest.text.empty())
      refuse("row_too_long", "the document has more than 4 MiB outside its lists");
    Cutter cutter = inside(longest);
    const std::string before(input_.window().substr(0, cutter.position));
    for (std::vector<RowText> items; !cutter.is_at_bracket; items.clear()) {
      cutter.cut_values(input_, true, SIZE_MAX, items);
      input_.replace_start(std::exchange(cutter.position, 0));
      input_.read_more();
    }
    input_.replace_start(0, before);
    line_ = cutter.line - count_lines(before);
    read();
    return true;
  }

  bool is_short(const std::string& list) const {
    return find(list) != nullptr && find(list)->count < most_items;
  }
  bool is_cut() const { return result_.is_cut; }

  // Where the value ends. Throws InputError if it has a fault.
  std::size_t end() const {
    if (result_.fault == nullptr) return result_.end;
    result_.refuse_at("in line " + std::to_string(line_at(result_.end)));
  }

 private:
  void read() {
    for (;; read_further()) {
      value_.tree.clear();
      result_ = value_.parse_value(input_.window(), start_, most_items);
      // A document that is a list has nothing else to show.
      const JsonNode& top = value_.tree[0];
      const bool is_clear = top.kind == Kind::list && top.count > 2 &&
                            options_.rows_field.empty() && options_.format != FileFormat::jsonl;
      if (!is_cut() || is_clear || input_.ended() || input_.window().size() > max_row_bytes) break;
    }
    value_.list_cells();
    fields_ = Table({}, value_).columns;
  }

  // A long value is parsed just once more. But a pipe may want an answer at the end of its line.
  void read_further() {
    const std::size_t size = input_.window().size();
    if (size < read_bytes) return input_.read_more();
    const bool is_one_line = line_end(input_.window(), start_) == size;
    wait_for(input_, [&](auto text) { return is_one_line ? line_end(text, size) : npos; });
  }

  const JsonNode* find(std::string_view path) const {
    return path.empty() ? value_.tree.data() : find_path(value_.tree[0], path);
  }

  Cutter inside(const JsonNode& list) const {
    const auto position = static_cast<std::size_t>(list.text.data() + 1 - input_.window().data());
    return {position, line_at(position)};
  }

  bool holds_rows(const JsonNode& list) const {
    if (list.kind != Kind::list || list.count == 0) return false;
    const JsonNode& first = *list.begin();
    // `[[3, 3, 8, 8], 24]` is one row.
    if (list.count > 1 && (&first + first.size)->kind == Kind::literal) return false;
    return first.is_container() || is_puzzle(first);
  }

  bool is_puzzle(const JsonNode& node) const {
    return node.kind == Kind::string &&
           (split_line(node.text, options_.digits).has_hand || read_question(node.text).is_puzzle);
  }

  std::size_t line_at(std::size_t position) const {
    return line_ + count_lines(input_.window().substr(0, position));
  }

  TextInput& input_;
  const ReadOptions& options_;
  std::size_t start_;
  std::size_t line_;
  Fields value_;
  JsonResult result_;
  std::vector<Column> fields_;  // All that lies outside the lists.
};

}  // namespace

void Cutter::cut_values(const TextInput& input, bool in_list, std::size_t most,
                        std::vector<RowText>& pieces) {
  const std::string_view window = input.window();
  values.tree.clear();
  for (; pieces.size() < most && !is_at_bracket; needs_comma = true) {
    std::size_t start = skip_asides(window, position);
    const bool has_comma = needs_comma && window.substr(start).starts_with(',');
    if (has_comma) start = skip_asides(window, start + 1);
    is_at_bracket = in_list && window.substr(start).starts_with(']');
    JsonResult result = is_at_bracket ? JsonResult{start} : values.parse_value(window, start);
    if (in_list && needs_comma && !has_comma && !is_at_bracket)
      result.fault = "Missing a comma or ']' after a row.";
    const RowText row{line + count_lines(window.substr(position, start - position)),
                      window.substr(start, result.end - start)};
    const std::size_t last_line = row.line + count_lines(row.text);
    const bool is_at_end = result.end == window.size();
    // The rows before a fault come first.
    if ((result.fault != nullptr || row.text.size() > max_row_bytes) && !pieces.empty()) break;
    if (row.text.size() > max_row_bytes)
      refuse("row_too_long", "line " + std::to_string(row.line) + ": the row is past 4 MiB");
    if (is_at_end && (!input.ended() || (row.text.empty() && !in_list))) break;
    if (result.fault != nullptr) result.refuse_at("in line " + std::to_string(last_line));
    if (!is_at_bracket) pieces.push_back(row);
    position = result.end;
    line = last_line;
  }
  const JsonNode* next = values.tree.data();
  for (RowText& row : pieces) row.value = std::exchange(next, next + next->size);
}

void open_json(TextInput& input, Layout& layout) {
  const std::string& chosen = layout.options.rows_field;
  layout.is_json = layout.options.format == FileFormat::jsonl;
  const std::size_t start = wait_for(input, [](auto text) { return skip_asides(text, 0); });
  if (input.window().substr(start, 1).find_first_of("[{") == npos) return;
  wait_for(input, [&](auto text) { return std::min(line_end(text, start), read_bytes - 1); });
  // `[3, 3, 8, 8]` and `{3, 3, 8, 8}` are lines of text.
  const std::string_view inside = trimmed(first_line(input, start).substr(1));
  if (!inside.empty() && inside.find_first_of("[]{}\"") != 0) return;
  layout.is_json = true;
  DocumentOutline outline(input, layout.options, start);
  if (!chosen.empty()) return outline.enter_rows(chosen, layout);
  const bool has_whole_line =
      input.ended() || line_end(input.window(), start) < input.window().size();
  layout.has_values =
      has_whole_line && std::string_view("[{,:").find(first_line(input, start).back()) != npos;
  const std::vector<std::string> lists = outline.lists();
  if (lists.empty() || outline.has_cards()) return;
  const bool is_long_line = !layout.has_values && outline.is_cut() && !input.ended();
  // A row that is past the limit may hold a few messages, where a document has many rows.
  const bool may_be_row = layout.options.format == FileFormat::jsonl && outline.is_short(lists[0]);
  if (is_long_line && may_be_row) return;
  Layout document = layout;
  outline.enter_rows(lists[0], document);  // Reading on would move what the outline points at.
  // A value on each line is a row, even one whose cards are not found.
  if (!layout.has_values && !is_long_line) {
    const std::size_t next =
        wait_for(input, [&](auto text) { return skip_asides(text, line_end(text, start)); });
    if (input.window().substr(next).starts_with(input.window()[start])) return;
  }
  if (lists.size() > 1) refuse_lists("several lists (" + quoted_list(lists) + ")");
  layout = document;
}

// With its rows cut away, the document is read once more.
void close_document(TextInput& input, const Layout& layout, Cutter& cutter) {
  input.replace_start(std::exchange(cutter.position, 0), layout.opening);
  DocumentOutline outline(input, layout.options, 0, cutter.line - count_lines(layout.opening));
  do {
    const std::vector<std::string> lists = outline.lists();
    if (!lists.empty() && !lists[0].empty() && layout.options.rows_field.empty())
      refuse_lists("more lists (" + quoted_list(lists) + ")");
  } while (outline.see_more());
  const std::size_t end = outline.end();
  refuse_outer_target(outline.target(), layout);
  const std::size_t next = wait_for(input, [&](auto text) { return skip_asides(text, end); });
  if (next < input.window().size()) refuse("bad_json", "not valid JSON: more follows the document");
}

void refuse_outer_target(const std::string& path, const Layout& layout) {
  if (path.empty() || !layout.assumes_target) return;
  refuse("unclear_columns", "the document has " + quoted_list({path}) +
                                " outside its rows, which may be the target: give one with "
                                "--target, such as 24");
}

}  // namespace make24::io
