#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "make24/records/writer.hpp"

namespace make24::cli {

// Appends JSON to a string as it goes, since a tree for each of a million rows is slow.
class JsonWriter final : public FieldWriter {
 public:
  // `when_long`, if set, is called between values once `out` is long, and may empty it.
  JsonWriter(std::string& out, std::function<void()> when_long);

  // Starts a line's record, whatever state a dropped one has left.
  void open_line();
  void close_line() { out_ += "}\n"; }
  // A value that is JSON already.
  void raw(std::string_view json);

  // After this call, keys() has the names of the present line's own fields.
  void remember_keys() { remembers_keys_ = true; }
  const std::vector<std::string>& keys() const { return keys_; }

  void key(std::string_view name) override;
  void null() override { raw("null"); }
  void flag(bool value) override { raw(value ? "true" : "false"); }
  // Past 2^53, where many readers would round it, it is a string. So is a fraction.
  void whole(std::int64_t value) override;
  void number(const Number& value) override;
  void real(double value) override;
  void text(std::string_view value) override;
  void open_list() override { open('['); }
  void close_list() override { close(']'); }
  void open_record(std::string_view /*kind*/) override { open('{'); }
  void close_record() override { close('}'); }

 private:
  void begin_value();
  void open(char bracket);
  void close(char bracket);

  std::string& out_;
  std::function<void()> when_long_;
  bool needs_comma_ = false;
  std::size_t depth_ = 0;
  bool remembers_keys_ = false;
  std::vector<std::string> keys_;
};

}  // namespace make24::cli
