#include "maze/generate/locks.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <set>
#include <string>

#include "core/text.hpp"

namespace wend::generation {
namespace {

/// Up to `count` of the rooms that pass a test, each as likely as any other, in random order.
template <typename Test>
std::vector<Place> draw_rooms(const Plot& plot, std::size_t count, Random& random, Test test) {
  std::vector<Place> drawn;
  std::size_t seen = 0;
  plot.for_each_room([&](Place room) {
    if (room == plot.root || !test(room)) return;
    const std::size_t slot = seen < count ? seen : random.below(seen + 1);
    if (seen++ < count) drawn.emplace_back();
    if (slot < count) drawn[slot] = room;
  });
  random.shuffle(drawn);
  return drawn;
}

/// Dealt to the plots in turn; dead ends as long as they last.
std::vector<Place> key_rooms(const Lattice& lattice, const std::vector<Plot>& plots,
                             std::size_t count, Random& random) {
  std::vector<std::vector<Place>> offers;
  for (const Plot& plot : plots) {
    const auto dead_end = [&](Place room) { return lattice.is_dead_end(room); };
    std::vector<Place>& offer = offers.emplace_back(draw_rooms(plot, count, random, dead_end));
    if (offer.size() == count) continue;
    const auto rest = draw_rooms(plot, count - offer.size(), random, std::not_fn(dead_end));
    offer.insert(offer.end(), rest.begin(), rest.end());
  }
  std::vector<Place> rooms;
  for (std::size_t round = 0; rooms.size() < count; ++round) {
    for (const std::vector<Place>& offer : offers) {
      if (round < offer.size() && rooms.size() < count) rooms.push_back(offer[round]);
    }
  }
  random.shuffle(rooms);
  return rooms;
}

/// The part of the way to a key that leads to no earlier one.
struct Stretch {
  Place key;
  std::size_t gaps = 0;
};

/// In the order given, except that a key on the way to another comes before it.
std::vector<Stretch> stretches_to(const std::vector<Place>& keys, const Lattice& lattice,
                                  const std::vector<Plot>& plots) {
  std::vector<bool> trodden(lattice.size());
  for (const Plot& plot : plots) trodden[lattice.number(plot.root)] = true;
  std::vector<bool> has_key(lattice.size());
  for (const Place key : keys) has_key[lattice.number(key)] = true;
  std::vector<Stretch> stretches;
  for (Place room : keys) {
    const auto first = static_cast<std::ptrdiff_t>(stretches.size());
    for (; !trodden[lattice.number(room)]; room = next_room(room, lattice.rootward(room))) {
      trodden[lattice.number(room)] = true;
      if (has_key[lattice.number(room)]) stretches.push_back({room});
      ++stretches.back().gaps;
    }
    std::reverse(stretches.begin() + first, stretches.end());
  }
  return stretches;
}

Place gap_on(const Stretch& stretch, std::size_t gap, const Lattice& lattice) {
  Place room = stretch.key;
  for (; gap > 0; --gap) room = next_room(room, lattice.rootward(room));
  return neighbour(room, lattice.rootward(room));
}

/// "a" to "z", then "a2" and so on.
std::string letter_name(char first, std::size_t number) {
  const std::string letter{static_cast<char>(first + number % 26)};
  return number < 26 ? letter : concat(letter, number / 26 + 1);
}

}  // namespace

bool place_locks(Maze& maze, const Lattice& lattice, const std::vector<Plot>& plots,
                 const LockPlan& plan, Random& random) {
  const std::vector<Stretch> stretches =
      stretches_to(key_rooms(lattice, plots, plan.keys, random), lattice, plots);
  std::vector<std::size_t> kinds(plan.keys);  // shuffled, or the alphabet would give the order away
  std::iota(kinds.begin(), kinds.end(), 0);
  for (const std::size_t kind : kinds) maze.kinds.push_back({.name = letter_name('a', kind)});
  random.shuffle(kinds);

  std::vector<int> guarded(plan.keys - 1);  // for each key but the first
  std::fill_n(guarded.begin(), std::min(plan.doors, guarded.size()), 1);
  random.shuffle(guarded);
  std::set<Place> gaps_used;
  const auto add_door = [&](const Stretch& stretch, std::size_t kind) {
    Place gap;
    do {
      gap = gap_on(stretch, random.below(stretch.gaps), lattice);
    } while (!gaps_used.insert(gap).second);
    maze.doors.push_back({{gap}, kind, letter_name('A', kind), ""});
  };
  std::vector<std::size_t> unused;  // kinds already fetched that have no door yet
  for (std::size_t turn = 0; turn < plan.keys; ++turn) {
    if (turn > 0 && guarded[turn - 1] != 0) {
      const std::size_t pick =
          random.chance(plan.chain) ? unused.size() - 1 : random.below(unused.size());
      add_door(stretches[turn], unused[pick]);
      unused.erase(unused.begin() + static_cast<std::ptrdiff_t>(pick));
    }
    unused.push_back(kinds[turn]);
    maze.keys.push_back({stretches[turn].key, kinds[turn], letter_name('a', kinds[turn]), ""});
  }
  // A door of the key that is fetched last could guard nothing, so another key gets a second one.
  for (std::size_t turn = plan.keys - 1; turn > 0 && maze.doors.size() < plan.doors; --turn) {
    if (stretches[turn].gaps > 1) add_door(stretches[turn], kinds[random.below(turn)]);
  }
  std::ranges::sort(maze.keys, {}, &Key::place);
  std::ranges::sort(maze.doors, {}, [](const Door& door) { return door.cells.front(); });
  return maze.doors.size() == plan.doors;
}

}  // namespace wend::generation
