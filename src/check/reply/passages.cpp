#include "check/reply/passages.hpp"

#include <algorithm>
#include <utility>

#include "check/chain.hpp"
#include "core/text/bytes.hpp"
#include "core/text/characters.hpp"
#include "core/text/lexer.hpp"
#include "core/text/words.hpp"

namespace make24::reply {
namespace {

using Kind = Token::Kind;

std::vector<Number> numbers_of(Terms side) {
  std::vector<Number> numbers;
  numbers.reserve(side.size());
  for (const Term& term : side) {
    if (term.kind == Term::Kind::number) numbers.push_back(term.value);
  }
  return numbers;
}

// As size_of(), but a decimal that joins cards has as many as its digits.
std::size_t size_of(Terms side, const Puzzle& puzzle) {
  std::size_t size = 0;
  for (const Term& term : side) {
    if (term.kind != Term::Kind::number) continue;
    if (term.digits.find('.') == npos) {
      size += reply::size_of({term.value}, puzzle.rules);
      continue;
    }
    const std::string digits = plain_digits(term.digits);
    size += static_cast<std::size_t>(std::count_if(digits.begin(), digits.end(), is_digit));
    if (digits[0] == '0' && std::count(puzzle.numbers.begin(), puzzle.numbers.end(), 0) == 0)
      --size;
  }
  return size;
}

// Fills in the passage from its text. Returns false if that is no arithmetic.
bool read_shape(Passage& passage, const Puzzle& puzzle, Meter& meter) {
  const Syntax syntax = parse_shape(passage.text, dialect_of(puzzle));
  if (syntax.error || syntax.statements.size() != 1) return false;
  passage.is_equation = syntax.statements[0].is_chain;
  Terms work;
  Terms result;
  for (Terms chain = syntax.terms; !chain.empty();) {
    const Terms side = take_side(chain);
    const SideForm form = form_of(side);
    if (work.empty() && form != SideForm::number) {
      work = side;
    } else if (form == SideForm::number || (form == SideForm::fraction && chain.empty())) {
      result = side;
    }
  }
  // `-(-1) = 1` is a step too, and so is `4! = 24` where the rules refuse it.
  Terms chain = syntax.terms;
  const bool is_step = syntax.terms[0].kind != Term::Kind::number || syntax.statements[0].refusal;
  if (work.empty() && passage.is_equation && is_step) work = take_side(chain);
  passage.operands = numbers_of(work);
  passage.size = puzzle.rules.join ? size_of(work, puzzle) : passage.operands.size();
  passage.result_parts = numbers_of(result);
  if (!result.empty()) passage.result = value_of(result, puzzle.rules, meter);
  // `= 48/2` only goes on calculating.
  if (passage.result_parts.size() > 1 && passage.result && passage.result->is_whole())
    passage.result.reset();
  return !work.empty();
}

// The solver's own "no" may go on with `10^18`.
bool states_scope(Text lead) {
  return lead.ends_with("steps up to ") || lead.ends_with("fractions up to ");
}

// Cuts a line at its words and stops into runs of tokens, and keeps the runs that can be read.
class LineCutter {
 public:
  LineCutter(Text line, const Puzzle& puzzle, Meter& meter)
      : line_(line), puzzle_(puzzle), meter_(meter), lexer_(line, &puzzle.rules) {}

  std::vector<Passage> split() {
    constexpr std::size_t usual_tokens = 16;
    run_.reserve(usual_tokens);
    for (lexer_.jump(marker_length(line_)); token().kind != Kind::end; lexer_.advance()) {
      if (groups_digits()) {
        lexer_.advance();
        run_.back().end = token().end;
        continue;
      }
      if (starts_anew()) end_run();
      if (parts_runs()) {
        end_run();
        follows_denial_ = token().is_denial();
      } else if (!is_dress()) {
        run_.push_back(token());
        has_equals_ |= token().kind == Kind::equals;
        depth_ += token().kind == Kind::open ? 1 : 0;
        depth_ -= token().kind == Kind::close ? 1 : 0;
      }
    }
    end_run();
    return std::move(passages_);
  }

 private:
  const Token& token() const { return lexer_.token(); }
  Text text_of(const Token& one) const { return line_.substr(one.begin, one.end - one.begin); }
  bool is_space_at(std::size_t place) const { return place < line_.size() && line_[place] == ' '; }
  bool is_dash(const Token& one) const { return one.symbol == '-' && is_space_at(one.end); }

  bool follows_operand() const {
    const Kind last = run_.empty() ? Kind::end : run_.back().kind;
    return last == Kind::number || last == Kind::close || last == Kind::postfix;
  }

  // The comma of `5,000`.
  bool groups_digits() const {
    if (run_.empty() || run_.back().end != token().begin || text_of(token()) != ",") return false;
    const Text next = line_.substr(token().end, 4);
    const bool has_three = std::min(next.find_first_not_of("0123456789"), next.size()) == 3;
    return has_three && run_.back().kind == Kind::number;
  }

  // As in `10-6=4 4*5=20`, `1+2=3 (3 3 4)`, `a (1+2)*8` and `A = 1+2`.
  bool starts_anew() const {
    if (!follows_operand()) return false;
    const bool is_apart = run_.back().end != token().begin;
    if (token().kind == Kind::number) return is_apart;
    const bool is_word = run_.size() == 1 && is_letter(line_[run_[0].begin]);
    if (token().kind == Kind::equals) return is_word;
    const bool is_done = is_word || (has_equals_ && run_.back().kind == Kind::number);
    return token().kind == Kind::open && is_apart && is_done;
  }

  bool parts_runs() const {
    const Text text = text_of(token());
    switch (token().kind) {
      case Kind::equals:  // An arrow or `≈` gives a result only to a calculation that has none.
        return text != "=" && text != "＝" && (has_equals_ || run_.size() < 2);
      case Kind::comma:  // But not that of `pow(2, 3)`.
        return depth_ <= 0 || std::none_of(run_.begin(), run_.end(), [](const Token& one) {
                 return one.kind == Kind::prefix;
               });
      case Kind::close:  // The end of a box or of `\text{` that opened further up.
        return text == "}" && depth_ <= 0;
      case Kind::line_end:
        return !is_continuation(line_.substr(token().end));
      case Kind::operation:
        // Arithmetic in words, such as `12 divided by 3`, only retells an expression.
        return text == "：" || (text.size() > 1 && (is_letter(text[0]) || is_chinese(text)));
      default:
        return token().kind >= Kind::period;
    }
  }

  // What may stand before or in arithmetic, and is no part of it.
  bool is_dress() const {
    const Text text = text_of(token());
    if (token().kind == Kind::line_end) return true;
    if (text == "**") {
      return !follows_operand() || is_space_at(token().begin - 1) != is_space_at(token().end);
    }
    if (!run_.empty()) return false;
    if (token().kind == Kind::equals || token().kind == Kind::postfix) return true;
    return token().kind == Kind::operation && (text == ":" || text == "x" || is_dash(token()));
  }

  void end_run() {
    if (!run_.empty()) {
      const Token& last = run_.back();
      const bool leads_to_words = is_dash(last) && token().kind == Kind::word;
      if (leads_to_words || last.kind == Kind::equals || text_of(last) == "**") run_.pop_back();
    }
    if (run_.size() >= 2 && !states_scope(line_.substr(0, run_[0].begin))) keep_run();
    follows_denial_ = false;
    has_equals_ = false;
    depth_ = 0;
    run_.clear();
  }

  void keep_run() {
    Passage passage{line_.substr(run_.front().begin, run_.back().end - run_.front().begin)};
    meter_.spend(50 * passage.place.size());
    std::size_t previous_end = run_.front().begin;
    for (const Token& one : run_) {
      if (one.begin != previous_end) passage.text += ' ';
      passage.text += text_of(one);
      if (one.kind == Kind::number && text_of(one).find(',') != npos) std::erase(passage.text, ',');
      previous_end = one.end;
    }
    passage.is_denied = follows_denial_ || token().is_denial();
    if (read_shape(passage, puzzle_, meter_)) passages_.push_back(std::move(passage));
  }

  Text line_;
  const Puzzle& puzzle_;
  Meter& meter_;
  Lexer lexer_;
  std::vector<Token> run_;
  bool follows_denial_ = false;  // These three are about the run.
  bool has_equals_ = false;
  int depth_ = 0;
  std::vector<Passage> passages_;
};

// Cuts the text before its last line or sentence whose sides may have that size_of(), and returns
// it with the lines that go on with its chain. Empty if none ends after `limit`. All that can be a
// number counts: digits, a letter alone or beside `x`, any character past ASCII, and a word's last
// `c`, for `\frac83`.
Text take_last_sentence(Text& text, const char* limit, std::size_t least_size, bool counts_digits) {
  const std::size_t of_card = counts_digits ? 2 : 1;
  const char* end = end_of(text);
  std::size_t most = 0;
  std::size_t size = 0;
  // A step passes over 15 bytes, and looks at one more on each side.
  for (unsigned letters = 0; !text.empty() && end > limit; text = before(tail_of(text, 15), text)) {
    const Bytes bytes = last_bytes(text);
    const Bytes small = bytes | 0x20;
    letters = bits_of((small - 'a' < 26) & (small != 'x')) | (letters & 2) << 15;
    const unsigned digits = bits_of(bytes - '0' < 10);
    const unsigned numbers = counts_digits ? digits : digits & ~(digits << 1);
    const unsigned cards = letters & (~(letters << 1) | bits_of(bytes == 'c')) & ~(letters >> 1);
    const auto is_mark = (bytes == '.') | (bytes == '\n') | (bytes == '=') | (bytes >= 0xC0);
    for (unsigned places = (numbers | cards | bits_of(is_mark)) & 0xFFFE; places != 0;) {
      const Text later = between(end_of(text) - (15 - take_last_bit(places)), end);
      const char byte = *(later.data() - 1);
      const bool ends_line = byte == '\n' && !later.empty() && !is_continuation(later);
      const bool ends_sentence = byte == '.' && later.starts_with(' ');
      if (ends_line || (ends_sentence && !before(later, text).ends_with(".."))) {
        if (std::max(most, size) >= least_size && end > limit) {
          text = before(later, text);
          return later;
        }
        end = later.data();
        most = size = 0;
      } else if (byte == '=') {
        most = std::max(most, std::exchange(size, 0));
      } else if (byte != '.' && byte != '\n') {
        size += is_digit(byte) ? 1 : of_card;
      }
    }
  }
  return std::max(most, size) >= least_size && end > limit ? between(text.data(), end) : Text();
}

}  // namespace

std::vector<Passage> passages_in(Text line, const Puzzle& puzzle, Meter& meter) {
  return LineCutter(line, puzzle, meter).split();
}

std::size_t size_of(const std::vector<Number>& numbers, const Rules& rules) {
  if (!rules.join) return numbers.size();
  std::size_t digits = 0;
  for (const Number& number : numbers) {
    digits += number.is_whole() && number.sign() > 0 ? number.to_string().size() : 1;
  }
  return digits;
}

std::optional<Passage> last_passage(Text text, const Hallmark& hallmark, const Puzzle& puzzle,
                                    Meter& meter, const PassageTest& is_wanted) {
  const char* const limit = tail_of(text, reach_from_end).data();
  while (true) {
    const Text sentence = take_last_sentence(text, limit, hallmark.least_size, puzzle.rules.join);
    if (sentence.empty()) return {};
    if (sentence.find(hallmark.digits) == npos && is_ascii(sentence)) continue;
    if (hallmark.is_equation && !may_have_equals(sentence)) continue;
    std::vector<Passage> passages = passages_in(sentence, puzzle, meter);
    const auto found = std::find_if(passages.rbegin(), passages.rend(), is_wanted);
    if (found != passages.rend()) return std::move(*found);
  }
}

}  // namespace make24::reply
