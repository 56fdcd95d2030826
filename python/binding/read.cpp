// Reading files, and rows that Python hands over as lines of JSON.

#include <nanobind/stl/function.h>
#include <nanobind/stl/optional.h>

#include "make24/files.hpp"
#include "module.hpp"

namespace make24::python {
namespace {

void warn(std::string_view note) {
  const nb::gil_scoped_acquire locked;
  from_package("warn")(decoded(note));
}

ReadOptions read_options(const nb::dict& keywords) {
  const auto text = [&](const char* name) {
    const Argument value = take(keywords, name);
    return std::string(value.is_given() ? value.text() : "");
  };
  ReadOptions options{.encoding = text("encoding"),
                      .rows_field = text("rows_field"),
                      .numbers_field = text("numbers_field"),
                      .target_field = text("target_field"),
                      .answer_field = text("answer_field"),
                      .rules = {.repeat = take(keywords, "repeat").flag()},
                      .target_last = take(keywords, "target_last").flag(),
                      .digits = take(keywords, "digits").flag(),
                      .wide = take(keywords, "wide").flag(),
                      .note = warn};
  options.answers = take(keywords, "answers").flag() || !options.answer_field.empty();
  if (const std::string name = text("format"); !name.empty()) options.format = format_named(name);
  const Argument target = take(keywords, "target");
  if (target.is_given()) options.target = target.number();
  const Argument keep = take(keywords, "keep");
  if (keep.is_collection()) {
    for (const nb::handle name : keep.object()) {
      options.keep.emplace_back(Argument(name, "keep").text("a field's name"));
    }
  } else {
    options.keep_all = keep.flag();
  }
  return options;
}

// The GIL is let go wherever a reader may wait for a pipe.
void open_path(FileReader* self, const nb::bytes& path, const nb::dict& keywords) {
  const ReadOptions options = read_options(keywords);
  const std::string name(path.c_str(), path.size());
  const Released released;
  new (self) FileReader(name, options);
}

// `more_text` gives the next part of the input, or nothing at its end.
void open_text(FileReader* self, const std::function<std::string()>& more_text,
               const nb::dict& keywords) {
  const auto fill = [=, text = std::string()](char* buffer, std::size_t capacity) mutable {
    if (text.empty()) text = more_text();
    const std::size_t size = text.copy(buffer, capacity);
    text.erase(0, size);
    return size;
  };
  new (self) FileReader(ByteSource(fill), read_options(keywords));
}

void write_row(Writer& out, const FileRow& row, const std::vector<std::string>& kept_names) {
  const auto write = [&](std::string_view name, const FileValue& value) {
    out.key(name);
    out.add(value.is_json ? from_package("from_json")(decoded(value.text)) : decoded(value.text));
  };
  out.open_record("Row");
  out.field("line", row.line);
  if (row.id) write("id", *row.id);
  out.key("kept");
  out.open_record("");
  for (std::size_t place = 0; place < row.kept.size(); ++place) {
    write(kept_names[place], row.kept[place]);
  }
  out.close_record();
  if (row.error) {
    out.key("error");
    out.add(error_object(*row.error));
  } else {
    out.field("numbers", row.puzzle.numbers);
    out.field("target", row.puzzle.target);
    out.field("answer", row.answer);
    out.field("sample", row.sample);
  }
  out.close_record();
}

// The next rows, each with its doubt; None at the end.
std::optional<nb::list> read_block(FileReader& reader) {
  std::size_t count = 0;
  {
    const Released released;
    count = reader.read_block();
  }
  if (count == 0) return std::nullopt;
  RowParser parser(reader);
  Writer out;
  nb::list rows;
  for (std::size_t index = 0; index < count; ++index) {
    parser.start(index);
    while (const FileRow* row = parser.next()) {
      write_row(out, *row, reader.kept_names());
      rows.append(nb::make_tuple(out.take_last(), decoded(row->error ? "" : row->doubt)));
    }
  }
  return rows;
}

}  // namespace

void bind_reading(nb::module_& module) {
  nb::class_<FileReader>(module, "Reader")
      .def("__init__", open_path)
      .def("__init__", open_text)
      .def("read_block", read_block);
  nb::enum_<FieldRole>(module, "Role")
      .value("numbers", FieldRole::numbers)
      .value("target", FieldRole::target);
  module.def("usual_rank", usual_rank);
  module.def("could_be_target", could_be_target);
}

}  // namespace make24::python
