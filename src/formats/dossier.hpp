// What passes between a command and the readers besides the puzzle: that the level is one of a
// game's several, where each place stands in the files, and which findings the legend accepts.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "formats/decode.hpp"
#include "wend/read.hpp"

namespace wend {

/// Where something stands in a file.
struct Spot {
  std::string file;
  std::size_t line = 1;
  std::size_t column = 1;
  std::optional<Place> place;  ///< as the editor shows it, however the maps were joined
  std::string id;              ///< of the object there
  std::string level;           ///< an LDtk level, or one map among several

  [[nodiscard]] static Spot at(const Location& location, std::optional<Place> place = {}) {
    return {std::string(location.file), location.line, location.column, place};
  }
};

/// A finding that is known, and is no flaw.
struct Acceptance {
  Spot written;
  std::string code;
  std::string reason;
  std::optional<std::string> level;
  std::set<Place> at;
  std::vector<std::string> ids;
  bool in_part = false;  ///< `level` names a part of the puzzle, whose own places and ids count
};

/// The legend says `separate`, so each of these levels is to be read on its own.
struct SeparateLevels : Error {
  explicit SeparateLevels(std::vector<std::string> levels)
      : Error("the levels are separate"),
        names(std::make_shared<const std::vector<std::string>>(std::move(levels))) {}
  std::shared_ptr<const std::vector<std::string>> names;  // an exception must copy without failing
};

struct Dossier {
  /// Asks for `locate`, `acceptances` and `SeparateLevels`.
  bool for_review = false;
  /// A demand is something that the legend expects on a map. Does another map have it?
  std::function<bool(const std::string& demand)> met_elsewhere;

  std::set<std::string> demands_met;
  std::function<Spot(Place)> locate;    ///< unset if the format does not tell
  std::vector<Acceptance> acceptances;  ///< those for this level
  /// Whether each name of a level in the legend fits this one, by its spot and the name.
  std::map<std::string, bool> level_names;

  /// Notes how this map does, and says whether that is good enough.
  bool satisfies(const std::string& demand, bool met) {
    if (met) demands_met.insert(demand);
    return met || (met_elsewhere && met_elsewhere(demand));
  }

  /// For what `locate` refers to. It stays in place for as long as the dossier lasts.
  template <typename Value>
  Value& hold(Value value) {
    const auto held = std::make_shared<Value>(std::move(value));
    held_.push_back(held);
    return *held;
  }
  Source hold_copy(Source source) {
    return {hold(std::string(source.bytes)), hold(std::string(source.name))};
  }

 private:
  std::vector<std::shared_ptr<const void>> held_;
};

}  // namespace wend
