// Runs a command on each of its files and levels: on all cores, with the results in the order
// given.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "api/input.hpp"
#include "api/report.hpp"

namespace wend::api {

/// One puzzle's share of the work.
struct Job {
  const Call& call;
  const Puzzle& puzzle;
  const Limits& limits;
  Report& report;
  const Dossier* dossier = nullptr;  ///< set in the jobs that the functions below make
  bool sokoban = false;

  /// The puzzle, or an `Error` that says that `what` needs the other kind.
  [[nodiscard]] const Maze& maze(std::string_view what) const;
  [[nodiscard]] const Town& town(std::string_view what) const;
};

using Work = std::function<Exit(const Job&)>;

/// Loads each file as the options ask and calls `work`, from several threads if there are several
/// files. An `Error` is reported for its file, with the file's name in front, and the rest go on.
Exit for_each_puzzle(const Call& call, const std::vector<std::string>& files, const Work& work);

/// The same for the command's operands.
Exit for_each_puzzle(const Call& call, const Work& work);

/// The same, and each level of a Sokoban collection is treated as a file is.
Exit for_each_level(const Call& call, const Work& work);

/// The same, and so is each level that a legend calls `separate`. The jobs' dossiers are filled in.
Exit for_each_level_in_review(const Call& call, const Work& work);

}  // namespace wend::api
