#include "results.hpp"

#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <deque>

namespace make24::python {
namespace {

// Takes over a new reference, as Python's C functions return them.
nb::object checked(PyObject* made) {
  if (made == nullptr) throw nb::python_error();
  return nb::steal(made);
}

// As object.__setattr__(). Running __init__ would take longer than solving the puzzle.
void fill(nb::handle record, nb::handle slot, nb::handle value) {
  if (PyObject_GenericSetAttr(record.ptr(), slot.ptr(), value.ptr()) != 0) throw nb::python_error();
}

}  // namespace

nb::object from_package(const char* name) {
  static nb::handle package;  // Set under the GIL, and kept for good.
  if (!package) package = nb::module_::import_("make24._results").release();
  return package.attr(name);
}

nb::object decoded(std::string_view text) {
  return checked(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace"));
}

nb::object error_object(const InputError& error) {
  const nb::dict values;
  for (const InputError::Value& value : error.values()) {
    values[decoded(value.name)] = decoded(value.text);
  }
  const nb::object message = from_package("with_keywords")(decoded(error.what()));
  return from_package("InputError")(message, error.code(), values);
}

struct Writer::Kind {
  std::string name;
  nb::object type;
  std::vector<std::pair<std::string, nb::object>> attributes;  // By the library's name of each.
  nb::dict defaults;
};

const Writer::Kind& Writer::kind_named(std::string_view name) {
  // Never destroyed: Python has ended by then. The GIL guards it.
  static auto& kinds = *new std::deque<Kind>;
  for (const Kind& kind : kinds) {
    if (kind.name == name) return kind;
  }
  const nb::object layout = from_package("layout")(name);
  auto attributes = nb::cast<decltype(Kind::attributes)>(layout[1]);
  return kinds.emplace_back(Kind{std::string(name), layout[0], std::move(attributes), layout[2]});
}

Writer::Writer(const Rules& rules)
    : FieldWriter(Detail::full), max_value_(search_bound(rules)), scope_(scope_of_proof(rules)) {}

void Writer::add(nb::object value) {
  if (open_.empty()) {
    last_ = std::move(value);
    return;
  }
  const Open& parent = open_.back();
  if (!parent.record) {
    items_.push_back(std::move(value));
  } else if (parent.kind == nullptr) {
    parent.record[parent.key] = value;
  } else if (parent.key) {
    fill(parent.record, parent.key, value);
  }
}

void Writer::key(std::string_view name) {
  Open& parent = open_.back();
  if (parent.kind == nullptr) {
    parent.key = decoded(name);
    return;
  }
  const auto& attributes = parent.kind->attributes;
  const auto is_named = [&](const auto& attribute) { return attribute.first == name; };
  const auto found = std::find_if(attributes.begin(), attributes.end(), is_named);
  parent.key = found != attributes.end() ? found->second : nb::object();
}

void Writer::number(const Number& value) {
  const std::optional<Number::Fraction> terms = value.to_fraction();
  if (!terms) return add(from_package("read_value")(value.to_string()));
  if (terms->denominator == 1) return whole(terms->numerator);
  static nb::handle fraction;
  if (!fraction) fraction = from_package("fraction").release();
  add(fraction(terms->numerator, terms->denominator));
}

// Its steps are worked out from `postfix` when they are asked for.
void Writer::expression(const Expression& value) {
  items_.reserve(2 * max_numbers);
  open_.reserve(4);
  open_record("Solution");
  field("expression", value.to_string());
  field("value", value.value());
  key("postfix");
  open_list();
  for (const Expression::Node& node : value.nodes()) {
    const char written = symbol(node.op);
    node.is_leaf() ? number(node.value) : text({&written, 1});
  }
  close_list();
  close_record();
}

void Writer::close_list() {
  const std::size_t first = open_.back().first_item;
  open_.pop_back();
  nb::object tuple = checked(PyTuple_New(static_cast<Py_ssize_t>(items_.size() - first)));
  for (Py_ssize_t place = 0; first + place < items_.size(); ++place) {
    PyTuple_SetItem(tuple.ptr(), place, items_[first + place].release().ptr());
  }
  items_.resize(first);
  add(std::move(tuple));
}

void Writer::open_record(std::string_view kind) {
  if (kind.empty()) return open_.push_back({nb::dict()});
  const Kind& known = kind_named(kind);
  auto* const type = reinterpret_cast<PyTypeObject*>(known.type.ptr());
  open_.push_back({checked(PyType_GenericAlloc(type, 0)), &known});
  for (const auto& [slot, value] : known.defaults) fill(open_.back().record, slot, value);
  if (!scope_.empty()) field("scope", scope_);
  if (max_value_) field("max_value", *max_value_);
}

void Writer::close_record() {
  nb::object record = std::move(open_.back().record);
  open_.pop_back();
  add(std::move(record));
}

}  // namespace make24::python
