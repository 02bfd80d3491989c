// A puzzle played by hand, with undo and hints.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "wend/read.hpp"

namespace wend::api {

class Game {
 public:
  /// What to tell the player: at first the goal, and then how the last action went.
  struct Message {
    enum class Tone : std::uint8_t { plain, good, bad };
    std::string text;
    Tone tone = Tone::plain;
  };

  /// A town begins after its opening. The limits are for each search; the default is three seconds.
  explicit Game(Puzzle puzzle, Limits limits = {});

  /// These are false if nothing changed; `message` then says why.
  bool move(Step step);
  bool undo();
  bool restart();
  /// The next step of a best route from here, if one is found.
  std::optional<Step> hint();

  [[nodiscard]] const Puzzle& puzzle() const { return *puzzle_; }
  [[nodiscard]] const Route& route() const { return route_; }
  [[nodiscard]] const std::variant<MazeWalk, TownWalk>& position() const { return position_; }
  [[nodiscard]] std::vector<Place> walkers() const;
  [[nodiscard]] bool won() const { return won_; }
  [[nodiscard]] const Message& message() const { return message_; }
  /// `won`, `steps`, `route`, `walkers`, a maze's `order` or a town's `cost`, and `message`.
  [[nodiscard]] std::string json() const;

  /// The player's steps compared with the fewest, or how far the player came.
  [[nodiscard]] std::string verdict();

 private:
  bool go_back_to(std::size_t steps);
  void judge();
  const Solution& best();
  [[nodiscard]] Solution solve_rest(const Town& town);

  std::shared_ptr<const Puzzle> puzzle_;
  Limits limits_;
  std::variant<MazeWalk, TownWalk> position_;
  Route route_;
  std::size_t opening_steps_ = 0;
  std::optional<Solution> best_;
  Message message_;
  bool won_ = false;
};

}  // namespace wend::api
