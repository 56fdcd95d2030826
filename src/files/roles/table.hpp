// The start of a file, in the one shape that the choice of roles knows, whatever the format.
#pragma once

#include <string>
#include <vector>

#include "files/split/tree.hpp"
#include "make24/files.hpp"

namespace make24::files {

enum class Content { blank, number, hand, text };

struct Column {
  Place place{};
  std::string name{};    // Empty without a header.
  std::string parent{};  // The path of the JSON object around it; empty at the top.
  std::vector<std::string> values{};
  Content content = Content::blank;  // What most of the values are.
};

using Columns = std::vector<const Column*>;

std::vector<std::string> paths_of(const Columns& columns);

struct Table {
  std::vector<Column> columns{};
  bool has_names = false;
  bool has_wider_rows = false;     // Than the header.
  const Node* json_row = nullptr;  // The row that the columns come from, if it is JSON.

  // The field that a user names. Throws InputError, which names `option`, if there is none.
  Place locate(std::string_view field, std::string_view option) const;
  // The same for several: `a,b,c,d` or `2..5`.
  std::vector<Place> locate_all(std::string_view fields, std::string_view option) const;
  // Null if the place is no column, such as a position in a list.
  const Column* column_at(const Place& place) const;
  // Adds the columns of another row of JSON that this one lacks.
  void extend(const Table& other);
  // For a message: `the columns are 'a' and 'b'`. Throws InputError if they are not text.
  std::string describe() const;
};

using Cells = std::vector<std::string>;

// `header` is empty if there is none.
Table table_of_cells(const Cells& header, const std::vector<Cells>& rows, bool digits);
// Each value that objects lead to is a column.
Table table_of_json(const Node& row, bool digits);

Content content_of(std::string_view cell, bool digits);

}  // namespace make24::files
