// Every result as named fields. records/writer.hpp says how.
#pragma once

#include "make24/records/census.hpp"
#include "make24/records/check.hpp"
#include "make24/records/deal.hpp"
#include "make24/records/hint.hpp"
#include "make24/records/rate.hpp"
#include "make24/records/solve.hpp"
#include "make24/records/summary.hpp"
#include "make24/records/targets.hpp"
