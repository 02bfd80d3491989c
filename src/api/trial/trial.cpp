#include "api/trial/trial.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "api/trial/course.hpp"
#include "api/trial/numbers.hpp"
#include "api/trial/shrink.hpp"

namespace wend::api::trial {
namespace {

constexpr Cause input_unread{
    "input-unread",
    "The program did not get as far as reading its standard input. If it takes the name of a file, "
    "put {} in its "
    "place; a name that is fixed in the program has to become an argument."};
constexpr Cause crashed_unread{
    input_unread.code,
    "See the program's errors: it crashed before it read its standard input. If they say that it "
    "lacks the name of its input file, put {} in that name's place."};
constexpr Cause gives_part_one{
    "part-one",
    "The last number is the answer to part 1. Leave out --split, or have "
    "the program print part 2 last."};
constexpr Cause gives_part_two{"part-two",
                               "The last number is the answer to part 2. Add --split to test that "
                               "part, or have the program print only part 1."};
constexpr Cause not_last{"not-last",
                         "The right answer is printed, but another number follows it. Print times "
                         "and the like before it, or on standard error."};
constexpr Cause needs_shape{
    "shape",
    "The shape of the maze. The program is right on a square with the start in its open centre, as "
    "in a real input, and seems to count on that."};

Fault fault_of(const Attempt& attempt) {
  const Ending::Cause cause = attempt.ending.cause;
  if (cause == Ending::Cause::crashed) return Fault::crash;
  if (cause == Ending::Cause::flooded) return Fault::flood;
  if (cause != Ending::Cause::finished) return Fault::hang;
  if (!attempt.answer) return Fault::no_number;
  const std::string right = concat(attempt.question.route->size());
  if (*attempt.answer == right) return Fault::none;
  const std::string whole = attempt.answer->substr(0, attempt.answer->find('.'));
  const bool lower =
      whole.starts_with('-') || std::pair(whole.size(), whole) < std::pair(right.size(), right);
  return lower ? Fault::too_low : Fault::too_high;
}

class Examiner {
 public:
  Examiner(const Terms& terms, const Call& call) : terms_(terms), call_(call) {}

  Outcome run() {
    try {
      if (terms_.split) choose_form();
      Course course(terms_.seed, terms_.split, terms_.random_mazes);
      while (!outcome_.failure) {
        const std::optional<Question> question = course.next();
        if (!question) return outcome_;
        record(ask(*question, terms_.launch.seconds));
      }
      if (const std::optional<Cause> cause = misunderstanding()) {
        outcome_.cause = *cause;
      } else {
        narrow_down();
        if (terms_.split) crop();
      }
    } catch (const Cancelled&) {
      outcome_.stopped = !outcome_.failure;
    }
    return outcome_;
  }

 private:
  struct Cancelled {};

  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

  Attempt ask(const Question& question, double limit) {
    if (call_.host.on_progress) {
      const std::string phase = concat(outcome_.failure ? "shrinking, run " : "run ", runs_ + 1);
      call_.host.on_progress({.phase = phase, .seconds = seconds()});
    }
    if (call_.cancelled()) throw Cancelled();
    Launch launch = terms_.launch;
    launch.input = (ready_split_ ? question.walked : question.plan).text();
    launch.seconds = limit;
    const double before = seconds();
    Attempt attempt{question, launch.input, call_.host.launch(launch)};
    ++runs_;
    if (call_.cancelled()) throw Cancelled();
    if (attempt.ending.cause == Ending::Cause::finished) {
      slowest_ = std::max(slowest_, seconds() - before);
      const std::vector<std::string> numbers = numbers_in(attempt.ending.output);
      if (!numbers.empty()) attempt.answer = numbers.back();
    }
    attempt.fault = fault_of(attempt);
    return attempt;
  }

  void record(Attempt attempt) {
    if (attempt.fault == Fault::none) {
      ++outcome_.agreed;
      return;
    }
    outcome_.cause = cause_of(attempt.question.last_hurdle());
    outcome_.failure = std::move(attempt);
  }

  /// Some programs split the maze themselves, and others want it with its four walkers.
  void choose_form() {
    const Question question(simplest_vault(), true);
    Attempt whole = ask(question, terms_.launch.seconds);
    if (whole.fault != Fault::none) {
      ready_split_ = true;
      ready_split_ = ask(question, terms_.launch.seconds).fault == Fault::none;
    }
    if (ready_split_) {
      call_.note("the program does not split a maze itself, so it gets each with four walkers");
      ++outcome_.agreed;
    } else {
      record(std::move(whole));
    }
  }

  /// A failure on the first and simplest mazes may come of how the program is run.
  std::optional<Cause> misunderstanding() {
    const Attempt& failure = *outcome_.failure;
    if (failure.question.last_hurdle() != Hurdle::basics) return std::nullopt;
    if (failure.ending.input_unread) {
      const bool says_why = failure.fault == Fault::crash && !failure.ending.errors.empty();
      return says_why ? crashed_unread : input_unread;
    }
    if (failure.fault == Fault::hang || failure.fault == Fault::flood) return outcome_.cause;
    const Plan vault = simplest_vault();
    Attempt probe = ask({vault, terms_.split}, terms_.launch.seconds);
    if (probe.fault == Fault::none) return terms_.split ? std::nullopt : std::optional(needs_shape);
    if (probe.answer == concat(Question(vault, !terms_.split).route->size())) {
      outcome_.failure = std::move(probe);
      return terms_.split ? gives_part_one : gives_part_two;
    }
    const auto prints_it = [](const Attempt& attempt) {
      const std::string right = concat(attempt.question.route->size());
      return attempt.answer && std::ranges::count(numbers_in(attempt.ending.output), right) > 0;
    };
    return prints_it(failure) && prints_it(probe) ? std::optional(not_last) : std::nullopt;
  }

  /// Waiting out the whole limit on each smaller maze would take too long, so a run that is far
  /// slower than any before counts as a hang. The smallest such maze then gets the full time.
  void narrow_down() {
    constexpr std::size_t most_runs = 600;
    constexpr double most_seconds = 30;
    const Attempt first = *outcome_.failure;
    const double limit = std::min(terms_.launch.seconds, 0.1 + 4 * slowest_);
    const bool hangs = first.fault == Fault::hang;
    const std::size_t last_run = runs_ + most_runs;
    const double end = seconds() + (hangs ? terms_.launch.seconds : most_seconds);
    std::optional<Question> suspect;
    const auto fails = [&](const Question& question) {
      Attempt attempt = ask(question, hangs ? limit : terms_.launch.seconds);
      if (attempt.fault != first.fault) return false;
      if (hangs) {
        suspect = question;
      } else {
        record(std::move(attempt));
      }
      return true;
    };
    shrink(first.question, fails, [&] { return runs_ < last_run && seconds() < end; });
    if (!suspect) return;
    Attempt attempt = ask(*suspect, terms_.launch.seconds);
    if (attempt.fault == Fault::hang) record(std::move(attempt));
  }

  /// Unless that changes what the program does: it may look for the start in the middle.
  void crop() {
    const Attempt& centred = *outcome_.failure;
    if (centred.fault == Fault::hang) return;
    Attempt attempt = ask({off_centre(centred.question.plan), true}, terms_.launch.seconds);
    if (attempt.fault == centred.fault && attempt.answer == centred.answer &&
        attempt.ending.errors == centred.ending.errors) {
      record(std::move(attempt));
    }
  }

  const Terms& terms_;
  const Call& call_;
  Outcome outcome_;
  bool ready_split_ = false;
  std::size_t runs_ = 0;
  double slowest_ = 0;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace

Outcome try_solver(const Terms& terms, const Call& call) { return Examiner(terms, call).run(); }

}  // namespace wend::api::trial
