#include "run/recording.hpp"

#include <algorithm>

#include "grid/replay.hpp"
#include "maze/library.hpp"
#include "support/support.hpp"

namespace micromouse::test {

TEST_SUITE("grid") {
    TEST_CASE("a recording replays to the very same events and score") {
        const Workspace folder;
        const Maze maze = load_maze("chicago-1986");
        for (const BuiltIn& mouse : built_in_mice()) {
            const RunOptions options{
                .seed = 5, .max_moves = 700, .rules = &rules_named("uk-2018"), .misread = 0.01, .resets = 2};
            EventLog original;
            Recorder recorder(folder / "run.json", maze,
                              {"chicago-1986", std::string(mouse.name), 5, "uk-2018", load_profile("expert")});
            const Outcome outcome = run_mouse(std::string(mouse.name), maze, options, {&original, &recorder});
            recorder.finish(outcome);

            EventLog replayed;
            const Outcome again = replay(load_recording(folder / "run.json"), {&replayed});
            CHECK(replayed.events == original.events);
            CHECK(again.score == outcome.score);
            CHECK(again.ending.message == outcome.ending.message);
        }
    }

    TEST_CASE("a recording of format 1 opens whole") {
        EventLog log;
        const Outcome outcome = replay(parse_recording(source_text("tests/run/format-1-recording.json")), {&log});
        CHECK(log.path() == std::vector<Cell>{{0, 1}, {0, 1}, {1, 1}});
        CHECK(log.log == "hello\n");
        CHECK(outcome.tally.solved());
        CHECK(outcome.tally.crashes == 1);
        CHECK(outcome.runs.size() == 1);
        CHECK(std::ranges::count(log.events, "a b", &Event::text) == 1);
    }

    TEST_CASE("a broken recording is refused before it is played") {
        std::string text = source_text("tests/run/format-1-recording.json");
        CHECK_HAS(refusal([&] { parse_recording(text.replace(text.find("see 0 1"), 7, "see 0 9")); }),
                  "entry 1 of \"events\"");
        CHECK_HAS(refusal([] { parse_recording(source_text("mazes/japan-1982.json")); }), "not a recording");
    }
}

}  // namespace micromouse::test
