#pragma once

#include "wend/read.hpp"

namespace wend {

/// Throws `Error`, with the format's name and what to do, if it is one that wend does not read.
void refuse_other_formats(Source source);

}  // namespace wend
