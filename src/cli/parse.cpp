// The only file that sees CLI11.
#include "cli/parse.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <numeric>

namespace wend::cli {
namespace {

/// Leaves operands alone, since CLI11 would read "[a,b]" as a list.
class OptionParser : public CLI::App {
 public:
  OptionParser() { allow_extras(); }

  void declare(const Option& option) {
    const std::string names = option.short_name.empty()
                                  ? std::string(option.name)
                                  : concat(option.short_name, ',', option.name);
    CLI::Option* parsed = option.value.empty() ? add_flag(names)->disable_flag_override()
                                               : add_option(names)->take_all();
    declared_.emplace_back(option.name, parsed);
  }

  Arguments read(std::span<const char* const> words, const std::vector<std::string_view>& names) {
    Arguments arguments;
    try {
      parse(std::vector<std::string>(words.rbegin(), words.rend()));
    } catch (const CLI::CallForHelp&) {
      return {.options = {{"--help", ""}}};
    } catch (const CLI::ParseError& error) {
      throw UsageError(error.what());
    }
    for (const auto& [name, parsed] : declared_) {
      for (const std::string& value : parsed->results()) {
        arguments.options.emplace_back(name, value);
      }
    }
    for (const auto& [kind, word] : missing_) {
      if (kind == CLI::detail::Classifier::NONE) {
        arguments.operands.push_back(word);
      } else if (kind != CLI::detail::Classifier::POSITIONAL_MARK) {
        throw UsageError(concat("there is no option ", word, suggestion(word, names)));
      }
    }
    return arguments;
  }

 private:
  std::vector<std::pair<std::string_view, const CLI::Option*>> declared_;
};

bool is_option(std::string_view word) { return word.size() > 1 && word.front() == '-'; }

Arguments parse_options(const Command& command, std::span<const char* const> words) {
  OptionParser parser;
  std::vector<std::string_view> names;
  for (const OptionGroup& group : command.groups) {
    for (const Option& option : group.options) {
      names.push_back(option.name);
      // Declaring all options would take longer than solving a maze does.
      const bool typed = std::ranges::any_of(words, [&](std::string_view word) {
        return word.starts_with(option.name) ||
               (!option.short_name.empty() && word.starts_with(option.short_name));
      });
      if (!typed) continue;
      if (!option.value.empty() &&
          (words.back() == option.name || words.back() == option.short_name)) {
        throw UsageError(concat(words.back(), " needs a value: ", option.value));
      }
      parser.declare(option);
    }
  }
  return parser.read(words, names);
}

void check_operands(const Command& command, const std::vector<std::string>& given) {
  for (std::size_t i = 0; i < command.operands.size(); ++i) {
    const Operand& operand = command.operands[i];
    if (operand.count == Operand::Count::any) return;
    if (operand.count == Operand::Count::one && i >= given.size()) {
      throw UsageError(concat(operand.name, " is missing: ", operand.help));
    }
  }
  if (given.size() > command.operands.size()) {
    throw UsageError(concat("one argument too many: '", given[command.operands.size()], '\''));
  }
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

Arguments parse(const Command& command, std::span<const char* const> words) {
  Arguments arguments = std::ranges::any_of(words, is_option)
                            ? parse_options(command, words)
                            : Arguments{.operands = {words.begin(), words.end()}};
  if (!arguments.has("--help")) check_operands(command, arguments.operands);
  return arguments;
}

std::string suggestion(std::string_view typed, const std::vector<std::string_view>& names) {
  std::string_view closest;
  std::size_t least = 3;
  for (const std::string_view name : names) {
    const bool begun = typed.size() > 3 && name.starts_with(typed);
    const std::size_t distance = begun ? 1 : edit_distance(typed, name);
    if (distance >= least) continue;
    least = distance;
    closest = name;
  }
  return closest.empty() ? "" : concat("; did you mean ", closest, '?');
}

}  // namespace wend::cli
