#include "input/input_options.hpp"

#include <cctype>
#include <memory>

namespace make24::cli {
namespace {

Format format_of(std::string path) {
  for (char& letter : path) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  if (path.ends_with(".csv")) return Format::csv;
  return path.ends_with(".jsonl") ? Format::jsonl : Format::text;
}

}  // namespace

void declare_input(CommandLine& line, InputOptions& input) {
  const auto format = std::make_shared<std::string>();
  line.group("Many puzzles");
  line.path("-i,--input", input.path, "Read puzzles from a file; - for standard input");
  line.choice("--format", *format, {"text", "csv", "jsonl"}, "Default: by the file's extension");
  line.text("--numbers-field", input.numbers_field, "NAME", "Default: numbers, nums or puzzles");
  line.text("--target-field", input.target_field, "NAME", "Default: target");
  line.text("--answer-field", input.answer_field, "NAME", "Default: answer; dots reach inside");
  line.afterwards(
      [format, &input] { input.format = format_of(format->empty() ? input.path : "." + *format); });
}

InputOptions input_from(const std::string& path) { return {path, format_of(path)}; }

}  // namespace make24::cli
