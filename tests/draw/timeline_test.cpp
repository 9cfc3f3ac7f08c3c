#include "draw/timeline.hpp"

#include <algorithm>

#include "maze/library.hpp"
#include "support/support.hpp"

namespace micromouse::test {
namespace {

bool same_marks(const Maze& maze, const RunMarks& a, const RunMarks& b) {
    bool same = true;
    maze.for_each_inner_side([&](Point side) {
        for (const auto flag : {RunMarks::seen_open, RunMarks::seen_wall, RunMarks::driven, RunMarks::on_route})
            same = same && a.has(side, flag) == b.has(side, flag);
        const Cell cell = cell_at(side);
        same = same && a.visits(cell) == b.visits(cell) && a.colour(cell) == b.colour(cell) &&
               a.junction(cell) == b.junction(cell) && a.blocked_exits(cell) == b.blocked_exits(cell) &&
               a.text_number(cell) == b.text_number(cell);
    });
    return same;
}

}  // namespace

TEST_SUITE("draw") {
    TEST_CASE("seeking to any moment gives what playing up to it gives") {
        const Maze maze = load_maze("london-1987");
        Random random(16);
        for (const char* mouse : {"blocking", "champion"}) {
            EventLog log;
            Timeline timeline(maze, load_profile("expert").robot, nullptr);
            run_mouse(mouse, maze, {}, {&log, &timeline});
            for (int round = 0; round < 100; ++round) {
                timeline.seek(timeline.end_seconds() * random.below(1001) / 1000);
                Marker marker(maze);
                int moves = 0;
                for (const Event& event : log.events) {
                    if (event.kind == Event::Kind::enter && ++moves > timeline.visit().moves) break;
                    marker.on_event(event);
                }
                CHECK(same_marks(maze, timeline.marks(), marker.marks()));
                const Pose pose = timeline.pose();
                CHECK(std::abs(pose.x - static_cast<float>(marker.cell().x) - 0.5F) < 0.6F);
                CHECK(std::abs(pose.y - static_cast<float>(marker.cell().y) - 0.5F) < 0.6F);
            }
        }
    }

    TEST_CASE("a step is one move, forwards or back, and the mouse never jumps") {
        const Maze maze = load_maze("japan-1982");
        EventLog log;
        Timeline timeline(maze, load_profile("expert").robot, nullptr);
        run_mouse("champion", maze, {}, {&log, &timeline});
        int steps = 0;
        for (std::optional<double> next = timeline.step_from(0, 1); next; next = timeline.step_from(*next, 1)) {
            timeline.seek(*next);
            CHECK(timeline.visit().moves == ++steps);
        }
        CHECK(steps == std::ssize(log.path()));
        timeline.seek(timeline.step_from(timeline.seconds(), -1).value_or(0));
        CHECK(timeline.visit().moves == steps - 1);

        float longest_jump = 0;
        for (std::size_t i = 1; i < timeline.motion().size(); ++i) {
            const Stretch& before = timeline.motion()[i - 1];
            const Pose end = before.pose_along(before.ramp.length);
            const Pose begin = timeline.motion()[i].pose_along(0);
            longest_jump = std::max(longest_jump, std::hypot(end.x - begin.x, end.y - begin.y));
        }
        CHECK(longest_jump < 1e-3F);
    }

    TEST_CASE("a picture is a PNG or an SVG, and a book has its pages") {
        const Workspace folder;
        CHECK(folder.shell("micromouse run --mouse champion --picture a.png && micromouse run --picture a.svg")
                  .status == 0);
        CHECK(folder.read("a.png").starts_with("\x89PNG"));
        CHECK_HAS(folder.read("a.svg"), "</svg>");
        CHECK(folder
                  .shell("micromouse maze print --maze japan-1982 --count 2 --copies 2 --solutions 1 --paper "
                         "letter --out b.pdf")
                  .status == 0);
        CHECK_HAS(folder.shell("pdfinfo b.pdf").out, "Pages:           9");
        CHECK_HAS(folder.shell("pdfinfo b.pdf").out, "612 x 792");
        CHECK_HAS(folder.shell("pdftotext -f 5 -l 5 b.pdf -").out, "Puzzle 20x20, seed 2");
        CHECK_HAS(folder.shell("pdftotext -f 7 -l 7 b.pdf -").out, "Solution: 54 moves");
        CHECK(folder.shell("pdfimages -list b.pdf | wc -l").out ==
              "2\n");  // Only its header: the pages are vectors.
        CHECK_HAS(folder.shell("micromouse maze print --count 2 --out c.svg").err, "one page");
    }
}

}  // namespace micromouse::test
