#include "check/reply/marks.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text/characters.hpp"
#include "core/text/words.hpp"

namespace make24::reply {
namespace {

constexpr std::pair<Text, Text> brackets[] = {{"<", ">"}, {"[", "]"}, {"◁", "▷"}};

// Each model spells its own tags, so any tag with one of these in its name holds reasoning.
constexpr Text stems[] = {"think", "thought", "reason", "scratch", "working_out", "monologue"};
constexpr std::pair<Text, Text> channels[] = {{"<|channel|>analysis", "<|end|>"},
                                              {"<|channel>thought", "<channel|>"}};

// Besides these, anything short between `<|` and `>` is a control token.
constexpr Text control_names =
    "s bos eos eot eoa pad unk sep inst turn start_of_turn end_of_turn endofturn endoftext im_end "
    "eos_token seed:eos";

// What to leave out: a control token, a tag of reasoning, or a whole channel of it.
struct Cut {
  std::size_t length = 0;
  Text stem{};  // Empty in a control token.
  bool opens = false;
  bool closes = false;
};

Cut channel(Text text, Text closing) {
  const std::size_t end = text.find(closing);
  return {end == npos ? text.size() : end + closing.size(), "channel", true, end != npos};
}

// Such as `<think>`, `</ think >`, `<think step="1">`, `◁/think▷` or `<|END_THINKING|>`.
Cut cut_at(Text text, Text opening, Text closing) {
  constexpr std::size_t longest_tag = 64;
  const std::size_t end = text.substr(0, longest_tag).find(closing);
  if (end == npos) return {};
  const Text inside = text.substr(opening.size(), end - opening.size());
  const std::size_t start = std::min(inside.find_first_not_of(" |/"), inside.size());
  std::string name;
  for (const char byte : inside.substr(start)) {
    if (!is_letter(byte) && byte != '_' && byte != ':') break;
    name += lower(byte);
  }
  const Text attributes = inside.substr(start + name.size());
  const bool has_value = attributes.find("=\"") != npos || attributes.find("='") != npos;
  const bool is_tag = has_value || attributes.find_first_not_of(" \t\r\n|") == npos;
  const std::size_t length = end + closing.size();
  // `[Reasoning]` is a heading, and never closes.
  const bool may_reason = is_tag && !name.starts_with("no") && (opening != "[" || name == "think");
  for (const Text stem : stems) {
    if (!may_reason || name.find(stem) == npos) continue;
    const bool closes =
        inside.find('/') < start || name.starts_with("end") || name.ends_with("end");
    return {length, stem, !closes, closes};
  }
  const bool has_bar = text.starts_with("<|") || text.starts_with("<｜");
  return {has_bar || (is_tag && is_among(name, control_names)) ? length : 0};
}

constexpr Text tag_opening = "<answer>";
constexpr Text tag_closing = "</answer>";

// Removes the first of `links` that the text starts with, and the dress before it.
bool take_link(Text& text, std::initializer_list<Text> links) {
  const Text bare = text.substr(std::min(text.find_first_not_of(" *\"\r"), text.size()));
  for (const Text link : links) {
    if (!starts_like(bare, link)) continue;
    text = bare.substr(link.size());
    return true;
  }
  return false;
}

bool may_open_heading(Text lead) {
  return lead.size() < 16 && (!has_words(lead) || find_last(lead, "final") != npos);
}

std::optional<Label> label_at(Text text, std::size_t start, Text word) {
  Label label{text.substr(0, start), {}};
  Text rest = text.substr(start + word.size());
  if (word == "final " && !starts_with_any(rest, "expression solution")) return {};
  if (word == "final ") take_link(rest, {"expression", "solution"});
  if (word[0] == '#') {
    // With words, it is a heading.
    label.line = trimmed(rest.substr(0, rest.find('\n')));
    return has_words(label.line) ? std::nullopt : std::optional(label);
  }
  const bool is_quoted = rest.starts_with('"');
  const bool has_verb = take_link(rest, {"is", "是", "为", "為"});
  const bool has_colon = take_link(rest, {":", "："});
  const bool has_link = has_colon || take_link(rest, {">"});
  Text below = rest;
  const bool ends_line = take_link(below, {"\n"});
  if (!has_verb && !has_link && !ends_line) return {};
  const Text own_line = text.substr(label.before.rfind('\n') + 1);
  const bool is_heading =
      !has_link && ends_line && may_open_heading(through(label.before, own_line));
  if (is_heading) rest = below;
  if (has_link || is_heading) label.rest = rest;
  if (!has_verb && !has_link && !is_heading) return {};
  if (is_quoted && trimmed(rest).starts_with('"')) {
    rest = trimmed(rest).substr(1);
    return Label{label.before, rest.substr(0, rest.find('"'))};
  }
  const LeadingLabel leading = leading_label(own_line);
  label.opens_line = leading.names_answer && own_line.data() + leading.length >= rest.data();
  if (label.opens_line) rest = own_line.substr(leading.length);
  do {
    label.line = take_first_line(rest);
  } while (is_layout(label.line) && !rest.empty());
  if (label.line.ends_with("**")) label.line.remove_suffix(2);  // The label opened it.
  return label;
}

// The lists of claims are short on purpose. A claim is the reply's one bet, so words that are
// wrongly taken for one earn no more than "no solution" would.

// The opening, perhaps some fillers, and then the start of one of the endings.
struct Phrase {
  Text opening;
  Text endings{};
  Text more_fillers{};
  Text first_word{};  // If there is one, it must come before the fillers.
};

constexpr Text goals =
    "make made obtain reach get form produce result achieve solve done equal yield create";
constexpr Text ways = "solution way combination expression equation operation sequence answer";
constexpr Text fillers = "be used combined to valid possible such exact correct mathematically";
constexpr Phrase english[] = {
    {"no", ways}, {"impossible"}, {"unable", goals}, {"unsolvable"}, {"unreachable"}};
constexpr Phrase chinese[] = {{"无", "解 法得 法算 法凑 法组 法通过 法用"},
                              {"無", "解 法得 法算 法湊"},
                              {"没有", "解 答案 办法"},
                              {"不", "存在 可能得 可能算 能得 能算 能凑"},
                              {"算不出"},
                              {"凑不出"},
                              {"得不到"}};
// In these, `not` or `n't` follows the opening, which tells a claim from `this is not a solution`.
constexpr Phrase negated[] = {{"", "possible solvable achievable reachable exist"},
                              {"can", goals},
                              {"ca", goals},  // As in `can't`.
                              {"there is", ways, "a an any"},
                              {"there are", ways, "any"},
                              {"", "solution", "a any", "have"}};
// Just before a phrase, these deny it, suppose it, or only give up.
constexpr Text spoilers[] = {"not",      "'t",   "’t",   "nothing is", "if",   "if there is",
                             "if it is", "i",    "i am", "i have",     "i do", "非",
                             "不是",     "可能", "如果", "我"};

// Markdown may stress any word of a phrase.
bool is_gap(char byte) { return byte == ' ' || byte == '*'; }

Text after_gap(Text text) {
  while (!text.empty() && is_gap(text.front())) text.remove_prefix(1);
  return text;
}

Text before_gap(Text text) {
  while (!text.empty() && is_gap(text.back())) text.remove_suffix(1);
  return text;
}

// As in `Is it impossible?` and `no solution so far`.
bool leaves_it_open(Text clause) {
  return plain_text(clause).ends_with('?') || find_last(clause, " yet") != npos ||
         find_last(clause, " so far") != npos;
}

// `lead` must end in the opening, and `rest` hold the other words.
bool is_claim(Text lead, Text rest, const Phrase& phrase) {
  if (!phrase.opening.empty() && !ends_with_word(lead, phrase.opening)) return false;
  if (!starts_like(after_gap(rest), phrase.first_word)) return false;
  Text words = after_gap(after_gap(rest).substr(phrase.first_word.size()));
  while (!phrase.endings.empty() && !starts_with_any(words, phrase.endings)) {
    const auto gap = std::find_if(words.begin(), words.end(), is_gap);
    const Text word = words.substr(0, gap - words.begin());
    if (!is_among(word, fillers) && !is_among(word, phrase.more_fillers)) return false;
    words = after_gap(words.substr(word.size()));
  }
  lead.remove_suffix(phrase.opening.size());
  const auto spoils = [&](Text word) { return ends_with_word(before_gap(lead), word); };
  return !leaves_it_open(first_clause(rest)) &&
         std::none_of(std::begin(spoilers), std::end(spoilers), spoils);
}

// Both give a place in the last claim of their kind, plus one; 0 if there is none.
std::size_t last_phrase(Text text, const Phrase& phrase) {
  std::size_t start = text.size();
  while ((start = find_last(text.substr(0, start), phrase.opening)) != npos) {
    const std::size_t end = start + phrase.opening.size();
    if (end < text.size() && is_letter(text[end])) continue;
    if (is_claim(text.substr(0, end), text.substr(end), phrase)) break;
  }
  return start + 1;
}

std::size_t last_negated(Text text, Text negation) {
  std::size_t start = text.size();
  while ((start = find_last(text.substr(0, start), negation)) != npos) {
    const Text lead = before_gap(text.substr(0, start));
    const Text rest = text.substr(start + negation.size());
    const auto fits = [&](const Phrase& phrase) { return is_claim(lead, rest, phrase); };
    if (std::any_of(std::begin(negated), std::end(negated), fits)) break;
  }
  return start + 1;
}

// `No.`, `**None**` or `\text{None}`
bool is_bare_no(Text text) {
  constexpr std::size_t longest = 32;
  if (text.size() > longest || text.find('?') != npos) return false;
  std::string letters;
  for (const char byte : text) {
    if (is_letter(byte) || is_digit(byte)) letters += lower(byte);
  }
  for (const Text dress : {"answer", "boxed", "text"}) {
    if (letters.starts_with(dress)) letters.erase(0, dress.size());
  }
  return letters == "no" || letters == "none";
}

}  // namespace

Spoken::Spoken(Text reply) : first_part_(reply.substr(0, 0)) {
  std::size_t part_start = 0;
  Text open_stem;  // While the reasoning lasts.
  const auto leave_out = [&](std::size_t mark, const Cut& cut) {
    if (cut.length == 0 || (!open_stem.empty() && (cut.opens || cut.stem != open_stem))) return;
    if (open_stem.empty()) keep(reply.substr(part_start, mark - part_start));
    if (open_stem.empty() && cut.closes && !cut.opens) {
      first_part_ = reply.substr(0, 0);
      joined_.clear();
    }
    open_stem = cut.closes ? Text() : cut.stem;
    has_reasoning_ |= !cut.stem.empty();
    ends_reasoning_ |= cut.closes;
    part_start = mark + cut.length;
  };
  // Decoded without its special tokens, a reply of gpt-oss is `analysisWe need…assistantfinalSo…`.
  constexpr Text analysis = "analysis";
  if (reply.starts_with(analysis) && reply.find_first_of(" :\n") != analysis.size()) {
    leave_out(0, channel(reply, "assistantfinal"));
  }
  // Where each kind of bracket opens next, so that the text is scanned once for each.
  std::array starts{reply.find('<'), reply.find('['), reply.find("◁")};
  for (;;) {
    const auto next = std::min_element(starts.begin(), starts.end());
    const std::size_t mark = *next;
    if (mark == npos) break;
    const auto [opening, closing] = brackets[next - starts.begin()];
    *next = reply.find(opening, mark + 1);
    const Text rest = reply.substr(mark);
    for (const auto& [name, end] : channels) {
      const bool opens = mark >= part_start && open_stem.empty() && rest.starts_with(name);
      if (opens) leave_out(mark, channel(rest, end));
    }
    if (mark >= part_start) leave_out(mark, cut_at(rest, opening, closing));
  }
  if (open_stem.empty()) keep(reply.substr(part_start));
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

std::optional<Enclosure> last_tag(Text text) {
  // One byte is far quicker to look for.
  const std::size_t last_closing = text.find('<') == npos ? npos : find_last(text, tag_closing);
  if (last_closing == npos) return {};
  const std::size_t open = find_last(text.substr(0, last_closing), tag_opening);
  if (open == npos) return {};
  const std::size_t start = open + tag_opening.size();
  std::size_t close = text.find("</", start);
  while (!starts_like(text.substr(close), tag_closing)) close = text.find("</", close + 1);
  return Enclosure{text.substr(open, close + tag_closing.size() - open),
                   trimmed(text.substr(start, close - start))};
}

bool has_tag(Text text) {
  return find_last(text, tag_opening) != npos || find_last(text, tag_closing) != npos;
}

std::optional<Enclosure> last_box(Text text) {
  constexpr Text opening = "\\boxed{";
  // A box that is still open where the next one starts never closes, since that one did not.
  for (std::size_t open = find_last(text, opening); open != npos; open = find_last(text, opening)) {
    const std::size_t start = open + opening.size();
    int depth = 1;
    for (std::size_t end = start; end < text.size(); ++end) {
      if (text[end] == '{') ++depth;
      if (text[end] == '}') --depth;
      if (depth > 0) continue;
      return Enclosure{text.substr(open, end + 1 - open), trimmed(text.substr(start, end - start))};
    }
    text = text.substr(0, open);
  }
  return {};
}

std::optional<Label> last_label(Text text) {
  std::optional<Label> last;
  for (const Text word : {"answer", "final ", "答案", "#### "}) {
    const std::size_t from = last ? last->before.size() : 0;
    if (!is_letter(word[0]) && text.find(word[0]) == npos) continue;
    std::optional<Label> label;
    for (std::size_t start = find_last(text.substr(from), word); start != npos && !label;) {
      label = label_at(text, from + start, word);
      if (!label) start = find_last(text.substr(from, start), word);
    }
    if (label) last = label;
  }
  return last;
}

Text last_claim(Text text) {
  if (is_bare_no(text)) return text;
  std::size_t last = last_negated(text, "not");
  for (const Phrase& phrase : english) last = std::max(last, last_phrase(text, phrase));
  if (text.find('\'') != npos) last = std::max(last, last_negated(text, "n't"));
  if (!is_ascii(text)) {
    last = std::max(last, last_negated(text, "n’t"));
    for (const Phrase& phrase : chinese) last = std::max(last, last_phrase(text, phrase));
  }
  if (last == 0) return {};
  const Text sentence = text.substr(text.substr(0, last).find_last_of(".!?\n") + 1);
  return trimmed(through(first_clause(text.substr(last - 1)), sentence));
}

}  // namespace make24::reply
