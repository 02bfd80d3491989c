#include "cli/towns.hpp"

#include <random>

#include "cli/output.hpp"
#include "cli/replayed.hpp"
#include "town/additive.hpp"

namespace wend::cli {
namespace {

class RoutePrinter {
 public:
  RoutePrinter(const Town& town, Report& report)
      : report_(report), referee_(town), solved_(report.object("solved")) {}

  void print(const Route& route, const Number& cost) {
    referee_.confirm(route, cost);
    if (report_.wants_json()) {
      line_ = solved_;
      report_.print_json(line_.add("steps", route.size())
                             .add("route", to_string(route))
                             .add("cost", to_string(cost)));
    } else {
      report_.print(concat(route, "  ", counted(route.size(), "step"), ", cost ", cost, '\n'));
    }
    // The first few go out at once, for `head`; the rest when the buffer fills or progress is due.
    if (++printed_ <= 32) flush();
  }

  [[nodiscard]] std::uint64_t printed() const { return printed_; }

 private:
  Report& report_;
  StreamReferee referee_;
  Json solved_;
  Json line_;
  std::uint64_t printed_ = 0;
};

std::uint64_t seed_for_sample(const Job& job) {
  if (const auto seed = job.arguments.whole("--seed")) return *seed;
  const std::uint64_t seed = std::random_device()();
  job.report.note(concat("--seed ", seed, " repeats this draw"));
  return seed;
}

void report_end(Report& report, const Listing& listing, std::uint64_t printed) {
  if (listing.status == Status::solved) return;
  if (report.wants_json()) {
    report.print_json(report.object(name_of(listing.status)).add("reason", listing.reason));
  } else if (listing.status == Status::stopped) {
    report.note(concat("stopped after ", counted(printed, "route"), ": ", listing.reason));
  } else {
    report.note("unsolvable: " + listing.reason);
  }
}

}  // namespace

void note_slow_tolls(const Town& town, Report& report) {
  constexpr int slow_to_walk = 36;
  if (town.width * town.height < slow_to_walk) return;
  if (const auto cause = why_not_additive(town)) {
    report.note(concat(source_name(report.file()),
                       ": the tolls rule out the sweep, so this may take long: ", *cause));
  }
}

Exit print_routes(const Job& job) try {
  const auto sample = job.arguments.whole("--sample", 1);
  const auto most = job.arguments.whole("--limit", 1);
  const Town& town = job.town(sample ? "--sample" : "--all");
  if (town.target.kind != Target::Kind::any) note_slow_tolls(town, job.report);
  RoutePrinter printer(town, job.report);
  const RouteSink sink = [&](const Route& route, const Number& cost) {
    printer.print(route, cost);
    return printer.printed() != most;
  };
  const Listing listing = sample
                              ? sample_routes(town, *sample, seed_for_sample(job), sink, job.limits)
                              : list_routes(town, sink, job.limits);
  report_end(job.report, listing, printer.printed());
  job.report.note_stats(listing.stats);
  flush();
  return exit_of(listing.status);
} catch (const OutputError& error) {
  // A listing may be all but endless, so its reader is free to end it.
  throw OutputError(error.what(), error.reader_left(),
                    error.reader_left() ? Exit::ok : Exit::error);
}

}  // namespace wend::cli
