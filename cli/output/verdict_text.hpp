// Verdicts and summaries, as people read them.
#pragma once

#include <string>

#include "make24/check.hpp"

namespace make24::cli {

void append_verdict(const CheckResult& result, bool one_line, std::string& out);
void append_summary(const Summary& summary, std::string& out);

}  // namespace make24::cli
