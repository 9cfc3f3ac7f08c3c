#include <utility>

#include "cli/commands.hpp"
#include "cli/common_flags.hpp"
#include "cli/output.hpp"
#include "cli/run_report.hpp"
#include "controllers/cpp/runner.hpp"
#include "draw/document.hpp"
#include "draw/run_picture.hpp"
#include "engine/recording.hpp"
#include "maze/library.hpp"
#include "os/atomic_file.hpp"
#include "os/interrupt.hpp"
#include "os/system.hpp"

namespace micromouse {
namespace {

class PathKeeper final : public Listener {
  public:
    explicit PathKeeper(Cell start) : cell_(start) {}

    [[nodiscard]] Interest interest() const override { return Interest::motion; }
    void on_event(const Event& event) override {
        if (event.kind != Event::Kind::enter && event.kind != Event::Kind::lift) return;
        const Cell from = std::exchange(cell_, cell_at(event.point));
        steps.push_back(event.kind == Event::Kind::lift ? lifted_step
                                                        : static_cast<std::uint8_t>(heading_between(from, cell_)));
    }

    std::vector<std::uint8_t> steps;

  private:
    Cell cell_;
};

/// Sends the controller's log to a file, or else the start of it to stderr.
class LogKeeper final : public Listener {
  public:
    explicit LogKeeper(const std::string& path) {
        if (!path.empty()) file_.emplace(path);
    }

    [[nodiscard]] Interest interest() const override { return Interest::none; }
    void on_event(const Event& /*event*/) override {}
    void on_log(std::string_view text) override {
        if (file_) return file_->write(text);
        if (left_ == 0) return;
        print_to_stderr(printable(text.substr(0, left_)));
        left_ -= std::min(left_, text.size());
        if (left_ == 0)
            print_to_stderr("\nmicromouse: the rest of the log is not shown; keep it all with --log FILE\n");
    }

    void finish() {
        if (file_) file_->commit();
    }

  private:
    std::optional<AtomicFile> file_;
    std::size_t left_ = 32U << 10U;
};

class Run final : public CliCommand {
  public:
    void declare(Arguments& arguments) override {
        arguments.text("--maze M", maze_name_, std::string(maze_help) + " (default japan-1982)");
        arguments.text("--mouse A", mouse_name_, std::string(mouse_help) + " (default blocking)");
        declare_run_options(arguments, options_);
        arguments.text("--record F", record_, "Save the run, for `watch` to replay");
        arguments.text("--picture F", picture_, "Draw the run in a .png, .svg or .pdf");
        arguments.text("--log F", log_, "Save all that the controller prints");
        arguments.flag("--debug", debug_, "Run a C++ controller under gdb");
        declare_json(arguments, json_);
    }

    int run() override {
        if (!picture_.empty()) picture_format_for(picture_);
        check_writable(picture_);
        Maze maze = load_maze(maze_name_);
        options_.adjust(maze);
        catch_interrupts();
        const Controller mouse = load_controller(mouse_name_, debug_ ? Build::for_debugging : Build::optimised);
        if (std::optional<Maze> turned = turned_for(maze, mouse.kind)) maze = *std::move(turned);
        const RunSetup setup = options_.setup_for(maze, mouse.kind);
        if (debug_) debug(mouse, maze, setup);

        Listeners listeners;
        LogKeeper log(log_);
        PathKeeper path(maze.start());
        std::optional<Recorder> recorder;
        std::optional<RunPicture> picture;
        listeners.add(log);
        if (json_) listeners.add(path);
        if (!record_.empty())
            listeners.add(recorder.emplace(record_, maze, mouse.name, setup, options_.profile_for(maze).name));
        if (!picture_.empty()) listeners.add(picture.emplace(maze, setup));
        const Outcome outcome = make_runner(mouse, options_.hosting)->run(maze, setup, &listeners);
        check_interrupt();

        log.finish();
        if (recorder) recorder->finish(outcome);
        if (picture) picture->save(picture_, mouse.name, outcome);
        const RunReport report{maze_name_, maze, mouse.name, options_, outcome};
        JsonWriter out = json_output();
        json_ ? report.write(out, path.steps) : print(report.summary());
        return outcome.succeeded() ? 0 : 1;
    }

  private:
    [[noreturn]] static void debug(const Controller& mouse, const Maze& maze, const RunSetup& setup) {
        if (mouse.kind != Controller::Kind::cpp)
            fail("--debug is for a C++ controller, and {} is not one", mouse.name);
        std::vector<std::string> words = lone_worker_command(mouse, "debug", maze, setup);
        words.insert(words.begin(), {"gdb", "-q", "-ex", "set breakpoint pending on", "-ex", "tbreak drive", "-ex",
                                     "run", "--args"});
        become(words);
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
