#include "input/input_options.hpp"

#include <algorithm>
#include <memory>

#include "input/characters.hpp"

namespace make24::cli {
namespace {

std::vector<std::string> split_names(std::string_view list) {
  std::vector<std::string> names;
  for (std::size_t start = 0; start <= list.size();) {
    const std::size_t end = std::min(list.find(',', start), list.size());
    const std::string name(trimmed(list.substr(start, end - start)));
    if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
    start = end + 1;
  }
  return names;
}

}  // namespace

void declare_input(CommandLine& line, InputOptions& input) {
  const auto format = std::make_shared<std::string>();
  ReadOptions& read = input.read;
  line.group("Many puzzles");
  line.path("-i,--input", input.path, "Read puzzles from a file; - for standard input");
  line.choice("--format", *format, {"text", "csv", "tsv", "md", "jsonl", "json"},
              "Default: by the file's extension and its first lines");
  line.text("--encoding", read.encoding, "NAME", "Default: UTF-8. Such as gbk or utf-16");
  line.text("--rows-field", read.rows_field, "PATH", "Which list of a JSON document has the rows");
  line.text("--numbers-field", read.numbers_field, "FIELD",
            "A name, a path or a position; or several: a,b,c,d or 2..5");
  line.text("--target-field", read.target_field, "FIELD", "Default: a usual name, such as target");
  line.text("--answer-field", read.answer_field, "FIELD", "Such as reply, 3 or replies.-1");
  line.flag("--target-last", read.target_last, "The last of the numbers is the target");
  line.flag("--digits", read.digits, "Each digit is a card: 3388 is four cards");
  line.value("--keep", "FIELD,...", "Copy these fields of each row to the output",
             [&read](const std::string& list) { read.keep = split_names(list); });
  line.afterwards([format, &input, &line] {
    input.read.format = format->empty() ? format_of_path(input.path) : format_named(*format);
    input.has_target = line.given("--target");
    input.names_rules = line.given("--rules");
    if (input.path.empty() && !input.read.keep.empty()) line.refuse("--keep goes with --input");
  });
}

}  // namespace make24::cli
