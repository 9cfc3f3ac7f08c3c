#include "cli/commands.hpp"
#include "cli/common_flags.hpp"
#include "cli/log_keeper.hpp"
#include "cli/run_report.hpp"
#include "controllers/cpp/runner.hpp"
#include "draw/document.hpp"
#include "draw/run_picture.hpp"
#include "lab/output_guard.hpp"
#include "maze/library.hpp"
#include "os/interrupt.hpp"
#include "os/system.hpp"
#include "run/recording.hpp"

namespace micromouse {
namespace {

class Run final : public CliCommand {
  public:
    void declare(Arguments& arguments) override {
        arguments.text("--maze M", maze_name_, std::string(maze_help) + " (default japan-1982)");
        arguments.text("--mouse A", mouse_name_, std::string(mouse_help) + " (default blocking)");
        declare_run_options(arguments, options_);
        arguments.text("--record F", record_, "Save the run, for `watch` and `replay`");
        arguments.text("--picture F", picture_, "Draw the run in a .png, .svg or .pdf");
        arguments.text("--log F", log_, "Save all that the controller prints");
        arguments.flag("--debug", debug_, "Run a C++ controller under gdb");
        declare_json(arguments, json_);
    }

    int run() override {
        Maze maze = load_maze(maze_name_);
        options_.adjust(maze);
        catch_interrupts();
        const Controller mouse = load_controller(mouse_name_, debug_ ? Build::for_debugging : Build::optimised);
        check_outputs({{"--record", record_, FileKind::recording},
                       {"--picture", picture_, FileKind::picture},
                       {"--log", log_, FileKind::log}},
                      inputs_of({&mouse, 1}, {&maze_name_, 1}, options_));
        if (!picture_.empty()) picture_format_for(picture_);
        if (std::optional<Maze> turned = turned_for(maze, mouse.kind)) maze = *std::move(turned);
        const RunSetup setup = options_.setup_for(maze, mouse.kind);
        if (debug_) debug(mouse, maze, setup);

        const RunLabel label{.maze = maze_name_,
                             .mouse = mouse.name,
                             .seed = setup.seed,
                             .rules = setup.rules != nullptr ? std::string(setup.rules->name) : "",
                             .profile = {options_.profile_for(maze).name, setup.robot}};
        LogKeeper log(log_);
        RunReport report(maze, label, setup, json_);
        Audience audience{&log, &report};
        std::optional<Recorder> recorder;
        std::optional<RunPicture> picture;
        if (!record_.empty()) audience.push_back(&recorder.emplace(record_, maze, label));
        if (!picture_.empty()) audience.push_back(&picture.emplace(maze, setup));
        const Outcome outcome = make_runner(mouse, options_.hosting)->run(maze, setup, audience);
        check_interrupt();

        log.finish();
        if (recorder) recorder->finish(outcome);
        if (picture) picture->save(picture_, mouse.name, outcome);
        return report.print_result(outcome);
    }

  private:
    [[noreturn]] static void debug(const Controller& mouse, const Maze& maze, const RunSetup& setup) {
        if (mouse.kind != Controller::Kind::cpp)
            fail("--debug is for a C++ controller, and {} is not one", mouse.name);
        std::vector<std::string> words = lone_worker_command(mouse, "debug", maze, setup);
        words.insert(words.begin(), {"gdb", "-q", "-ex", "set breakpoint pending on", "-ex", "tbreak drive", "-ex",
                                     "run", "--args"});
        replace_this_process(words);
    }

    std::string maze_name_{default_maze};
    std::string mouse_name_ = "blocking";
    RunOptions options_;
    std::string record_;
    std::string picture_;
    std::string log_;
    bool debug_ = false;
    bool json_ = false;
};

}  // namespace

CommandPointer run_command() { return std::make_unique<Run>(); }

}  // namespace micromouse
