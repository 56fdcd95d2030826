#include "output/json_writer.hpp"

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>
#include <utility>

#include "output/terminal.hpp"

namespace make24::cli {

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

JsonWriter::JsonWriter(std::string& out, std::function<void()> when_long)
    : FieldWriter(Detail::brief), out_(out), when_long_(std::move(when_long)) {}

void JsonWriter::open_line() {
  needs_comma_ = false;
  open('{');
}

void JsonWriter::begin_value() {
  if (when_long_ && out_.size() >= piece_bytes) when_long_();
  if (needs_comma_) out_ += ',';
  needs_comma_ = true;
}

void JsonWriter::open(char bracket) {
  begin_value();
  out_ += bracket;
  needs_comma_ = false;
}

void JsonWriter::close(char bracket) {
  out_ += bracket;
  needs_comma_ = true;
}

void JsonWriter::raw(std::string_view json) {
  begin_value();
  out_ += json;
}

void JsonWriter::key(std::string_view name) {
  text(name);
  out_ += ':';
  needs_comma_ = false;
}

void JsonWriter::text(std::string_view value) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (!std::all_of(value.begin(), value.end(), is_plain)) return raw(json_string(value));
  begin_value();
  out_ += '"';
  out_ += value;
  out_ += '"';
}

void JsonWriter::whole(std::int64_t value) {
  constexpr std::int64_t largest = std::int64_t{1} << 53;
  char digits[24];
  const char* const end = std::to_chars(digits, digits + sizeof digits, value).ptr;
  const std::string_view written(digits, static_cast<std::size_t>(end - digits));
  value <= largest&& value >= -largest ? raw(written) : text(written);
}

void JsonWriter::number(const Number& value) {
  const std::optional<std::int64_t> narrow = value.to_int64();
  narrow ? whole(*narrow) : text(value.to_string());
}

void JsonWriter::real(double value) { raw(nlohmann::json(value).dump()); }

}  // namespace make24::cli
