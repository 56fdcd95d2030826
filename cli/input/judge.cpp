#include "input/judge.hpp"

#include <cstring>
#include <utility>

#include "input/characters.hpp"
#include "input/lines.hpp"
#include "make24/error.hpp"
#include "make24/text.hpp"

namespace make24::cli {

bool Judge::decide_small(const std::array<unsigned, hand_size>& cards) {
  const auto& [a, b, c, d] = cards;
  char fresh = 0;
  char& result = (a | b | c | d) < 16 ? remembered_[a << 12 | b << 8 | c << 4 | d] : fresh;
  if (result == 0) {
    std::copy(cards.begin(), cards.end(), puzzle_.numbers.begin());
    result = solvable(puzzle_, options_.budget, options_.method) ? 2 : 1;
  }
  return result == 2;
}

// The usual input: numbers of one or two digits, each followed by one space or line feed. No
// branch depends on their lengths or on the answer. Returns where such hands end.
std::size_t Judge::read_small_hands(std::string_view text, std::size_t position, std::string& out) {
  constexpr std::size_t longest_hand = 3 * hand_size;
  char answers[4096];
  std::size_t filled = 0;
  while (position + longest_hand <= text.size() && filled + 8 <= sizeof answers) {
    const char* next = text.data() + position;
    std::array<unsigned, hand_size> cards{};
    bool usual = true;
    std::size_t line_feeds = 0;
    for (unsigned& card : cards) {
      const auto first = static_cast<unsigned>(next[0] - '0');
      const auto second = static_cast<unsigned>(next[1] - '0');
      const unsigned has_second = second < 10 ? 1 : 0;
      card = first + has_second * (9 * first + second);
      const char separator = next[1 + has_second];
      next += 2 + has_second;
      usual &= (first < 10) & ((separator == ' ') | (separator == '\n') | (separator == '\r'));
      line_feeds += separator == '\n' ? 1 : 0;
    }
    if (!usual) break;
    const std::size_t yes = decide_small(cards) ? 1 : 0;
    std::memcpy(answers + filled, &"false\n\0\0true\n\0\0"[8 * yes], 8);
    filled += 6 - yes;
    line_ += line_feeds;
    position = static_cast<std::size_t>(next - text.data());
  }
  out.append(answers, filled);
  return position;
}

void Judge::read_word(std::string& out) {
  const std::string word = plain_text(without_byte_order_mark(word_));
  word_.clear();
  if (word.find('=') != std::string::npos || word.find("->") != std::string::npos) {
    throw InputError("judge takes its target from --target; solve --input reads one on each line");
  }
  std::vector<Number> numbers;
  read_numbers(word, numbers);
  const bool in_list = std::exchange(after_comma_, word.ends_with(',')) || after_comma_;
  if (!in_list && numbers.size() % hand_size != 0 && word.find(',') != std::string::npos) {
    // As if more numbers followed, which makes `1,5` ambiguous.
    std::vector<Number> with_more;
    read_numbers(word + " 0", with_more);
  }
  for (const Number& number : numbers) {
    last_number_line_ = line_;
    puzzle_.numbers[held_] = number;
    held_ = (held_ + 1) % hand_size;
    if (held_ != 0) continue;
    out += solvable(puzzle_, options_.budget, options_.method) ? "true\n" : "false\n";
  }
}

void Judge::read_character(char c, std::string& out) {
  in_comment_ = c != '\n' && c != '\r' && (in_comment_ || (c == '#' && word_.empty()));
  if (in_comment_) return;
  if (!is_space(c)) {
    if (word_.size() == max_row_bytes) throw InputError("a word is past the limit of 4 MiB");
    word_ += c;
  } else if (!word_.empty()) {
    read_word(out);
  }
  if (c == '\n') ++line_;
}

void Judge::read(std::string_view text, std::string& out) {
  try {
    for (std::size_t position = 0; position < text.size(); ++position) {
      if (held_ == 0 && word_.empty() && !in_comment_ && !after_comma_) {
        position = read_small_hands(text, position, out);
      }
      if (position < text.size()) read_character(text[position], out);
    }
  } catch (const InputError& error) {
    throw InputError("line " + std::to_string(line_) + ": " + error.what());
  }
}

void Judge::finish(std::string& out) {
  read(" ", out);
  if (held_ == 0) return;
  throw InputError("line " + std::to_string(last_number_line_) + ": the last hand has only " +
                   std::to_string(held_) + " of its 4 numbers");
}

}  // namespace make24::cli
