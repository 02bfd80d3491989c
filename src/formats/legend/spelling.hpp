#pragma once

#include "formats/editors/editor_map.hpp"
#include "formats/legend/legend.hpp"

namespace wend::editors {

/// Names may differ in characters that nobody can see, such as a no-break space. Where the map has
/// nothing just as a selector spells it, the selector takes the names there that look the same.
void respell(Legend& legend, const EditorMap& map);

}  // namespace wend::editors
