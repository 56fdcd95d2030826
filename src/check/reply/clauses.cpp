#include "check/reply/clauses.hpp"

#include <algorithm>
#include <utility>

#include "text/glyph.hpp"
#include "text/words.hpp"

namespace make24::reply {
namespace {

class ClauseCutter {
 public:
  explicit ClauseCutter(Text text) : text_(text) {}

  std::vector<Clause> cut() {
    while (position_ < text_.size()) {
      const char byte = text_[position_];
      if (is_letter(byte) || is_digit(byte)) {
        read_word();
      } else if (byte == '\\') {
        ++position_;
        while (position_ < text_.size() && is_letter(text_[position_])) ++position_;
      } else if (text_.substr(position_).starts_with("\x1b[")) {
        // The letter that ends a terminal's colour code is no part of the next word.
        while (position_ < text_.size() && !is_letter(text_[position_])) ++position_;
        ++position_;
      } else {
        read_mark();
      }
    }
    end_clause(text_.size());
    if (!clauses_.empty()) clauses_.back().ends_sentence = true;
    return std::move(clauses_);
  }

 private:
  std::size_t apostrophe_length() const {
    const Text rest = text_.substr(position_);
    if (rest.starts_with('\'')) return 1;
    return rest.starts_with("’") ? Text("’").size() : 0;
  }

  void read_word() {
    const std::size_t start = position_;
    const auto belongs = is_digit(text_[start]) ? is_digit : is_letter;
    std::string word;
    while (position_ < text_.size() && belongs(text_[position_])) {
      word += lower(text_[position_]);
      ++position_;
      position_ += apostrophe_length();
    }
    if (is_among(word, "and but so because since therefore thus hence although however")) {
      end_clause(start);
      start_ = start;
    }
    clause_.words.push_back(std::move(word));
  }

  void read_mark() {
    const Glyph glyph = glyph_at(text_, position_);
    const Text mark = text_.substr(position_, glyph.length);
    const bool ends_sentence = Text(".!?\n").find(glyph.plain) != npos || mark == "。";
    const bool is_dash =
        mark == "—" || (glyph.plain == '-' && position_ > 0 && is_space(text_[position_ - 1]));
    if (ends_sentence || is_dash || Text(",;:()").find(glyph.plain) != npos) {
      end_clause(position_);
      start_ = position_ + glyph.length;
    }
    if (ends_sentence && !clauses_.empty()) {
      clauses_.back().ends_sentence = true;
      clauses_.back().is_question |= glyph.plain == '?';
    }
    position_ += glyph.length;
  }

  void end_clause(std::size_t end) {
    clause_.text = trimmed(text_.substr(start_, end - start_));
    if (!clause_.words.empty() || is_chinese(clause_.text)) clauses_.push_back(std::move(clause_));
    clause_ = {};
  }

  Text text_;
  std::size_t position_ = 0;
  std::size_t start_ = 0;  // Of the present clause.
  Clause clause_;
  std::vector<Clause> clauses_;
};

}  // namespace

bool Clause::has_word(Text list) const {
  return std::any_of(words.begin(), words.end(),
                     [&](const std::string& one) { return is_among(one, list); });
}

bool Clause::has_pair(Text first_list, Text second_list) const {
  for (std::size_t index = 1; index < words.size(); ++index) {
    if (is_among(words[index - 1], first_list) && is_among(words[index], second_list)) return true;
  }
  return false;
}

bool Clause::has_word_after(std::size_t index, std::size_t reach, Text list) const {
  for (std::size_t later = index + 1; later <= index + reach; ++later) {
    if (is_among(word(later), list)) return true;
  }
  return false;
}

bool Clause::holds(std::initializer_list<Text> parts) const {
  return std::any_of(parts.begin(), parts.end(),
                     [&](Text part) { return text.find(part) != npos; });
}

std::vector<Clause> clauses_of(Text text) { return ClauseCutter(text).cut(); }

bool is_chinese(Text text) {
  // Chinese characters start with these bytes.
  return std::any_of(text.begin(), text.end(), [](char byte) {
    const auto lead = static_cast<unsigned char>(byte);
    return lead >= 0xE4 && lead <= 0xE9;
  });
}

bool has_words(Text text) {
  bool in_command = false;
  for (const char byte : text) {
    if (is_letter(byte) && !in_command) return true;
    in_command = byte == '\\' || (in_command && is_letter(byte));
  }
  return is_chinese(text);
}

}  // namespace make24::reply
