// Drives the real window under Xvfb. Its title tells the state, and its pixels are read from Xvfb's own frame
// buffer.
#include <cstring>

#include "base/text.hpp"
#include "draw/palette.hpp"
#include "maze/library.hpp"
#include "maze/routes.hpp"
#include "support/programs.hpp"

namespace micromouse::test {
namespace {

class Desktop {
  public:
    Workspace folder;

    void open(const std::string& arguments) {
        app_.emplace(folder.command(fmt::format("DISPLAY={} exec micromouse {}", display_, arguments)));
        REQUIRE(eventually([&] { return !(window_ = trim(xdotool("search --name ' - micromouse$'"))).empty(); }));
        xdotool(fmt::format("windowsize {0} 1360 840 windowmove {0} 0 0 windowfocus {0} mousemove 700 3", window_));
    }

    std::string xdotool(const std::string& words) const {  // NOLINT(*-use-nodiscard)
        return folder.shell(fmt::format("DISPLAY={} xdotool {}", display_, words)).out;
    }
    void keys(const std::string& names) const { xdotool("key --delay 60 " + names); }

    void expect_title(const std::string& part) const {
        std::string title;
        eventually([&] { return (title = xdotool("getwindowname " + window_)).find(part) != std::string::npos; });
        INFO(title, " should have ", part);
        REQUIRE(title.find(part) != std::string::npos);
    }

    /// The box round all pixels of a colour, left of the side panel and below the top bar.
    [[nodiscard]] Box find(Ink ink) const {
        const std::string file = read_file(frames_.path() / "Xvfb_screen0");
        const std::string_view pixels = std::string_view(file).substr(file.size() - std::size_t{4} * 1400 * 900);
        const std::array bytes{ink.blue, ink.green, ink.red};
        Box box{{1e4F, 1e4F}, {}};
        for (std::size_t y = 60; y < 800; ++y) {
            for (std::size_t x = 0; x < 1050; ++x) {
                if (std::memcmp(&pixels[4 * (1400 * y + x)], bytes.data(), bytes.size()) != 0) continue;
                const Vec at{static_cast<float>(x), static_cast<float>(y)};
                box = {{std::min(box.low.x, at.x), std::min(box.low.y, at.y)},
                       {std::max(box.high.x, at.x), std::max(box.high.y, at.y)}};
            }
        }
        return box;
    }
    void expect_colour(Ink ink, bool shown = true) const {
        CHECK(eventually([&] { return (find(ink).width() >= 0) == shown; }));
    }

    /// Presses the pointer at the first place, and drags it through the rest. They are shares of the maze's
    /// outline.
    void drag(std::initializer_list<Vec> places) const {
        Box outline;
        REQUIRE(eventually([&] {
            return std::exchange(outline, find(palette::wall)).width() == outline.width() && outline.width() > 300;
        }));
        std::string words;
        for (const Vec place : places) {
            words += fmt::format("mousemove {:.0f} {:.0f} sleep 0.3 {}", outline.low.x + place.x * outline.width(),
                                 outline.high.y - place.y * outline.height(),
                                 words.empty() ? "mousedown 1 sleep 0.3 " : "");
        }
        xdotool(words + "mouseup 1 sleep 0.2");
    }

    int close(const std::string& last_keys = "q") {
        keys(last_keys);
        const Result result = app_ ? finish(*app_) : Result{};
        CHECK(result.err == "");
        return result.status;
    }

    void kill_the_program() { app_.reset(); }
    void kill_the_display() {
        server_.kill();
        if (app_) finish(*app_);
    }

  private:
    static std::string display_of(Process& server) {
        std::string number;
        REQUIRE(eventually(
            [&] { return number.append(server.wait(std::chrono::milliseconds(50)).out).ends_with('\n'); }));
        return fmt::format(":{}", trim(number));
    }

    ScratchFolder frames_;
    Process server_{{{"Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-noreset", "-nolisten", "tcp",
                      "-fbdir", frames_.path().string()}}};
    std::string display_ = display_of(server_);
    std::optional<Process> app_;
    std::string window_;
};

constexpr std::string_view hook = "+---+---+---+\n|           |\n+   +---+   +\n| S |     G |\n+---+---+---+\n";

}  // namespace

TEST_SUITE("window") {
    TEST_CASE_FIXTURE(Desktop,
                      "the default race plays, pauses, steps, scrubs and ends as it does without a window") {
        const Maze maze = load_maze("japan-1982");
        open("");
        keys("End");
        expect_title(fmt::format("Japan 1982, ended | blocking: {} | random: {}",
                                 counted(run_mouse("blocking", maze).tally.moves, "move"),
                                 counted(run_mouse("random", maze).tally.moves, "move")));
        for (const Ink ink : {palette::junction, palette::block, palette::route, palette::mice[1]})
            expect_colour(ink);
        keys("Left Home Right Right Right Left");
        expect_title("paused | blocking: 2 moves");
        expect_colour(palette::block, false);
        keys("h");
        expect_colour(palette::heat.back());
        xdotool("mousemove 600 782 sleep 0.2 click 1");
        expect_colour(palette::block);
        CHECK(close() == 0);
    }

    TEST_CASE_FIXTURE(Desktop, "the arrow keys steer a mouse, and a recording replays") {
        folder.write("hook.txt", hook);
        open("watch --maze hook.txt --mouse you");
        keys("Right Up Right");
        expect_title("you: 2 moves, waiting");
        keys("Right Down");
        expect_title("ended | you: 4 moves");

        REQUIRE(folder.shell("micromouse run --mouse flood --record run.json").status == 0);
        keys("o");
        xdotool("sleep 1 type --delay 80 run.json");
        keys("Return");
        expect_title("Japan 1982 | flood");
        keys("End");
        expect_title(
            fmt::format("ended | flood: {} moves", run_mouse("flood", load_maze("japan-1982")).tally.moves));
        CHECK(close() == 0);
    }

    TEST_CASE_FIXTURE(Desktop, "a controller's wrong wall shows, Reset reaches it, and saving restarts it") {
        python_mouse(folder,
                     "print('setWall 0 3 n')\nask('moveForward')\nwhile ask('wasReset') == 'false': "
                     "pass\nask('ackReset'); ask('moveForward 2')");
        open("watch --mouse mouse.py");
        expect_title("mouse.py: 1 move, waiting");
        expect_colour(palette::wrong_wall);
        keys("x");
        expect_title("ended | mouse.py: 3 moves");
        python_mouse(folder, "ask('moveForward 5'); os.abort()");
        expect_title("ended | mouse.py: 5 moves");
        CHECK(close() == 0);
    }

    TEST_CASE_FIXTURE(Desktop, "in play, walls stop the line, going back rubs it out, and the pointer traces") {
        folder.write("hook.txt", hook);
        open("maze play hook.txt");
        keys("Right Up Right Down Left");
        expect_title("hook: 1 step");
        keys("s");
        expect_colour(palette::route);
        drag({{0.17F, 0.75F}, {0.83F, 0.75F}, {0.83F, 0.25F}});
        expect_title("4 steps, solved");
        CHECK(close() == 0);
    }

    TEST_CASE_FIXTURE(Desktop,
                      "in edit, walls are set, undone and saved, and unsaved work is not dropped unasked") {
        const std::string original = "My notes\n" + std::string(hook);
        folder.write("hook.txt", original);
        open("maze edit hook.txt");
        drag({{0.333F, 0.25F}});
        expect_title("unsaved: route 2 moves");
        keys("ctrl+z");
        expect_title("Edit hook: route 4 moves");
        keys("ctrl+y g");
        drag({{0.5F, 0.25F}});
        expect_title("unsaved: route 1 move");
        keys("r End");
        expect_title("hook, ended");
        keys("q Escape 3");
        expect_title("Edit hook, unsaved");
        CHECK(folder.read("hook.txt") == original);
        CHECK(close("q s") == 0);
        CHECK(folder.read("hook.txt") ==
              "+---+---+---+\n|           |\n+   +---+   +\n| S   G   G |\n+---+---+---+\n");
        CHECK(folder.read("hook.txt.orig") == original);
        CHECK(folder.names().size() == 2);
    }

    TEST_CASE_FIXTURE(Desktop, "unsaved work survives kill -9, and the loss of the display") {
        folder.write("hook.txt", hook);
        open("maze edit hook.txt");
        drag({{0.333F, 0.25F}});
        expect_title("unsaved: route 2 moves");
        SUBCASE("kill -9") { kill_the_program(); }
        SUBCASE("no display") { kill_the_display(); }
        CHECK(folder.read("hook.txt") == hook);
        CHECK(shortest_moves(load_maze(folder / "hook.unsaved.json")) == 2);
    }
}

}  // namespace micromouse::test
