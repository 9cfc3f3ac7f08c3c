// The search has two parts. The first climbs towards mazes that are extreme in some way, which needs no runs and so
// suits slow controllers too. The second anneals on the controller's own moves.
#include "lab/stress.hpp"

#include <atomic>
#include <cmath>

#include "base/time.hpp"
#include "lab/in_order.hpp"
#include "lab/maze_changes.hpp"
#include "maze/generators/contest_generator.hpp"
#include "maze/generators/shuffle.hpp"

namespace micromouse {
namespace {

constexpr std::array measures{route_length, openness,           deepest_trap,     widest_wavefront, textbook_moves,
                              deepest_trap, junctions_on_route, longest_distance, corners_on_route};

constexpr double survey_share = 0.5;  // Of the time, for fresh and extreme mazes.
constexpr double first_heat = 0.02;   // A loss of this share of the moves is at first accepted one time in e.
constexpr std::int64_t brief_move_limit = 4000;
constexpr Seconds hang_while_shrinking{0.3};
constexpr Seconds least_shrinking{10};

struct Trial {
    Maze maze;
    Outcome outcome;
    std::string failure;

    /// A program that drives on for ever would always reach the move limit, so it is judged up to the goal.
    [[nodiscard]] std::int64_t cost() const {
        return outcome.ending.kind == Ended::move_limit ? outcome.tally.moves_to_goal : outcome.tally.moves;
    }
};

class Tester {
  public:
    Tester(const Controller& controller, const RunOptions& options)
        : controller_(controller), options_(options), runner_(make_runner(controller, options.hosting)) {}

    /// A lost mouse would spend most of the search on its way to the move limit, so a lower one is tried first. A
    /// `hasty` test stops there.
    Trial test(Maze maze, bool hasty = false) {
        check_interrupt();
        const RunSetup setup = options_.setup_for(maze, controller_.kind);
        RunSetup brief = setup;
        brief.max_moves = std::min(setup.max_moves, brief_move_limit);
        Outcome outcome = runner_->run(maze, brief);
        if (outcome.ending.kind == Ended::move_limit && !outcome.tally.solved() && !hasty)
            outcome = runner_->run(maze, setup);
        const Ended ended = outcome.ending.kind;
        std::string failure;
        if (!outcome.succeeded()) failure = ended == Ended::finished ? "not-solved" : name_of(ended);
        // With misread walls, some crashes are no fault of the controller's.
        if (failure.empty() && outcome.tally.crashes > 0 && options_.misread == 0) failure = "crash";
        return {std::move(maze), std::move(outcome), failure};
    }

  private:
    const Controller& controller_;
    const RunOptions& options_;
    std::unique_ptr<Runner> runner_;
};

class Search {
  public:
    Search(const Controller& controller, const StressOptions& options, const StressProgress& progress)
        : controller_(controller), options_(options), progress_(progress) {}

    void run(std::size_t job) {
        Random random(Random::mix(options_.run.seed) + job);
        Tester tester(controller_, options_.run);
        const auto fresh = [&] { return generate_contest({.seed = random.next() >> 1U}); };
        Trial current = record(tester.test(fresh()));
        const auto survey = [&](const Maze& maze) {
            Trial trial = record(tester.test(maze));
            if (trial.cost() > current.cost()) current = std::move(trial);
        };
        for (std::size_t round = 0; !over() && share_done() < survey_share; ++round) {
            Maze maze = fresh();
            for (int steps = 0; steps <= 6400 && !over(); steps = std::max(2 * steps, 50)) {
                maze = climb(std::move(maze), random, steps, measures[(round + 2 * job) % measures.size()]);
                survey(maze);
            }
        }
        while (!over()) {
            Trial trial = record(tester.test(mutate(current.maze, random)));
            const double heat =
                first_heat * (1 - share_done()) / (1 - survey_share) * static_cast<double>(current.cost());
            const auto gain = static_cast<double>(trial.cost() - current.cost());
            if (gain >= 0 || random.chance(std::exp(gain / std::max(heat, 1e-9)))) current = std::move(trial);
        }
    }

    [[nodiscard]] std::optional<Trial>& best() { return best_; }
    [[nodiscard]] std::int64_t tries() const { return tries_; }

  private:
    [[nodiscard]] double share_done() const {
        if (options_.most_tries) return static_cast<double>(tries_) / static_cast<double>(*options_.most_tries);
        return (now() - began_) / Seconds(options_.seconds);
    }

    [[nodiscard]] bool over() const { return failed_ || share_done() >= 1; }

    Trial record(Trial trial) {
        const std::scoped_lock lock(mutex_);
        ++tries_;
        if (!failed_ && (!best_ || !trial.failure.empty() || trial.cost() > best_->cost())) {
            best_ = trial;
            failed_ = !trial.failure.empty();
        }
        if (progress_ && best_) progress_(share_done(), tries_, best_->cost());
        return trial;
    }

    const Controller& controller_;
    const StressOptions& options_;
    const StressProgress& progress_;
    Instant began_ = now();
    std::mutex mutex_;
    std::optional<Trial> best_;
    std::atomic<std::int64_t> tries_ = 0;
    std::atomic<bool> failed_ = false;
};

/// The kind of failure and, for a controller that broke, its cause without the numbers.
std::string signature_of(const Trial& trial) {
    const std::string& message = trial.outcome.ending.message;
    if (trial.outcome.ending.kind != Ended::controller_failed) return trial.failure;
    std::string cause = message.substr(0, message.find(" in cell "));
    std::erase_if(cause, [](char letter) { return letter == '.' || (letter >= '0' && letter <= '9'); });
    return cause;
}

/// Takes out walls, many at once and then fewer, while the maze stays legal and fails in the same way.
void shrink(Trial& trial, Tester& tester, Random& random, Instant deadline) {
    const std::string signature = signature_of(trial);
    for (std::size_t batch = 32; now() < deadline;) {
        std::vector<Point> walls;
        trial.maze.for_each_inner_side([&](Point side) {
            if (trial.maze.blocked(side)) walls.push_back(side);
        });
        shuffle(walls, random);
        bool shrank = false;
        while (!walls.empty() && now() < deadline) {
            Maze smaller = trial.maze;
            std::size_t removed = 0;
            for (; removed < batch && !walls.empty(); walls.pop_back()) {
                smaller.set_wall(walls.back(), false);
                is_legal(smaller) ? void(++removed) : smaller.set_wall(walls.back(), true);
            }
            if (removed == 0) continue;
            Trial attempt = tester.test(std::move(smaller), true);
            if (signature_of(attempt) != signature) continue;
            trial = std::move(attempt);
            shrank = true;
        }
        if (batch == 1 && !shrank) return;
        batch = std::max<std::size_t>(batch / 2, 1);
    }
}

void shrink_and_confirm(Trial& trial, const Controller& controller, const StressOptions& options) {
    // Waiting out every hang or move limit in full would allow only a few tries, so the result is confirmed
    // afterwards instead.
    RunOptions hasty = options.run;
    if (trial.outcome.ending.hung) hasty.hosting.patience_seconds = hang_while_shrinking.count();
    Tester tester(controller, hasty);
    Random random(options.run.seed);
    Trial smaller = trial;
    const auto allowed = std::max(Seconds(options.seconds / 2), least_shrinking);
    shrink(smaller, tester, random, now() + std::chrono::duration_cast<Instant::duration>(allowed));
    if (trial.outcome.ending.hung || trial.outcome.ending.kind == Ended::move_limit)
        smaller = Tester(controller, options.run).test(smaller.maze);
    if (signature_of(smaller) == signature_of(trial)) trial = std::move(smaller);
}

}  // namespace

StressResult stress(const Controller& controller, const StressOptions& options, const StressProgress& progress) {
    Search search(controller, options, progress);
    const auto search_from = [&](std::int64_t job) {
        try {
            search.run(static_cast<std::size_t>(job));
        } catch (const Interrupted&) {
            return false;
        }
        return true;
    };
    run_in_order(
        options.jobs, options.jobs, [&] { return search_from; }, [](bool) {});
    std::optional<Trial>& best = search.best();
    if (!best) throw Interrupted{};

    const int walls = inner_walls(best->maze);
    try {
        if (!best->failure.empty()) shrink_and_confirm(*best, controller, options);
    } catch (const Interrupted&) {  // NOLINT(*-empty-catch): the maze as it was found is still worth having.
    }
    const std::int64_t moves = best->cost();
    return {std::move(best->maze), std::move(best->outcome), best->failure, moves, search.tries(), walls};
}

}  // namespace micromouse
