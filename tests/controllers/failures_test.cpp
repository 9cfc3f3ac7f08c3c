#include <csignal>

#include "base/text.hpp"
#include "support/programs.hpp"

namespace micromouse::test {
namespace {

/// The controller makes one move and then goes wrong. The move survives, and the message names the cell.
std::string failure_of(const std::string& mouse, double patience = 10) {
    EventLog log;
    const Outcome outcome = run_mouse(mouse, straight_maze(), {.hosting = {.patience_seconds = patience}}, {&log});
    CHECK(outcome.ending.kind == Ended::controller_failed);
    CHECK(log.path() == std::vector<Cell>{{0, 1}});
    CHECK_HAS(outcome.ending.message, "(0, 1)");
    return outcome.ending.message;
}

std::string cpp_failure(std::string_view fault, double patience = 10) {
    const Workspace folder;
    return failure_of(cpp_mouse(folder, fmt::format("mouse.forward(); {}", fault),
                                "#include <csignal>\n#include <cstring>\n#include <stdexcept>"),
                      patience);
}

std::string python_failure(std::string_view fault, double patience = 10) {
    const Workspace folder;
    return failure_of(python_mouse(folder, fmt::format("ask('moveForward')\n{}", fault)), patience);
}

bool is_alive(int process) {
    std::error_code gone;
    return !std::filesystem::read_symlink(fmt::format("/proc/{}/cwd", process), gone).empty();
}

}  // namespace

TEST_SUITE("failures") {
    TEST_CASE("a C++ controller") {
        SUBCASE("segfaults") {
            const std::string message = cpp_failure(
                R"(std::fputs("last words", stderr); std::signal(SIGSEGV, SIG_DFL); int* volatile p = nullptr; *p = 1;)");
            CHECK_HAS(message, "SIGSEGV");
            CHECK_HAS(message, "last words");
        }
        SUBCASE("throws") { CHECK_HAS(cpp_failure(R"(throw std::runtime_error("lost my map");)"), "lost my map"); }
        SUBCASE("loops for ever") { CHECK_HAS(cpp_failure("while (!mouse.at_goal()) {}", 0.5), "hung"); }
        SUBCASE("exits") { CHECK_HAS(cpp_failure("std::exit(0);"), "exit() with status 0"); }
        SUBCASE("eats memory") {
            CHECK_HAS(cpp_failure("for (;;) { static void* volatile kept; kept = std::memset(std::malloc(1 << 20), "
                                  "1, 1 << 20); }"),
                      "memory");
        }
        SUBCASE("prints for ever") { CHECK_HAS(cpp_failure(R"(for (;;) std::printf("%999d\n", 1);)"), "output"); }
    }

    TEST_CASE("an mms program") {
        SUBCASE("segfaults") { CHECK_HAS(python_failure("os.kill(os.getpid(), 11)"), "SIGSEGV"); }
        SUBCASE("raises") {
            const std::string message = python_failure("raise ValueError('lost my map')");
            CHECK_HAS(message, "exited with status 1");
            CHECK_HAS(message, "ValueError: lost my map");
        }
        SUBCASE("loops for ever") { CHECK_HAS(python_failure("while True: pass", 1.5), "hung"); }
        SUBCASE("eats memory") {
            CHECK_HAS(python_failure("kept = []\nwhile True: kept.append(b'x' * 2**20)"), "memory");
        }
        SUBCASE("logs for ever") {
            CHECK_HAS(python_failure("while True: print('x' * 999, file=sys.stderr)"), "output");
        }
        SUBCASE("prints for ever") { CHECK_HAS(python_failure("while True: print('x' * 999)"), "output"); }
        SUBCASE("never ends its line") {
            CHECK_HAS(python_failure("while True: print('x' * 999, end='')"), "longer than");
        }
        SUBCASE("waits on a misspelt request") {
            CHECK_HAS(python_failure("ask('wallFrnt')"), "the nearest is 'wallFront [N]'");
        }
    }

    TEST_CASE("a controller that cannot be started gets the command and the folder that were tried") {
        const Workspace folder;
        python_mouse(folder, "");
        folder.write("notes.txt", "");
        folder.write("junk", "not a program");
        const std::vector<std::pair<std::string, std::string>> cases{
            {"m=$(command -v micromouse); PATH=/nowhere $m run --mouse mouse.py",
             "my mice: python3 is not installed"},
            {"micromouse run --mouse 'cmd:./gone --fast'", "`./gone --fast` in "},
            {"micromouse run --mouse notes.txt", "cannot be run"},
            {"chmod +x junk; micromouse run --mouse junk", "exec format error"},
            {"mkdir empty; micromouse run --mouse empty", "no Main.py"},
        };
        for (const auto& entry : cases) {
            const Result result = folder.shell(entry.first);
            CHECK(result.status == 2);
            CHECK_HAS(result.err, entry.second);
        }
    }

    TEST_CASE("one controller's failure leaves the next run, and the other mice, alone") {
        const Workspace folder;
        cpp_mouse(folder, "if (mouse.random(2) == 0) std::abort();");
        const Json mice =
            folder.shell("micromouse compare --mouse mouse.cpp blocking --maze japan-1982 --seeds 40 --json")
                .json()["mice"];
        CHECK(mice.at(0)["solved"].integer() == 40);
        CHECK(mice.at(1)["ended"]["controller-failed"].integer() > 5);
        CHECK(mice.at(1)["ended"]["finished"].integer() > 5);
    }

    TEST_CASE("a job that the shell had already started is left running") {
        const Workspace folder;
        const std::string id(
            trim(folder.shell("set -m; sleep 300 >/dev/null 2>&1 & echo $!; exec micromouse run >&2").out));
        CHECK(is_alive(std::stoi(id)));
        kill(std::stoi(id), SIGKILL);
    }

    TEST_CASE("no child outlives the simulator") {
        for (const int signal : {0, SIGINT, SIGTERM}) {
            const Workspace folder;
            python_mouse(folder, fmt::format(R"(
import signal, subprocess
signal.signal(signal.SIGTERM, signal.SIG_IGN)
kids = [subprocess.Popen(["sleep", "300"], start_new_session=escape).pid for escape in (False, True)]
open("new", "w").write(" ".join(map(str, [os.getppid(), os.getpid()] + kids)))
os.rename("new", "ids")
time.sleep({}))",
                                             signal == 0 ? 0 : 300));
            Process child(folder.command("exec micromouse run --mouse mouse.py --patience 300 --record run.json"));
            REQUIRE(eventually([&] { return std::filesystem::exists(folder / "ids"); }));
            const std::string text = folder.read("ids");
            std::vector<int> ids;
            for (std::string_view rest = text; !rest.empty();)
                ids.push_back(static_cast<int>(parse_integer(take_word(rest)).value_or(0)));
            if (signal != 0) kill(ids[0], signal);
            CHECK(finish(child).status == (signal == 0 ? 1 : 128 + signal));
            for (const int id : ids) CHECK(!is_alive(id));
            CHECK(folder.names().size() == (signal == 0 ? 3 : 2));
        }
    }
}

}  // namespace micromouse::test
