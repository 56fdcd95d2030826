// One call from JavaScript: a request in, and JSON out. src/binding.ts is the other side.
#pragma once

#include <emscripten/emscripten.h>

#include <exception>
#include <map>
#include <string_view>

#include "json_writer.hpp"
#include "request.hpp"

namespace make24::js {

// By name. Each writes the fields of its result.
using Commands = std::map<std::string_view, void (*)(const Request&, FieldWriter&)>;

// Runs the request that fills `size` bytes of the inbox. Returns `{"result": …}` or `{"error": …}`,
// which lasts until the next call.
const char* respond(const Commands& commands, JsonWriter&& out, std::size_t size);

// Writes the field `name`, with the error's `code`, `message` and `values`.
void write_failure(FieldWriter& out, std::string_view name, const std::exception& error);

}  // namespace make24::js
