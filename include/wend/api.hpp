// The commands of the program as one call: a request in; text or JSON, notes, files and an exit
// code out. docs/commands.md describes the commands, and docs/library.md this interface.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wend/core.hpp"
#include "wend/launch.hpp"
#include "wend/read.hpp"

namespace wend::api {

/// An option as it is typed: {"--seed", "7"}, or {"--both"} for a flag.
struct Setting {
  std::string name;
  std::optional<std::string> value;
};

struct Request {
  std::string command;
  /// The words that are no options. FILE is "example:NAME" or the name of a file; by default "-".
  std::vector<std::string> operands;
  std::vector<Setting> options;
  /// Bytes by name: puzzles, legends and the files that maps name. `Host::read` gives any others.
  std::map<std::string, std::string> files;
};

/// The program's exit codes.
enum class Exit : std::uint8_t {
  ok = 0,
  no = 1,  ///< a proven no: unsolvable, invalid or flawed
  error = 2,
  stopped = 3,
};

struct Failure {
  enum class Cause : std::uint8_t { usage, input, bug };
  Cause cause = Cause::input;
  std::string message;
};

/// `output`, `notes` and `files` hold what the host has no callback for.
struct Result {
  Exit exit = Exit::ok;
  std::optional<Failure> failure;  ///< the first, if `exit` is `error`; it is among the notes too
  std::string output;              ///< text or, with --json, one object a line
  std::vector<std::string> notes;
  std::map<std::string, std::string> files;
};

/// Where the output will be read.
struct Display {
  std::size_t columns = 100;
  bool terminal = false;
  bool colour = false;  ///< as escape sequences
};

/// A terminal that `show` or `play` has to itself while this object lives.
class Terminal {
 public:
  struct Window {
    int columns = 0;
    int rows = 0;
    bool disturbed = false;  ///< what was drawn before may be gone
  };
  virtual ~Terminal() = default;
  /// Called before each frame is printed.
  virtual Window window() = 0;
  /// The bytes that were typed, waiting at most so long for any. Absent if the keyboard is gone.
  virtual std::optional<std::string> read_keys(int milliseconds) = 0;
};

/// A callback throws this, or a kind of it, to end `run`, which passes it on.
class Aborted : public std::exception {};

/// What a front end may add to a request. With none of it, a request touches no file.
/// The callbacks may be called from any of the run's threads: those for output one at a time.
struct Host {
  /// Both give a file's bytes, or throw `Error`. `read_linked` is for a file that another file
  /// names, and is `read` by default.
  std::function<std::string(const std::string& name)> read;
  std::function<std::string(const std::string& path)> read_linked;
  /// The same text for all paths to one file, and absent if there is no such file.
  std::function<std::optional<std::string>(const std::string& path)> identify;
  std::function<void(const std::string& path, std::string_view bytes)> write;

  /// Takes the output as it comes. `flush` says that a reader may be waiting for it.
  std::function<void(std::string_view bytes)> print;
  std::function<void()> flush;
  std::function<void(std::string_view line)> note;
  Display display;
  bool input_is_terminal = false;  ///< nothing is waiting to be read as "-"

  const std::atomic<bool>* cancel = nullptr;  ///< as in `Limits`
  std::function<void(const Progress&)> on_progress;
  std::function<void()> on_search;  ///< from now on `cancel` is heeded

  /// Draws a route below the text of `solve` and `check`; see wend/show.hpp.
  std::function<std::string(const Puzzle&, const Route&, const Display&)> sketch;
  /// For the animation of `show`, and for `play`.
  std::function<bool()> has_terminal;
  std::function<std::unique_ptr<Terminal>()> open_terminal;
  /// As in `ReadOptions`. It is asked only if the request's files hold no `.tiled-project`.
  std::function<std::vector<std::string>(const std::string& map)> find_projects;
  /// Runs the user's solver for `test`: `wend::launch`, or a function that stands in for a program.
  std::function<Ending(const Launch&)> launch;
  /// As in `ReadOptions`. The request's files are added to what it gives.
  std::function<std::vector<std::string>(const std::string& folder)> list_folder;
  /// Waits that long. `explain --watch` needs it, and runs until `cancel` is set.
  std::function<void(int milliseconds)> pause;
};

/// A word that is told by its position.
struct Operand {
  enum class Count : std::uint8_t { one, optional, any };
  std::string_view name;  ///< "FILE", which completes to a puzzle; or "ROUTE", "NAME", ...
  std::string_view help;
  Count count = Count::one;
  std::string_view choices;  ///< words to complete, with spaces between
};

struct Option {
  std::string_view name;   ///< "--seed"
  std::string_view value;  ///< "N"; "FILE" and "OUT" complete to paths; empty for a flag
  std::string_view help;
  std::string_view choices;     ///< words to complete, with spaces between
  std::string_view short_name;  ///< "-o"
};

struct OptionGroup {
  std::string_view title;
  std::vector<Option> options;
};

struct Usage {
  std::string_view line;  ///< "wend solve input.txt"
  std::string_view help;
};

struct Call;

/// Requests are checked against this table, and help and completions are made from it.
struct Command {
  std::string_view name;
  std::string_view summary;      ///< one line, in lower case and with no full stop
  std::string_view description;  ///< sentences, wrapped as needed; "\n" begins a paragraph
  std::vector<Operand> operands;
  std::vector<OptionGroup> groups;
  std::vector<Usage> examples;
  Exit (*run)(const Call&) = nullptr;

  /// By its name or short name; null if there is none.
  [[nodiscard]] const Option* option(std::string_view spelling) const;
  [[nodiscard]] bool takes_file() const { return !operands.empty() && operands[0].name == "FILE"; }
};

/// All but `show` and `play`, which `all_commands` in wend/show.hpp adds.
[[nodiscard]] std::vector<Command> commands();

/// Reports bad usage, bad input and wend's own faults in the result, and throws only `Aborted`.
Result run(const Request& request, const Host& host = {},
           const std::vector<Command>& known = commands());

/// The puzzle that a request is about, with its options applied. Throws `Error`.
[[nodiscard]] Puzzle load(const Request& request, const Host& host = {});

/// "search, 1.5 s: best 812, bound 790, 1.2M states/s"
[[nodiscard]] std::string describe(const Progress& progress);

}  // namespace wend::api
