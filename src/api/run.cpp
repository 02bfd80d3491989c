#include <algorithm>
#include <new>

#include "api/commands/all.hpp"
#include "api/input.hpp"
#include "api/report.hpp"

namespace wend::api {
namespace {

const Command& command_named(std::string_view name, const std::vector<Command>& known) {
  std::vector<std::string_view> names;
  for (const Command& command : known) {
    if (command.name == name) return command;
    names.push_back(command.name);
  }
  if (name.find_first_of("./:") != std::string_view::npos) {
    throw UsageError(concat("a command must come before the file, as in: wend solve ", name));
  }
  if (name.starts_with('-')) throw UsageError(concat("a command must come before ", name));
  throw UsageError(concat("there is no command '", name, '\'', suggestion(name, names)));
}

/// Also gives each option its long name.
void check_options(const Command& command, std::vector<Setting>& given) {
  for (auto& [name, value] : given) {
    const Option* option = command.option(name);
    if (option == nullptr) {
      std::vector<std::string_view> names;
      for (const OptionGroup& group : command.groups) {
        for (const Option& other : group.options) names.push_back(other.name);
      }
      throw UsageError(concat("there is no option ", name, suggestion(name, names)));
    }
    const bool is_flag = option->value.empty();
    if (!is_flag && !value) throw UsageError(concat(name, " needs a value: ", option->value));
    if (is_flag && value.value_or("true") != "true") throw UsageError(name + " takes no value");
    name = option->name;
  }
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

}  // namespace

const Option* Command::option(std::string_view spelling) const {
  for (const OptionGroup& group : groups) {
    for (const Option& one : group.options) {
      if (!spelling.empty() && (spelling == one.name || spelling == one.short_name)) return &one;
    }
  }
  return nullptr;
}

std::vector<Command> commands() {
  std::vector<Command> all;
  for (const auto make :
       {solve_command, count_command, check_command, distances_command, explain_command,
        legend_command, convert_command, generate_command, test_command, examples_command}) {
    all.push_back(make());
  }
  return all;
}

Result run(const Request& request, const Host& host, const std::vector<Command>& known) {
  Result result;
  Call call(request, host, result);
  std::string file;
  const auto fail = [&](Failure::Cause cause, std::string_view message) {
    result.exit = Report(call, file).fail(cause, message);
  };
  try {
    const Command& command = command_named(request.command, known);
    check_options(command, call.arguments.options);
    check_operands(command, request.operands);
    if (command.takes_file() && !request.operands.empty()) file = request.operands.front();
    result.exit = command.run(call);
  } catch (const Aborted&) {
    throw;
  } catch (const UsageError& error) {
    fail(Failure::Cause::usage, error.what());
  } catch (const Error& error) {
    fail(Failure::Cause::input, error.what());
  } catch (const std::bad_alloc&) {
    call.note("stopped: the system ran out of memory");
    result.exit = Exit::stopped;
  } catch (const std::exception& error) {
    fail(Failure::Cause::bug, bug_message(error));
  }
  return result;
}

Puzzle load(const Request& request, const Host& host) {
  Result unused;
  Call call(request, host, unused);
  const Command any_puzzle{
      .operands = {file_operand()},
      .groups = {place_options(), maze_options(), town_options(), limit_options()}};
  check_options(any_puzzle, call.arguments.options);
  check_operands(any_puzzle, request.operands);
  return Loader(call).load(files_from(call.arguments).front(),
                           [&](const std::string& text) { call.note(text); });
}

}  // namespace wend::api
