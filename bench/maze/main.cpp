// maze_bench [--vaults FOLDER [--peer LIBRARY]] [--hard FOLDER] [Google Benchmark's flags]
//
// A vault is a maze that `--split` takes. bench/peer.hpp says what LIBRARY is.
#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>

#include "maze/suites.hpp"

namespace wend::bench {
namespace {

std::vector<MazeFile> read_folder(const std::string& folder) {
  std::vector<MazeFile> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    std::ifstream file(entry.path(), std::ios::binary);
    files.push_back({entry.path().stem(), {std::istreambuf_iterator<char>(file), {}}});
  }
  if (files.empty()) throw std::runtime_error(folder + " is empty");
  std::ranges::sort(files, {}, &MazeFile::name);
  return files;
}

template <typename... Arguments>
auto* add(const char* name, const Arguments&... arguments) {
  return benchmark::RegisterBenchmark(name, arguments...)->Iterations(1)->Unit(benchmark::kSecond);
}

void add_suites(std::map<std::string, std::string> options) {
  if (const auto folder = options.extract("--vaults")) {
    const std::vector<MazeFile> files = read_folder(folder.mapped());
    const auto library = options.extract("--peer");
    add("vaults_against_peer", &vaults_against_peer, files,
        library ? load_peer(library.mapped()) : nullptr)
        ->ArgName("repeats")
        ->Arg(1)
        ->Arg(50);
    add("vaults_against_dijkstra", &vaults_against_dijkstra, files);
  }
  if (const auto folder = options.extract("--hard")) {
    add("hard_against_a_star", &hard_against_a_star, read_folder(folder.mapped()));
  }
  if (!options.empty()) throw std::runtime_error("unknown option " + options.begin()->first);
  add("more_keys", &more_keys)
      ->ArgNames({"keys", "all_count"})
      ->ArgsProduct({{26, 52, 64, 80, 96, 112, 128}, {0, 1}});
  add("big_maps", &big_maps)->ArgName("loops_percent")->Arg(0)->Arg(1);
}

}  // namespace
}  // namespace wend::bench

int main(int count, char** words) try {
  benchmark::Initialize(&count, words);
  std::map<std::string, std::string> options;
  for (int i = 1; i < count; i += 2) options[words[i]] = i + 1 < count ? words[i + 1] : "";
  wend::bench::add_suites(options);
  benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
  std::fprintf(stderr, "maze_bench: %s\n", error.what());
  return 2;
}
