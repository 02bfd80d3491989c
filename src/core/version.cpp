#include "wend/core.hpp"

namespace wend {

std::string_view version() { return WEND_VERSION; }

}  // namespace wend
