#include "api/towns.hpp"

#include <random>

#include "api/replayed.hpp"
#include "town/additive.hpp"

namespace wend::api {
namespace {

class RoutePrinter {
 public:
  RoutePrinter(const Town& town, const Job& job)
      : host_(job.call.host),
        report_(job.report),
        referee_(town),
        solved_(report_.object("solved")) {}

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
    if (++printed_ <= 32) host_.flush();
  }

  [[nodiscard]] std::uint64_t printed() const { return printed_; }

 private:
  const Host& host_;
  Report& report_;
  StreamReferee referee_;
  Json solved_;
  Json line_;
  std::uint64_t printed_ = 0;
};

std::uint64_t seed_for_sample(const Job& job) {
  if (const auto seed = job.call.arguments.whole("--seed")) return *seed;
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
  // Huge multipliers can make even this slow, and the search has not begun to count its time.
  const Limits brief{.seconds = 0.1};
  const Budget budget(brief);
  std::optional<std::string> cause;
  try {
    cause = why_not_additive(town, &budget);
  } catch (const Stopped&) {
    return;
  }
  if (!cause) return;
  report.note(concat(source_name(report.file()),
                     ": the tolls rule out the sweep, so this may take long: ", *cause));
}

Exit print_routes(const Job& job) {
  const auto sample = job.call.arguments.amount("--sample", 1);
  const auto most = job.call.arguments.whole("--limit", 1);
  const Town& town = job.town(sample ? "--sample" : "--all");
  if (town.target.kind != Target::Kind::any) note_slow_tolls(town, job.report);
  RoutePrinter printer(town, job);
  const RouteSink sink = [&](const Route& route, const Number& cost) {
    printer.print(route, cost);
    return printer.printed() != most;
  };
  const Listing listing = sample
                              ? sample_routes(town, *sample, seed_for_sample(job), sink, job.limits)
                              : list_routes(town, sink, job.limits);
  report_end(job.report, listing, printer.printed());
  job.report.note_stats(listing.stats);
  return exit_of(listing.status);
}

}  // namespace wend::api
