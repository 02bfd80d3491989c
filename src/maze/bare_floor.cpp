#include "maze/bare_floor.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace wend {
namespace {

constexpr std::uint8_t bare = 0;
constexpr std::uint8_t no_floor = 1;
constexpr std::uint8_t lock_or_key = 2;
constexpr std::uint8_t other_fixture = 3;

/// So many steps are tried at once.
constexpr std::size_t stride = 4;

/// Whether four steps are all those of one walker.
bool all_by(std::uint8_t walker, const Step* steps) {
  constexpr Step mask{Direction{}, 0xff};
  constexpr auto walker_bits = std::bit_cast<std::uint64_t>(std::array{mask, mask, mask, mask});
  std::uint64_t four = 0;
  std::memcpy(&four, steps, sizeof four);
  return (four & walker_bits) == walker_bits / 0xff * walker;
}

}  // namespace

BareFloor::BareFloor(const Referee& referee)
    : referee_(referee),
      width_(static_cast<std::size_t>(referee.maze().width)),
      padded_(referee.maze().tiles.size() + 2 * stride * width_, no_floor),
      ground_(padded_.data() + stride * width_) {
  const std::span<const Tile> tiles = referee.maze().tiles;
  const std::size_t width = width_;
  std::uint8_t* const ground = ground_;
  for (std::size_t cell = width; cell + width < tiles.size(); ++cell) {
    ground[cell] = tiles[cell] == Tile::floor ? bare : no_floor;
  }
  for (std::size_t row = 0; row < tiles.size(); row += width) {
    ground[row] = ground[row + width - 1] = no_floor;
  }
  for (const Fixture& fixture : referee.fixtures().all()) {
    const bool is_plain = fixture.type == Fixture::Type::key || fixture.type == Fixture::Type::door;
    std::uint8_t& here = ground[fixture.cell];
    if (here != no_floor) here = std::max(here, is_plain ? lock_or_key : other_fixture);
  }
}

std::size_t BareFloor::cross(Position& position, std::span<const Step> steps) {
  const std::uint8_t mover = steps.front().walker;
  if (mover >= referee_.maze().starts.size()) return 0;
  const std::uint8_t* here = ground_ + referee_.walker(position, mover);
  if (*here == no_floor) return 0;

  const auto width = static_cast<std::ptrdiff_t>(width_);
  const std::array<std::ptrdiff_t, 4> offsets{-width, 1, width, -1};
  const auto after = [&](const std::uint8_t* cell, const Step& step) {
    return cell + offsets[static_cast<std::size_t>(step.direction)];
  };
  const auto cell_of = [&](const std::uint8_t* at) {
    return static_cast<Referee::Cell>(at - ground_);
  };
  const Step* step = steps.data();
  const Step* const end = step + steps.size();
  for (std::size_t left = steps.size() / stride; left > 0 && all_by(mover, step); --left) {
    const std::uint8_t* next = here;
    std::uint8_t met = bare;
    for (std::size_t i = 0; i < stride; ++i) {
      next = after(next, step[i]);
      met |= *next;
    }
    if (met != bare) break;
    here = next;
    step += stride;
  }
  for (; step != end && step->walker == mover; here = after(here, *step++)) {
    const std::uint8_t* next = after(here, *step);
    if (*next == bare) continue;
    if (*next == lock_or_key && use_lock_or_key(position, cell_of(next))) {
      ground_[cell_of(next)] = bare;
      here = next;
      ++step;
    }
    break;
  }
  referee_.put_walker(position, mover, cell_of(here));
  return static_cast<std::size_t>(step - steps.data());
}

bool BareFloor::use_lock_or_key(Position& position, Referee::Cell cell) const {
  const std::span<const Fixture> fixtures = referee_.fixtures().at(cell);
  const Fixture& last = fixtures.back();
  const bool is_door = last.type == Fixture::Type::door;
  if (is_door && !referee_.passable(position, last.index)) return false;
  for (const Fixture& key : fixtures.first(fixtures.size() - (is_door ? 1 : 0))) {
    referee_.pick_up(position, key.index);
  }
  if (is_door) referee_.step_on(position, last.index);
  return true;
}

}  // namespace wend
