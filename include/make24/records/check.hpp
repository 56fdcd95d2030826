#pragma once

#include "make24/check.hpp"
#include "make24/records/writer.hpp"

namespace make24 {

/// `verdict`, `reason`, `value` and `cause`; then `extracted`, and `steps` with `first_wrong_step`
/// (from 1), where `options` ask for them. In full detail there is always `answer` in place of
/// `extracted`, and `first_wrong_step` is a position in `steps`, from 0.
void write_fields(FieldWriter& out, const CheckResult& result, const CheckOptions& options = {});

void write_value(FieldWriter& out, const Cause& cause);
void write_value(FieldWriter& out, const TracedStep& step);

}  // namespace make24
