#include "api/call.hpp"
#include "cli/commands.hpp"
#include "wend/read.hpp"

namespace wend::cli {
namespace {

bool takes_path(const Option& option) { return option.value == "FILE" || option.value == "OUT"; }

std::string example_files() {
  std::vector<std::string> files;
  for (const Example& example : examples()) files.push_back(concat("example:", example.name));
  return join(files, " ");
}

std::vector<Option> options_of(const Command& command) {
  std::vector<Option> options{{"--help", "", "describe this command"}};
  for (const OptionGroup& group : command.groups) {
    options.insert(options.end(), group.options.begin(), group.options.end());
  }
  return options;
}

/// One branch of a `case`, which sets `options`, and `words` and `paths` for the current word.
std::string bash_branch(const Command& command) {
  std::vector<std::string> names;
  std::string values;
  for (const Option& option : options_of(command)) {
    names.emplace_back(option.name);
    if (option.value.empty()) continue;
    values += concat(
        "        ", option.short_name, option.short_name.empty() ? "" : "|", option.name,
        takes_path(option) ? ") paths=1" : concat(") words='", option.choices, '\''), " ;;\n");
  }
  const Operand first = command.operands.empty() ? Operand{} : command.operands.front();
  const std::string operand =
      first.name == "FILE"
          ? concat("paths=1 words='", example_files(), '\'')
          : concat(runs_a_program(command) ? "paths=1 " : "", "words='", first.choices, '\'');
  return concat("    ", command.name, ")\n      options='", join(names, " "),
                "'\n      case $previous in\n", values, "        *) ", operand,
                " ;;\n      esac\n      ;;\n");
}

std::string bash_completions(const std::vector<Command>& commands) {
  std::vector<std::string> names;
  std::string branches;
  for (const Command& command : commands) {
    names.emplace_back(command.name);
    branches += bash_branch(command);
  }
  return concat(R"sh(# bash completion for wend
_wend() {
  local line=${COMP_LINE:0:COMP_POINT} typed options='' words='' paths=''
  # Bash also splits words at ':' and '=', so split the line anew.
  read -ra typed <<<"$line"
  if [[ $line == *[[:space:]] ]]; then typed+=(''); fi
  local current=${typed[-1]} previous=${typed[-2]} command=${typed[1]}
  if ((${#typed[@]} == 2)); then command=''; fi
  if [[ $current == --*=* ]]; then previous=${current%%=*} current=${current#*=}; fi
  case $command in
    '') options='--help --version' words=')sh",
                join(names, " "), "' ;;\n", branches, R"sh(  esac
  if [[ $current == -* ]]; then words=$options paths=''; fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
  if [[ $current == *:* && $COMP_WORDBREAKS == *:* ]]; then COMPREPLY=("${COMPREPLY[@]#*:}"); fi
  if [[ $paths ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
  fi
}
complete -F _wend wend
)sh");
}

/// For use inside single quotes, in a specification for _arguments or _describe.
std::string zsh_text(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (std::string_view("[]:\\").find(letter) != std::string_view::npos) escaped += '\\';
    letter == '\'' ? escaped += "'\\''" : escaped += letter;
  }
  return escaped;
}

std::string zsh_choices(std::string_view choices) {
  return choices.empty() ? " " : concat('(', zsh_text(choices), ')');
}

std::string zsh_branch(const Command& command) {
  std::string branch = concat("    ", command.name, ") _arguments -S");
  for (const Option& option : options_of(command)) {
    const std::string value =
        option.value.empty() ? ""
                             : concat(':', zsh_text(option.value), ':',
                                      takes_path(option) ? "_files" : zsh_choices(option.choices));
    for (const std::string_view name : {option.short_name, option.name}) {
      if (name.empty()) continue;
      const std::string_view joint = value.empty() ? "" : name == option.name ? "=" : "+";
      branch += concat(" \\\n      '*", name, joint, '[', zsh_text(option.help), ']', value, '\'');
    }
  }
  for (const Operand& operand : command.operands) {
    branch += concat(" \\\n      '", operand.count == Operand::Count::any ? "*:" : ":",
                     zsh_text(operand.name), ':',
                     operand.name == "FILE"    ? "_wend_puzzle"
                     : runs_a_program(command) ? "_files"
                                               : zsh_choices(operand.choices),
                     '\'');
  }
  return branch + " ;;\n";
}

std::string zsh_completions(const std::vector<Command>& commands) {
  std::string summaries;
  std::string branches;
  for (const Command& command : commands) {
    summaries += concat("      '", command.name, ':', zsh_text(command.summary), "'\n");
    branches += zsh_branch(command);
  }
  return concat("#compdef wend\n\n_wend_puzzle() {\n  _files\n  compadd -- ", example_files(), R"sh(
}

_wend() {
  if ((CURRENT == 2)); then
    local -a summaries=(
)sh",
                summaries, R"sh(    )
    _describe command summaries
    [[ $PREFIX == -* ]] && compadd -- --help --version
    return
  fi
  shift words
  ((CURRENT--))
  case $words[1] in
)sh",
                branches, R"sh(  esac
}

if [[ $funcstack[1] == _wend ]]; then _wend "$@"; else compdef _wend wend; fi
)sh");
}

api::Exit print_completions(const api::Call& call) {
  const std::string& shell = call.arguments.operands.front();
  if (shell != "bash" && shell != "zsh") {
    throw api::UsageError(concat("expected bash or zsh, not '", shell, '\''));
  }
  call.host.print(shell == "bash" ? bash_completions(program_commands())
                                  : zsh_completions(program_commands()));
  return api::Exit::ok;
}

}  // namespace

Command completions_command() {
  return {.name = "completions",
          .summary = "print the completions for a shell",
          .description =
              "Prints a script that makes Tab complete wend's commands and options. The "
              "packages install it.",
          .operands = {{"SHELL", "bash or zsh", Operand::Count::one, "bash zsh"}},
          .examples = {{"source <(wend completions bash)", "use them in this shell"}},
          .run = print_completions};
}

}  // namespace wend::cli
