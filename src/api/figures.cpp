#include "api/figures.hpp"

#include <array>
#include <span>

#include "core/float_text.hpp"
#include "core/text.hpp"
#include "wend/api.hpp"

namespace wend::api {
namespace {

struct Unit {
  double size;
  const char* name;
};

/// In the largest of the ascending units that fits.
std::string in_units(double value, std::span<const Unit> units) {
  while (units.size() > 1 && value >= units[1].size) units = units.subspan(1);
  const double amount = value / units.front().size;
  return (amount < 1e6 ? float_text(amount, std::chars_format::fixed, 1)
                       : float_text(amount, std::chars_format::scientific, 0)) +
         units.front().name;
}

}  // namespace

std::string grouped(std::string_view digits) {
  std::string text;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    if (i > 0 && (digits.size() - i) % 3 == 0) text += ',';
    text += digits[i];
  }
  return text;
}

std::string rounded(double count) {
  constexpr std::array<Unit, 3> units{{{1e3, "k"}, {1e6, "M"}, {1e9, "G"}}};
  return count < 1e3 ? std::to_string(static_cast<int>(count)) : in_units(count, units);
}

std::string duration(double seconds) {
  constexpr std::array<Unit, 7> units{{{1e-6, " us"},
                                       {1e-3, " ms"},
                                       {1, " s"},
                                       {60, " min"},
                                       {3600, " h"},
                                       {86'400, " days"},
                                       {31'557'600, " years"}}};
  return in_units(seconds, units);
}

std::string describe(const Progress& progress) {
  std::vector<std::string> parts;
  if (progress.best) parts.push_back(concat("best ", *progress.best));
  if (progress.lower_bound) parts.push_back(concat("bound ", *progress.lower_bound));
  if (progress.states > 0) {
    parts.push_back(rounded(static_cast<double>(progress.states) / progress.seconds) + " states/s");
  }
  if (const double done = progress.fraction_done.value_or(0); done > 0 && done < 1) {
    parts.push_back(concat(static_cast<int>(done * 100), "% done"));
    parts.push_back(concat("about ", duration(progress.seconds * (1 - done) / done), " left"));
  }
  return concat(progress.phase.empty() ? "searching" : progress.phase, ", ",
                duration(progress.seconds), parts.empty() ? "" : ": ", join(parts, ", "));
}

}  // namespace wend::api
