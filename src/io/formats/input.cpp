// Bytes to text.

#include <iconv.h>
#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "core/text/words.hpp"
#include "io/formats/formats.hpp"

namespace make24::io {
namespace {

constexpr std::pair<std::string_view, const char*> binary_files[] = {
    {"PK\x03\x04", "an xlsx or other zipped file: save the sheet as CSV UTF-8, or unpack it"},
    {"\xD0\xCF\x11\xE0", "an xls or other Office file: save the sheet as CSV UTF-8"},
    {"PAR1", "a Parquet file: export it as JSONL or CSV"},
    {"ARROW1", "an Arrow file: export it as JSONL or CSV"},
    {"\xFF\xFF\xFF\xFF", "an Arrow file: export it as JSONL or CSV"},
    {"\x1F\x8B", "a gzip file: unpack it, as in: zcat FILE | make24 --input -"},
    {"\x28\xB5\x2F\xFD", "a zstd file: unpack it, as in: zstdcat FILE | make24 --input -"},
    {"%PDF-", "a PDF file: copy its puzzles into a text file"}};

ByteSource decoded(const ByteSource& source, const std::string& encoding) {
  const iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    refuse("unknown_encoding", "unknown --encoding " + in_quotes(encoding) + ": see iconv -l",
           encoding);
  }
  const std::shared_ptr<void> converter(opened, [](iconv_t done) { iconv_close(done); });
  return [=, raw = std::string()](char* buffer, std::size_t capacity) mutable {
    std::size_t room = capacity;
    for (std::size_t size = 1; room == capacity && size > 0;) {
      size = source(buffer, capacity / 8);  // No byte becomes more than eight.
      raw.append(buffer, size);
      char* from = raw.data();
      std::size_t unread = raw.size();
      const bool failed = iconv(converter.get(), &from, &unread, &buffer, &room) == SIZE_MAX;
      // What comes before the fault is given first, so that the output shows where it is.
      if (failed && room == capacity && (errno == EILSEQ || size == 0)) {
        refuse("not_text", "the rest of the input is not in --encoding " + encoding);
      }
      raw.erase(0, raw.size() - unread);
    }
    return capacity - room;
  };
}

}  // namespace

TextInput::TextInput(ByteSource source, const std::string& encoding)
    : source_(encoding.empty() ? std::move(source) : decoded(source, encoding)) {
  constexpr std::size_t longest_signature = 6;
  while (!ended_ && filled_ < longest_signature && window().find('\n') == npos) read_more();
  const std::string_view start = window().substr(0, longest_signature);
  for (const auto& [signature, kind] : binary_files) {
    if (start.starts_with(signature)) refuse("binary_file", std::string("the input is ") + kind);
  }
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
    refuse("not_text", "the input is UTF-16: add --encoding utf-16, or save it as UTF-8");
  }
  if (start.find('\0') < start.find('\n')) throw not_text_error();
  if (start.starts_with("\xEF\xBB\xBF")) replace_start(3);
}

void TextInput::read_more() {
  if (ended_) return;
  if (buffer_.size() < filled_ + read_bytes) buffer_.resize(filled_ + read_bytes);
  const std::size_t size = source_(buffer_.data() + filled_, read_bytes);
  filled_ += size;
  ended_ = size == 0;
}

void TextInput::read_on() {
  const std::size_t least = filled_ > max_row_bytes / 4 ? 2 * filled_ : filled_ + 1;
  while (!ended_ && filled_ < least) read_more();
}

void TextInput::replace_start(std::size_t size, std::string_view text) {
  const std::size_t rest = filled_ - size;
  filled_ = text.size() + rest;
  if (buffer_.size() < filled_) buffer_.resize(filled_);
  std::memmove(buffer_.data() + text.size(), buffer_.data() + size, rest);
  text.copy(buffer_.data(), text.size());
}

ByteSource open_file(const std::string& path) {
  const auto fail = [path] {
    refuse("cannot_read", "cannot read '" + path + "': " + std::strerror(errno), path);
  };
  std::FILE* const opened = std::fopen(path.c_str(), "rb");
  if (opened == nullptr) fail();
  const std::shared_ptr<std::FILE> file(opened, [](std::FILE* done) { std::fclose(done); });
  return [file, fail](char* buffer, std::size_t capacity) {
    while (true) {
      const ssize_t size = ::read(fileno(file.get()), buffer, capacity);
      if (size >= 0) return static_cast<std::size_t>(size);
      if (errno != EINTR) fail();
    }
  };
}

bool is_utf8(std::string_view bytes) {
  if (is_ascii(bytes)) return true;
  rapidjson::MemoryStream stream(bytes.data(), bytes.size());
  for (unsigned character = 0; stream.Tell() < stream.size_;) {
    if (!rapidjson::UTF8<>::Decode(stream, &character)) return false;
  }
  return true;
}

void refuse(std::string_view code, const std::string& message, std::string_view text) {
  if (text.empty()) throw InputError(message, code);
  throw InputError(message, code, {{"text", std::string(text)}});
}

InputError not_text_error() {
  return {
      "these bytes are not text: name their --encoding, such as gbk or latin1, unless the file is "
      "cut short",
      "not_text"};
}

}  // namespace make24::io
