#include "api/game_files.hpp"

#include <utility>

#include "formats/dossier.hpp"
#include "formats/editors/pattern.hpp"
#include "formats/legend/game.hpp"

namespace wend::api {
namespace {

/// A fault in a file is reported when its turn comes.
template <typename Work>
void despite_faults(Work work) {
  try {
    work();
  } catch (const Error&) {
    return;
  }
}

}  // namespace

GameFiles::GameFiles(const Call& call, std::vector<std::string> files, ReadOptions options)
    : call_(call), files_(std::move(files)), options_(std::move(options)) {}

std::vector<std::string> GameFiles::distinct() const {
  editors::Legend legend;
  despite_faults([&] { legend = editors::parse_legend(*options_.legend); });
  if (legend.dungeons.empty() && legend.worlds.empty()) return files_;
  std::vector<std::string> files;
  std::set<std::string> puzzles;
  for (const std::string& file : files_) {
    std::string puzzle = file;
    if (file != "-") {
      despite_faults(
          [&] { puzzle = editors::dungeon_of({call_.read(file), file}, legend, options_).name; });
    }
    if (puzzles.insert(editors::tidy_path(puzzle)).second) files.push_back(file);
  }
  return files;
}

bool GameFiles::any_meets(const std::string& demand) {
  const std::scoped_lock lock(mutex_);
  if (demands_met_) return demands_met_->contains(demand);
  demands_met_.emplace();
  for (const std::string& file : files_) {
    if (file == "-") continue;
    Dossier dossier;
    dossier.for_review = true;
    dossier.met_elsewhere = [](const std::string&) { return true; };
    ReadOptions options = options_;
    options.dossier = &dossier;
    despite_faults([&] {
      const std::string bytes = call_.read(file);
      try {
        (void)read_puzzle({bytes, file}, options);
      } catch (const SeparateLevels& levels) {
        options.level = levels.names->front();  // selectors see the others too
        (void)read_puzzle({bytes, file}, options);
      }
    });
    demands_met_->merge(dossier.demands_met);
  }
  return demands_met_->contains(demand);
}

}  // namespace wend::api
