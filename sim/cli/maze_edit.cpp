#include "cli/commands.hpp"
#include "cli/common_flags.hpp"
#include "maze/library.hpp"
#include "os/interrupt.hpp"
#include "window/window.hpp"

namespace micromouse {
namespace {

class MazeEdit final : public CliCommand {
  public:
    void declare(Arguments& arguments) override {
        arguments.text("MAZE", name_, std::string(maze_help) + ", or the name of a new file");
        arguments.text("--maze M", name_, "The same");
        declare_size(arguments, size_, "Of a new maze (default 16x16)");
    }

    int run() override {
        catch_interrupts();
        const bool is_new = name_.empty() || (Path(name_).has_extension() && !std::filesystem::exists(name_));
        if (is_new && !name_.empty()) format_for(name_);
        const auto [width, height] = size_.value_or(Size{16, 16});
        Maze maze = is_new ? Maze(width, height) : load_maze(name_);
        if (is_new) maze.label.name = name_.empty() ? "New maze" : Path(name_).stem().string();
        open_window({.mode = WindowMode::edit, .maze = std::move(maze), .maze_name = name_});
        return 0;
    }

  private:
    std::string name_;
    std::optional<Size> size_;
};

}  // namespace

CommandPointer maze_edit_command() { return std::make_unique<MazeEdit>(); }

}  // namespace micromouse
