#include "core/text/lexer.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "core/operators.hpp"
#include "core/text/characters.hpp"
#include "core/text/recurring.hpp"
#include "core/text/words.hpp"

namespace make24 {
namespace {

using Kind = Token::Kind;
using Code = Cause::Code;

// Spellings with one meaning, parted by spaces. Those in letters also serve after a backslash.
struct Meaning {
  std::string_view spellings;
  Kind kind;
  char symbol = 0;
  Code refusal{};
};

constexpr Meaning meanings[] = {
    {"× · ⋅ ∙ ∗ ✕ ✖ 乘以 乘 times multiplied cdot ast", Kind::operation, '*'},
    {"÷ ∕ ➗ 除以 div divided", Kind::operation, '/'},
    {"➕ 加上 加 plus", Kind::operation, '+'},
    {"— ‐ ‑ ➖ 减去 减 minus", Kind::operation, '-'},
    {"≈ ⇒ 等于 equals approx rightarrow implies", Kind::equals},
    {"frac dfrac tfrac cfrac", Kind::fraction},
    {"〔 lbrack", Kind::open, '['},
    {"〕 rbrack", Kind::close, '['},
    {"。 …", Kind::period},
    {"≠ neq ne", Kind::remark, '!'},
    {"✓ ✔ ✅ ✗ ✘ ❌ checkmark", Kind::remark},
    {"⁰", Kind::postfix, '0', Code::power},
    {"¹", Kind::postfix, '1', Code::power},
    {"² squared", Kind::postfix, '2', Code::power},
    {"³ cubed", Kind::postfix, '3', Code::power},
    {"⁴", Kind::postfix, '4', Code::power},
    {"⁵", Kind::postfix, '5', Code::power},
    {"⁶", Kind::postfix, '6', Code::power},
    {"⁷", Kind::postfix, '7', Code::power},
    {"⁸", Kind::postfix, '8', Code::power},
    {"⁹", Kind::postfix, '9', Code::power},
    {"⁻", Kind::postfix, '-', Code::power},
    {"exp", Kind::prefix, 0, Code::power},
    {"∛ ∜ cbrt", Kind::prefix, 0, Code::root},
    {"mod bmod", Kind::infix, 0, Code::percent},
    {"log ln lg abs floor ceil round int max min sin cos tan", Kind::prefix, 0, Code::function},
    {"\uFE0F by", Kind::layout}};

constexpr std::string_view layout_commands =
    "left right big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr quad qquad displaystyle "
    "textstyle";
constexpr std::string_view wrapping_commands =
    "boxed fbox text textbf mathbf mathrm boldsymbol operatorname";

std::vector<std::string_view> split(std::string_view spellings) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start < spellings.size();) {
    const std::size_t end = std::min(spellings.find(' ', start), spellings.size());
    parts.push_back(spellings.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

using Dictionary = std::array<std::vector<Meaning>, 256>;

// A row for each spelling, by its first byte.
Dictionary make_dictionary() {
  Dictionary dictionary;
  std::vector<Meaning> all(std::begin(meanings), std::end(meanings));
  for (const Operator& row : operators) {
    all.push_back({row.names, Kind::prefix, symbol(row.op), refusal_of(row.op)});
  }
  for (Meaning meaning : all) {
    for (const std::string_view spelling : split(meaning.spellings)) {
      meaning.spellings = spelling;
      dictionary[static_cast<unsigned char>(spelling[0])].push_back(meaning);
    }
  }
  return dictionary;
}

// Gives `token` the meaning of `text`, which starts at `position`, if it has one. A spelling in
// letters must be all of `text`, and any other must start it.
bool look_up(std::string_view text, std::size_t position, Token& token) {
  static const Dictionary dictionary = make_dictionary();
  for (const Meaning& meaning : dictionary[static_cast<unsigned char>(text[0])]) {
    const std::string_view spelling = meaning.spellings;
    if (is_letter(text[0]) ? text != spelling : !text.starts_with(spelling)) continue;
    const std::size_t end = position + spelling.size();
    token = {meaning.kind, meaning.symbol, meaning.refusal, 0, token.begin, end};
    return true;
  }
  return false;
}

// Gives a word the meaning that it has in a spreadsheet, if any.
void look_up_in_spreadsheet(std::string_view word, Token& token) {
  constexpr std::pair<std::string_view, std::string_view> usual_names[] = {
      {"sqrt", "sqrt"}, {"fact", "factorial"}, {"power", "pow"}};
  for (const auto& [name, usual] : usual_names) {
    if (word.size() != name.size() || !starts_like(word, name)) continue;
    look_up(usual, token.begin, token);
    token.end = token.begin + word.size();
  }
}

std::string_view letters_at(std::string_view text, std::size_t position) {
  constexpr std::size_t longest = 40;
  text = text.substr(position, longest);
  return text.substr(0, std::find_if_not(text.begin(), text.end(), is_letter) - text.begin());
}

// Cards and the sign `x` by turns, as in `JxK`.
bool is_card_product(std::string_view letters) {
  for (std::size_t i = 0; i < letters.size(); ++i) {
    const bool sign = (i % 2 == 0) == (lower(letters[0]) == 'x');
    if (sign ? lower(letters[i]) != 'x' : card_value(letters[i]) == 0) return false;
  }
  return true;
}

Number power_of_ten(std::size_t exponent) {
  if (exponent == 0) return 1;
  const Number root = power_of_ten(exponent / 2);
  return root * (exponent % 2 == 0 ? root : root * 10);
}

// By halves, so that few of the operations are on huge values.
Number whole_number(std::string_view digits) {
  if (const std::size_t low = digits.size() / 2; digits.size() > max_digits) {
    const std::size_t high = digits.size() - low;
    return whole_number(digits.substr(0, high)) * power_of_ten(low) +
           whole_number(digits.substr(high));
  }
  std::int64_t value = 0;
  for (const char digit : digits) value = value * 10 + (digit - '0');
  return value;
}

}  // namespace

Code refusal_of(Op op) {
  if (op == Op::power) return Code::power;
  if (op == Op::root) return Code::root;
  return operator_of(op).notation == Notation::postfix ? Code::factorial
                                                       : Code::operator_not_allowed;
}

std::string plain_digits(std::string_view written) {
  std::optional<RecurringDecimal> recurring = recurring_decimal(written);
  return recurring ? std::move(recurring->digits) : plain_text(written);
}

Number spelled_number(std::string_view written) {
  std::string digits = plain_digits(written);
  const std::size_t point = digits.find('.');
  if (point == std::string::npos) return whole_number(digits);
  digits.erase(point, 1);
  const std::size_t open = std::min(digits.find('('), digits.size());
  Number shifted = whole_number(digits.substr(0, open));
  if (open < digits.size()) {
    const std::string period = digits.substr(open + 1, digits.size() - open - 2);
    shifted = shifted + whole_number(period) / (power_of_ten(period.size()) - 1);
  }
  return shifted / power_of_ten(open - point);
}

void Lexer::advance() {
  previous_ = token_.kind == Kind::end ? Kind::line_end : token_.kind;
  do {
    std::size_t position = token_.end;
    while (at(position) == ' ') ++position;
    token_ = {.begin = position, .end = position};
    if (position == text_.size()) return;
    if (rules_ != nullptr && rules_->recurring && read_recurring()) return;
    const Glyph glyph =
        is_ascii(text_[position]) ? Glyph{text_[position], 1} : glyph_at(text_, position);
    if (is_digit(glyph.plain)) return read_number();
    token_.end += glyph.length;
    read_symbol(glyph.plain);
  } while (token_.kind == Kind::layout);
}

void Lexer::jump(std::size_t position) {
  token_ = {.end = position};
  advance();
}

void Lexer::keep_one_digit() {
  if (!is_digit(text_[token_.begin])) return;
  token_.whole = text_[token_.begin] - '0';
  token_.end = token_.begin + 1;
}

bool Lexer::take(char plain) {
  if (at(token_.end) != plain && is_ascii(at(token_.end))) return false;
  const Glyph glyph = glyph_at(text_, token_.end);
  if (glyph.plain == plain) token_.end += glyph.length;
  return glyph.plain == plain;
}

bool Lexer::read_recurring() {
  const std::optional<RecurringDecimal> found = recurring_decimal(text_.substr(token_.begin));
  if (found)
    token_ = {.kind = Kind::number,
              .whole = -1,
              .begin = token_.begin,
              .end = token_.begin + found->length};
  return found.has_value();
}

void Lexer::read_number() {
  std::uint64_t whole = 0;
  std::size_t end = token_.begin;
  for (; is_digit(at(end)); ++end) whole = whole * 10 + static_cast<unsigned>(text_[end] - '0');
  token_.kind = Kind::number;
  token_.whole = end - token_.begin <= max_digits ? static_cast<std::int64_t>(whole) : -1;
  token_.end = end;
  if (at(end) != '.' && is_ascii(at(end))) return;
  // Full-width digits, and one point if a digit follows it.
  for (bool point_seen = false; end < text_.size();) {
    const Glyph glyph = glyph_at(text_, end);
    end += glyph.length;
    if (is_digit(glyph.plain)) {
      token_.whole = -1;
      token_.end = end;
    } else if (glyph.plain == '.' && !point_seen) {
      point_seen = true;
    } else {
      return;
    }
  }
}

void Lexer::read_symbol(char plain) {
  const auto refuse = [&](Kind kind, Code refusal) {
    token_.kind = kind;
    token_.refusal = refusal;
  };
  const auto spaced = [&] { return token_.begin > 0 && is_space(text_[token_.begin - 1]); };
  token_.kind = Kind::operation;
  token_.symbol = plain;
  switch (plain) {
    case '+':
      return;
    case '-':
      if (at(token_.end) == '>') {
        ++token_.end;
        token_.kind = Kind::equals;
      }
      return;
    case '*':
      return read_stars();
    case '/':
      if (take('/')) refuse(Kind::infix, Code::floor_division);
      return;
    case ':':  // `8:3` and `8 : 3` divide, as in much of Europe; `24: 8` does not.
      token_.symbol = '/';
      if (!spaced() && is_space(at(token_.end))) token_.kind = Kind::comma;
      return;
    case '^':
      return refuse(Kind::infix, Code::power);
    case '%':
      return refuse(Kind::postfix, Code::percent);
    case '!':
      return refuse(spaced() && take('=') ? Kind::remark : Kind::postfix, Code::factorial);
    case '=':
      if (!take('=')) take('>');
      token_.kind = Kind::equals;
      return;
    case '.':
      token_.kind = Kind::period;
      if (previous_ != Kind::number && previous_ != Kind::close && is_digit(at(token_.end))) {
        read_number();
      }
      return;
    case '`':  // A code fence may name a language.
      if (take('`') && take('`')) {
        const std::size_t end = token_.end + letters_at(text_, token_.end).size();
        if (at(end) == '\n') token_.end = end;
      }
      token_.kind = Kind::layout;
      return;
    case '\\':
      return read_command();
    case '(':
    case '[':
    case '{':
      return read_bracket(Kind::open, plain);
    case ')':
      return read_bracket(Kind::close, '(');
    case ']':
      return read_bracket(Kind::close, '[');
    case '}':
      return read_bracket(Kind::close, '{');
    default:
      break;
  }
  if (plain == '\n' || plain == '\r' || plain == ';' || plain == ',') {
    token_.kind = plain == ',' ? Kind::comma : Kind::line_end;
  } else if (is_space(plain) || plain == '$' || plain == '"' ||
             (plain == '&' && at(token_.end) == '=')) {
    token_.kind = Kind::layout;
  } else {
    read_word();
  }
}

// `**` is a power, unless it opens or closes bold text.
void Lexer::read_stars() {
  if (!take('*')) return;
  const char next = at(token_.end);
  const bool opens = previous_ == Kind::line_end || previous_ == Kind::equals;
  if (bold_ ? !is_digit(next) && next != '(' : opens) {
    bold_ = !bold_;
    token_.kind = Kind::layout;
  } else {
    token_.kind = Kind::infix;
    token_.symbol = symbol(Op::power);
    token_.refusal = Code::power;
  }
}

void Lexer::read_bracket(Kind kind, char opening) {
  const bool opens = kind == Kind::open;
  token_.kind = kind;
  token_.symbol = opening;
  if (token_.symbol == '{') {
    if (!opens && (layout_braces_ & 1) != 0) token_.kind = Kind::layout;
    layout_braces_ = opens ? layout_braces_ << 1 : layout_braces_ >> 1;
    return;
  }
  const char next = at(token_.end);
  if (!opens || (!is_letter(next) && static_cast<unsigned char>(next) < 0xE3)) return;
  Lexer inside(text_, rules_);
  inside.token_ = {.begin = token_.end, .end = token_.end + glyph_at(text_, token_.end).length};
  inside.read_word();
  if (inside.token_.kind != Kind::word) return;
  token_.kind = Kind::note;
  for (int depth = 1; depth > 0 && token_.end < text_.size() && text_[token_.end] != '\n';) {
    const Glyph glyph = glyph_at(text_, token_.end);
    depth +=
        (glyph.plain == '(' || glyph.plain == '[') - (glyph.plain == ')' || glyph.plain == ']');
    token_.end += glyph.length;
  }
}

void Lexer::read_word() {
  const char plain = glyph_at(text_, token_.begin).plain;
  const std::string_view letters = letters_at(text_, token_.begin);
  if (is_letter(plain) &&
      is_card_product(letters.empty() ? std::string_view(&plain, 1) : letters)) {
    token_.whole = card_value(plain);
    token_.kind = token_.whole != 0 ? Kind::number : Kind::operation;
    token_.symbol = '*';
  } else if (!letters.empty()) {
    token_.kind = Kind::word;
    token_.end = token_.begin + letters.size();
    if (letters == "math" && take('.')) token_.kind = Kind::layout;
    look_up(letters, token_.begin, token_);
    const bool has_functions = rules_ != nullptr && (has_unbounded_steps(*rules_) || rules_->roots);
    if (has_functions && at(token_.end) == '(') look_up_in_spreadsheet(letters, token_);
  } else if (plain != 0 || !look_up(text_.substr(token_.begin), token_.begin, token_)) {
    token_.kind = is_chinese(text_.substr(token_.begin)) ? Kind::word : Kind::unknown;
  }
}

void Lexer::read_command() {
  const std::size_t start = token_.end;
  const std::string_view name = letters_at(text_, start);
  token_.end += name.size();
  token_.kind = Kind::layout;
  if (name.empty()) {
    const char next = at(start);
    if (std::string_view("()[],;:! ").find(next) != std::string_view::npos) {
      ++token_.end;
    } else if (take('\\')) {
      // Before a letter it is a command's backslash, doubled in a JSON string.
      if (is_letter(at(token_.end))) return read_command();
      token_.kind = Kind::line_end;
    } else if (next != '{' && next != '}' && next != '%' && next != '*') {
      token_.kind = Kind::unknown;
    }
  } else if (is_among(name, wrapping_commands)) {
    if (take('{')) layout_braces_ = layout_braces_ << 1 | 1;
  } else if ((name == "begin" || name == "end") && take('{')) {
    token_.end += letters_at(text_, token_.end).size();
    take('*');
    take('}');
  } else if (!is_among(name, layout_commands) && !look_up(name, start, token_)) {
    token_.kind = Kind::unknown;
  }
}

}  // namespace make24
