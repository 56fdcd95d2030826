// One value of JSON: reading it, finding its fields, and writing them again.

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>
#include <strings.h>

#include <charconv>

#include "core/text/bytes.hpp"
#include "io/formats/formats.hpp"

namespace make24::io {

// To RapidJSON this is parsing in place. But the text stays as it is, and each string is decoded to
// the same offset of a second buffer, so that a copy may run past the string's end.
struct JsonStream {
  using Ch = char;

  const char* begin;
  const char* end;
  char* decoded;
  const char* next;
  char* out = decoded;

  char Peek() const { return RAPIDJSON_LIKELY(next < end) ? *next : '\0'; }
  char Take() { return RAPIDJSON_LIKELY(next < end) ? *next++ : '\0'; }
  std::size_t Tell() const { return static_cast<std::size_t>(next - begin); }
  char* PutBegin() { return out = decoded + Tell(); }
  void Put(char character) { *out++ = character; }
  std::size_t PutEnd(const char* start) const { return static_cast<std::size_t>(out - start); }
};

}  // namespace make24::io

template <>
struct rapidjson::StreamTraits<make24::io::JsonStream> {
  enum { copyOptimization = 1 };  // Parsing a number in place depends on it.
};

// Copies a string up to its next quote, escape or control character. RapidJSON's own versions go
// byte by byte on both sides of every escape, and a long reply has one in each line.
template <>
template <>
inline void rapidjson::Reader::ScanCopyUnescapedString(make24::io::JsonStream& is,
                                                       make24::io::JsonStream& os) {
  for (; is.end - is.next >= 16; is.next += 16, os.out += 16) {
    const make24::Bytes bytes = make24::bytes_at(is.next);
    std::memcpy(os.out, &bytes, 16);
    const unsigned stops = make24::bits_of((bytes == '"') | (bytes == '\\') | (bytes < ' '));
    if (stops == 0) continue;
    is.next += std::countr_zero(stops);
    os.out += std::countr_zero(stops);
    return;
  }
}

namespace make24 {
namespace io {
namespace {

using Kind = JsonNode::Kind;
using Writer = rapidjson::Writer<rapidjson::StringBuffer>;

constexpr char too_deep[] = "the JSON is nested more than 200 deep";

struct JsonBuilder : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonBuilder> {
  static constexpr std::size_t max_depth = 200;  // The parser recurses.

  const JsonStream& stream;
  std::vector<JsonNode>& tree;
  std::size_t most_items;
  std::string_view name{};
  std::uint32_t open = 0;  // The innermost container. Until it ends, its `size` is the next one.
  std::size_t depth = 0;

  // Counts the value that has just ended in its container.
  bool count(std::size_t value) {
    if (depth == 0) return true;
    if (tree[open].count < most_items || tree[open].kind == Kind::object) {
      ++tree[open].count;
    } else {
      tree.resize(value);
    }
    return true;
  }
  [[gnu::always_inline]] bool add(Kind kind, std::string_view text) {
    tree.push_back({std::exchange(name, {}), text, kind});
    return count(tree.size() - 1);
  }
  bool start(Kind kind) {
    tree.push_back({std::exchange(name, {}), {stream.next - 1, 1}, kind, open});
    open = static_cast<std::uint32_t>(tree.size() - 1);
    return ++depth <= max_depth;
  }
  bool end() {
    const std::uint32_t ended = std::exchange(open, tree[open].size);
    tree[ended].size = static_cast<std::uint32_t>(tree.size() - ended);
    tree[ended].text = {tree[ended].text.data(), stream.next};
    --depth;
    return count(ended);
  }

  bool Null() { return add(Kind::null, "null"); }
  bool Bool(bool value) { return add(Kind::literal, value ? "true" : "false"); }
  // Python writes NaN and Infinity, for a score that is missing.
  bool RawNumber(const char* place, unsigned size, bool) {
    const std::string_view text(stream.begin + (place - stream.decoded), size);
    return is_digit(text.back()) ? add(Kind::literal, text) : Null();
  }
  bool String(const char* text, unsigned size, bool) { return add(Kind::string, {text, size}); }
  bool Key(const char* text, unsigned size, bool) {
    name = {text, size};
    return true;
  }
  bool StartObject() { return start(Kind::object); }
  bool StartArray() { return start(Kind::list); }
  bool EndObject(unsigned) { return end(); }
  bool EndArray(unsigned) { return end(); }
};

// Past `room` characters of path an object is one cell, so that the paths stay in proportion.
void add_cells(const JsonNode& container, std::size_t room, Fields& fields) {
  const bool is_object = container.kind == Kind::object;
  for (const JsonNode& child : container) {
    fields.cells.push_back(&child);
    fields.shape += child.name;
    fields.shape += is_object ? '\0' : child.is_container() ? '[' : ',';
    if (is_object && child.kind == Kind::object && child.name.size() < room) {
      fields.shape += '\2';
      add_cells(child, room - child.name.size() - 1, fields);
      fields.shape += '\3';
    }
  }
}

void write_node(const JsonNode& node, Writer& writer) {
  const auto size = static_cast<unsigned>(node.text.size());
  if (node.kind == Kind::string) {
    writer.String(node.text.data(), size);
  } else if (!node.is_container()) {
    writer.RawValue(node.text.data(), size, rapidjson::kNumberType);
  } else {
    const bool is_object = node.kind == Kind::object;
    is_object ? writer.StartObject() : writer.StartArray();
    for (const JsonNode& child : node) {
      if (is_object) writer.Key(child.name.data(), static_cast<unsigned>(child.name.size()));
      write_node(child, writer);
    }
    is_object ? writer.EndObject() : writer.EndArray();
  }
}

void append_json(const JsonNode& node, std::string& out) {
  rapidjson::StringBuffer buffer;
  Writer writer(buffer);
  write_node(node, writer);
  out.append(buffer.GetString(), buffer.GetSize());
}

}  // namespace

JsonResult Fields::parse_value(std::string_view text, std::size_t start, std::size_t most_items) {
  using namespace rapidjson;
  constexpr unsigned flags =
      kParseInsituFlag | kParseNumbersAsStringsFlag | kParseNanAndInfFlag | kParseStopWhenDoneFlag;
  if (storage.size() < text.size()) storage.resize(text.size());
  JsonStream stream{text.data(), text.data() + text.size(), storage.data(), text.data() + start};
  JsonBuilder builder{{}, stream, tree, most_items};
  const ParseResult result = Reader().Parse<flags>(stream, builder);
  while (builder.depth > 0) builder.end();
  if (!result.IsError()) return {stream.Tell()};
  if (result.Code() == kParseErrorTermination) return {stream.Tell() - 1, too_deep};
  if (stream.next == stream.end) return {text.size(), GetParseError_En(result.Code()), true};
  return {result.Offset(), GetParseError_En(result.Code())};
}

void JsonResult::refuse_at(const std::string& place) const {
  if (fault == too_deep) refuse("too_deep", fault + (", " + place));
  refuse("bad_json",
         (is_cut ? "not valid JSON, cut short " : "not valid JSON, ") + place + ": " + fault);
}

void Fields::parse_json(std::string_view row) {
  tree.clear();
  syntax = Syntax::json;
  JsonResult result = parse_value(row, 0);
  if (result.fault == nullptr && result.end == row.size()) return list_cells();
  if (result.fault == nullptr)
    result = {row.find_first_not_of(" \t", result.end), "More follows the value."};
  result.refuse_at("at byte " + std::to_string(std::min(result.end + 1, row.size())));
}

void Fields::list_cells() {
  constexpr std::size_t longest_path = 200;
  cells.clear();
  shape = {static_cast<char>(syntax), static_cast<char>(tree[0].kind)};
  add_cells(tree[0], longest_path, *this);
}

const JsonNode* find_path(const JsonNode& node, std::string_view path) {
  const std::string_view first = path.substr(0, path.find('.'));
  std::int64_t wanted = node.kind == Kind::list ? read_position(first).value_or(node.count) : 0;
  if (wanted < 0) wanted += node.count;
  const JsonNode* found = nullptr;
  std::int64_t index = 0;
  for (const JsonNode& child : node) {
    // A name may have dots of its own.
    const std::size_t size = node.kind == Kind::list ? first.size() : child.name.size();
    const bool matches =
        node.kind == Kind::list ? index++ == wanted : same_name(child.name, path.substr(0, size));
    if (!matches || (size < path.size() && path[size] != '.')) continue;
    if (child.name == path) return &child;
    if (found != nullptr) continue;
    found = size == path.size() ? &child : find_path(child, path.substr(size + 1));
  }
  return found;
}

std::string_view text_of(const JsonNode& node, std::string& storage) {
  if (!node.is_container()) return node.text;
  storage.clear();
  append_json(node, storage);
  return storage;
}

bool same_name(std::string_view left, std::string_view right) {
  return left.size() == right.size() &&
         (left.empty() || strncasecmp(left.data(), right.data(), left.size()) == 0);
}

std::optional<std::int64_t> read_position(std::string_view text) {
  std::int32_t position = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), position);
  if (error == std::errc{} && end == text.data() + text.size()) return position;
  return std::nullopt;
}

}  // namespace io

void append_json_string(std::string_view text, std::string& out) {
  const auto is_plain = [](char next) {
    return next >= ' ' && next <= '~' && next != '"' && next != '\\';
  };
  // Nearly all text is, and a writer for each would cost more than solving a row.
  if (std::all_of(text.begin(), text.end(), is_plain)) {
    out += '"';
    out += text;
    out += '"';
    return;
  }
  std::string mended;
  for (std::string_view rest = io::is_utf8(text) ? "" : text; !rest.empty();) {
    const std::string_view character = rest.substr(0, glyph_at(rest, 0).length);
    mended += io::is_utf8(character) ? character : "\uFFFD";
    rest.remove_prefix(character.size());
  }
  io::append_json({.text = mended.empty() ? text : mended}, out);
}

}  // namespace make24
