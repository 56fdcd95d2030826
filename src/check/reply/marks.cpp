#include "check/reply/marks.hpp"

#include <algorithm>

#include "check/reply/passages.hpp"
#include "text/glyph.hpp"
#include "text/words.hpp"

namespace make24::reply {
namespace {

// The part of `reply` from `open` to `close` is the mark, with `content` in it.
Found enclosed(Text reply, std::size_t open, Text content, std::size_t close) {
  const Text before = reply.substr(0, open);
  return {trimmed(content), before, reply.substr(close), before, {}, Mark::enclosure};
}

// The inside of the JSON string with which `text` starts.
std::optional<Text> json_string(Text text) {
  if (!text.starts_with('"')) return {};
  for (std::size_t end = 1; end < text.size(); end += text[end] == '\\' ? 2 : 1) {
    if (text[end] == '"') return text.substr(1, end - 1);
  }
  return {};
}

// Only the escapes that an answer can need. Any other stays, as LaTeX that was not escaped does.
std::string unescaped(Text text) {
  constexpr std::pair<Text, Text> escapes[] = {
      {"\\\\", "\\"},   {"\\/", "/"},     {"\\n", "\n"},     {"\\u00d7", "×"},
      {"\\u00f7", "÷"}, {"\\u2212", "−"}, {"\\u65e0", "无"}, {"\\u89e3", "解"}};
  std::string plain;
  while (!text.empty()) {
    std::pair<Text, Text> next(text.substr(0, 1), text.substr(0, 1));
    for (const auto& escape : escapes) {
      if (starts_like(text, escape.first) && !text.starts_with("\\neq")) next = escape;
    }
    plain += next.second;
    text.remove_prefix(next.first.size());
  }
  return plain;
}

std::optional<Text> json_field(Text object, Text quoted_name) {
  const std::size_t name = find_last(object, quoted_name);
  if (name == npos) return {};
  const Text rest = trimmed(object.substr(name + quoted_name.size()));
  return rest.starts_with(':') ? json_string(trimmed(rest.substr(1))) : std::nullopt;
}

}  // namespace

std::optional<Found> in_tag(Text reply, bool may_be_open) {
  constexpr Text opening = "<answer>";
  constexpr Text closing = "</answer>";
  if (reply.find('<') == npos) return {};  // One byte is far quicker to look for.
  const std::size_t last_closing = find_last(reply, closing);
  const std::size_t open = find_last(reply.substr(0, last_closing), opening);
  if (open == npos) return {};
  const std::size_t start = open + opening.size();
  if (last_closing == npos) {
    const Text content = reply.substr(start);
    if (!may_be_open || shape_of(trimmed(content)).operations == 0) return {};
    return enclosed(reply, open, content, reply.size());
  }
  std::size_t close = reply.find("</", start);
  while (!starts_like(reply.substr(close), closing)) close = reply.find("</", close + 1);
  return enclosed(reply, open, reply.substr(start, close - start), close + closing.size());
}

std::optional<Found> in_box(Text reply) {
  constexpr Text opening = "\\boxed{";
  // A box that is still open where the next one starts never closes, since that one did not.
  std::size_t limit = reply.size();
  for (;;) {
    const std::size_t open = find_last(reply.substr(0, limit), opening);
    if (open == npos) return {};
    const std::size_t start = open + opening.size();
    int depth = 1;
    for (std::size_t end = start; end < limit; ++end) {
      if (reply[end] == '{') ++depth;
      if (reply[end] == '}') --depth;
      if (depth == 0) return enclosed(reply, open, reply.substr(start, end - start), end + 1);
    }
    limit = open;
  }
}

std::optional<Found> in_json(Text reply) {
  constexpr std::size_t reach = 4096;
  const Text tail = tail_of(reply, reach);
  const std::size_t close = find_last(tail, "\"");
  if (close == npos || tail.find('}', close) == npos) return {};
  const Text object = tail.substr(0, tail.find('}', close) + 1);
  for (const Text name :
       {"\"final_answer\"", "\"answer\"", "\"答案\"", "\"expression\"", "\"equation\"",
        "\"solution\"", "\"formula\"", "\"expr\"", "\"表达式\"", "\"算式\"", "\"result\""}) {
    const std::optional<Text> field = json_field(object, name);
    if (!field || is_lone_number(*field)) continue;
    Found found = found_at(trimmed(*field), reply);
    found.after = between(end_of(object), end_of(reply));
    found.rewritten = unescaped(found.place);
    found.mark = Mark::enclosure;
    return found;
  }
  return {};
}

}  // namespace make24::reply
