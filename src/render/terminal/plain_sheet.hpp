// Lays out a sheet as text.
#pragma once

#include <string>
#include <vector>

#include "render/rules.hpp"

namespace wend::render {

[[nodiscard]] std::string plain_sheet(const std::string& title, const std::string& map,
                                      const std::vector<Rule>& rules,
                                      const std::vector<std::string>& answer);

}  // namespace wend::render
