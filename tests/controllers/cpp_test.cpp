#include "maze/library.hpp"
#include "support/programs.hpp"

namespace micromouse::test {

TEST_SUITE("cpp") {
    TEST_CASE("a C++ controller makes the run that the same code makes when built in") {
        const Workspace folder;
        const std::string file =
            cpp_mouse(folder, "micromouse::drive_flood<16>(mouse);", "#include <micromouse/flood_mouse.hpp>");
        const Maze maze = load_maze("chicago-1986");
        for (const RunOptions& options :
             {RunOptions{}, RunOptions{.max_moves = 50},
              RunOptions{.rules = &rules_named("uk-2018"), .misread = 0.03, .resets = 2}}) {
            EventLog own;
            EventLog built_in;
            run_mouse(file, maze, options, {&own});
            const Outcome expected = run_mouse("flood", maze, options, {&built_in});
            const Outcome outcome = run_mouse(file, maze, options);
            CHECK(own.events == built_in.events);
            CHECK(outcome.tally.moves == expected.tally.moves);
            CHECK(outcome.route_moves == expected.route_moves);
            CHECK(outcome.score == expected.score);
            CHECK(outcome.ending.message == expected.ending.message);
        }
    }

    TEST_CASE("each run has fresh globals, and what it prints goes to its log") {
        const Workspace folder;
        const Controller controller = load_controller(cpp_mouse(
            folder,
            R"(std::printf("%d %d\n", ++runs, std::rand()); std::fputs("moveForward", stderr); std::getchar(); mouse.forward(3);)",
            "int runs = 0;"));
        const auto runner = make_runner(controller);
        std::array<EventLog, 2> logs;
        for (EventLog& log : logs) CHECK(runner->run(straight_maze(), {}, {&log}).succeeded());
        CHECK(logs[0].log.starts_with("1 "));
        CHECK(logs[0].log.ends_with("\nmoveForward"));
        CHECK(logs[1].log == logs[0].log);
    }

    TEST_CASE("the cache is used until the file or a header changes") {
        const Workspace folder;
        folder.write("in c/cells.h", "const int cells = 1;");
        const std::string file = cpp_mouse(folder, "mouse.forward(cells);", "#include \"in c/cells.h\"");
        const Controller first = load_controller(file);
        const std::uint64_t stamp = source_stamp(file, first.sources);
        CHECK(load_controller(file).library == first.library);
        folder.write("in c/cells.h", "const int cells = 2;");
        CHECK(source_stamp(file, first.sources) != stamp);
        CHECK(run_mouse(file, straight_maze()).tally.moves == 2);
        CHECK(folder.names() == std::vector<std::string>{"in c", "in c/cells.h", "mouse.cpp"});
    }

    TEST_CASE("a file that does not build gets the compiler's own words") {
        const Workspace folder;
        CHECK_HAS(refusal([&] { load_controller(cpp_mouse(folder, "mouse.jump();")); }), "mouse.cpp:5:");
        CHECK_HAS(refusal([&] { load_controller(folder.write("none.cpp", "void steer() {}")); }),
                  "does not define: void drive");
    }

    TEST_CASE("the compiler's warnings open the log, also when the build is cached") {
        const Workspace folder;
        const std::string file = cpp_mouse(folder, "mouse.forward();", "int forgetful() {}");
        for (EventLog& log : std::vector<EventLog>(2)) {
            run_mouse(file, straight_maze(), {}, {&log});
            CHECK_HAS(log.log, "warning");
        }
    }

    TEST_CASE("a controller that catches everything is still stopped") {
        const Workspace folder;
        const std::string file = cpp_mouse(folder, "for (;;) try { mouse.turn_left(); } catch (...) {}");
        CHECK(run_mouse(file, straight_maze()).ending.kind == Ended::idle);
    }

    TEST_CASE("new writes a solver in each language, and never overwrites") {
        const Workspace folder;
        for (const char* name : {"my.cpp", "my.py"}) {
            CHECK(folder
                      .shell(fmt::format(
                          "micromouse new {0} && micromouse compare --mouse {0} --seeds 1 --require-solved", name))
                      .status == 0);
            folder.write(name, "mine");
            CHECK(folder.shell(fmt::format("micromouse new {}", name)).status == 2);
            CHECK(folder.read(name) == "mine");
        }
    }
}

}  // namespace micromouse::test
