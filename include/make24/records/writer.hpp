// Results as named fields, for JSON, CSV, Python and the web page alike. Each subject has a header
// beside this one, with two kinds of function:
//   write_fields(out, result)   adds a result's fields to the record that is open;
//   write_value(out, part)      writes one value, so that out.field("name", part) works.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "make24/expression.hpp"
#include "make24/number.hpp"

namespace make24 {

/// Takes a record piece by piece, so that none need be held in memory. Derive from it for a format.
class FieldWriter {
 public:
  enum class Detail {
    brief,  ///< As the command prints it: a step, hint or reason is a sentence, and a cause a code.
    full    ///< Each of those is a record, with its code, its values and its English `text`.
  };

  explicit FieldWriter(Detail detail) : detail_(detail) {}
  virtual ~FieldWriter() = default;

  bool detailed() const { return detail_ == Detail::full; }

  template <class Value>
  void field(std::string_view name, const Value& value) {
    key(name);
    write_value(*this, value);
  }

  /// Names the next value of a record.
  virtual void key(std::string_view name) = 0;

  virtual void null() = 0;
  virtual void flag(bool value) = 0;
  /// A count or a position; a card or a target is a number(), which may be whole too.
  virtual void whole(std::int64_t value) = 0;
  virtual void number(const Number& value) = 0;
  virtual void real(double value) = 0;
  virtual void text(std::string_view value) = 0;
  virtual void expression(const Expression& value) { text(value.to_string()); }

  virtual void open_list() = 0;
  virtual void close_list() = 0;
  /// `kind` names the type, such as `Hint`. It is empty for a plain group of fields.
  virtual void open_record(std::string_view kind) = 0;
  virtual void close_record() = 0;

 private:
  Detail detail_;
};

template <std::integral Whole>
void write_value(FieldWriter& out, Whole value) {
  if constexpr (std::same_as<Whole, bool>) {
    out.flag(value);
  } else {
    out.whole(static_cast<std::int64_t>(value));
  }
}

inline void write_value(FieldWriter& out, std::nullopt_t /*nothing*/) { out.null(); }
inline void write_value(FieldWriter& out, double value) { out.real(value); }
inline void write_value(FieldWriter& out, std::string_view value) { out.text(value); }
inline void write_value(FieldWriter& out, const Number& value) { out.number(value); }
inline void write_value(FieldWriter& out, const Expression& value) { out.expression(value); }
void write_value(FieldWriter& out, const Step& step);

template <class Value>
void write_value(FieldWriter& out, const std::optional<Value>& value) {
  if (value) {
    write_value(out, *value);
  } else {
    out.null();
  }
}

template <class Value>
void write_value(FieldWriter& out, const std::vector<Value>& values) {
  out.open_list();
  for (const Value& value : values) write_value(out, value);
  out.close_list();
}

/// Writes a record of the given kind, whose fields are those of write_fields(out, parts...).
template <class... Parts>
void write_record(FieldWriter& out, std::string_view kind, const Parts&... parts) {
  out.open_record(kind);
  write_fields(out, parts...);
  out.close_record();
}

}  // namespace make24
