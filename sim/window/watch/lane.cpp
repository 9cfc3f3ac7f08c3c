#include "window/watch/lane.hpp"

#include "engine/referee_mouse.hpp"
#include "os/interrupt.hpp"

namespace micromouse {
namespace {

/// Nobody can steer or reset a built-in mouse or a recording, so those run well ahead, to give the timeline its
/// length.
constexpr double seconds_ahead_unattended = 5000;
constexpr int most_moves_a_frame = 30'000;

Average average_of(const Controller& mouse, const Maze& maze, RunSetup setup) {
    constexpr std::int64_t move_budget = 20'000'000;
    const bool varies = mouse.built_in->uses_chance || setup.misread > 0 || setup.resets > 0;
    const int seeds = !varies ? 1 : mouse.built_in->uses_chance ? 1000 : 100;
    const std::unique_ptr<Runner> runner = make_runner(mouse);
    setup.rules = nullptr;
    Average average;
    for (std::int64_t spent = 0; average.runs < seeds && spent < move_budget;) {
        setup.seed = static_cast<std::uint64_t>(++average.runs);
        const Tally tally = runner->run(maze, setup).tally;
        spent += tally.moves + maze.cell_count() + (tally.moves == 0 ? Referee::idle_limit : 0);
        if (tally.solved())
            average.moves_to_goal +=
                (static_cast<double>(tally.moves_to_goal) - average.moves_to_goal) / ++average.solved;
    }
    return average;
}

}  // namespace

Lane::Lane(std::string mouse, const Maze& maze, const RunOptions& options,
           std::shared_ptr<const Recording> recording)
    : name_(std::move(mouse)),
      options_(options),
      recording_(std::move(recording)),
      maze_(maze),
      robot_(recording_ ? recording_->setup.robot : options.robot_for(maze)),
      timeline_(std::make_unique<Timeline>(maze_, robot_, options.rules)),
      stamp_(source_stamp(name_, {})),
      thread_(&Lane::work, this, maze) {}

Lane::~Lane() {
    abandon();
    thread_.join();
}

void Lane::work(Maze maze) {
    try {
        Outcome outcome = run(maze);
        feed_.report([&](Feed::News& news) { news.outcome = std::move(outcome); });
    } catch (const std::exception& error) {
        feed_.report([&](Feed::News& news) { news.error = error.what(); });
    } catch (const Feed::Abandoned&) {  // NOLINT(*-empty-catch): nobody is left to tell.
    } catch (const Interrupted&) {      // NOLINT(*-empty-catch): the window is closing.
    }
    stopped_ = true;
}

Outcome Lane::run(Maze& maze) {
    if (recording_) {
        RunSetup setup = recording_->setup;
        setup.max_moves = most_moves_kept;
        Referee referee(maze, setup, &feed_);
        return referee.finish(recording_->replay(referee));
    }
    if (is_steered()) {
        Referee referee(maze, options_.setup_for(maze, Controller::Kind::built_in), &feed_);
        const auto drive = [&](Mouse& mouse) {
            while (!mouse.at_goal()) {
                mouse.walls();
                referee.pause();
                mouse.go(feed_.await_steering());
            }
        };
        return referee.finish(drive_referee(drive, referee));
    }
    const Controller controller = load_controller(name_);
    feed_.report([&](Feed::News& news) { news.controller = controller; });
    if (std::optional<Maze> turned = turned_for(maze, controller.kind)) maze = *std::move(turned);
    RunSetup setup = options_.setup_for(maze, controller.kind);
    setup.max_moves = std::min(setup.max_moves, most_moves_kept);
    if (controller.built_in != nullptr) {
        const Average average = average_of(controller, maze, setup);
        feed_.report([&](Feed::News& news) { news.average = average; });
    }
    return make_runner(controller, options_.hosting)->run(maze, setup, &feed_);
}

bool Lane::update(double playhead, double speed) {
    Feed::News news = feed_.collect();
    if (news.controller) {
        controller_ = std::move(news.controller);
        // A file that was saved while it compiled needs another build. Other builds may write sources themselves.
        const bool saved_meanwhile =
            controller_->kind == Controller::Kind::cpp && source_stamp(name_, {}) != stamp_;
        stamp_ = saved_meanwhile ? 0 : source_stamp(name_, controller_->sources);
        if (std::optional<Maze> turned = turned_for(maze_, controller_->kind)) {
            maze_ = *std::move(turned);
            timeline_ = std::make_unique<Timeline>(maze_, robot_, options_.rules);
        }
    }
    const bool was_waiting = waiting_;
    bool changed = news.controller || news.average || news.outcome || !news.error.empty() || !news.logs.empty();
    auto log = news.logs.begin();
    for (std::size_t i = 0; i <= news.events.size(); ++i) {
        for (; log != news.logs.end() && log->first == i; ++log) timeline_->on_log(log->second);
        if (i == news.events.size()) break;
        const Event::Kind kind = news.events[i].kind;
        timeline_->on_event(news.events[i]);
        waiting_ = kind == Event::Kind::pause || (waiting_ && kind > Event::Kind::pause);
        changed = changed || (kind != Event::Kind::pause && kind != Event::Kind::sense);
    }
    if (news.average) average_ = news.average;
    if (news.outcome) outcome_ = std::move(news.outcome);
    if (!news.error.empty()) {
        error_ = std::move(news.error);
        if (!controller_) stamp_ = source_stamp(name_, {});
    }
    if (is_over()) timeline_->finish();

    const bool attended = is_users() || (!controller_ && !recording_);
    const double ahead = attended ? 0.4 + speed / 15 : seconds_ahead_unattended + speed;
    const int batch =
        attended ? static_cast<int>(std::min<double>(1 + speed / 3, most_moves_a_frame)) : most_moves_a_frame;
    feed_.allow(timeline_->end_seconds() < playhead + ahead || is_steered() ? batch : 0);
    return changed || waiting_ != was_waiting;
}

bool Lane::is_stale() const {
    if (recording_ || (controller_ ? !is_users() : error_.empty())) return false;
    return stamp_ != source_stamp(name_, controller_ ? controller_->sources : std::vector<Path>());
}

}  // namespace micromouse
