#pragma once

#include <string>

#include "command_line.hpp"

namespace make24::cli {

enum class Format { text, csv, jsonl };

struct InputOptions {
  std::string path{};  // Empty for none, `-` for standard input.
  Format format = Format::text;
  std::string numbers_field{};  // Empty for the usual names.
  std::string target_field{};
  std::string answer_field{};
};

// --input and the options that say how to read it.
void declare_input(CommandLine& line, InputOptions& input);

// For a file that no options describe.
InputOptions input_from(const std::string& path);

}  // namespace make24::cli
