#include <iostream>
#include <wend/show.hpp>

int main() {
  const wend::api::Request request{.command = "show",
                                   .operands = {"maze.txt"},
                                   .options = {{"--output", "maze.png"}},
                                   .files = {{"maze.txt", "b.A.@.a"}}};
  wend::api::Result result = wend::api::run(request, {}, wend::api::all_commands());
  std::cout << result.output << result.files["maze.png"].substr(1, 3) << '\n';
  return static_cast<int>(result.exit);
}
