// A row of any format, split into its fields. A table's row is a list of strings.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace make24::files {

// A value, followed in memory by those inside it, depth first:
//   {"numbers": [3, 8], "id": "a"}   object, numbers: list, 3, 8, id: string
struct Node {
  enum class Kind : std::uint8_t { string, number, boolean, null, list, object };

  std::string_view name{};  // Of an object's member.
  std::string_view text{};  // A number is kept as written, since a double would change it.
  Kind kind = Kind::string;
  std::uint32_t size = 1;   // This node and all inside it.
  std::uint32_t count = 0;  // Its own items or members.

  bool is_container() const { return kind == Kind::list || kind == Kind::object; }

  // For looping over the items or members.
  struct Iterator {
    const Node* node;
    const Node& operator*() const { return *node; }
    void operator++() { node += node->size; }
    bool operator==(const Iterator&) const = default;
  };
  Iterator begin() const { return {this + 1}; }
  Iterator end() const { return {this + size}; }
};

// The row is its first node. Reused from row to row, so that splitting allocates nothing.
using Tree = std::vector<Node>;

// These return null if there is no such value.
const Node* item_at(const Node& list, std::size_t index);
// A path is names in any letter case and list positions, with dots between: `replies.-1.text`.
const Node* find_path(const Node& node, std::string_view path);

// Where a field is in every row: a table's cell, or else a path.
struct Place {
  static constexpr std::size_t no_cell = SIZE_MAX;

  std::string path{};  // For a cell, its column's name.
  std::size_t cell = no_cell;

  const Node* in(const Node& row) const {
    return cell == no_cell ? find_path(row, path) : item_at(row, cell);
  }
  bool operator==(const Place&) const = default;
};

void append_json(const Node& node, std::string& out);

}  // namespace make24::files
