// RowParser: one row to its puzzle, its answers and its kept fields.

#include <cassert>

#include "core/text/hand.hpp"
#include "core/text/words.hpp"
#include "io/layout.hpp"

namespace make24 {
namespace {

using namespace io;
using Kind = JsonNode::Kind;
using Syntax = Fields::Syntax;

bool is_blank(const JsonNode& node) {
  return node.kind == Kind::null || (node.kind == Kind::string && trimmed(node.text).empty());
}

Number read_number(const JsonNode& node) {
  if (const std::int64_t value = plain_value(node.text); value >= 0) return value;
  std::string storage;
  std::string plain = plain_text(trimmed(text_of(node, storage)));
  // As a table for a spreadsheet marks `8/3` as text.
  if (plain.starts_with('\'')) plain.erase(0, 1);
  remove_suits(plain);
  return Number::parse(plain);
}

// `3388 = 10` becomes `3 3 8 8 = 10`. With `target_last`, `3388 10` becomes `3 3 8 8 10`.
std::string spread_digits(std::string_view text, bool target_last) {
  const std::string plain(trimmed(plain_text(text)));
  std::size_t end = std::min({plain.find('='), plain.find("->"), plain.size()});
  if (target_last && end == plain.size()) end = std::min(plain.find_last_of(" \t,;"), end);
  const std::string cards = plain.substr(0, end);
  const bool is_digits = cards.find_first_of("./-") == npos;
  if (!is_digits) refuse("not_a_number", in_quotes(cards) + " is not just digits", cards);
  std::string spread;
  for (const char character : cards) {
    spread += character;
    if (is_digit(character) || card_value(character) != 0) spread += ' ';
  }
  return spread + plain.substr(end);
}

// `[[3, 3, 8, 8], [1, 2, 3, 4]]` is no hand of eight. Two numbers may be Countdown's large tiles.
void refuse_several_hands(std::string_view text) {
  std::size_t hands = 0;
  for (std::size_t start = text.find_first_of("(["); start != npos;) {
    const std::size_t end = text.find_first_of("([])", start + 1);
    if (count_numbers(text.substr(start, end - start)) >= 3) ++hands;
    start = text.find_first_of("([", end);
  }
  if (hands > 1) refuse("several_hands", "the row holds several hands: give each a line");
}

// Where semicolons or tabs part the cells, commas may mark decimals, and points thousands.
void refuse_thousands_point(std::string_view text) {
  for (std::size_t point = text.find('.'); point != npos; point = text.find('.', point + 1)) {
    const std::size_t start = text.substr(0, point).find_last_not_of("0123456789") + 1;
    const std::size_t end =
        std::min(text.find_first_not_of("0123456789eE", point + 1), text.size());
    if (start == point || point - start > 3 || text[start] == '0' || end != point + 4) continue;
    const std::string_view number = text.substr(start, end - start);
    refuse("ambiguous_point",
           in_quotes(number) +
               " is ambiguous: is that a decimal point, or does it mark thousands? Write 1250, or "
               "1.25 or 5/4",
           number);
  }
}

}  // namespace

// All that it holds is reused from row to row, so that a good row allocates nothing.
class RowParser::Work {
 public:
  explicit Work(const FileReader::State& state) : state_(state) {
    row_.puzzle.rules = options_.rules;
    row_.kept.resize(layout_.kept.size());
    kept_json_.resize(layout_.kept.size());
  }

  void start(std::size_t index) {
    assert(index < state_.pieces.size());
    piece_ = &state_.pieces[index];
    row_.index = state_.rows_before + index;
    row_.line = piece_->line;
    row_.id.reset();
    row_.sample.reset();
    roles_ = nullptr;
    given_ = 0;
    records_ = 1;
  }

  const FileRow* next() {
    if (given_ >= records_) return nullptr;
    row_.error.reset();
    row_.answer.reset();
    row_.doubt.clear();
    own_.reset();
    try {
      if (may_be_plain_ && read_plain_hand(piece_->text, numbers(), own_)) {
        finish_puzzle();
      } else if (given_ > 0 || split()) {
        read_record();
      } else {
        return nullptr;
      }
    } catch (const InputError& error) {
      row_.error = cause_of(error);
      read_kept(false);
    }
    ++given_;
    return &row_;
  }

 private:
  // Text in another encoding shows as faults of every kind, but has one remedy.
  InputError cause_of(const InputError& error) const {
    const bool is_cut_json = error.code() == "bad_json" && !is_ascii(piece_->text.back());
    if (!is_text(piece_->text) && !is_cut_json) return not_text_error();
    if (error.code() != "not_text" && is_utf8(error.what())) return error;
    if (piece_->text.find("\\u") == npos) return not_text_error();
    return {"not valid JSON: a \\u escape is half of a surrogate pair", "bad_json"};
  }

  // False if the piece is no row after all.
  bool split() {
    if (piece_->kind == RowText::Kind::too_long)
      refuse("row_too_long", "the row is past the limit of 4 MiB");
    if (piece_->kind == RowText::Kind::open_quote)
      refuse("open_quote", "a quote opens here and is not closed, so it takes the lines after it");
    layout_.split(*piece_, fields_);
    std::size_t width = fields_.syntax == Syntax::cells ? fields_.cells.size() : 1;
    while (fields_.syntax == Syntax::cells && width > 0 && is_blank(*fields_.cells[width - 1]))
      --width;
    if (width == 0) return false;
    if (!shape_ || fields_.shape != *shape_) find_roles();
    roles_ = shape_roles_;
    if (roles_->id) row_.id = text_value(roles_->id->in(fields_), id_json_);
    if (roles_->refusal) throw InputError(*roles_->refusal);
    if (!layout_.header.empty() && width > layout_.header.size()) {
      refuse("too_many_cells",
             "more cells than the header has: put quotes round a cell with separators");
    }
    const std::string_view first = fields_.syntax == Syntax::cells ? fields_.cells[0]->text : "";
    if (!first.empty() && !is_digit(first[0]) && names_totals(first)) {
      refuse("row_of_totals", in_quotes(first) + " marks a row of totals, which is no hand", first);
    }
    records_ = std::max<std::size_t>(1, roles_->wide.size());
    return true;
  }

  void find_roles() {
    shape_ = fields_.shape;
    const auto known = layout_.shapes.find(fields_.shape);
    shape_roles_ = known != layout_.shapes.end() ? &known->second : &late_roles_;
    if (known != layout_.shapes.end()) return;
    Table table(layout_.header, fields_);
    table.add_row(fields_, options_.digits);
    late_roles_ = layout_.roles_of(table);
  }

  const JsonNode& field(const Place& place) const {
    const JsonNode* const node = place.in(fields_);
    if (node != nullptr || place.cell != Place::no_cell) return node != nullptr ? *node : empty_;
    refuse("no_such_field", "the row has no field " + in_quotes(place.path), place.path);
  }

  void read_record() {
    numbers().clear();
    is_unclear_ = false;
    const WideColumn* const wide = roles_->wide.empty() ? nullptr : &roles_->wide[given_];
    if (wide != nullptr && wide->question) {
      read_hand(field(*wide->question));
    } else if (wide != nullptr) {
      take_question(wide->header);
    } else if (roles_->numbers.size() == 1) {
      read_hand(field(roles_->numbers[0]));
    } else {
      read_cards();
    }
    if (fields_.syntax == Syntax::line && fields_.tree[1].name == "label")
      take_target(read_question(fields_.tree[1].text));
    if (roles_->target && !(wide != nullptr && own_) && !is_blank(field(*roles_->target))) {
      require_clear_point(field(*roles_->target).text);
      take_target(read_number(field(*roles_->target)));
    }
    finish_puzzle();
    if (wide != nullptr) {
      read_answer(&field(wide->answer));
    } else if (options_.answers) {
      read_answer(roles_->answer ? &field(*roles_->answer) : nullptr);
    }
    read_kept(true);
  }

  void read_hand(const JsonNode& hand) {
    if (hand.kind != Kind::list || is_chat(hand))
      return read_words(trimmed(message_text(hand, false, storage_)));
    for (const JsonNode& card : hand) numbers().push_back(read_number(card));
  }

  // Without places, the cards are all the cells after any margin.
  void read_cards() {
    if (roles_->numbers.empty() && fields_.syntax == Syntax::json)
      return read_hand(fields_.tree[0]);
    cards_.clear();
    for (const Place& place : roles_->numbers) cards_.push_back(&field(place));
    for (const JsonNode* cell : fields_.cells) {
      if (roles_->numbers.empty() && !(cards_.empty() && is_blank(*cell))) cards_.push_back(cell);
    }
    while (!cards_.empty() && is_blank(*cards_.back())) cards_.pop_back();
    if (cards_.size() < roles_->numbers.size()) {
      if (options_.target_last) refuse("blank_target", "the target is blank");
      row_.doubt = "only " + std::to_string(cards_.size()) + " of the " +
                   std::to_string(roles_->numbers.size()) + " columns of cards are filled";
    }
    for (const JsonNode* card : cards_) {
      const std::int64_t value = plain_value(card->text);
      if (value < 0 || options_.digits) return read_words(joined_cards());
      numbers().emplace_back(value);
    }
  }

  // The cells as one line, so that they mean what they would in a line.
  std::string joined_cards() {
    std::string line;
    for (const JsonNode* const& card : cards_) {
      const std::string position = std::to_string(&card - cards_.data() + 1);
      if (is_blank(*card))
        throw InputError("cell " + position + " has no number", "blank_card", {{"cell", position}});
      const std::string_view text = trimmed(text_of(*card, storage_));
      const bool is_card = is_one_number(text.substr(text.starts_with('=') ? 1 : 0));
      if (!is_card && cards_.size() > 1 && !options_.digits) read_number(*card);
      line += std::string(text) + ' ';
    }
    return line;
  }

  // A hand, or a question in words. A line must show that it is a puzzle, since it may be prose.
  void read_words(std::string_view text) {
    if (!options_.digits && read_plain_hand(text, numbers(), own_)) return;
    require_clear_point(text);
    const Question question =
        count_numbers(text, options_.digits) > 0 ? Question{} : read_question(text);
    if (fields_.syntax == Syntax::line ? question.is_puzzle : question.is_sentence)
      return take_question(question);
    refuse_several_hands(text);
    const std::size_t remark = text.find('(');
    if (remark != npos && count_numbers(text.substr(0, remark)) >= 4 &&
        plain_value(text.substr(remark + 1, 1)) >= 0) {
      refuse("unclear_target",
             "the number in brackets may be a target or a score, but hardly a card");
    }
    take_question({std::string(text)});
  }

  void take_question(const Question& question) {
    own_ = read_numbers(
        options_.digits ? spread_digits(question.hand, options_.target_last) : question.hand,
        numbers());
    take_target(question);
  }

  void take_target(const Question& question) {
    if (!question.target.empty()) take_target(Number::parse(question.target));
    is_unclear_ = is_unclear_ || question.is_unclear;
  }

  void take_target(const Number& target) {
    if (own_ && *own_ != target) refuse("two_targets", "the row has two different targets");
    own_ = target;
  }

  void finish_puzzle() {
    if (options_.target_last && !own_ && !numbers().empty()) {
      own_ = numbers().back();
      numbers().pop_back();
    }
    const bool has_context = roles_ != nullptr || !state_.sections.empty();
    if (!own_ && !options_.target && has_context) find_implied_target();
    row_.has_target = own_.has_value();
    row_.puzzle.target = own_ ? *own_ : usual_target_;
    // Each number was held to its limit as it was read, and the options when the file was opened.
    if (numbers().size() >= 2 && numbers().size() <= max_numbers) return;
    if (numbers().size() == 1 && options_.rules.repeat) return;
    if (numbers().size() == 1 && numbers()[0] >= 10) {
      const std::string text = numbers()[0].to_string();
      refuse("one_number", "'" + text + "' is one number: for its digits, add --digits", text);
    }
    require_hand(numbers());
    validate(row_.puzzle);
  }

  // That of the heading above the row. With none, 24 is assumed if nothing speaks against it.
  void find_implied_target() {
    const auto doubt = [](const std::string& place) {
      refuse("unclear_target", place + " leaves the target unclear: state it, or give --target");
    };
    if (roles_ != nullptr) {
      if (roles_->target || (layout_.needs_targets && fields_.syntax == Syntax::json)) {
        refuse("blank_target", "the target is blank: fill it in, or give one with --target");
      }
      if (is_unclear_) doubt("the wording");
      for (const Place& place : roles_->watched) {
        if (is_whole(field(place).text, 2)) doubt("the number in " + in_quotes(place.path));
      }
    }
    const auto is_above = [&](const Section& section) { return section.line < row_.line; };
    const auto below =
        std::partition_point(state_.sections.begin(), state_.sections.end(), is_above);
    if (below == state_.sections.begin()) return;
    if (below[-1].target.empty()) doubt("the heading in line " + std::to_string(below[-1].line));
    own_ = Number::parse(below[-1].target);
  }

  // Null stands for the answer that an option gives.
  void read_answer(const JsonNode* answer) {
    answer_ = answer;
    if (answer_ != nullptr && answer_->kind == Kind::list && answer_->count > 0 &&
        !is_chat(*answer_) && !options_.wide) {
      records_ = answer_->count;
      sample_ = given_ == 0 ? answer_ + 1 : sample_ + sample_->size;
      row_.sample = given_;
    }
    const JsonNode* const node = row_.sample ? sample_ : answer_;
    std::string_view text =
        node != nullptr ? message_text(*node, true, storage_) : options_.answer.value();
    // A table for a spreadsheet marks `=8*3` as text so, and Moodle writes `-` for no answer.
    const bool is_marked =
        text.starts_with('\'') && !text.ends_with('\'') && fields_.syntax != Syntax::json;
    if (is_marked || (text == "-" && options_.wide)) text.remove_prefix(1);
    require_text(text);
    row_.answer = text;
  }

  // A bad row keeps what it can.
  void read_kept(bool must_be_text) {
    for (std::size_t index = 0; index < row_.kept.size(); ++index) {
      const Place* const place = roles_ != nullptr ? &roles_->kept[index] : nullptr;
      const JsonNode* const node =
          place != nullptr && !place->path.empty() ? place->in(fields_) : nullptr;
      // Of a list of answers, each record keeps its own.
      const bool is_answer = row_.answer && place != nullptr &&
                             (*place == Place{} || (row_.sample && node == answer_));
      const bool is_lost =
          !must_be_text && !is_text(piece_->text) && node != nullptr && !is_text(node->text);
      row_.kept[index] = is_answer ? FileValue{*row_.answer, false}
                                   : text_value(is_lost ? nullptr : node, kept_json_[index]);
    }
  }

  FileValue text_value(const JsonNode* node, std::string& storage) const {
    if (node == nullptr) return fields_.syntax == Syntax::json ? FileValue{} : FileValue{"", false};
    const FileValue value{text_of(*node, storage), node->kind != Kind::string};
    require_text(value.text);
    return value;
  }

  // Only the fields in use must be text. An escape in JSON may stand for a NUL.
  void require_text(std::string_view text) const {
    if (fields_.syntax == Syntax::json ? !is_utf8(text) : !is_text(text)) throw not_text_error();
  }

  void require_clear_point(std::string_view text) const {
    const bool has_semicolons = layout_.delimiter == Delimiter::semicolon || text.find(';') != npos;
    if (has_semicolons || layout_.delimiter == Delimiter::tab) refuse_thousands_point(text);
  }

  std::vector<Number>& numbers() { return row_.puzzle.numbers; }

  const FileReader::State& state_;
  const Layout& layout_ = state_.layout;
  const ReadOptions& options_ = layout_.options;
  const Number usual_target_ = options_.target.value_or(24);
  // The common line then needs no splitting.
  const bool may_be_plain_ = layout_.delimiter == Delimiter::none && !layout_.is_json &&
                             layout_.kept.empty() && !options_.digits && !options_.answers;
  const JsonNode empty_;

  const RowText* piece_ = nullptr;
  std::size_t records_ = 0;  // That the piece holds, as far as is known.
  std::size_t given_ = 0;
  FileRow row_;
  std::optional<Number> own_;  // The target that the file gives the row.
  bool is_unclear_ = false;    // Its wording may hold one.
  Fields fields_;
  const Roles* roles_ = nullptr;      // Null until the row is split.
  std::optional<std::string> shape_;  // That of the last row, which the next most often shares.
  const Roles* shape_roles_ = nullptr;
  Roles late_roles_;
  const JsonNode* answer_ = nullptr;
  const JsonNode* sample_ = nullptr;
  std::vector<const JsonNode*> cards_;
  std::string storage_;
  std::string id_json_;
  std::vector<std::string> kept_json_;
};

RowParser::RowParser(const FileReader& reader) : work_(std::make_unique<Work>(*reader.state_)) {}
RowParser::~RowParser() = default;

void RowParser::start(std::size_t index) { work_->start(index); }
const FileRow* RowParser::next() { return work_->next(); }

}  // namespace make24
