#include "cli/commands.hpp"
#include "cli/common_flags.hpp"
#include "cli/output.hpp"
#include "lab/table.hpp"
#include "maze/library.hpp"
#include "maze/routes.hpp"

namespace micromouse {
namespace {

class MazeList final : public CliCommand {
  public:
    void declare(Arguments& arguments) override { declare_json(arguments, json_); }

    int run() override {
        JsonWriter out;
        Table table{{{"Name", "Title", "Size", "Shortest route"}}, 2};
        out.array();
        for (const std::string& name : shipped_mazes()) {
            const Maze maze = load_maze(name);
            const int shortest = shortest_moves(maze).value_or(0);
            table.rows.push_back({name, maze.label.name, fmt::format("{}x{}", maze.width(), maze.height()),
                                  counted(shortest, "move")});
            out.object()
                .field("name", name)
                .field("title", maze.label.name)
                .field("width", maze.width())
                .field("height", maze.height());
            out.field("shortest_moves", shortest).field("source", maze.label.source).end();
        }
        print(json_ ? out.end().finish() : table.aligned());
        return 0;
    }

  private:
    bool json_ = false;
};

}  // namespace

CommandPointer maze_list_command() { return std::make_unique<MazeList>(); }

}  // namespace micromouse
