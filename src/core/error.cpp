#include "make24/error.hpp"

#include <utility>

namespace make24 {

struct InputError::Details {
  std::string code;
  std::vector<Value> values;
};

InputError::InputError(const std::string& message, std::string_view code, std::vector<Value> values)
    : Error(message),
      details_(std::make_shared<const Details>(Details{std::string(code), std::move(values)})) {}

std::string_view InputError::code() const {
  if (!details_) return "bad_input";
  return details_->code;
}

const std::vector<InputError::Value>& InputError::values() const {
  static const std::vector<Value> none;
  return details_ ? details_->values : none;
}

}  // namespace make24
