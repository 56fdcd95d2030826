// The library's records as JSON, so that a whole result crosses to JavaScript as one text.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string>

#include "make24/records.hpp"

namespace make24::js {

// By default it writes what the command's --json does.
class JsonWriter : public FieldWriter {
 public:
  explicit JsonWriter(Detail detail = Detail::brief) : FieldWriter(detail) {}

  std::string take() { return std::move(json_); }

  void key(std::string_view name) override {
    text(name);
    json_ += ':';
  }

  void null() override { add("null"); }
  void flag(bool value) override { add(value ? "true" : "false"); }

  // From 2^53 on JavaScript may have rounded it, so it is text.
  void whole(std::int64_t value) override {
    constexpr std::int64_t largest = (std::int64_t{1} << 53) - 1;
    const std::string digits = std::to_string(value);
    value >= -largest&& value <= largest ? add(digits) : text(digits);
  }

  void number(const Number& value) override {
    const std::optional<std::int64_t> narrow = value.to_int64();
    narrow ? whole(*narrow) : text(value.to_string());
  }

  void real(double value) override {
    if (!std::isfinite(value)) return null();
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.17g", value);  // Enough to read back the same bits.
    add(digits);
  }

  void text(std::string_view value) override {
    add("\"");
    const auto needs_escape = [](unsigned char byte) {
      return byte < ' ' || byte == '"' || byte == '\\';
    };
    while (true) {
      const auto plain = std::find_if(value.begin(), value.end(), needs_escape) - value.begin();
      json_ += value.substr(0, plain);
      if (plain == std::ssize(value)) break;
      constexpr std::string_view hex = "0123456789abcdef";
      json_ += {'\\', 'u', '0', '0', hex[value[plain] / 16], hex[value[plain] % 16]};
      value.remove_prefix(plain + 1);
    }
    json_ += '"';
  }

  void open_list() override { add("["); }
  void close_list() override { json_ += ']'; }
  void open_record(std::string_view /*kind*/) override { add("{"); }
  void close_record() override { json_ += '}'; }

 private:
  // Starts a key or a value, after a comma if one is due.
  void add(std::string_view start) {
    const char last = json_.empty() ? '{' : json_.back();
    if (last != '{' && last != '[' && last != ':') json_ += ',';
    json_ += start;
  }

  std::string json_;
};

}  // namespace make24::js
