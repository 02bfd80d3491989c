#include "cli/parse.hpp"

#include <string_view>

namespace wend::cli {
namespace {

/// "-", "-1,2" and "- e" are operands.
bool is_option(std::string_view word) {
  const std::size_t name = word.starts_with("--") ? 2 : 1;
  const std::string_view refused = name == 1 ? "! \n0123456789" : "! \n-";
  return word.starts_with('-') && word.size() > name &&
         refused.find(word[name]) == std::string_view::npos;
}

}  // namespace

void parse(const api::Command& command, std::span<const std::string> words, api::Request& request) {
  bool options_ended = false;
  for (std::size_t next = 0; next < words.size();) {
    const std::string_view word = words[next++];
    if (!options_ended && word == "--") {
      options_ended = true;
    } else if (options_ended || !is_option(word)) {
      request.operands.emplace_back(word);
    } else {
      const bool is_long = word.starts_with("--");
      const std::string_view name = word.substr(0, is_long ? word.find('=') : 2);
      const api::Option* option = command.option(name);
      api::Setting& setting = request.options.emplace_back();
      setting.name = option == nullptr ? word : name;
      if (option == nullptr) continue;
      if (name != word) {
        setting.value = word.substr(name.size() + (is_long ? 1 : 0));
      } else if (!option->value.empty() && next < words.size()) {
        setting.value = words[next++];
      }
    }
  }
}

}  // namespace wend::cli
