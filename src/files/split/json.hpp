#pragma once

#include <memory>
#include <string_view>

#include "files/split/tree.hpp"

namespace make24::files {

class JsonSplitter {
 public:
  JsonSplitter();
  ~JsonSplitter();

  // `text` must be followed by `padding` readable bytes. The tree lasts until the next call.
  // Throws InputError.
  void split(std::string_view text, Tree& tree);

 private:
  struct Parser;
  std::unique_ptr<Parser> parser_;  // Made on first use, since most files need none.
};

// Whether a line of a text file is meant as JSON, unlike `{3, 3, 8, 8}`.
inline bool is_json_object(std::string_view line) {
  if (!line.starts_with('{')) return false;
  return line.find("\":") != line.npos || line.find("\" :") != line.npos;
}

}  // namespace make24::files
