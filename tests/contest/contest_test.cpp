#include "controllers/mms/protocol.hpp"
#include "grid/grid_mouse.hpp"
#include "support/programs.hpp"

namespace micromouse::test {
namespace {

using enum Heading;

RunSetup under(std::string_view rules) {
    return {.rules = &rules_named(rules), .robot = load_profile("expert").robot};
}

Outcome drive_under(std::string_view rules, const Drive& drive, const Maze& maze = straight_maze()) {
    GridRun run(maze, under(rules));
    return run.finish(drive_on_grid(drive, run));
}

Drive out_and_back_then_run(int trips) {
    return [trips](Mouse& mouse) {
        for (int i = 0; i < trips; ++i) {
            mouse.go(north);
            mouse.go(south);
        }
        mouse.face(north);
        mouse.forward(3);
    };
}

void crash_then_two_runs(Mouse& mouse) {
    mouse.go(north);
    mouse.go(east);
    mouse.race(std::array{north, north, north, south, south, south, north, north, north});
}

}  // namespace

TEST_SUITE("contest") {
    TEST_CASE("driving back to the start uses up a run, and the wait applies there") {
        CHECK(drive_under("ukmars", out_and_back_then_run(4)).runs.size() == 1);
        const Outcome used_up = drive_under("ukmars", out_and_back_then_run(5));
        CHECK(!used_up.score);
        CHECK(!used_up.tally.solved());
        CHECK_HAS(used_up.ending.message, "all of its 5 runs");

        const double unhurried = drive_under("practice", out_and_back_then_run(3)).runs.at(0).maze_seconds;
        CHECK(drive_under("ukmars", out_and_back_then_run(3)).runs.at(0).maze_seconds ==
              doctest::Approx(unhurried + 3 * 2));
        const auto in_a_race = [](Mouse& mouse) { mouse.race(std::array{north, south, north, north, north}); };
        CHECK(drive_under("apec-2009", in_a_race).runs.at(0).maze_seconds ==
              doctest::Approx(drive_under("practice", in_a_race).runs.at(0).maze_seconds + 1));
    }

    TEST_CASE("japan allows 7 minutes on a classic maze, and 10 on a half-size one") {
        drive_under(
            "japan", [](Mouse& mouse) { CHECK(mouse.seconds_left() == 420); }, Maze(16, 16));
        drive_under(
            "japan", [](Mouse& mouse) { CHECK(mouse.seconds_left() == 600); }, Maze(32, 32));
        Maze small_cells(16, 16);
        small_cells.label.cell_mm = 90;
        const RunOptions japan{.rules = &rules_named("japan")};
        CHECK(GridRun(small_cells, japan.setup_for(small_cells, Controller::Kind::cpp)).seconds_left() == 600);
    }

    TEST_CASE("ieee's penalty is for the next run only, and apec's for all later ones") {
        const Outcome ieee = drive_under("ieee", crash_then_two_runs);
        REQUIRE(ieee.runs.size() == 2);
        CHECK(ieee.runs[0].score == ieee.runs[0].seconds + 30);
        CHECK(ieee.score == ieee.runs[1].seconds);

        const Outcome apec = drive_under("apec", crash_then_two_runs);
        REQUIRE(apec.runs.size() == 2);
        for (const TimedRun& run : apec.runs)
            CHECK(run.score == doctest::Approx(run.seconds + run.maze_seconds / 30 + 2));
        drive_under("apec", [](Mouse& mouse) {
            CHECK(mouse.seconds_left() == 420);
            CHECK(mouse.runs_left() == 5);
        });
    }

    TEST_CASE("one crash with its ackReset is one lift, even after a turn") {
        const Maze maze = straight_maze();
        MmsSession session(maze, under("ukmars"));
        std::string replies;
        for (const char* request : {"moveForward", "turnRight", "moveForward", "turnLeft", "wasReset", "ackReset",
                                    "wasReset", "moveForward 3"})
            answer_request(session, request, replies);
        CHECK(replies == "ack\nack\ncrash\nack\ntrue\nack\nfalse\nack\n");
        const Outcome outcome = session.run().finish({});
        CHECK(outcome.tally.lifts == 1);
        CHECK(outcome.runs.size() == 1);
        CHECK(session.run().runs_left() == 3);
    }
}

}  // namespace micromouse::test
