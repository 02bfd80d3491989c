#include "cli/console.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>

#include "cli/limits.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"

namespace wend::cli {
namespace {

constexpr int frame_ms = 33;
constexpr int idle_ms = 250;  // bounds the delay for a signal that comes just before the wait
constexpr std::array watched_signals{SIGTSTP, SIGCONT, SIGTERM, SIGQUIT, SIGHUP, SIGWINCH};

/// A bit for each signal that has come. The loop acts on them between frames.
std::atomic<std::uint64_t> signals_seen = 0;

void note_signal(int signal) { signals_seen |= std::uint64_t{1} << static_cast<unsigned>(signal); }

/// Standard input, unless the puzzle came that way.
class Keyboard {
 public:
  Keyboard()
      : descriptor_(isatty(STDIN_FILENO) != 0 ? dup(STDIN_FILENO)
                                              : open("/dev/tty", O_RDONLY | O_CLOEXEC)) {}
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard() {
    if (descriptor_ >= 0) close(descriptor_);
  }

  [[nodiscard]] int descriptor() const { return descriptor_; }

  /// Waits for a key at most so long. A keyboard that has gone away says 'q'.
  std::optional<render::Press> next(int wait_ms) {
    if (auto press = render::take_press(bytes_, false)) return press;
    constexpr int rest_of_sequence_ms = 60;
    pollfd wanted{descriptor_, POLLIN, 0};
    const int ready = poll(&wanted, 1, bytes_.empty() ? wait_ms : rest_of_sequence_ms);
    if (ready > 0) {
      std::array<char, 256> buffer{};
      const ssize_t count = read(descriptor_, buffer.data(), buffer.size());
      if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) return render::Press{'q'};
      if (count > 0) bytes_.append(buffer.data(), count);
    }
    return render::take_press(bytes_, ready == 0);
  }

 private:
  int descriptor_;
  std::string bytes_;
};

class Takeover {
 public:
  explicit Takeover(int keyboard) : keyboard_(keyboard) {
    tcgetattr(keyboard_, &usual_);
    for (std::size_t i = 0; i < watched_signals.size(); ++i) {
      struct sigaction action{};
      action.sa_handler = note_signal;
      sigaction(watched_signals[i], &action, &usual_actions_[i]);
    }
    take();
  }
  Takeover(const Takeover&) = delete;
  Takeover& operator=(const Takeover&) = delete;
  ~Takeover() {
    give_back();
    for (std::size_t i = 0; i < watched_signals.size(); ++i) {
      sigaction(watched_signals[i], &usual_actions_[i], nullptr);
    }
  }

  void obey_signals() {
    if (signals_seen == 0) return;
    // More may come while the program is stopped, and it must not take the terminal to hear them.
    while (const std::uint64_t seen = signals_seen.exchange(0)) {
      for (std::size_t i = 0; i < watched_signals.size(); ++i) {
        if ((seen >> static_cast<unsigned>(watched_signals[i]) & 1U) != 0) obey(i);
      }
    }
    take();  // a shell or a resize may have changed anything
  }

  void show(render::Interactive& interactive) {
    winsize size{};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    constexpr int most = 2000;
    render::Screen screen(size.ws_col > 0 ? std::min<int>(size.ws_col, most) : 80,
                          size.ws_row > 0 ? std::min<int>(size.ws_row, most) : 24, use_colour());
    interactive.draw(screen);
    print(screen.changes_from(shown_));
    flush();
    shown_ = std::move(screen);
  }

 private:
  void obey(std::size_t index) {
    const int signal = watched_signals[index];
    if (signal == SIGCONT || signal == SIGWINCH) return;
    give_back();
    struct sigaction ours{};
    sigaction(signal, &usual_actions_[index], &ours);
    std::raise(signal);  // ends the program, or stops it until it is continued
    sigaction(signal, &ours, nullptr);
  }

  void take() {
    termios raw = usual_;
    raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(keyboard_, TCSANOW, &raw);
    // The other screen, with no cursor and no wrapping at the right edge.
    if (!std::exchange(taken_, true)) send("\x1b[?1049h\x1b[?25l\x1b[?7l");
    shown_ = {0, 0, false};
  }

  void give_back() {
    if (!std::exchange(taken_, false)) return;
    send("\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l");
    tcsetattr(keyboard_, TCSAFLUSH, &usual_);  // keys typed ahead are not for the shell
  }

  static void send(std::string_view bytes) {
    try {
      print(bytes);
      flush();
    } catch (const OutputError&) {  // NOLINT(bugprone-empty-catch): the next output reports it
    }
  }

  int keyboard_;
  termios usual_{};
  std::array<struct sigaction, watched_signals.size()> usual_actions_{};
  bool taken_ = false;
  render::Screen shown_{0, 0, false};
};

}  // namespace

bool can_interact() {
  const char* kind = std::getenv("TERM");
  return output_is_terminal() && (kind == nullptr || kind != std::string_view("dumb")) &&
         Keyboard().descriptor() >= 0;
}

void interact(render::Interactive& interactive) {
  using Clock = std::chrono::steady_clock;
  Keyboard keyboard;
  Takeover terminal(keyboard.descriptor());
  while (!interactive.over() && !interrupted()) {
    terminal.obey_signals();
    const auto frame_began = Clock::now();
    terminal.show(interactive);
    const auto press = keyboard.next(interactive.moving() ? frame_ms : idle_ms);
    constexpr double longest_frame = 0.25;  // so that time stands still while the program does
    interactive.pass_time(
        std::min(longest_frame, std::chrono::duration<double>(Clock::now() - frame_began).count()));
    if (!press) continue;
    if (press->character == 'q' || press->character == '\x04') return;
    interactive.press(*press);
  }
}

}  // namespace wend::cli
