#include "cli/commands.hpp"
#include "cli/maze_recipe.hpp"
#include "cli/output.hpp"
#include "lab/in_order.hpp"
#include "os/atomic_file.hpp"

namespace micromouse {
namespace {

class MazeGenerate final : public CliCommand {
  public:
    void declare(Arguments& arguments) override {
        recipe_.declare(arguments);
        arguments.number<std::int64_t>("--count N", count_, 1, 1'000'000,
                                       "How many, each with the next seed (default 1)");
        arguments.text("--out F", out_, "A file, or a folder", Arguments::Need::required);
        declare_format(arguments, format_);
        declare_jobs(arguments, jobs_);
        declare_json(arguments, json_);
    }

    int run() override {
        catch_interrupts();
        const bool folder =
            std::filesystem::is_directory(out_) || out_.ends_with('/') ||
            (!Path(out_).has_extension() && !std::filesystem::exists(out_) && (count_ > 1 || !format_));
        if (!folder && count_ > 1) fail("{} mazes need a folder, and {} names a file", count_, out_);
        const MazeFormat format = format_ ? *format_ : folder ? MazeFormat::json : format_for(out_);
        const auto make = [&](std::int64_t number) {
            const Maze maze = recipe_.make(number);
            const std::string bytes = write_maze(maze, format);
            Path path = out_;
            if (folder) {
                make_folder(path);
                path /= fmt::format("{}-{}x{}-{:05}{}", recipe_.contest ? "contest" : "puzzle", maze.width(),
                                    maze.height(), recipe_.seed + static_cast<std::uint64_t>(number),
                                    extension_for(format));
            }
            write_file(path, bytes);
            return path.string();
        };
        JsonWriter out = json_output();
        out.object().key("files").array();
        std::int64_t written = 0;
        run_in_order(
            count_, jobs_, [&] { return make; },
            [&](const std::string& path) {
                ++written;
                if (json_) out.value(path);
            });
        json_ ? void(out.end().end().finish())
              : print(printable(fmt::format("Wrote {} to {}\n", counted(written, "maze"), out_)));
        return 0;
    }

  private:
    MazeRecipe recipe_;
    std::int64_t count_ = 1;
    std::string out_;
    std::optional<MazeFormat> format_;
    int jobs_ = 1;
    bool json_ = false;
};

}  // namespace

CommandPointer maze_generate_command() { return std::make_unique<MazeGenerate>(); }

}  // namespace micromouse
