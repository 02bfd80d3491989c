// --start and --holding, which put a maze into a position from the middle of a search.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "api/arguments.hpp"
#include "wend/api.hpp"

namespace wend::api {

[[nodiscard]] Option holding_option();

class Midway {
 public:
  explicit Midway(const Arguments& arguments);

  /// With it, a map needs no start of its own.
  [[nodiscard]] std::optional<Place> start_for_reader() const;
  /// Calls `reader`, which uses the options. Readers know nothing of the keys held, and so refuse a
  /// start in a doorway: then it is called again with the map's own start.
  [[nodiscard]] Puzzle read(ReadOptions& options, const std::function<Puzzle()>& reader) const;

  /// For a maze that has been read, and split if that was asked for. Throws `Error`.
  void apply(Maze& maze) const;
  void refuse_for_town() const;

 private:
  std::optional<std::string> keys_;
  std::vector<Place> starts_;
  bool splits_;
};

}  // namespace wend::api
