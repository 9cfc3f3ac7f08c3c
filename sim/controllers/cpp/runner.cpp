#include "controllers/cpp/runner.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/error.hpp"
#include "controllers/cpp/channel.hpp"
#include "controllers/watchdog.hpp"
#include "os/shared_memory.hpp"
#include "os/system.hpp"

namespace micromouse {
namespace {

using Interest = Listener::Interest;

constexpr std::string_view worker_name = "micromouse-worker";

class CppRunner final : public Runner {
  public:
    CppRunner(const Controller& controller, const Hosting& hosting)
        : controller_(controller), patience_(hosting.patience_seconds) {}

    // When somebody listens or the run is timed, the worker's commands are replayed to a referee here. Otherwise
    // the worker's own books are all that is needed.
    Outcome run(const Maze& maze, const RunSetup& setup, Listener* listener) override {
        Interest interest = listener != nullptr ? listener->interest() : Interest::none;
        if (setup.rules != nullptr) interest = std::max(interest, Interest::motion);
        if (interest != Interest::live) pin_this_thread();
        if (!worker_)
            worker_.emplace(Command{{helper_program(worker_name).string(), controller_.library.string()}},
                            &memory_);

        Referee referee(maze, setup, listener);
        channel_->post(maze, setup, interest);
        if (!controller_.warnings.empty()) referee.log(controller_.warnings);
        Watchdog watchdog(*worker_, " To see where, give `micromouse run` the flag --debug.", patience_);
        Ending ending;
        try {
            ending = follow(*worker_, referee, watchdog, interest == Interest::live ? listener : nullptr);
        } catch (const Ending& early) {
            worker_.reset();
            ending = early;
        } catch (...) {
            worker_.reset();
            throw;
        }
        if (ending.hung) patience_ = watchdog.allowance(Watchdog::patience_after_a_hang);
        replay(referee);
        referee.adopt(channel_->ledger(maze), interest == Interest::none);
        return referee.finish(std::move(ending));
    }

  private:
    Ending follow(Process& worker, Referee& referee, Watchdog& watchdog, Listener* live) {
        const Tally& tally = channel_->tally;
        const auto log = [&](std::string_view text) {
            watchdog.printed(text);
            if (!text.empty()) referee.log(text);
        };
        worker.send({&signal_byte::run, 1});
        for (std::int64_t moves = 0;;) {
            const Process::Output output = worker.wait(Watchdog::period);
            log(output.err);
            if (output.over) throw watchdog.failure(worker.kill().describe(), tally);
            if (output.out.ends_with(signal_byte::done)) break;
            if (!output.out.empty()) {
                replay(referee);
                watchdog.excuse();
                if (live != nullptr && live->take_reset()) channel_->reset_pressed = true;
                worker.send({&signal_byte::events_taken, 1});
            }
            if (!watchdog.due()) continue;
            if (live != nullptr && live->take_reset()) channel_->reset_pressed = true;
            if (std::exchange(moves, tally.moves) != tally.moves) watchdog.progress();
            watchdog.check(tally);
        }
        log(worker.wait({}).err);

        const ExitStatus status = channel_->exit;
        if (status.signal != 0) return watchdog.failure(status.describe(), tally);
        if (!channel_->ended)
            return watchdog.failure(fmt::format("called exit() with status {}", status.code), tally);
        const std::string message(channel_->message.data(),
                                  strnlen(channel_->message.data(), channel_->message.size()));
        if (channel_->ending >= Ended::controller_failed) return watchdog.failure(message, tally);
        return {channel_->ending, message};
    }

    void replay(Referee& referee) {
        const std::size_t count =
            std::min<std::size_t>(std::exchange(channel_->event_count, 0), channel_->events.size());
        for (const Event& event : std::span(channel_->events).first(count)) referee.replay(event);
    }

    const Controller& controller_;
    Seconds patience_;
    SharedMemory memory_ = SharedMemory::create(sizeof(WorkerChannel));
    WorkerChannel* channel_ = &memory_.as<WorkerChannel>();
    std::optional<Process> worker_;
};

}  // namespace

std::unique_ptr<Runner> make_cpp_runner(const Controller& controller, const Hosting& hosting) {
    return std::make_unique<CppRunner>(controller, hosting);
}

std::vector<std::string> lone_worker_command(const Controller& controller, std::string_view mode, const Maze& maze,
                                             const RunSetup& setup) {
    const Path job = controller.library.parent_path() / unique_name();
    SharedMemory::in_file(job, sizeof(WorkerChannel)).as<WorkerChannel>().post(maze, setup, Interest::none);
    return {helper_program(worker_name).string(), controller.library.string(), std::string(mode), job.string()};
}

}  // namespace micromouse
