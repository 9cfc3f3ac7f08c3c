#include "engine/recording.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "maze/formats/json_format.hpp"

namespace micromouse {
namespace {

using Kind = Event::Kind;

constexpr int format_version = 1;
constexpr std::size_t limit_mib = 1024;
constexpr std::string_view log_word = "log ";

/// How an event is written: its word, and which of its fields follow.
struct Syntax {
    Kind kind;
    std::string_view word;
    bool point = false;
    bool flag = false;
    int least = 0;  ///< The range of the amount. It is not written if the two are equal.
    int most = 0;
};

constexpr std::array syntaxes{
    Syntax{.kind = Kind::sense, .word = "see", .point = true, .flag = true},
    Syntax{.kind = Kind::move, .word = "move", .most = INT32_MAX},
    Syntax{.kind = Kind::turn, .word = "turn", .least = -4, .most = 4},
    Syntax{.kind = Kind::lift, .word = "lift"},
    Syntax{.kind = Kind::race_begin, .word = "race"},
    Syntax{.kind = Kind::race_end, .word = "raced"},
    Syntax{.kind = Kind::pause, .word = "pause"},
    Syntax{.kind = Kind::colour, .word = "colour", .point = true, .most = static_cast<int>(Colour::dark_yellow)},
    Syntax{.kind = Kind::text, .word = "text", .point = true},
    Syntax{.kind = Kind::claim, .word = "claim", .point = true, .flag = true},
    Syntax{.kind = Kind::block, .word = "block", .point = true, .flag = true, .most = 3},
    Syntax{.kind = Kind::push_junction, .word = "push", .point = true},
    Syntax{.kind = Kind::pop_junction, .word = "pop"},
};

/// Takes one event from the front of an entry. A text's label may hold anything, so it runs to the entry's end.
Event take_event(std::string_view& entry, const Maze& maze) {
    const std::string_view word = take_word(entry, " ");
    const auto* const syntax = std::ranges::find(syntaxes, word, &Syntax::word);
    if (syntax == syntaxes.end()) fail("unknown event '{}'", word.substr(0, 20));
    const auto number = [&](int least, int most) {
        const std::optional<std::int64_t> value = parse_integer(take_word(entry, " "));
        if (!value || *value < least || *value > most) fail("'{}' needs a number from {} to {}", word, least, most);
        return static_cast<int>(*value);
    };
    Event event{.kind = syntax->kind};
    if (syntax->point) {
        event.point = {number(0, 2 * maze.width()), number(0, 2 * maze.height())};
        const bool on_side = event.kind == Kind::sense || event.kind == Kind::claim;
        if (on_side ? !event.point.is_side() : !event.point.is_centre())
            fail("'{}' is at the wrong kind of point", word);
    }
    if (syntax->flag) event.flag = number(0, 1) == 1;
    if (syntax->most > syntax->least) event.amount = number(syntax->least, syntax->most);
    if (event.kind == Kind::text && !entry.empty())
        event.label = Event::label_of(std::exchange(entry, {}).substr(1));
    return event;
}

template <class OnEvent, class OnLog>
void read_events(const Recording& recording, OnEvent&& on_event, OnLog&& on_log) {
    std::size_t i = 0;
    try {
        for (const std::size_t count = recording.events.size(); i < count; ++i) {
            std::string_view entry = recording.events.at(i).text();
            if (entry.starts_with(log_word)) on_log(std::exchange(entry, {}).substr(log_word.size()));
            while (!entry.empty()) on_event(take_event(entry, recording.maze));
        }
    } catch (const InputError& error) {
        fail("entry {} of \"events\": {}", i + 1, error.what());
    }
}

}  // namespace

std::string LogBudget::admit(std::string_view text) {
    if (left_ == 0) return {};
    std::string kept = printable(text.substr(0, left_));
    left_ -= kept.size();
    return left_ == 0 ? kept + "\n(The log is cut off here, at 8 MiB.)\n" : kept;
}

Recorder::Recorder(const Path& path, const Maze& maze, std::string_view mouse, const RunSetup& setup,
                   const std::string& robot)
    : file_(path), out_([this](std::string_view text) { file_.write(text); }) {
    out_.object().field("format", format_version).field("mouse", mouse).field("seed", setup.seed);
    if (setup.rules != nullptr) out_.field("rules", setup.rules->name);
    write_json(out_.key("maze"), maze);
    write_json(out_.key("robot"), Profile{robot, setup.robot});
    out_.key("events").array();
}

void Recorder::on_event(const Event& event) {
    const auto* const syntax = std::ranges::find(syntaxes, event.kind, &Syntax::kind);
    if (syntax == syntaxes.end()) return;
    const auto number = [&](int value) { entry_.append(" ").append(fmt::format_int(value).c_str()); };
    entry_.append(entry_.empty() ? "" : " ").append(syntax->word);
    if (syntax->point) {
        number(event.point.x);
        number(event.point.y);
    }
    if (syntax->flag) number(event.flag ? 1 : 0);
    if (syntax->most > syntax->least) number(event.amount);
    if (event.kind == Kind::text) entry_.append(" ").append(event.text());
    if (event.kind == Kind::text || event.kind == Kind::move) end_entry();
}

void Recorder::on_log(std::string_view text) {
    end_entry();
    if (const std::string kept = budget_.admit(text); !kept.empty()) out_.value(std::string(log_word) + kept);
}

void Recorder::end_entry() {
    if (!entry_.empty()) out_.value(entry_);
    written_ += entry_.size() + 8;
    if (written_ > (limit_mib - 64) << 20U)
        fail("the recording is past the limit of {} MiB; lower --max-moves", limit_mib);
    entry_.clear();
}

void Recorder::finish(const Outcome& outcome) {
    end_entry();
    out_.end().field("ended", name_of(outcome.ending.kind)).field("message", outcome.ending.message).end().finish();
    file_.commit();
}

Ending Recording::replay(Referee& referee) const {
    read_events(
        *this, [&](const Event& event) { referee.replay(event); },
        [&](std::string_view text) { referee.log(text); });
    if (referee.hit_move_limit()) return {Ended::move_limit};
    return ending;
}

Recording parse_recording(std::string_view text) {
    const Json json = Json::parse(text);
    if (!json.is_object() || !json.find("events"))
        fail("this is not a recording; make one with: micromouse run --record FILE");
    json.check_format(format_version);
    Recording recording{about("\"maze\"", [&] { return maze_from_json(json["maze"]); }),
                        json["mouse"].text(),
                        about("\"robot\"", [&] { return profile_from_json(json["robot"]); }),
                        {.seed = static_cast<std::uint64_t>(json["seed"].integer(0))},
                        {.message = json["message"].text()},
                        json["events"]};
    recording.setup.robot = recording.profile.robot;
    if (const auto rules = json.find("rules")) recording.setup.rules = &rules_named(rules->text());
    const auto* const ended = std::ranges::find(ended_names, json["ended"].text());
    if (ended == ended_names.end()) fail("\"ended\" must be one of {}", join(ended_names));
    recording.ending.kind = static_cast<Ended>(ended - ended_names.begin());
    read_events(
        recording, [](const Event&) {}, [](std::string_view) {});
    return recording;
}

bool is_recording(const Path& path) { return read_file(path, limit_mib).find("\"events\"") != std::string::npos; }

Recording load_recording(const Path& path) {
    const std::string text = read_file(path, limit_mib);
    return about(path.string(), [&] { return parse_recording(text); });
}

}  // namespace micromouse
