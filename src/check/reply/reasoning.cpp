#include "check/reply/reasoning.hpp"

#include "text/glyph.hpp"
#include "text/words.hpp"

namespace make24::reply {
namespace {

struct Tags {
  Text opening;
  Text closing;
};

constexpr Tags reasoning_tags[] = {{"<think>", "</think>"},
                                   {"<thinking>", "</thinking>"},
                                   {"<thought>", "</thought>"},
                                   {"<reasoning>", "</reasoning>"},
                                   {"<seed:think>", "</seed:think>"},
                                   {"<|begin_of_thought|>", "<|end_of_thought|>"},
                                   {"<|channel|>analysis", "<|end|>"},
                                   {"[think]", "[/think]"}};

// Besides these, anything short between `<|` and `|>` is one.
constexpr Text control_tokens[] = {"</s>", "<s>", "<eos>", "<pad>", "<end_of_turn>"};

std::size_t control_token_length(Text text) {
  constexpr std::size_t longest = 48;
  for (const Text token : control_tokens) {
    if (text.starts_with(token)) return token.size();
  }
  if (!text.starts_with("<|") && !text.starts_with("<｜")) return 0;
  const std::size_t end = text.substr(0, longest).find('>');
  return end == npos ? 0 : end + 1;
}

// The length of the text up to the end of its first `closing`, or all of it.
std::size_t length_through(Text text, Text closing) {
  const char mark = closing[0];
  for (std::size_t start = text.find(mark); start != npos; start = text.find(mark, start + 1)) {
    if (starts_like(text.substr(start), closing)) return start + closing.size();
  }
  return text.size();
}

struct Cut {
  std::size_t length = 0;
  bool is_reasoning = false;
  bool reaches_back = false;  // All before it is reasoning too.
};

// What to leave out at the start of `text`, which is a `<` or a `[`.
Cut cut_at(Text text) {
  for (const Tags& tags : reasoning_tags) {
    if (starts_like(text, tags.opening)) return {length_through(text, tags.closing), true};
    // `<|end|>` also ends a plain message.
    if (tags.closing != "<|end|>" && starts_like(text, tags.closing)) {
      return {tags.closing.size(), true, true};
    }
  }
  return {control_token_length(text)};
}

}  // namespace

Spoken::Spoken(Text reply) : first_part_(reply.substr(0, 0)) {
  std::size_t part_start = 0;
  // A search for one byte is far quicker, and few models write `[THINK]`.
  const bool has_brackets = reply.find("K]") != npos;
  const auto next_mark = [&](std::size_t from) {
    return has_brackets ? reply.find_first_of("<[", from) : reply.find('<', from);
  };
  for (std::size_t mark = next_mark(0); mark != npos;) {
    const Cut cut = cut_at(reply.substr(mark));
    if (cut.length == 0) {
      mark = next_mark(mark + 1);
      continue;
    }
    had_reasoning_ |= cut.is_reasoning;
    if (cut.reaches_back) {
      first_part_ = reply.substr(0, 0);
      joined_.clear();
    } else {
      keep(reply.substr(part_start, mark - part_start));
    }
    part_start = mark + cut.length;
    mark = next_mark(part_start);
  }
  keep(reply.substr(part_start));
}

void Spoken::keep(Text part) {
  if (trimmed(part).empty()) return;
  if (first_part_.empty()) {
    first_part_ = part;
    return;
  }
  if (joined_.empty()) joined_ = first_part_;
  joined_ += '\n';
  joined_ += part;
}

}  // namespace make24::reply
