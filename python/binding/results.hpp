// The library's results as Python's objects. Their classes are the package's own dataclasses, which
// compare, hash and pickle with no help from here.
#pragma once

#include "arguments.hpp"
#include "make24/error.hpp"
#include "make24/records.hpp"

namespace make24::python {

// An attribute of make24._results.
nb::object from_package(const char* name);

// Bytes that are not UTF-8 become U+FFFD.
nb::object decoded(std::string_view text);

nb::object error_object(const InputError& error);

// A record of a kind becomes the class of that name that the package marks with @record, and takes
// the fields that the class declares. A record of no kind becomes a dict, and a list a tuple.
class Writer final : public FieldWriter {
 public:
  // Each record with a `scope` or a `max_value` states those of these rules.
  explicit Writer(const Rules& rules = {});

  template <class Value>
  nb::object make(const Value& value) {
    write_value(*this, value);
    return take_last();
  }

  template <class... Parts>
  nb::object make_record(std::string_view kind, const Parts&... parts) {
    write_record(*this, kind, parts...);
    return take_last();
  }

  void add(nb::object value);
  void key(std::string_view name) override;
  void null() override { add(nb::none()); }
  void flag(bool value) override { add(nb::bool_(value)); }
  void whole(std::int64_t value) override { add(nb::int_(value)); }
  void real(double value) override { add(nb::float_(value)); }
  void text(std::string_view value) override { add(decoded(value)); }
  void number(const Number& value) override;
  void expression(const Expression& value) override;
  void open_list() override { open_.push_back({.first_item = items_.size()}); }
  void close_list() override;
  void open_record(std::string_view kind) override;
  void close_record() override;
  nb::object take_last() { return std::move(last_); }

 private:
  struct Kind;
  struct Open {
    nb::object record{};         // Null in a list.
    const Kind* kind = nullptr;  // Null in a list or a dict.
    nb::object key{};            // Where the next value goes; null if the class does not want it.
    std::size_t first_item = 0;
  };
  static const Kind& kind_named(std::string_view name);

  std::optional<std::int64_t> max_value_;
  std::string scope_;
  std::vector<Open> open_;
  std::vector<nb::object> items_;  // Of the open lists, end to end.
  nb::object last_;
};

}  // namespace make24::python
