#include "cli/commands.hpp"
#include "cli/maze_recipe.hpp"
#include "maze/library.hpp"
#include "os/interrupt.hpp"
#include "window/window.hpp"

namespace micromouse {
namespace {

class MazePlay final : public CliCommand {
  public:
    void declare(Arguments& arguments) override {
        arguments.text("MAZE", name_, std::string(maze_help) + " (default: a new puzzle)");
        arguments.text("--maze M", name_, "The same");
        recipe_.declare(arguments);
    }

    int run() override {
        catch_interrupts();
        open_window({.mode = WindowMode::play,
                     .maze = name_.empty() ? recipe_.make(0) : load_maze(name_),
                     .maze_name = name_});
        return 0;
    }

  private:
    std::string name_;
    MazeRecipe recipe_;
};

}  // namespace

CommandPointer maze_play_command() { return std::make_unique<MazePlay>(); }

}  // namespace micromouse
