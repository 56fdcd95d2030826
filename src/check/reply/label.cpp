// The answer after a label.

#include <algorithm>
#include <array>

#include "check/reply/marks.hpp"
#include "check/reply/passages.hpp"
#include "check/reply/stance.hpp"
#include "text/glyph.hpp"
#include "text/lexer.hpp"
#include "text/words.hpp"

namespace make24::reply {
namespace {

using Kind = Token::Kind;

// The expression that `text` starts with, if only words follow it.
std::optional<Text> leading_expression(Text text) {
  text = trimmed(text);
  if (text.starts_with("**")) text = trimmed(text.substr(2));
  if (const auto error = parse_shape(text).error) {
    Lexer rest(text);
    // Bold text that opened before the label closes here.
    rest.jump(error->begin + (text.substr(error->begin).starts_with("**") ? 2 : 0));
    while (rest.token().kind == Kind::comma || rest.token().kind == Kind::period) rest.advance();
    if (rest.token().kind != Kind::word && rest.token().kind != Kind::end) return {};
    text = trimmed(text.substr(0, error->begin));
    if (text.ends_with("**.")) text.remove_suffix(1);
    if (text.ends_with("**")) text.remove_suffix(2);
  }
  return shape_of(text).operations > 0 ? std::optional(text) : std::nullopt;
}

// The expression that the first arithmetic after some words makes.
std::optional<Text> expression_in_sentence(Text line) {
  Lexer lexer(line);
  std::size_t start = 0;
  bool after_number = false;
  for (lexer.advance(); lexer.token().kind != Kind::end; lexer.advance()) {
    const Token& token = lexer.token();
    const bool is_colon = token.kind == Kind::operation && !after_number && token.symbol == '/';
    if (token.kind == Kind::word || token.kind == Kind::comma || is_colon) {
      start = token.end;
      after_number = false;
    } else if (token.kind == Kind::operation && after_number) {
      return start == 0 ? std::nullopt : leading_expression(line.substr(start));
    }
    after_number |= token.kind == Kind::number;
  }
  return {};
}

// What a label introduces: one line, or the chain or list of steps that starts there.
Text labelled_text(Text rest) {
  const bool own_line = trimmed(rest.substr(0, rest.find('\n'))).empty();
  Text line = take_first_line(rest);
  const bool after_layout = is_layout(line);
  while (!rest.empty() && is_layout(line)) line = take_first_line(rest);
  const Shape first = shape_of(without_marker(line));
  const bool is_list = first.operations == 1 && first.is_equation;
  Text block = line;
  for (Text next = take_first_line(rest); !next.empty(); next = take_first_line(rest)) {
    const bool is_step = is_list && shape_of(without_marker(next)).is_equation;
    if (!is_continuation(next) && !is_step) break;
    block = between(block.data(), end_of(next));
  }
  if (block.size() > line.size()) return block;
  const bool may_be_marked = own_line || after_layout;
  if (const auto whole = leading_expression(may_be_marked ? without_marker(line) : line)) {
    return *whole;
  }
  return claims_no_solution(line) ? line : expression_in_sentence(line).value_or(line);
}

// The length of the `:` or `is` after a label, with the stars around it; 0 if there is none.
std::size_t link_length(Text text) {
  const std::size_t start = std::min(text.find_first_not_of(" *"), text.size());
  std::size_t end = start;
  for (const Text link : {" is", "is", "是", "为", "為", ":", "："}) {
    if (starts_like(text.substr(end), link)) end += link.size();
  }
  if (end == start) return 0;
  const bool splits_word = end < text.size() && is_letter(text[end - 1]) && is_letter(text[end]);
  if (splits_word) return 0;
  return end + (text.substr(end).starts_with("**") ? 2 : 0);
}

constexpr Text labels[] = {"answer", "final expression", "final solution", "答案", "#### "};

// Goes through the labels of a reply from its end, and scans the text once for each kind.
class Labels {
 public:
  explicit Labels(Text reply) : reply_(reply) {
    for (std::size_t kind = 0; kind < starts_.size(); ++kind) {
      // One byte is far quicker to look for, where it has no other case.
      const char first = labels[kind][0];
      const bool is_absent = !is_letter(first) && reply.find(first) == npos;
      starts_[kind] = is_absent ? npos : find_last(reply, labels[kind]);
    }
  }

  // Empty when there are no more.
  Text previous() {
    // With one added, npos is the least.
    const auto is_earlier = [](std::size_t left, std::size_t right) {
      return left + 1 < right + 1;
    };
    const auto latest = std::max_element(starts_.begin(), starts_.end(), is_earlier);
    const std::size_t start = *latest;
    if (start == npos) return {};
    const Text label = labels[latest - starts_.begin()];
    *latest = find_last(reply_.substr(0, start), label);
    return reply_.substr(start, label.size());
  }

 private:
  Text reply_;
  std::array<std::size_t, std::size(labels)> starts_{};
};

// What the label introduces in `rest`, the text after it.
std::optional<Text> introduced(Text label, Text rest) {
  // Mostly `####` opens a heading, so it counts only before an expression on its own line.
  if (label[0] == '#') {
    const Text line = trimmed(rest.substr(0, rest.find('\n')));
    const Shape shape = shape_of(line);
    const bool is_step = shape.operations == 1 && shape.is_equation;
    return shape.operations > 0 && !is_step ? std::optional(line) : std::nullopt;
  }
  const Text link = rest.substr(0, link_length(rest));
  if (link.empty()) return {};
  const Text answer = labelled_text(rest.substr(link.size()));
  // `The answer is not obvious` is no label.
  const bool has_colon = link.find(':') != npos || link.find("：") != npos;
  if (has_colon || !parse_shape(answer).error || claims_no_solution(answer)) return answer;
  return {};
}

}  // namespace

std::optional<Found> after_label(Text reply) {
  // A label that is passed over bounds the next one, so no text is read twice.
  const char* limit = end_of(reply);
  Labels found_labels(reply);
  for (Text label = found_labels.previous(); !label.empty(); label = found_labels.previous()) {
    const Text before = between(reply.data(), label.data());
    const bool ends_word = !before.empty() && is_letter(before.back()) && is_letter(label[0]);
    if (ends_word || end_of(label) > limit) continue;
    const Text rest = between(end_of(label), limit);
    // `Let me check the answer:` leads to working.
    const bool has_colon = rest.starts_with(':') || rest.starts_with("：");
    if (has_colon && leads_to_check(before)) continue;
    if (const std::optional<Text> answer = introduced(label, rest)) {
      Found found = found_at(*answer, reply);
      found.working = before;
      found.mark = Mark::label;
      return found;
    }
    if (label[0] == '#' || link_length(rest) != 0) limit = label.data();
  }
  return {};
}

}  // namespace make24::reply
