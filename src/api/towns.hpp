// What `solve` and `count` share or need for towns alone.
#pragma once

#include "api/batch.hpp"

namespace wend::api {

/// Before a search that may have to walk every trail of a big town, says which toll is the cause.
void note_slow_tolls(const Town& town, Report& report);

/// `solve --all` and `solve --sample`
Exit print_routes(const Job& job);

}  // namespace wend::api
