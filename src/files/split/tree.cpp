#include "files/split/tree.hpp"

#include <algorithm>

#include "files/roles/names.hpp"

namespace make24::files {
namespace {

const Node* find_in_list(const Node& list, std::string_view path) {
  const std::size_t dot = path.find('.');
  const std::optional<std::int64_t> position = read_position(path.substr(0, dot));
  if (!position) return nullptr;
  const std::int64_t index = *position < 0 ? *position + list.count : *position;
  if (index < 0 || index >= list.count) return nullptr;
  const Node* const item = item_at(list, static_cast<std::size_t>(index));
  return dot == path.npos ? item : find_path(*item, path.substr(dot + 1));
}

}  // namespace

const Node* item_at(const Node& list, std::size_t index) {
  if (index >= list.count) return nullptr;
  const bool is_flat = list.size == list.count + 1;
  if (is_flat) return &list + 1 + index;
  Node::Iterator item = list.begin();
  for (std::size_t skipped = 0; skipped < index; ++skipped) ++item;
  return &*item;
}

const Node* find_path(const Node& node, std::string_view path) {
  if (node.kind == Node::Kind::list) return find_in_list(node, path);
  // Of two members with one name the last counts, as in most JSON readers.
  const Node* exact = nullptr;
  for (const Node& member : node) {
    if (member.name == path) exact = &member;
  }
  if (exact != nullptr) return exact;
  for (const Node& member : node) {
    const std::size_t size = member.name.size();
    if (size > path.size() || (size < path.size() && path[size] != '.')) continue;
    if (!same_name(member.name, path.substr(0, size))) continue;
    if (size == path.size()) return &member;
    if (const Node* inner = find_path(member, path.substr(size + 1))) return inner;
  }
  return nullptr;
}

void append_json(const Node& node, std::string& out) {
  if (node.kind == Node::Kind::string) return append_json_string(node.text, out);
  if (!node.is_container()) {
    out += node.text;
    return;
  }
  const bool is_object = node.kind == Node::Kind::object;
  out += is_object ? '{' : '[';
  for (const Node& child : node) {
    if (&child != &node + 1) out += ',';
    if (is_object) {
      append_json_string(child.name, out);
      out += ':';
    }
    append_json(child, out);
  }
  out += is_object ? '}' : ']';
}

}  // namespace make24::files
