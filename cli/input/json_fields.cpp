#include <nlohmann/json.hpp>

#include "make24/error.hpp"
#include "make24/text.hpp"
#include "output/json_writer.hpp"
#include "rows.hpp"

namespace make24::cli {
namespace {

using Json = nlohmann::json;

// Builds a document that keeps a decimal or a huge number as written, in a binary value, because
// a double would change it.
class ExactBuilder : public Json::json_sax_t {
 public:
  explicit ExactBuilder(Json& document) : document_(document) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(std::int64_t value) override { return add(value); }
  bool number_unsigned(std::uint64_t value) override { return add(value); }
  bool number_float(double, const std::string& written) override {
    return add(Json::binary({written.begin(), written.end()}));
  }
  bool string(std::string& value) override { return add(std::move(value)); }
  bool binary(Json::binary_t&) override { return false; }
  bool start_object(std::size_t) override { return open(Json::object()); }
  bool start_array(std::size_t) override { return open(Json::array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(std::string& name) override {
    key_ = std::move(name);
    return true;
  }
  bool parse_error(std::size_t position, const std::string&, const Json::exception&) override {
    throw InputError("not valid JSON, at byte " + std::to_string(position) +
                     " of the row: JSONL has one whole record a line");
  }

 private:
  bool add(Json value) {
    Json* const parent = open_.empty() ? nullptr : open_.back();
    last_ = parent == nullptr    ? &document_
            : parent->is_array() ? &parent->emplace_back()
                                 : &(*parent)[key_];
    *last_ = std::move(value);
    return true;
  }
  bool open(Json container) {
    if (open_.size() == 200) throw InputError("the JSON is nested more than 200 deep");
    add(std::move(container));
    open_.push_back(last_);
    return true;
  }
  bool close() {
    open_.pop_back();
    return true;
  }

  Json& document_;
  Json* last_ = nullptr;
  std::vector<Json*> open_;
  std::string key_;
};

const Json* find_path(const Json& object, std::string_view path) {
  if (!object.is_object()) return nullptr;
  if (const auto exact = object.find(path); exact != object.end()) return &*exact;
  for (auto member = object.begin(); member != object.end(); ++member) {
    const std::string& name = member.key();
    if (!same_name(name, path.substr(0, name.size()))) continue;
    if (name.size() == path.size()) return &*member;
    if (path[name.size()] != '.') continue;
    if (const Json* inner = find_path(*member, path.substr(name.size() + 1))) return inner;
  }
  return nullptr;
}

std::string as_json(const Json& value) {
  if (value.is_binary()) return {value.get_binary().begin(), value.get_binary().end()};
  if (!value.is_structured()) return value.dump();
  std::string json;
  for (auto member = value.begin(); member != value.end(); ++member) {
    json += json.empty() ? "" : ",";
    json += (value.is_object() ? json_string(member.key()) + ":" : "") + as_json(*member);
  }
  return value.is_object() ? "{" + json + "}" : "[" + json + "]";
}

std::string as_text(const Json& value) {
  return value.is_string() ? value.get<std::string>() : as_json(value);
}

std::string numbers_text(const Json& numbers) {
  if (!numbers.is_array()) return as_text(numbers);
  std::string text;
  for (const Json& item : numbers) {
    text += (item.is_number() ? item.dump() : Number::parse(as_text(item)).to_string()) + " ";
  }
  return text;
}

}  // namespace

Fields read_json_fields(std::string_view line, const InputOptions& input) {
  Fields fields;
  try {
    Json document;
    ExactBuilder builder(document);
    Json::sax_parse(line, &builder);
    const auto find = [&](Role role, bool required) -> const Json* {
      const std::vector<std::string_view> names = field_names(role, input);
      for (const std::string_view name : names) {
        if (const Json* found = find_path(document, name)) return found;
      }
      if (required) throw InputError("the row has no field " + in_quotes(names[0]));
      return nullptr;
    };
    if (const Json* id = find(Role::id, false)) fields.id = as_json(*id);
    fields.numbers = numbers_text(document.is_array() ? document : *find(Role::numbers, true));
    if (const Json* target = find(Role::target, !input.target_field.empty())) {
      fields.target = target->is_null() ? "" : as_text(*target);
    }
    if (const Json* answer = find(Role::answer, !input.answer_field.empty())) {
      fields.answer = answer->is_null() ? "" : as_text(*answer);
    }
  } catch (const InputError& error) {
    fields.error = error.what();
  }
  return fields;
}

}  // namespace make24::cli
