// The only file that includes simdjson. It uses the On Demand parser, which alone gives a number
// as it is written; that checks only what is visited, so every value is.

#include "files/split/json.hpp"

#include <simdjson.h>

#include "files/cut/cutter.hpp"
#include "files/cut/text_input.hpp"
#include "text/glyph.hpp"

namespace make24::files {
namespace {

namespace ondemand = simdjson::ondemand;
using Kind = Node::Kind;

static_assert(simdjson::SIMDJSON_PADDING <= padding);

// The usual number, which is quicker to tell.
inline bool is_counting_number(std::string_view token) {
  if (token.empty() || token[0] == '0') return false;
  for (const char character : token) {
    if (!is_digit(character)) return false;
  }
  return true;
}

bool is_json_number(std::string_view token) {
  std::size_t position = token.starts_with('-') ? 1 : 0;
  const auto skip = [&](std::string_view marks) {
    const bool found = position < token.size() && marks.find(token[position]) != marks.npos;
    if (found) ++position;
    return found;
  };
  const auto skip_digits = [&] {
    const std::size_t start = position;
    while (position < token.size() && is_digit(token[position])) ++position;
    return position > start;
  };
  const std::size_t first = position;
  if (!skip_digits() || (token[first] == '0' && position > first + 1)) return false;
  if (position == token.size()) return true;
  if (skip(".") && !skip_digits()) return false;
  if (skip("eE")) {
    skip("+-");
    if (!skip_digits()) return false;
  }
  return position == token.size();
}

class Walk {
 public:
  Walk(std::string_view row, Tree& tree) : row_(row), reached_(row.data()), tree_(tree) {}

  void require(simdjson::error_code code) const {
    if (code != simdjson::SUCCESS) [[unlikely]] {
      refuse(code);
    }
  }

  [[noreturn]] void refuse(simdjson::error_code code) const {
    if (code == simdjson::MEMALLOC) throw std::bad_alloc();
    if (code == simdjson::UTF8_ERROR) throw not_text_error();
    const std::string byte = std::to_string(reached_ - row_.data() + 1);
    throw InputError("not valid JSON, at or after byte " + byte + " of the row", "bad_json");
  }

  // `Value` is a document or a value, and `token` is how it starts.
  template <class Value>
  [[gnu::always_inline]] void add(Value& value, std::string_view name, std::string_view token,
                                  std::size_t depth) {
    reached_ = token.data();
    const char first = token.empty() ? ' ' : token[0];
    if (first == '[' || first == '{') return add_container(value, name, first == '{', depth);
    Node& node = tree_.emplace_back();
    node.name = name;
    if (first == '"') return require(value.get_string().get(node.text));
    while (!token.empty() && is_space(token.back())) token.remove_suffix(1);
    node.text = token;
    node.kind = Kind::number;
    if (!is_counting_number(token) && !is_json_number(token)) read_word(node);
  }

 private:
  void read_word(Node& node) const {
    const std::string_view word = node.text;
    if (word == "true" || word == "false") {
      node.kind = Kind::boolean;
    } else if (word == "null" || word == "NaN" || word == "Infinity" || word == "-Infinity") {
      // Python writes the last three, for a score that is missing.
      node.kind = Kind::null;
      node.text = "null";
    } else {
      refuse(simdjson::TAPE_ERROR);
    }
  }

  template <class Value>
  [[gnu::noinline]] void add_container(Value& value, std::string_view name, bool is_object,
                                       std::size_t depth) {
    if (depth == max_depth) throw InputError("the JSON is nested more than 200 deep", "too_deep");
    const std::size_t index = tree_.size();
    tree_.emplace_back().name = name;
    std::uint32_t count = 0;
    if (is_object) {
      ondemand::object object;
      require(value.get_object().get(object));
      for (auto member : object) {
        std::string_view key;
        ondemand::value child;
        require(member.unescaped_key().get(key));
        require(member.value().get(child));
        add(child, key, child.raw_json_token(), depth + 1);
        ++count;
      }
    } else {
      ondemand::array list;
      require(value.get_array().get(list));
      for (auto item : list) {
        ondemand::value child;
        // NOLINTNEXTLINE(performance-move-const-arg): get() takes only an rvalue.
        require(std::move(item).get(child));
        add(child, {}, child.raw_json_token(), depth + 1);
        ++count;
      }
    }
    Node& node = tree_[index];
    node.kind = is_object ? Kind::object : Kind::list;
    node.size = static_cast<std::uint32_t>(tree_.size() - index);
    node.count = count;
  }

  std::string_view row_;
  const char* reached_;
  Tree& tree_;
};

}  // namespace

struct JsonSplitter::Parser {
  ondemand::parser parser;
};

JsonSplitter::JsonSplitter() = default;
JsonSplitter::~JsonSplitter() = default;

void JsonSplitter::split(std::string_view text, Tree& tree) {
  if (!parser_) parser_ = std::make_unique<Parser>();
  tree.clear();
  Walk walk(text, tree);
  ondemand::document document;
  walk.require(
      parser_->parser.iterate(text.data(), text.size(), text.size() + padding).get(document));
  walk.add(document, {}, text, 0);
  // A number or a word was checked as the whole text.
  const bool is_read = tree[0].is_container() || tree[0].kind == Kind::string;
  const bool has_more = is_read && document.current_location().error() == simdjson::SUCCESS;
  if (has_more) walk.refuse(simdjson::TRAILING_CONTENT);
}

}  // namespace make24::files
