#include "check/reply/reasoning.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "text/glyph.hpp"
#include "text/words.hpp"

namespace make24::reply {
namespace {

struct Delimiters {
  Text opening;
  Text closing;
};

constexpr Delimiters tag_brackets[] = {{"<", ">"}, {"[", "]"}, {"◁", "▷"}};

// Each model spells its own tags, so any tag with one of these in its name holds reasoning.
constexpr Text reasoning_stems[] = {"think",   "thought",     "reason",
                                    "scratch", "working_out", "monologue"};
constexpr Delimiters reasoning_channels[] = {{"<|channel|>analysis", "<|end|>"},
                                             {"<|channel>thought", "<channel|>"}};

// Besides these, anything short between `<|` and `>` is one.
constexpr Text control_names =
    "s bos eos eot eoa pad unk sep inst turn start_of_turn end_of_turn endofturn endoftext im_end "
    "eos_token seed:eos";
constexpr std::size_t longest_tag = 64;

// Such as `<think>`, `</ think >`, `<think step="1">`, `◁/think▷` or `<|END_THINKING|>`.
struct Tag {
  std::size_t length = 0;
  std::string name{};  // In lower case.
  bool closes = false;
  bool is_square = false;

  // Empty if the tag is not one of reasoning.
  Text stem() const {
    // `[Reasoning]` is a heading, and never closes.
    if (name.starts_with("no") || (is_square && name != "think")) return {};
    for (const Text one : reasoning_stems) {
      if (name.find(one) != npos) return one;
    }
    return {};
  }
};

std::optional<Tag> tag_at(Text text, const Delimiters& brackets) {
  text = text.substr(0, longest_tag);
  Tag tag{.is_square = brackets.opening == "["};
  std::size_t position = brackets.opening.size();
  for (; position < text.size() && Text(" |/").find(text[position]) != npos; ++position) {
    tag.closes |= text[position] == '/';
  }
  const auto is_of_name = [](char byte) { return is_letter(byte) || byte == '_' || byte == ':'; };
  for (; position < text.size() && is_of_name(text[position]); ++position) {
    tag.name += lower(text[position]);
  }
  const std::size_t end = tag.name.empty() ? npos : text.find(brackets.closing, position);
  if (end == npos) return {};
  const Text attributes = text.substr(position, end - position);
  const bool has_value = attributes.find("=\"") != npos || attributes.find("='") != npos;
  if (attributes.find_first_not_of(" \t\r\n|") != npos && !has_value) return {};
  tag.length = end + brackets.closing.size();
  tag.closes |= tag.name.starts_with("end") || tag.name.ends_with("end");
  return tag;
}

// The length of the text through the first tag that closes such reasoning, or all of it.
std::size_t reasoning_length(Text text, const Delimiters& brackets, Text stem) {
  const Text opening = brackets.opening;
  for (std::size_t start = text.find(opening); start != npos;
       start = text.find(opening, start + 1)) {
    const std::optional<Tag> tag = tag_at(text.substr(start), brackets);
    if (tag && tag->closes && tag->stem() == stem) return start + tag->length;
  }
  return text.size();
}

struct Cut {
  std::size_t length = 0;
  bool is_reasoning = false;
  bool reaches_back = false;  // All before it is reasoning too.
};

// What to leave out at the start of `text`, where the brackets open.
Cut cut_at(Text text, const Delimiters& brackets) {
  for (const Delimiters& channel : reasoning_channels) {
    if (!text.starts_with(channel.opening)) continue;
    const std::size_t end = text.find(channel.closing);
    return {end == npos ? text.size() : end + channel.closing.size(), true};
  }
  if (const std::optional<Tag> tag = tag_at(text, brackets)) {
    const Text stem = tag->stem();
    if (!stem.empty() && tag->closes) return {tag->length, true, true};
    if (!stem.empty()) return {reasoning_length(text, brackets, stem), true};
    if (is_among(tag->name, control_names)) return {tag->length};
  }
  if (!text.starts_with("<|") && !text.starts_with("<｜")) return {};
  const std::size_t end = text.substr(0, longest_tag).find('>');
  return {end == npos ? 0 : end + 1};
}

// Goes through the places where a tag may open, and scans the text once for each kind of bracket.
class Openings {
 public:
  explicit Openings(Text reply) : reply_(reply) {
    for (std::size_t kind = 0; kind < starts_.size(); ++kind) {
      starts_[kind] = reply.find(tag_brackets[kind].opening);
    }
  }

  // The first from that position on; npos if there is none.
  std::size_t next(std::size_t from) {
    for (std::size_t kind = 0; kind < starts_.size(); ++kind) {
      if (starts_[kind] < from) starts_[kind] = reply_.find(tag_brackets[kind].opening, from);
    }
    kind_ = std::min_element(starts_.begin(), starts_.end()) - starts_.begin();
    return starts_[kind_];
  }

  const Delimiters& brackets() const { return tag_brackets[kind_]; }

 private:
  Text reply_;
  std::array<std::size_t, std::size(tag_brackets)> starts_{};
  std::size_t kind_ = 0;
};

}  // namespace

Spoken::Spoken(Text reply) : first_part_(reply.substr(0, 0)) {
  std::size_t part_start = 0;
  Openings openings(reply);
  for (std::size_t mark = openings.next(0); mark != npos;) {
    const Cut cut = cut_at(reply.substr(mark), openings.brackets());
    if (cut.length == 0) {
      mark = openings.next(mark + 1);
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
    mark = openings.next(part_start);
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
