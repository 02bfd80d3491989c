#include "formats/editors/linked_files.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "formats/words.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"

namespace wend::editors {

std::string linked_bytes(const std::string& path, const ReadOptions& options) {
  return options.read_linked ? options.read_linked(path) : read_regular_file(path);
}

std::vector<std::string> names_in_folder(const std::string& folder, const ReadOptions& options) {
  if (options.read_linked && !options.list_folder) return {};
  std::vector<std::string> names =
      options.list_folder ? options.list_folder(folder) : list_folder(folder);
  std::ranges::sort(names);
  return names;
}

LinkedFiles::LinkedFiles(EditorMap& map, const ReadOptions& options)
    : map_(map), options_(options), bytes_(map.files.front()->text().size()) {}

std::string file_name_in(Element reference) {
  constexpr std::size_t longest_path = 4096;
  std::string path(reference.text());
  if (path.empty() || path.size() > longest_path || path.find('\0') != std::string::npos) {
    reference.fail(concat(in_quotes(path), " is not the name of a file"));
  }
  return path;
}

Element LinkedFiles::open(Element reference) {
  return open_path(path_beside(reference.file(), file_name_in(reference)), reference);
}

Element LinkedFiles::open_project(const std::optional<std::string>& path) {
  const Element map = map_.files.front()->root();
  if (path) return path->empty() ? Element() : open_path(*path, map);
  if (options_.read_linked && !options_.find_projects) return {};
  Element chosen;
  for (const std::string& found : options_.find_projects ? options_.find_projects(map_.name)
                                                         : tiled_projects_round(map_.name)) {
    const Element project = open_path(found, map);
    if (project["propertyTypes"].children().empty() && project["objectTypesFile"].text().empty()) {
      continue;
    }
    if (chosen) {
      throw Error(concat(map_.name, ": both ", chosen.file(), " and ", found, " may be its ",
                         "project; name one with `project` in the legend"));
    }
    chosen = project;
  }
  return chosen;
}

Element LinkedFiles::open_path(const std::string& path, Element reference) {
  constexpr std::size_t most_files = 16384;
  if (const auto known = roots_.find(path); known != roots_.end()) return known->second;
  if (roots_.size() == most_files) {
    reference.fail(concat("the map names too many files; the limit is ", most_files));
  }

  std::string bytes;
  try {
    bytes = linked_bytes(path, options_);
  } catch (const Error& error) {
    reference.fail(concat("the map needs another file: ", error.what()));
  }
  bytes_ += bytes.size();
  require_within_file_limit(bytes_, concat(map_.name, " with the files that it names"));
  map_.files.push_back(std::make_unique<Tree>(path, std::move(bytes)));
  return roots_[path] = map_.files.back()->root();
}

}  // namespace wend::editors
