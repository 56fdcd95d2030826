#include "exchange.hpp"

namespace make24::js {
namespace {

std::string inbox;
std::string outbox;

std::string_view code_of(const std::exception& error) {
  if (const auto* input = dynamic_cast<const InputError*>(&error)) return input->code();
  const auto* stopped = dynamic_cast<const BudgetError*>(&error);
  if (stopped == nullptr) return "engine";
  return stopped->cause() == BudgetError::Cause::arithmetic ? "undecided" : "budget";
}

std::string_view name_of(BudgetError::Cause cause) {
  constexpr std::string_view names[] = {"time", "memory", "cancelled", "arithmetic"};
  return names[static_cast<int>(cause)];
}

}  // namespace

void write_failure(FieldWriter& out, std::string_view name, const std::exception& error) {
  const auto* input = dynamic_cast<const InputError*>(&error);
  const auto* in_field = dynamic_cast<const FieldError*>(&error);
  const auto* stopped = dynamic_cast<const BudgetError*>(&error);
  out.key(name);
  out.open_record("");
  out.field("code", code_of(error));
  out.field("message", std::string_view(error.what()));
  if (in_field != nullptr) out.field("field", in_field->field);
  if (stopped != nullptr) out.field("cause", name_of(stopped->cause()));
  out.key("values");
  out.open_record("");
  if (input != nullptr) {
    for (const InputError::Value& value : input->values()) out.field(value.name, value.text);
  }
  out.close_record();
  out.close_record();
}

const char* respond(const Commands& commands, JsonWriter&& out, std::size_t size) {
  try {
    const Request request(std::string_view(inbox).substr(0, size));
    out.open_record("");
    out.key("result");
    out.open_record("");
    commands.at(request.command())(request, out);
    out.close_record();
    out.close_record();
    outbox = out.take();
  } catch (const std::exception& error) {
    JsonWriter failure;
    failure.open_record("");
    write_failure(failure, "error", error);
    failure.close_record();
    outbox = failure.take();
  }
  return outbox.c_str();
}

// Where to write a request of up to `size` bytes.
extern "C" EMSCRIPTEN_KEEPALIVE char* open_inbox(std::size_t size) {
  inbox.resize(size);
  return inbox.data();
}

}  // namespace make24::js
