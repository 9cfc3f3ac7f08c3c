#include "engine/referee.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "maze/routes.hpp"

namespace micromouse {
namespace {

using Kind = Event::Kind;
using Interest = Listener::Interest;

constexpr std::uint64_t fault_salt = 0xFA17'5EED;  // Keeps the faults apart from the mouse's own random numbers.

Interest interest_of(const Listener* listener) {
    return listener != nullptr ? listener->interest() : Interest::none;
}

/// Whether a sense or a note is about a place in the maze, with a value that means something.
bool is_sound(const Event& event, const Maze& maze) {
    if (event.kind == Kind::pop_junction) return true;
    if (event.kind > Kind::pop_junction || !maze.on_lattice(event.point)) return false;
    if (event.kind == Kind::sense || event.kind == Kind::claim) return event.point.is_side();
    const int most = event.kind == Kind::colour ? static_cast<int>(Colour::dark_yellow) : 3;
    return event.point.is_centre() && event.amount >= 0 && event.amount <= most;
}

}  // namespace

Referee::Referee(const Maze& maze, const RunSetup& setup, Listener* listener, Ledger ledger)
    : maze_(maze),
      setup_(setup),
      listener_(listener),
      watched_(interest_of(listener) >= Interest::everything),
      live_(interest_of(listener) == Interest::live),
      unobserved_(interest_of(listener) == Interest::none && setup.rules == nullptr && setup.misread == 0 &&
                  setup.resets == 0),
      own_seen_(ledger.tally != nullptr ? 0 : maze.lattice().size()),
      tally_(ledger.tally != nullptr ? *ledger.tally : own_tally_),
      seen_(ledger.tally != nullptr ? ledger.seen : own_seen_),
      bearing_(bearing_of(maze.start_heading())),
      fault_random_(setup.seed ^ fault_salt),
      resets_left_(setup.resets) {
    tally_ = {.moves_to_goal = maze.is_goal(maze.start()) ? 0 : -1, .cell = maze.start()};
    stand_at(centre_of(maze.start()));
    for (std::size_t i = 0; i < strides_.size(); ++i) strides_[i] = maze.index_of(at_ + half_steps[i]) - spot_;
    if (setup.rules != nullptr) {
        timekeeping_ = std::make_unique<Timekeeping>(maze, *setup.rules, setup.robot);
        if (setup.rules->kind == Rules::Kind::mms) mms_stats_ = std::make_unique<MmsStats>(maze);
    }
    if (watched_) sketch_ = std::make_unique<Sketch>();
    schedule_reset();
}

void Referee::stand_at(Point point) {
    at_ = point;
    spot_ = maze_.index_of(point);
}

void Referee::host_mms_program() {
    hosts_mms_ = true;
    unobserved_ = false;
    mms_stats_ = std::make_unique<MmsStats>(maze_);
}

float Referee::seconds_left() const {
    if (!timekeeping_ || setup_.rules->kind != Rules::Kind::contest) return Mouse::unlimited_seconds;
    return setup_.rules->time_limit_seconds - static_cast<float>(timekeeping_->clock.seconds());
}

int Referee::runs_left() const {
    if (!timekeeping_ || setup_.rules->run_limit == Mouse::unlimited_runs) return Mouse::unlimited_runs;
    return timekeeping_->contest.runs_left();
}

bool Referee::misreads(Point side) const {
    if (setup_.misread == 0) return false;
    const auto visit = static_cast<std::uint64_t>(tally_.moves + tally_.lifts);
    return Random(Random::mix(setup_.seed ^ fault_salt) + (visit << 24U) + maze_.index_of(side))
        .chance(setup_.misread);
}

bool Referee::look(int eighths, int reach) {
    count_idle();
    const Point step = half_steps[rotated(bearing_, eighths)];
    int sides = 0;
    for (Point point = at_ + step; reach-- > 0 && maze_.on_lattice(point); point = point + step) {
        if (point.is_centre()) continue;
        if (!point.is_side()) return true;
        const bool wall = maze_.blocked(point) != misreads(point);
        if (++sides > 1) tally_.looked_far = true;
        if (!wall) seen_[maze_.index_of(point)] = 1;
        if (watched_) listener_->on_event({.kind = Kind::sense, .flag = wall, .point = point});
        if (wall) return true;
    }
    return false;
}

void Referee::apply_turn(int eighths) {
    bearing_ = rotated(bearing_, eighths);
    tally_.eighths += std::abs(eighths);
    emit({.kind = Kind::turn, .amount = eighths});
}

void Referee::turn(int eighths) {
    apply_turn(eighths);
    count_idle();
    if (!racing_) intervene(false);
}

bool Referee::apply_move(std::int64_t half_steps_asked) {
    flush_notes();
    std::int64_t done = 0;
    for (; done < half_steps_asked; ++done) {
        const Point next = at_ + half_steps[bearing_];
        if (maze_.blocked(next)) break;
        const Cell cell = cell_crossed(at_, next);
        const bool enters = cell != tally_.cell;
        const bool would_enter = enters || (next.is_side() && done + 1 < half_steps_asked);
        at_limit_ = would_enter && tally_.moves == setup_.max_moves;
        if (at_limit_) break;
        stand_at(next);
        seen_[maze_.index_of(next)] = 1;
        if (!enters) continue;
        enter(cell, maze_.is_goal(cell));
        if (hosts_mms_ && std::abs(2 * cell.x + 1 - maze_.width()) <= 1 &&
            std::abs(2 * cell.y + 1 - maze_.height()) <= 1) {
            tally_.visited_centre = true;
        }
        emit({.kind = Kind::enter, .point = centre_of(cell)});
    }
    const bool crashed = !at_limit_ && (done < half_steps_asked || half_steps_asked < 1);
    if (crashed) ++tally_.crashes;
    const std::int64_t asked = at_limit_ ? done : std::clamp<std::int64_t>(half_steps_asked, 0, INT32_MAX);
    if (!at_limit_ || done > 0) {
        emit({.kind = Kind::move, .flag = crashed, .amount = static_cast<std::int32_t>(asked), .point = at_});
    }
    return crashed;
}

bool Referee::advance(std::int64_t half_steps_asked) {
    const std::int64_t lifts = tally_.lifts;
    const bool crashed = apply_move(half_steps_asked);
    if (at_limit_) throw Ending{Ended::move_limit};
    count_idle();
    intervene(crashed);
    return !crashed && (hosts_mms_ || lifts == tally_.lifts);
}

/// What the judges and the faults do after a command.
void Referee::intervene(bool crashed) {
    if (unobserved_) return;
    if (timekeeping_) {
        if (seconds_left() <= 0) throw Ending{Ended::out_of_time};
        if (timekeeping_->contest.out_of_runs()) {
            throw Ending{Ended::finished,
                         "The mouse used all of its " + counted(setup_.rules->run_limit, "run") + "."};
        }
        if (crashed && setup_.rules->kind == Rules::Kind::contest) {
            reset_pressed_ = hosts_mms_;
            return lift();
        }
    }
    bool reset = live_ && listener_->take_reset();
    if (resets_left_ > 0 && tally_.moves >= next_reset_) {
        --resets_left_;
        schedule_reset();
        reset = true;
    }
    if (reset) hosts_mms_ ? press_reset() : lift();
}

void Referee::schedule_reset() {
    next_reset_ = tally_.moves + 1 + fault_random_.below(2 * (maze_.width() + maze_.height()));
}

void Referee::lift() {
    flush_notes();
    ++tally_.lifts;
    tally_.cell = maze_.start();
    stand_at(centre_of(maze_.start()));
    bearing_ = bearing_of(maze_.start_heading());
    racing_ = false;
    emit({.kind = Kind::lift, .point = at_});
}

bool Referee::poll_reset() {
    count_idle();
    if (live_ && listener_->take_reset()) press_reset();
    return reset_pressed_;
}

void Referee::acknowledge_reset() {
    reset_pressed_ = false;
    lift();
    count_idle();
}

void Referee::pause() {
    flush_notes();
    idle_ = 0;
    emit({.kind = Kind::pause});
}

void Referee::begin_race() {
    if (tally_.cell == maze_.start()) tally_.moves_before_race = tally_.moves;
    racing_ = true;
    emit({.kind = Kind::race_begin});
}

void Referee::end_race() {
    if (std::exchange(racing_, false)) emit({.kind = Kind::race_end});
    count_idle();
    intervene(false);
}

void Referee::emit(const Event& event) {
    if (unobserved_) return;
    if (timekeeping_) timekeeping_->clock.on_event(event);
    if (mms_stats_) mms_stats_->on_event(event);
    if (listener_ != nullptr) listener_->on_event(event);
}

void Referee::note(const Event& event) {
    if (!watched_ || !is_sound(event, maze_)) return;
    if (event.kind == Kind::push_junction || event.kind == Kind::pop_junction) {
        count_idle();  // These are not merged, so a mouse must not make them without end.
        listener_->on_event(event);
    } else {
        sketch_->draw(event);
    }
}

void Referee::clear_notes(Kind kind) {
    if (watched_) sketch_->clear(kind);
}

void Referee::flush_notes() {
    if (watched_) sketch_->flush(*listener_);
}

void Referee::log(std::string_view text) {
    if (listener_ != nullptr) listener_->on_log(text);
}

void Referee::replay(const Event& event) {
    if (at_limit_) return;
    // A race runs between cells' centres, so one that would not is taken as plain commands.
    const bool square = at_.is_centre() && bearing_ % 2 == 0;
    const bool leaves_grid = (event.kind == Kind::move || event.kind == Kind::turn) && event.amount % 2 != 0;
    if (racing_ && (leaves_grid || event.kind == Kind::race_end || event.kind == Kind::pause)) {
        racing_ = false;
        emit({.kind = Kind::race_end});
    }
    idle_ = 0;
    switch (event.kind) {
        case Kind::move: apply_move(event.amount); break;
        case Kind::turn: apply_turn(std::clamp(event.amount, -4, 4)); break;
        case Kind::lift: lift(); break;
        case Kind::pause: pause(); break;
        case Kind::race_begin:
            if (square) begin_race();
            break;
        case Kind::race_end:
        case Kind::enter: break;
        case Kind::sense:
            if (!is_sound(event, maze_)) break;
            if (!event.flag) seen_[maze_.index_of(event.point)] = 1;
            if (watched_) listener_->on_event(event);
            break;
        default: note(event);
    }
}

void Referee::adopt(Ledger ledger, bool tally) {
    std::ranges::copy(ledger.seen, seen_.begin());
    if (tally) tally_ = *ledger.tally;
}

void Referee::end_idle() { throw Ending{Ended::idle}; }

std::string Referee::describe(Ended kind) const {
    const std::string_view result = tally_.solved() ? "after reaching the goal" : "without reaching the goal";
    switch (kind) {
        case Ended::no_route:
            if (!shortest_moves(maze_)) return "The mouse found that there is no route to the goal.";
            return "The mouse said that there is no route to the goal, but there is one.";
        case Ended::move_limit:
            return fmt::format("The run was cut off at the limit of {}, {}.", counted(setup_.max_moves, "move"),
                               result);
        case Ended::idle:
            return fmt::format("The mouse stayed in {} for {} senses, turns and crashes, {}.", to_text(tally_.cell),
                               with_commas(idle_limit), result);
        case Ended::out_of_time: return fmt::format("The contest's time ran out {}.", result);
        default: break;
    }
    if (tally_.solved()) return "The mouse reached the goal.";
    return fmt::format("The mouse stopped in {} without reaching the goal.", to_text(tally_.cell));
}

Outcome Referee::finish(Ending ending) {
    flush_notes();
    if (ending.message.empty()) ending.message = describe(ending.kind);
    if (!ending.advice.empty())
        ending.message.append(ending.message.ends_with('.') ? " " : "\n").append(std::exchange(ending.advice, {}));
    if (tally_.looked_far) ending.message += " It used long-range wall queries, which no real mouse can.";
    if (tally_.visited_centre && !tally_.solved()) {
        ending.message += fmt::format(
            " It went to the centre, but this maze's goal is at {}: ask with mazeGoals, or pass "
            "--goal centre.",
            to_text(maze_.goals().front()));
    }
    Outcome outcome{tally_, std::move(ending), shortest_moves(maze_, seen_), {}, {}, {}};
    if (!timekeeping_) return outcome;

    timekeeping_->clock.halt();
    outcome.seconds = timekeeping_->clock.seconds();
    outcome.runs = timekeeping_->contest.runs();
    for (const TimedRun& run : outcome.runs) outcome.score = std::min(outcome.score.value_or(run.score), run.score);
    if (setup_.rules->kind == Rules::Kind::mms) {
        // A program that would drive for ever keeps the score that it had earned.
        outcome.score = outcome.ending.kind == Ended::move_limit ? mms_stats_->lowest_score() : mms_stats_->score();
    }
    return outcome;
}

}  // namespace micromouse
