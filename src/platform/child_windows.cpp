#ifdef _WIN32
#include <array>
#include <cstdio>
#include <optional>

#include "platform/child.hpp"
#include "platform/windows.hpp"
#include "wend/core.hpp"

namespace wend {
namespace {

[[noreturn]] void refuse_launch(const std::string& what) {
  const std::error_code fault = last_error();
  throw Error("cannot " + what + ": " + fault.message());
}

}  // namespace

struct ChildPipe {
  explicit ChildPipe(std::size_t room) {
    HANDLE from = nullptr;
    HANDLE to = nullptr;
    if (CreatePipe(&from, &to, nullptr, static_cast<DWORD>(room)) == 0) {
      refuse_launch("make a pipe");
    }
    reader.emplace(from);
    writer.emplace(to);
  }

  [[nodiscard]] DWORD waiting() const {
    DWORD count = 0;
    return PeekNamedPipe(reader->get(), nullptr, 0, nullptr, &count, nullptr) != 0 ? count : 0;
  }

  /// Returns whether there was anything to read.
  bool read_into(std::string& text) const {
    std::string bytes(waiting(), '\0');
    auto count = static_cast<DWORD>(bytes.size());
    if (count == 0 || ReadFile(reader->get(), bytes.data(), count, &count, nullptr) == 0) {
      return false;
    }
    text.append(bytes, 0, count);
    return true;
  }

  std::optional<OwnedHandle> reader;
  std::optional<OwnedHandle> writer;
};

namespace {

/// So that the C runtime reads it back as one word: backslashes count double before a quote.
std::string as_one_word(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n\v\"") == std::string::npos) return word;
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') text.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    text += letter;
  }
  return text.append(backslashes, '\\') + '"';
}

std::string crash_of(DWORD code) {
  constexpr DWORD first_exception = 0x80000000;
  if (code < first_exception) return code == 0 ? "" : "exit code " + std::to_string(code);
  std::array<char, 24> text{};
  std::snprintf(text.data(), text.size(), "exception 0x%08lX", code);
  return text.data();
}

}  // namespace

struct Child::Parts {
  static constexpr std::size_t room = 1U << 16U;

  explicit Parts(std::size_t size) : input(size + room), sent(size) {}

  ChildPipe input;  // it holds all of the input, so writing never waits
  ChildPipe output{room};
  ChildPipe errors{room};
  std::size_t sent;
  OwnedHandle job{CreateJobObjectW(nullptr, nullptr)};
  std::optional<OwnedHandle> process;
};

Child::Child(const std::vector<std::string>& command, std::string_view input)
    : parts_(std::make_unique<Parts>(input.size())) {
  Parts& own = *parts_;
  if (write_all(own.input.writer->get(), input)) refuse_launch("write to a pipe");
  own.input.writer.reset();

  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  SetInformationJobObject(own.job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);

  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = own.input.reader->get();
  startup.hStdOutput = own.output.writer->get();
  startup.hStdError = own.errors.writer->get();
  for (HANDLE stream : {startup.hStdInput, startup.hStdOutput, startup.hStdError}) {
    SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  }
  std::wstring line;
  for (const std::string& word : command) {
    if (!line.empty()) line += L' ';
    line += to_utf16(as_one_word(word));
  }
  // Suspended until it is in the job, and in a group of its own, which Ctrl-C does not reach.
  PROCESS_INFORMATION started{};
  if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                     CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, nullptr, nullptr, &startup,
                     &started) == 0) {
    refuse_launch("run " + command.front());
  }
  own.process.emplace(started.hProcess);
  const OwnedHandle thread(started.hThread);
  AssignProcessToJobObject(own.job.get(), started.hProcess);
  ResumeThread(thread.get());
}

Child::~Child() {
  TerminateJobObject(parts_->job.get(), 1);
  TerminateProcess(parts_->process->get(), 1);
  WaitForSingleObject(parts_->process->get(), 1000);  // until then it may hold the input's file
}

bool Child::attend(Ending& ending) {
  const Parts& own = *parts_;
  const bool ended = WaitForSingleObject(own.process->get(), 0) != WAIT_TIMEOUT;
  if (ended) TerminateJobObject(own.job.get(), 1);
  const bool printed = own.output.read_into(ending.output);
  if (own.errors.read_into(ending.errors) || printed) return false;
  if (!ended) {
    WaitForSingleObject(own.process->get(), 5);
    return false;
  }
  DWORD code = 0;
  GetExitCodeProcess(own.process->get(), &code);
  ending.how = crash_of(code);
  return true;
}

bool Child::left_input_unread() const {
  return parts_->sent > 0 && parts_->input.waiting() == parts_->sent;
}

std::string new_temporary_file() {
  std::array<wchar_t, MAX_PATH + 1> folder{};
  std::array<wchar_t, MAX_PATH + 1> path{};
  if (GetTempPathW(MAX_PATH, folder.data()) == 0 ||
      GetTempFileNameW(folder.data(), L"wnd", 0, path.data()) == 0) {
    refuse_launch("make a temporary file");
  }
  return to_utf8(path.data());
}

void remove_file(const std::string& path) { DeleteFileW(to_utf16(path).c_str()); }

}  // namespace wend
#endif
