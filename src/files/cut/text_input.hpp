#pragma once

#include <iconv.h>

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "make24/files.hpp"

namespace make24::files {

// This many bytes after a window can be read too, as the JSON parser needs.
inline constexpr std::size_t padding = 64;

// A window on the input, as UTF-8 without a byte-order mark. A byte that the encoding does not
// know becomes 0xFF, which UTF-8 never has, so that only its own row is lost.
class TextInput {
 public:
  // Throws InputError for an unknown encoding, and for a file that is no text, such as xlsx.
  TextInput(ByteSource source, const std::string& encoding);

  std::string_view window() const { return {buffer_.data(), filled_}; }
  // Whether the window reaches the end of the input.
  bool ended() const { return ended_; }

  // Reads once. Views of the window do not outlast this, nor drop().
  void read_more();
  void drop(std::size_t size);

 private:
  char* make_room(std::size_t size);
  void read_raw();
  void decode();

  ByteSource source_;
  std::shared_ptr<void> converter_;  // An iconv_t; null for UTF-8.
  std::size_t unit_ = 1;             // The bytes in the encoding's shortest character.
  std::string raw_;                  // Read, but not yet decoded.
  std::string buffer_;
  std::size_t filled_ = 0;
  bool ended_ = false;
};

// Whether the bytes are UTF-8, without a NUL.
bool is_text(std::string_view bytes);
InputError not_text_error();

// Throws InputError, also when a read fails.
ByteSource open_file(const std::string& path);

}  // namespace make24::files
