#pragma once

#include <benchmark/benchmark.h>

#include <string>
#include <vector>

#include "peer.hpp"

namespace wend::bench {

struct MazeFile {
  std::string name;
  std::string text;
};

void vaults_against_dijkstra(benchmark::State& state, const std::vector<MazeFile>& files);
void vaults_against_peer(benchmark::State& state, const std::vector<MazeFile>& files, Peer peer);
void hard_against_a_star(benchmark::State& state, const std::vector<MazeFile>& files);
void more_keys(benchmark::State& state);
void big_maps(benchmark::State& state);

}  // namespace wend::bench
