#include "files/rows/answers.hpp"

#include "files/roles/names.hpp"

namespace make24::files {
namespace {

const Node* first_of(const Node& object, std::initializer_list<std::string_view> paths) {
  if (object.kind != Node::Kind::object) return nullptr;
  for (const std::string_view path : paths) {
    if (const Node* found = find_path(object, path)) return found;
  }
  return nullptr;
}

const Node* speaker_of(const Node& message) { return first_of(message, {"role", "from"}); }

bool is_chat(const Node& list) {
  return list.kind == Node::Kind::list && list.count > 0 && speaker_of(*list.begin()) != nullptr;
}

bool is_from_assistant(const Node& message) {
  const Node* const speaker = speaker_of(message);
  if (speaker == nullptr) return false;
  return same_name(speaker->text, "assistant") || same_name(speaker->text, "gpt") ||
         same_name(speaker->text, "model");
}

// A message's content is a string, or a list of parts, of which those with text count.
std::string_view content_text(const Node& content, std::string& storage) {
  if (content.kind != Node::Kind::list) return answer_text(content, storage);
  storage.clear();
  for (const Node& part : content) {
    const Node* const text = part.kind == Node::Kind::string ? &part : first_of(part, {"text"});
    if (text != nullptr) storage += text->text;
  }
  return storage;
}

}  // namespace

bool is_answer_list(const Node& answer) {
  return answer.kind == Node::Kind::list && answer.count > 0 && !is_chat(answer);
}

std::string_view answer_text(const Node& answer, std::string& storage) {
  if (answer.kind == Node::Kind::null || (answer.kind == Node::Kind::list && answer.count == 0))
    return "";
  if (!answer.is_container()) return answer.text;
  if (is_chat(answer)) {
    const Node* last = nullptr;
    for (const Node& message : answer) {
      if (is_from_assistant(message)) last = &message;
    }
    return last == nullptr ? "" : answer_text(*last, storage);
  }
  if (speaker_of(answer) != nullptr && !is_from_assistant(answer)) return "";
  if (const Node* content = first_of(answer, {"content", "message.content", "text", "parts"})) {
    return content_text(*content, storage);
  }
  const Node* const value = speaker_of(answer) != nullptr ? first_of(answer, {"value"}) : nullptr;
  if (value != nullptr) return answer_text(*value, storage);
  storage.clear();
  append_json(answer, storage);
  return storage;
}

}  // namespace make24::files
