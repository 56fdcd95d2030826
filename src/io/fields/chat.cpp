// The text of a chat's messages, as the usual APIs and data sets write them.

#include "io/fields/fields.hpp"

namespace make24::io {
namespace {

using Kind = JsonNode::Kind;

const JsonNode* member_of(const JsonNode& object, std::initializer_list<std::string_view> paths) {
  for (const std::string_view path : paths) {
    const JsonNode* const found = object.kind == Kind::object ? find_path(object, path) : nullptr;
    if (found != nullptr) return found;
  }
  return nullptr;
}

const JsonNode* speaker_of(const JsonNode& message) { return member_of(message, {"role", "from"}); }

}  // namespace

bool is_chat(const JsonNode& list) {
  return list.kind == Kind::list && list.count > 0 && speaker_of(*list.begin()) != nullptr;
}

std::string_view message_text(const JsonNode& value, bool from_assistant, std::string& storage) {
  if (value.kind == Kind::null || (value.kind == Kind::list && value.count == 0)) return "";
  const auto is_wanted = [&](const JsonNode& message) {
    const JsonNode* const speaker = speaker_of(message);
    const std::string name = speaker == nullptr ? "" : simple_name(speaker->text);
    return speaker == nullptr ||
           from_assistant == (name == "assistant" || name == "gpt" || name == "model");
  };
  if (is_chat(value)) {
    const JsonNode* last = nullptr;
    for (const JsonNode& message : value) last = is_wanted(message) ? &message : last;
    return last == nullptr ? "" : message_text(*last, from_assistant, storage);
  }
  if (!is_wanted(value)) return "";
  const JsonNode* const content =
      member_of(value, {"content", "message.content", "text", "parts", "value",
                        "body.choices.0.message.content", "choices.0.message.content"});
  if (content == nullptr) return text_of(value, storage);
  if (content->kind != Kind::list) return message_text(*content, from_assistant, storage);
  storage.clear();
  for (const JsonNode& part : *content) {
    const JsonNode* const text = part.kind == Kind::string ? &part : member_of(part, {"text"});
    if (text != nullptr) storage += text->text;
  }
  return storage;
}

}  // namespace make24::io
