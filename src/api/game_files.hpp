// Several maps that are read with one legend.
#pragma once

#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "api/call.hpp"
#include "wend/read.hpp"

namespace wend::api {

/// It may be used from several threads.
class GameFiles {
 public:
  /// The call, and the legend in the options, must outlive it.
  GameFiles(const Call& call, std::vector<std::string> files, ReadOptions options);

  /// One for each puzzle: the floors of a dungeon, or the maps of a world, count once.
  [[nodiscard]] std::vector<std::string> distinct() const;
  /// As in `Dossier`. The first call reads all the maps.
  [[nodiscard]] bool any_meets(const std::string& demand);

 private:
  const Call& call_;
  std::vector<std::string> files_;
  ReadOptions options_;
  std::mutex mutex_;
  std::optional<std::set<std::string>> demands_met_;
};

}  // namespace wend::api
