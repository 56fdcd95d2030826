#include "files/cut/text_input.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <utility>

#include "text/glyph.hpp"

namespace make24::files {
namespace {

constexpr std::size_t chunk = 1 << 18;
constexpr std::size_t longest_signature = 6;

struct Signature {
  std::string_view start;
  const char* kind;
  const char* way_out;
};

constexpr Signature signatures[] = {
    {"PK\x03\x04", "an xlsx or other zipped file", "save the sheet as CSV UTF-8, or unpack it"},
    {"\xD0\xCF\x11\xE0", "an xls or other Office file", "save the sheet as CSV UTF-8"},
    {"PAR1", "a Parquet file",
     "export it as JSONL or CSV, as with pandas: "
     "read_parquet(FILE).to_json(NEW, orient='records', lines=True)"},
    {"ARROW1", "an Arrow file", "export it as JSONL or CSV"},
    {"\xFF\xFF\xFF\xFF", "an Arrow file", "export it as JSONL or CSV"},
    {"\x1F\x8B", "a gzip file", "unpack it, as in: zcat FILE | make24 --input -"},
    {"\x28\xB5\x2F\xFD", "a zstd file", "unpack it, as in: zstdcat FILE | make24 --input -"},
    {"%PDF-", "a PDF file", "copy its puzzles into a text file"},
};

void refuse_other_kinds(std::string_view start, bool has_encoding) {
  for (const Signature& signature : signatures) {
    if (!start.starts_with(signature.start)) continue;
    throw InputError(std::string("the input is ") + signature.kind + ": " + signature.way_out,
                     "binary_file");
  }
  if (has_encoding) return;
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
    throw InputError("the input is UTF-16: add --encoding utf-16, or save it as UTF-8", "not_text");
  }
  if (start.substr(0, start.find('\n')).substr(0, longest_signature).find('\0') != start.npos) {
    throw not_text_error();
  }
}

std::shared_ptr<void> open_converter(const std::string& encoding) {
  const iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw InputError("unknown --encoding " + in_quotes(encoding) + ": `iconv -l` lists the names",
                     "unknown_encoding", {{"text", encoding}});
  }
  return {converter, [](iconv_t done) { iconv_close(done); }};
}

// How far to step over damage, so that the characters after it are still read rightly.
std::size_t unit_of(std::string_view encoding) {
  const bool unicode = encoding.starts_with('u') || encoding.starts_with('U');
  if (unicode && encoding.find("16") != encoding.npos) return 2;
  return unicode && encoding.find("32") != encoding.npos ? 4 : 1;
}

}  // namespace

TextInput::TextInput(ByteSource source, const std::string& encoding) : source_(std::move(source)) {
  if (!encoding.empty()) converter_ = open_converter(encoding);
  unit_ = unit_of(encoding);
  while (!ended_ && raw_.size() < longest_signature && raw_.find('\n') == raw_.npos) read_raw();
  refuse_other_kinds(raw_, converter_ != nullptr);
  if (converter_) {
    decode();
  } else {
    filled_ = raw_.copy(make_room(raw_.size()), raw_.size());
    raw_ = {};
  }
  buffer_[filled_] = '\0';
  if (window().starts_with("\xEF\xBB\xBF")) drop(3);
}

char* TextInput::make_room(std::size_t size) {
  if (buffer_.size() < filled_ + size + padding) buffer_.resize(filled_ + size + padding);
  return buffer_.data() + filled_;
}

void TextInput::read_raw() {
  constexpr std::size_t raw_chunk = chunk / 4;
  const std::size_t held = raw_.size();
  raw_.resize(held + raw_chunk);
  const std::size_t size = source_(raw_.data() + held, raw_chunk);
  raw_.resize(held + size);
  ended_ = size == 0;
}

void TextInput::decode() {
  char* from = raw_.data();
  std::size_t unread = raw_.size();
  make_room(0);
  while (unread > 0) {
    std::size_t room = 2 * unread + padding;
    char* to = make_room(room + 1);
    const bool failed = iconv(converter_.get(), &from, &unread, &to, &room) == SIZE_MAX;
    filled_ = static_cast<std::size_t>(to - buffer_.data());
    if (!failed || errno == E2BIG) continue;
    const bool cut_short = errno == EINVAL;
    if (cut_short && !ended_) break;
    buffer_[filled_] = '\xFF';
    ++filled_;
    const std::size_t skipped = std::min(unit_, unread);
    from += skipped;
    unread -= skipped;
  }
  raw_.erase(0, raw_.size() - unread);
}

void TextInput::read_more() {
  if (ended_) return;
  if (converter_) {
    read_raw();
    decode();
  } else {
    const std::size_t size = source_(make_room(chunk), chunk);
    filled_ += size;
    ended_ = size == 0;
  }
  buffer_[filled_] = '\0';
}

void TextInput::drop(std::size_t size) {
  filled_ -= size;
  if (size > 0) std::memmove(buffer_.data(), buffer_.data() + size, filled_ + 1);
}

bool is_text(std::string_view bytes) {
  for (std::size_t position = 0; position < bytes.size();) {
    const auto lead = static_cast<unsigned char>(bytes[position]);
    if (lead != 0 && lead < 0x80) {
      ++position;
      continue;
    }
    const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || glyph_at(bytes, position).length != length) return false;
    const auto second = static_cast<unsigned char>(bytes[position + 1]);
    const bool overlong = (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90);
    const bool no_character = (lead == 0xED && second > 0x9F) || (lead == 0xF4 && second > 0x8F);
    if (overlong || no_character) return false;
    position += length;
  }
  return true;
}

InputError not_text_error() {
  return {
      "these bytes are not text: name the file's encoding with --encoding, such as gbk, "
      "windows-1252 or utf-16le",
      "not_text"};
}

ByteSource open_file(const std::string& path) {
  const auto refuse = [path] {
    const std::string cause = std::strerror(errno);
    throw InputError("cannot read '" + path + "': " + cause, "cannot_read", {{"text", path}});
  };
  std::FILE* const opened = std::fopen(path.c_str(), "rb");
  if (opened == nullptr) refuse();
  const std::shared_ptr<std::FILE> file(opened, [](std::FILE* done) { std::fclose(done); });
  return [file, refuse](char* buffer, std::size_t capacity) {
    while (true) {
      const ssize_t size = ::read(fileno(file.get()), buffer, capacity);
      if (size >= 0) return static_cast<std::size_t>(size);
      if (errno != EINTR) refuse();
    }
  };
}

}  // namespace make24::files
