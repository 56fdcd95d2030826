#pragma once

#include <string>
#include <vector>

#include "command_line.hpp"
#include "make24/files.hpp"

namespace make24::cli {

struct InputOptions {
  std::string path{};  // Empty for none, `-` for standard input.
  ReadOptions read{};
  bool has_target = false;   // --target is given, so that 24 is no mere assumption.
  bool names_rules = false;  // --rules is given, so that even the classic rules are a choice.
};

// --input and the options that say how to read it.
void declare_input(CommandLine& line, InputOptions& input);

}  // namespace make24::cli
