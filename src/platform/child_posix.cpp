#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <system_error>
#include <utility>

#include "platform/child.hpp"
#include "wend/core.hpp"

#ifdef __APPLE__
#include <crt_externs.h>
#define environ (*_NSGetEnviron())
#endif

namespace wend {
namespace {

[[noreturn]] void refuse_launch(const std::string& what, int code) {
  throw Error("cannot " + what + ": " + std::generic_category().message(code));
}

}  // namespace

/// No program inherits its ends, unless they are made its standard streams.
struct ChildPipe {
  ChildPipe() {
    std::array<int, 2> ends{};
#ifdef __APPLE__
    if (pipe(ends.data()) != 0) refuse_launch("make a pipe", errno);
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
#else
    if (pipe2(ends.data(), O_CLOEXEC) != 0) refuse_launch("make a pipe", errno);
#endif
    reader = ends[0];
    writer = ends[1];
  }
  ChildPipe(const ChildPipe&) = delete;
  ChildPipe& operator=(const ChildPipe&) = delete;
  ~ChildPipe() {
    shut(reader);
    shut(writer);
  }

  static void shut(int& end) {
    if (end >= 0) close(std::exchange(end, -1));
  }

  /// Returns whether there was anything to read.
  bool read_into(std::string& text) {
    std::array<char, 1U << 14U> bytes{};
    const ssize_t count = reader < 0 ? 0 : read(reader, bytes.data(), bytes.size());
    if (count == 0) shut(reader);
    if (count > 0) text.append(bytes.data(), static_cast<std::size_t>(count));
    return count > 0;
  }

  int reader = -1;
  int writer = -1;
};

namespace {

/// In a process group of its own, so that all that it starts can be ended with it.
pid_t spawn(std::vector<std::string> command, const std::array<int, 3>& streams) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  int number = 0;
  for (const int stream : streams) posix_spawn_file_actions_adddup2(&actions, stream, number++);
  sigset_t ignored_here{};
  sigemptyset(&ignored_here);
  sigaddset(&ignored_here, SIGPIPE);
  sigaddset(&ignored_here, SIGXFSZ);
  posix_spawnattr_t attributes{};
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &ignored_here);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  pid_t id = 0;
  const int fault = posix_spawnp(&id, words[0], &actions, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (fault != 0) refuse_launch("run " + command.front(), fault);
  return id;
}

std::string crash_of(const siginfo_t& status) {
  const std::string number = std::to_string(status.si_status);
  if (status.si_status == 0) return "";
  if (status.si_code == CLD_EXITED) return "exit code " + number;
  return "signal " + number + ", " + strsignal(status.si_status);
}

}  // namespace

struct Child::Parts {
  ChildPipe
      input;  // its reader stays open here too: no write fails, and what is left can be counted
  ChildPipe output;
  ChildPipe errors;
  std::string_view unsent;
  std::size_t sent = 0;
  pid_t id = 0;

  void send() {
    const ssize_t count = unsent.empty() ? 0 : write(input.writer, unsent.data(), unsent.size());
    if (count > 0) {
      sent += static_cast<std::size_t>(count);
      unsent.remove_prefix(static_cast<std::size_t>(count));
    }
    if (unsent.empty()) ChildPipe::shut(input.writer);
  }
};

Child::Child(const std::vector<std::string>& command, std::string_view input)
    : parts_(std::make_unique<Parts>()) {
  Parts& own = *parts_;
  own.unsent = input;
  for (const int end : {own.input.writer, own.output.reader, own.errors.reader}) {
    fcntl(end, F_SETFL, O_NONBLOCK);
  }
  own.id = spawn(command, {own.input.reader, own.output.writer, own.errors.writer});
  ChildPipe::shut(own.output.writer);
  ChildPipe::shut(own.errors.writer);
}

Child::~Child() {
  kill(-parts_->id, SIGKILL);
  kill(parts_->id, SIGKILL);  // it may have left its group
  while (waitpid(parts_->id, nullptr, 0) < 0 && errno == EINTR) {
  }
}

bool Child::attend(Ending& ending) {
  Parts& own = *parts_;
  own.send();
  // It is not reaped yet, so that no other process can get the number of its group.
  siginfo_t status{};
  const bool ended =
      waitid(P_PID, static_cast<id_t>(own.id), &status, WEXITED | WNOHANG | WNOWAIT) != 0 ||
      status.si_pid != 0;
  if (ended) kill(-own.id, SIGKILL);
  const bool printed = own.output.read_into(ending.output);
  if (own.errors.read_into(ending.errors) || printed) return false;
  if (ended) {
    ending.how = crash_of(status);
    return true;
  }
  std::array<pollfd, 3> ends{{{own.input.writer, POLLOUT, 0},
                              {own.output.reader, POLLIN, 0},
                              {own.errors.reader, POLLIN, 0}}};
  const bool about_to_end = own.output.reader < 0 && own.errors.reader < 0;
  poll(ends.data(), ends.size(), about_to_end ? 1 : 20);
  return false;
}

bool Child::left_input_unread() const {
  int waiting = 0;
  return parts_->sent > 0 && ioctl(parts_->input.reader, FIONREAD, &waiting) == 0 &&
         std::cmp_equal(waiting, parts_->sent);
}

std::string new_temporary_file() {
  const char* const named = std::getenv("TMPDIR");
  const std::string folder = named != nullptr && *named != '\0' ? named : "/tmp";
  constexpr std::string_view ending = ".txt";
  std::string path = (folder + "/wend-XXXXXX").append(ending);
  const int descriptor = mkstemps(path.data(), static_cast<int>(ending.size()));
  if (descriptor < 0) refuse_launch("make a file in " + folder, errno);
  close(descriptor);
  return path;
}

void remove_file(const std::string& path) { unlink(path.c_str()); }

}  // namespace wend
#endif
