#include "api/call.hpp"

#include <utility>

#include "platform/paths.hpp"

namespace wend::api {
namespace {

using FileReader = decltype(Host::read);

FileReader given_files_first(const Request& request, FileReader others) {
  return [&files = request.files, others = std::move(others)](const std::string& name) {
    if (const auto file = files.find(name); file != files.end()) return file->second;
    if (!others) throw Error(name + ": cannot be read: no such file was given");
    return others(name);
  };
}

}  // namespace

Call::Call(const Request& request, Host given, Result& outcome)
    : arguments{request.operands, request.options}, host(std::move(given)), result(outcome) {
  const auto by_default = [](auto& callback, auto otherwise) {
    if (!callback) callback = std::move(otherwise);
  };
  host.read_linked = given_files_first(request, host.read_linked ? host.read_linked : host.read);
  host.read = given_files_first(request, std::move(host.read));
  host.find_projects = [&request, others = std::move(host.find_projects)](const std::string& map) {
    std::vector<std::string> own;
    for (const auto& [name, bytes] : request.files) {
      if (name.ends_with(".tiled-project")) own.push_back(name);
    }
    return own.empty() && others ? others(map) : own;
  };
  host.list_folder = [&request, others = std::move(host.list_folder)](const std::string& folder) {
    std::vector<std::string> names = others ? others(folder) : std::vector<std::string>();
    for (const auto& [name, bytes] : request.files) {
      if (folder_of(name) == folder) names.emplace_back(file_name_of(name));
    }
    return names;
  };
  by_default(host.identify, [&request](const std::string& path) {
    return request.files.contains(path) ? std::optional(path) : std::nullopt;
  });
  by_default(host.write, [&outcome](const std::string& path, std::string_view bytes) {
    outcome.files[path] = bytes;
  });
  by_default(host.print, [&outcome](std::string_view bytes) { outcome.output += bytes; });
  by_default(host.note, [&outcome](std::string_view line) { outcome.notes.emplace_back(line); });
  by_default(host.flush, [] {});
  by_default(host.on_search, [] {});
  by_default(host.sketch, [](const auto&...) { return std::string(); });
  by_default(host.has_terminal, [opens = host.open_terminal != nullptr] { return opens; });
}

std::optional<std::string_view> example_text(std::string_view file) {
  constexpr std::string_view prefix = "example:";
  if (!file.starts_with(prefix)) return std::nullopt;
  for (const Example& example : examples()) {
    if (lower_case(file.substr(prefix.size())) == example.name) return example.text;
  }
  return std::nullopt;
}

std::string Call::read(const std::string& file) const {
  const auto text = example_text(file);
  return text ? std::string(*text) : host.read(file);
}

}  // namespace wend::api
