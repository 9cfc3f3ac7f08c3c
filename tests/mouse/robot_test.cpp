// The solver on a robot of the test's own, with no referee: its preconditions, and how `champion` spends its runs.
#include <cmath>

#include <micromouse/champion.hpp>
#include <micromouse/mice.hpp>

#include "maze/generators/contest_generator.hpp"
#include "maze/routes.hpp"
#include "support/programs.hpp"

namespace micromouse::test {
namespace {

Briefing briefing_for(const Maze& maze) {
    return {.width = maze.width(),
            .height = maze.height(),
            .start = maze.start(),
            .heading = maze.start_heading(),
            .goals = maze.goals(),
            .robot = load_profile("expert").robot};
}

/// Counts runs as a contest does: one begins on leaving the start, and ends in the goal or back at the start.
class Contestant final : public Mouse {
  public:
    Contestant(const Maze& maze, const Briefing& briefing, int runs = unlimited_runs)
        : Mouse(briefing), maze_(maze), runs_left_(runs) {}

    int runs_left() override { return runs_left_; }

    bool race(std::span<const Heading> route) override {
        const bool from_the_start = cell() == start();
        racing_ = true;
        raced_for_a_time = raced_for_a_time || (from_the_start && runs_left_ > 0);
        const bool arrived = Mouse::race(route);
        racing_ = false;
        return arrived;
    }

    std::vector<Cell> path;
    std::optional<int> runs_left_at_first_goal;
    bool searched_in_last_run = false;  ///< After it had found the goal.
    bool raced_for_a_time = false;

  private:
    bool wall(Side side) override { return maze_.wall(cell(), turned(heading(), side)); }

    bool move(Side side, int cells) override {
        set_place(cell(), turned(heading(), side));
        for (int i = 0; i < cells; ++i) {
            REQUIRE(!wall(Side::front));
            in_run_ = in_run_ || cell() == start();
            if (in_run_ && runs_left_ == 1 && !racing_ && runs_left_at_first_goal) searched_in_last_run = true;
            set_place(neighbour(cell(), heading()), heading());
            path.push_back(cell());
            if (in_run_ && (at_goal() || cell() == start())) {
                in_run_ = false;
                --runs_left_;
            }
            if (at_goal() && !runs_left_at_first_goal) runs_left_at_first_goal = runs_left_;
        }
        return true;
    }

    const Maze& maze_;
    int runs_left_;
    bool in_run_ = false;
    bool racing_ = false;
};

/// The message with which the job stops, or "" if it does not.
template <class Job>
std::string misuse(Job&& job) {
    try {
        job();
    } catch (const Misuse& error) {
        return error.what();
    }
    return "";
}

}  // namespace

TEST_SUITE("mouse") {
    TEST_CASE("champion keeps its last run for the race") {
        Random random(15);
        int cut_short = 0;
        for (int round = 0; round < 300; ++round) {
            // Exploring crosses the start only if that has several exits, so put it in the thick of the maze.
            Maze maze = generate_contest({.seed = random.next()});
            maze.set_start({random.below(16), random.below(16)}, Heading::north);
            if (maze.is_goal(maze.start()) || !shortest_moves(maze)) continue;
            Contestant limited(maze, briefing_for(maze), 3 + round % 3);
            mice::champion(limited);
            if (limited.runs_left_at_first_goal.value_or(0) < 1) continue;  // Finding the goal took every run.
            CAPTURE(round);
            CHECK(!limited.searched_in_last_run);
            CHECK(limited.raced_for_a_time);

            Contestant unlimited(maze, briefing_for(maze));
            mice::champion(unlimited);
            cut_short += limited.path != unlimited.path ? 1 : 0;
        }
        CHECK(cut_short > 10);
    }

    TEST_CASE(
        "from a contest's walled start, champion uses two runs and makes the moves that it would with no limit") {
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            const Maze maze = generate_contest({.seed = seed});
            Contestant limited(maze, briefing_for(maze), 3);
            Contestant unlimited(maze, briefing_for(maze));
            mice::champion(limited);
            mice::champion(unlimited);
            CHECK(limited.path == unlimited.path);
            CHECK(limited.runs_left() == 1);
        }
    }

    TEST_CASE("a capacity that is too small is refused, with the one to use") {
        CHECK(misuse([] { return WallMap<16>(16, 16); }).empty());
        CHECK_HAS(misuse([] { return WallMap<16>(17, 3); }), "use 32");
        CHECK_HAS(misuse([] { return WallMap<16>(3, 33); }), "use 64");
        CHECK_HAS(misuse([] { return WallMap<64>(65, 65); }), "largest capacity is 64");
        CHECK_HAS(misuse([] { return WallMap<16>(0, 4); }), "no cells");

        const Maze half_size(32, 32);
        Contestant mouse(half_size, briefing_for(half_size));
        CHECK_HAS(misuse([&] { Champion<16>(mouse).run(); }), "use 32");

        Planner<16> planner(mouse.robot());
        Route<16> route;
        CHECK_HAS(misuse([&] { planner.plan({}, {20, 0}, {}, route); }), "use 32");
        CHECK_HAS(misuse([&] { planner.plan({}, {0, -1}, {}, route); }), "outside the maze");

        const Maze huge(65, 2);
        Contestant lost(huge, briefing_for(huge));
        for (const auto solver : {mice::flood, mice::champion})
            CHECK_HAS(misuse([&] { solver(lost); }), "too large");
    }

    TEST_CASE("a briefing that makes no sense is refused before the mouse moves") {
        const Maze maze(4, 4);
        const auto refusal_of = [&](void (*solver)(Mouse&), const auto& change) {
            Briefing briefing = briefing_for(maze);
            change(briefing);
            Contestant mouse(maze, briefing);
            std::string message = misuse([&] { solver(mouse); });
            CHECK(mouse.path.empty());
            return message;
        };
        const std::array far_away{Cell{9, 9}};
        for (const auto solver : {mice::flood, mice::champion}) {
            CHECK_HAS(refusal_of(solver, [](Briefing& briefing) { briefing.goals = {}; }), "no goal");
            CHECK_HAS(refusal_of(solver, [&](Briefing& briefing) { briefing.goals = far_away; }),
                      "goal is outside");
        }
        for (const auto solver : {mice::flood, mice::champion, mice::blocking}) {
            CHECK_HAS(refusal_of(solver, [](Briefing& briefing) { briefing.start = {4, 0}; }), "start is outside");
        }
        CHECK_HAS(refusal_of(mice::champion, [](Briefing& briefing) { briefing.robot = {}; }), "Robot needs");
        CHECK_HAS(refusal_of(mice::champion, [](Briefing& briefing) { briefing.robot.turn_v90_mm_s = NAN; }),
                  "Robot needs");
    }

    TEST_CASE("a map keeps its outer wall, and refuses a cell outside it") {
        WallMap<16> map(2, 2);
        map.record({0, 0}, Heading::south, false);
        map.forget({0, 0}, Heading::west);
        CHECK(map.exits({0, 0}) == (bit(Heading::north) | bit(Heading::east)));
        CHECK(!map.closed_view().any());
        CHECK_HAS(misuse([&] { map.record({2, 0}, Heading::west, true); }), "outside the maze");
    }
}

TEST_SUITE("cpp") {
    TEST_CASE("a controller that breaks a precondition of the solver fails at once, and is told why") {
        const Workspace folder;
        const std::string file = cpp_mouse(folder,
                                           "micromouse::Explorer<16> explorer(mouse);"
                                           "explorer.reach(explorer.goals());"
                                           "static micromouse::Planner<16> planner(micromouse::Robot{});",
                                           "#include <micromouse/explorer.hpp>\n#include <micromouse/planner.hpp>");
        const Outcome too_small = run_mouse(file, Maze(32, 32));
        CHECK(too_small.ending.kind == Ended::controller_failed);
        CHECK_HAS(too_small.ending.message, "the capacity is too small for this maze: use 32");
        CHECK(too_small.tally.moves == 0);
        CHECK_HAS(run_mouse(file, straight_maze()).ending.message, "the Robot needs");
    }
}

}  // namespace micromouse::test
