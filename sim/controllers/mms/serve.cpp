#include "controllers/mms/serve.hpp"

#include <algorithm>
#include <cstdio>
#include <iostream>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "controllers/mms/protocol.hpp"
#include "os/child_side.hpp"

namespace micromouse {
namespace {

/// The simulator has closed the pipes, which is how a run ends.
struct HungUp {};

class Link {
  public:
    Link() = default;
    ~Link() { (void)std::fclose(out_); }
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;

    void tell(std::string_view line) {
        if (std::fprintf(out_, "%.*s\n", static_cast<int>(line.size()), line.data()) < 0) throw HungUp{};
    }
    std::string hear() {
        std::string line;
        if (std::fflush(out_) != 0 || !std::getline(std::cin, line)) throw HungUp{};
        return std::string(trim(line));
    }
    std::string ask(std::string_view line) {
        tell(line);
        return hear();
    }

  private:
    std::FILE* out_ = take_stdout();
};

int take_number(std::string_view& words) {
    const std::string_view word = take_word(words);
    const std::optional<std::int64_t> number = parse_integer(word);
    if (!number || *number < 0 || *number > max_maze_side)
        fail("expected a number from the simulator, and got '{}'", printable(word));
    return static_cast<int>(*number);
}

/// The maze's size, start and goal, with no walls. mms ignores the first two requests, so its first reply is the
/// width.
Maze ask_for_task(Link& link) {
    for (const std::string_view request : {"mazeGoals", "mazeStart", "mazeWidth", "mazeHeight"}) link.tell(request);
    std::string replies = link.hear();
    const bool extended = replies.find(' ') != std::string::npos;
    const std::string goal_reply = extended ? std::exchange(replies, link.hear()) : "";
    const std::string start_reply = extended ? std::exchange(replies, link.hear()) : "0 0 n";
    replies.append(" ").append(link.hear());

    std::string_view words = replies;
    const int width = take_number(words);
    Maze task(width, take_number(words));
    std::vector<Cell> goals;
    for (words = goal_reply; !words.empty();) goals.push_back({take_number(words), take_number(words)});
    if (extended) task.set_goals(goals);
    words = start_reply;
    const Cell start{take_number(words), take_number(words)};
    task.set_start(start, heading_for(trim(words).empty() ? ' ' : trim(words).front()));
    return task;
}

class ServedMouse final : public Mouse {
  public:
    ServedMouse(Link& link, const Briefing& briefing)
        : Mouse(briefing), link_(link), seen_(briefing.width, briefing.height, Maze::Fill::walled) {}

    Walls walls() override {
        for (const std::string_view request : {"wallLeft", "wallFront", "wallRight"}) link_.tell(request);
        return {hear_wall(Side::left), hear_wall(Side::front), hear_wall(Side::right)};
    }

  private:
    bool wall(Side side) override {
        link_.tell(side == Side::left ? "wallLeft" : side == Side::right ? "wallRight" : "wallFront");
        return hear_wall(side);
    }

    bool hear_wall(Side side) { return note_side(side, link_.hear() == "true"); }

    bool move(Side side, int cells) override {
        for (int turns = std::abs(eighths_to(side)) / 2; turns > 0; --turns)
            link_.ask(side == Side::left ? "turnLeft" : "turnRight");
        set_place(cell(), turned(heading(), side));
        if (cells == 0) return true;

        // A crash would not say how far a longer move had got. So only a way that has been seen to be open is
        // driven in one move, which mms scores better; the rest goes a cell at a time.
        bool arrived = true;
        while (arrived && cells > 0) {
            int stride = 0;
            for (Cell ahead = cell(); stride < cells && contains(ahead) && seen_open(ahead, heading()); ++stride) {
                ahead = neighbour(ahead, heading());
            }
            stride = std::max(stride, 1);
            arrived = link_.ask(fmt::format("moveForward {}", stride)) == "ack";
            for (; arrived && stride > 0; --stride, --cells) {
                note_side(Side::front, false);
                set_place(neighbour(cell(), heading()), heading());
            }
        }
        if (link_.ask("wasReset") != "true") return arrived;
        link_.ask("ackReset");
        set_lifted();
        return false;
    }

    [[nodiscard]] bool seen_open(Cell from, Heading way) const { return !seen_.wall(from, way); }

    bool note_side(Side side, bool wall) {
        if (contains(cell())) seen_.set_wall(cell(), turned(heading(), side), wall);
        return wall;
    }

    void show(const Note& note) override {
        const auto [x, y] = note.cell;
        const auto paint = [&](Cell place, int colour) {
            const bool known = colour > 0 && colour <= std::ssize(mms_colours);
            link_.tell(known ? fmt::format("setColor {} {} {}", place.x, place.y,
                                           mms_colours[static_cast<std::size_t>(colour - 1)])
                             : fmt::format("clearColor {} {}", place.x, place.y));
        };
        switch (note.kind) {
            case Note::Kind::colour: return paint(note.cell, note.value);
            case Note::Kind::number: return link_.tell(fmt::format("setText {} {} {}", x, y, note.value));
            case Note::Kind::text:
                return link_.tell(
                    fmt::format("setText {} {} {}", x, y,
                                Event{.label = Event::label_of(note.text != nullptr ? note.text : "")}.text()));
            case Note::Kind::clear: return link_.tell("clearAllColor\nclearAllText");
            case Note::Kind::block:
                return paint(neighbour(note.cell, static_cast<Heading>(note.value)),
                             static_cast<int>(Colour::dark_red));
            case Note::Kind::push_junction:
                return paint(junctions_.emplace_back(note.cell), static_cast<int>(Colour::orange));
            case Note::Kind::pop_junction:
                if (junctions_.empty()) return;
                paint(junctions_.back(), 0);
                return junctions_.pop_back();
        }
    }

    Link& link_;
    Maze seen_;  ///< Walled wherever the mouse has not seen a gap.
    std::vector<Cell> junctions_;
};

}  // namespace

void serve(const Drive& drive, std::uint64_t seed, const Robot& robot) {
    try {
        Link link;
        const Maze task = ask_for_task(link);
        ServedMouse mouse(link, {.width = task.width(),
                                 .height = task.height(),
                                 .start = task.start(),
                                 .heading = task.start_heading(),
                                 .goals = task.goals(),
                                 .robot = robot,
                                 .seed = seed,
                                 .watched = true});
        drive(mouse);
        link.ask("mazeWidth");  // mms drops whatever is still queued when a program exits.
    } catch (const HungUp&) {
        return;
    }
}

}  // namespace micromouse
