// Where no property pairs keys with doors, what each object is called may.
#pragma once

#include "formats/legend/draft/sorts.hpp"

namespace wend::editors {

class OwnNames {
 public:
  explicit OwnNames(const EditorMap& map);

  /// Narrows the sort of what has a class: an "Item" may say that it is a key, and a
  /// "Key" called "cellar key" is another sort than one called "vault key".
  void narrow(Sort& sort, const Traits& traits) const;

 private:
  bool has_doors_ = false;
  bool pair_by_fields_ = false;
  bool pair_by_names_ = false;
};

}  // namespace wend::editors
