#include "formats/editors/linked_files.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "formats/words.hpp"
#include "platform/files.hpp"

namespace wend::editors {

LinkedFiles::LinkedFiles(EditorMap& map, const ReadLinked& read)
    : map_(map), read_(read ? read : read_regular_file), bytes_(map.files.front()->text().size()) {}

Element LinkedFiles::open(Element reference) {
  constexpr std::size_t longest_path = 4096;
  constexpr std::size_t most_files = 16384;
  std::string path(reference.text());
  if (path.empty() || path.size() > longest_path || path.find('\0') != std::string::npos) {
    reference.fail(concat(in_quotes(path), " is not the name of a file"));
  }
  std::ranges::replace(path, '\\', '/');
  const std::string_view from = reference.file();
  if (path.front() != '/') path.insert(0, from.substr(0, from.rfind('/') + 1));
  if (const auto known = roots_.find(path); known != roots_.end()) return known->second;
  if (roots_.size() == most_files) {
    reference.fail(concat("the map names too many files; the limit is ", most_files));
  }

  std::string bytes;
  try {
    bytes = read_(path);
  } catch (const Error& error) {
    reference.fail(concat("the map needs another file: ", error.what()));
  }
  bytes_ += bytes.size();
  require_within_file_limit(bytes_, concat(map_.name, " with the files that it names"));
  map_.files.push_back(std::make_unique<Tree>(path, std::move(bytes)));
  return roots_[path] = map_.files.back()->root();
}

}  // namespace wend::editors
