#include "cli/maze_recipe.hpp"

#include "maze/generators/contest_generator.hpp"
#include "maze/generators/puzzle_generator.hpp"

namespace micromouse {

void MazeRecipe::declare(Arguments& arguments) {
    const auto take_style = [this](const std::string& style) {
        if (style != "puzzle" && style != "contest") fail("the styles are puzzle and contest, not '{}'", style);
        contest = style == "contest";
    };
    arguments.value("--style S", take_style, "puzzle (the default) or contest");
    declare_size(arguments, size, "In cells (default 20x20 for a puzzle, and 16x16 for a contest maze)");
    declare_seed(arguments, seed);
    arguments.number("--min-path SHARE", min_path, 0.0, 1.0,
                     "The least share of a puzzle's cells that its solution covers");
}

Maze MazeRecipe::make(std::int64_t number) const {
    const std::uint64_t own_seed = seed + static_cast<std::uint64_t>(number);
    const int usual = contest ? ContestOptions().width : PuzzleOptions().width;
    const auto [width, height] = size.value_or(Size{usual, usual});
    if (contest && min_path) fail("--min-path is for puzzles");
    return contest ? generate_contest({width, height, own_seed})
                   : generate_puzzle({width, height, own_seed, min_path});
}

}  // namespace micromouse
