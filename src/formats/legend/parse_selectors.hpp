// The values of a legend that name things.
#pragma once

#include <string_view>
#include <vector>

#include "formats/document.hpp"
#include "formats/legend/legend.hpp"

namespace wend::editors {

/// False if the table lacks it.
[[nodiscard]] bool flag_in(const Node& table, std::string_view name);
/// `[3, 4]`, as against a list of things.
[[nodiscard]] bool is_place(const Node& node);
/// The items of a list that is not a place, or else the value itself.
[[nodiscard]] std::vector<const Node*> entries_of(const Node& node);
/// One value, or a list that is not empty. Nothing for null.
[[nodiscard]] Patterns patterns_of(const Node* node);

/// Nothing for null.
[[nodiscard]] Selection selection_of(const Node* node);
/// Of one item of a list. If it is a table, it may also have `more_keys`.
[[nodiscard]] Selection selection_in(const Node& entry,
                                     const std::vector<std::string_view>& more_keys = {});

}  // namespace wend::editors
