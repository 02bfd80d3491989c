#ifndef _WIN32
#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <tuple>
#include <utility>

#include "platform/program/raw_terminal.hpp"
#include "platform/program/streams.hpp"

namespace wend {
namespace {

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

  [[nodiscard]] std::optional<std::string> read_keys(int milliseconds) const {
    pollfd wanted{descriptor_, POLLIN, 0};
    if (poll(&wanted, 1, milliseconds) <= 0) return "";
    std::array<char, 256> buffer{};
    const ssize_t count = read(descriptor_, buffer.data(), buffer.size());
    if (count > 0) return std::string(buffer.data(), count);
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) return "";
    return std::nullopt;
  }

 private:
  int descriptor_;
};

}  // namespace

class RawTerminal::State {
 public:
  State() {
    tcgetattr(keyboard_.descriptor(), &usual_);
    for (std::size_t i = 0; i < watched_signals.size(); ++i) {
      struct sigaction action{};
      action.sa_handler = note_signal;
      sigaction(watched_signals[i], &action, &usual_actions_[i]);
    }
    take();
  }
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    give_back();
    for (std::size_t i = 0; i < watched_signals.size(); ++i) {
      sigaction(watched_signals[i], &usual_actions_[i], nullptr);
    }
  }

  [[nodiscard]] const Keyboard& keyboard() const { return keyboard_; }

  bool obey_signals() {
    if (signals_seen == 0) return false;
    // More may come while the program is stopped, and it must not take the terminal to hear them.
    while (const std::uint64_t seen = signals_seen.exchange(0)) {
      for (std::size_t i = 0; i < watched_signals.size(); ++i) {
        if ((seen >> static_cast<unsigned>(watched_signals[i]) & 1U) != 0) obey(i);
      }
    }
    take();  // a shell or a resize may have changed anything
    return true;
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
    tcsetattr(keyboard_.descriptor(), TCSANOW, &raw);
    if (!std::exchange(taken_, true)) send(take_screen);
  }

  void give_back() {
    if (!std::exchange(taken_, false)) return;
    send(give_screen_back);
    tcsetattr(keyboard_.descriptor(), TCSAFLUSH,
              &usual_);  // keys typed ahead are not for the shell
  }

  /// The next output reports a failure.
  static void send(std::string_view bytes) { std::ignore = write_to(Stream::output, bytes); }

  Keyboard keyboard_;
  termios usual_{};
  std::array<struct sigaction, watched_signals.size()> usual_actions_{};
  bool taken_ = false;
};

bool RawTerminal::available() {
  return can_move_cursor(Stream::output) && Keyboard().descriptor() >= 0;
}

RawTerminal::RawTerminal() : state_(std::make_unique<State>()) {}

RawTerminal::~RawTerminal() = default;

bool RawTerminal::obey_signals() { return state_->obey_signals(); }

std::optional<std::string> RawTerminal::read_keys(int milliseconds) {
  return state_->keyboard().read_keys(milliseconds);
}

}  // namespace wend
#endif
