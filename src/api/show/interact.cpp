#include "api/show/interact.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace wend::api {
namespace {

constexpr int frame_ms = 33;
constexpr int idle_ms = 250;  // bounds the delay for a signal that comes just before the wait

/// `typed` keeps what is left over. A keyboard that has gone away says 'q'.
std::optional<render::Press> next_press(Terminal& terminal, std::string& typed, int wait_ms) {
  if (auto press = render::take_press(typed, false)) return press;
  constexpr int rest_of_sequence_ms = 60;
  const auto more = terminal.read_keys(typed.empty() ? wait_ms : rest_of_sequence_ms);
  if (!more) return render::Press{'q'};
  return render::take_press(typed += *more, more->empty());
}

}  // namespace

void interact(render::Interactive& interactive, const Call& call) {
  using Clock = std::chrono::steady_clock;
  call.host.flush();
  const std::unique_ptr<Terminal> terminal = call.host.open_terminal();
  const render::Screen blank(0, 0, false);
  render::Screen shown = blank;
  std::string typed;
  while (!interactive.over() && !call.cancelled()) {
    const auto [columns, rows, disturbed] = terminal->window();
    const auto frame_began = Clock::now();
    constexpr int most = 2000;
    render::Screen screen(columns > 0 ? std::min(columns, most) : 80,
                          rows > 0 ? std::min(rows, most) : 24, call.host.display.colour);
    interactive.draw(screen);
    call.host.print(screen.changes_from(disturbed ? blank : shown));
    call.host.flush();
    shown = std::move(screen);
    const auto press = next_press(*terminal, typed, interactive.moving() ? frame_ms : idle_ms);
    constexpr double longest_frame = 0.25;  // so that time stands still while the program does
    interactive.pass_time(
        std::min(longest_frame, std::chrono::duration<double>(Clock::now() - frame_began).count()));
    if (!press) continue;
    if (press->character == 'q' || press->character == '\x04') return;
    interactive.press(*press);
  }
}

}  // namespace wend::api
