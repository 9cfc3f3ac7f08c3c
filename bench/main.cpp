#include <iostream>

#include "base/files.hpp"
#include "maze/generators/contest_generator.hpp"
#include "maze/library.hpp"
#include "maze/routes.hpp"
#include "mazes.hpp"
#include "os/interrupt.hpp"
#include "os/system.hpp"

namespace micromouse::bench {
namespace {

std::vector<Maze> load_folder(const char* name, int side, std::uint64_t count) {
    const Path folder =
        Path(environment("MICROMOUSE_SHARED").value_or(MICROMOUSE_SOURCE_DIR "/../shared")) / "mazes" / name;
    std::vector<Maze> mazes;
    if (std::filesystem::exists(folder)) {
        for (const Path& file : files_under(folder)) mazes.push_back(load_maze(file));
    } else {
        std::cerr << "There is no " << folder << ", so these mazes are generated.\n";
        for (std::uint64_t seed = 1; seed <= count; ++seed) mazes.push_back(generate_contest({side, side, seed}));
    }
    std::erase_if(mazes, [](const Maze& maze) { return !shortest_moves(maze); });
    return mazes;
}

}  // namespace

const std::vector<Maze>& classic_mazes() {
    static const std::vector<Maze> mazes = load_folder("classic", 16, 366);
    return mazes;
}

const std::vector<Maze>& half_size_mazes() {
    static const std::vector<Maze> mazes = load_folder("halfsize", 32, 31);
    return mazes;
}

}  // namespace micromouse::bench

int main(int count, char** words) {
    const micromouse::ProcessGuard guard;
    benchmark::Initialize(&count, words);
    benchmark::RunSpecifiedBenchmarks();
}
