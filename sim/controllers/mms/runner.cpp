#include "controllers/mms/runner.hpp"

#include <bitset>
#include <thread>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "controllers/mms/protocol.hpp"
#include "controllers/scratch_folder.hpp"
#include "controllers/watchdog.hpp"
#include "os/system.hpp"

namespace micromouse {
namespace {

constexpr std::size_t longest_line = 1U << 20U;

constexpr std::int64_t most_lines_judged = 1000;  // Finding the nearest request is slow.

// Working programs have been seen to draw 127,571 lines in a row.
constexpr std::int64_t most_lines_without_a_move = 2'000'000;

// A program is waiting for Reset when it asks this often without moving, or less often but for this long.
constexpr int polls_when_waiting = 20;
constexpr int slow_polls_when_waiting = 3;
constexpr Seconds slow_poll_span{0.4};

constexpr Seconds repeating_after_goal{0.7};
constexpr Seconds stuck_on_a_read{0.3};

/// One run of a program.
class Conversation {
  public:
    Conversation(Process& child, Referee& referee, Watchdog& watchdog, Listener* live)
        : child_(child), referee_(referee), watchdog_(watchdog), live_(live) {}

    Ending run() {
        try {
            for (Process::Output output; !output.over;) {
                output = child_.wait(Watchdog::period);
                if (!output.err.empty()) print(output.err);
                if (!output.out.empty()) take(output.out);
                if (watchdog_.due()) check();
            }
            const ExitStatus status = child_.kill();
            return noting_slips(status.ok() ? Ending{} : watchdog_.failure(status.describe(), referee_.tally()));
        } catch (const Ending& ending) {
            return noting_slips(ending);
        }
    }

  private:
    void print(std::string_view text) {
        watchdog_.printed(text);
        referee_.log(text);
    }

    void take(std::string_view text) {
        for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1)) {
            std::string_view line = text.substr(0, end);
            if (!partial_.empty() || line.find('\r') != std::string_view::npos) {
                std::erase(partial_.append(line), '\r');
                line = partial_;
            }
            handle(without_bom(line));
            partial_.clear();
        }
        partial_ += text;
        if (partial_.size() > longest_line)
            throw watchdog_.failure("wrote a line of output longer than 1 MiB", referee_.tally());
        child_.send(replies_);
        replies_.clear();
        last_line_ = now();
        if (std::exchange(news_, false)) watchdog_.life();
    }

    void handle(std::string_view line) {
        const std::int64_t moves = referee_.tally().moves;
        const Request request = answer_request(referee_, line, replies_);
        if (request == Request::invalid) {
            ignore(line);
        } else if (request != Request::drawing) {
            unanswered_.clear();
        }
        if (request == Request::motion) polls_ = 0;
        if (request != Request::drawing && request != Request::invalid)
            just_polled_ = request == Request::reset_poll;
        if (request == Request::reset_poll) poll();
        if (request == Request::motion && live_ != nullptr) watchdog_.excuse();
        if (referee_.tally().moves != moves) {
            watchdog_.progress();
            lines_ = 0;
            seen_lines_.reset();
            return;
        }
        if (request != Request::invalid) {
            auto seen = seen_lines_[std::hash<std::string_view>()(line) % seen_lines_.size()];
            news_ = news_ || !seen;
            seen = true;
        }
        if (++lines_ <= most_lines_without_a_move) return;
        if (request == Request::invalid)
            throw watchdog_.failure("printed endless output that is no request", referee_.tally());
        throw idle(fmt::format("drew {} times without moving", with_commas(most_lines_without_a_move)));
    }

    /// mms ignores an invalid line in silence. This ignores it too, but says so.
    void ignore(std::string_view line) {
        if (trim(line).empty()) return;
        watchdog_.printed(fmt::format("{}\n", line));
        // The first stray line since the last reply is the suspect, unless a later one looks more like a request.
        const bool judged = ++invalid_lines_ <= most_lines_judged || unanswered_.empty();
        const Correction correction = judged ? nearest_request(line) : Correction{};
        if (correction.close || unanswered_.empty()) {
            unanswered_ = fmt::format("'{}', which is no request (the nearest is '{}')",
                                      printable(line.substr(0, 80)), correction.request);
        }
        if (correction.close && first_slip_.empty()) first_slip_ = unanswered_;
        referee_.log(correction.close ? fmt::format("micromouse: ignored {}\n", unanswered_)
                                      : fmt::format("{}\n", line));
    }

    void poll() {
        if (polls_++ == 0) first_poll_ = now();
        if (!reset_given_ || referee_.reset_pending()) watchdog_.life();
        const Tally& tally = referee_.tally();
        const bool at_an_end = tally.cell == referee_.maze().start() || referee_.maze().is_goal(tally.cell);
        const bool waiting = polls_ >= polls_when_waiting || (at_an_end && polls_ >= slow_polls_when_waiting &&
                                                              now() - first_poll_ > slow_poll_span);
        if (!waiting) return;
        if (live_ != nullptr) {  // There is a person to press it.
            referee_.pause();
            watchdog_.excuse();
            lines_ = 0;
            std::this_thread::sleep_for(Watchdog::period);
        } else if (!std::exchange(reset_given_, true)) {
            referee_.press_reset();
            polls_ = 0;
        } else if (tally.solved()) {
            throw Ending{Ended::finished,
                         "The mouse reached the goal, and was ended while it waited for a second Reset."};
        } else {
            throw idle("waited for a second Reset");
        }
    }

    void check() {
        if (live_ != nullptr && live_->take_reset()) referee_.press_reset();
        const Tally& tally = referee_.tally();
        const Seconds silent_for = now() - last_line_;
        const bool waits_for_reset = polls_ > 0 && (!reset_given_ || referee_.reset_pending());
        if (tally.solved() && !waits_for_reset &&
            watchdog_.quiet_for() - silent_for > watchdog_.allowance(repeating_after_goal)) {
            throw idle("kept repeating itself");
        }
        // A process that is reading when no reply is due will wait for ever. Its threads may have other work for a
        // while, so with no misspelling to blame it is left to the watchdog.
        const bool has_reason = !unanswered_.empty() || !partial_.empty();
        if (has_reason && silent_for > stuck_on_a_read && child_.usage().needs_input)
            throw watchdog_.failure(stuck_reason(), tally);
        watchdog_.check(tally, waits_for_reset && just_polled_);
    }

    [[nodiscard]] std::string stuck_reason() const {
        if (partial_.empty()) return fmt::format("waited for a reply to {}", unanswered_);
        return fmt::format("waited for a reply to '{}', which has no newline after it,",
                           printable(partial_.substr(0, 80)));
    }

    [[nodiscard]] Ending idle(std::string_view what) const {
        const Tally& tally = referee_.tally();
        return {Ended::idle, fmt::format("The mouse {} the goal. It was ended in {}, where it {}.",
                                         tally.solved() ? "reached" : "did not reach", to_text(tally.cell), what)};
    }

    [[nodiscard]] Ending noting_slips(Ending ending) const {
        if (ending.hung) {
            ending.advice += unanswered_.empty()
                                 ? " If it is waiting for a reply, it must flush its output after each request."
                                 : " It may be waiting for a reply to " + unanswered_ + ".";
        } else if (!first_slip_.empty() && ending.message.find(first_slip_) == std::string::npos) {
            ending.advice = "It sent " + first_slip_ + ".";
        }
        return ending;
    }

    Process& child_;
    Referee& referee_;
    Watchdog& watchdog_;
    Listener* live_;

    std::string partial_;
    std::string replies_;
    Instant last_line_ = now();

    // Since the last move.
    std::int64_t lines_ = 0;
    std::bitset<1U << 15U> seen_lines_;
    bool news_ = false;  ///< A line has come that is not a repeat.

    int polls_ = 0;
    bool just_polled_ = false;
    Instant first_poll_;
    bool reset_given_ = false;

    std::int64_t invalid_lines_ = 0;
    std::string unanswered_;
    std::string first_slip_;
};

class MmsRunner final : public Runner {
  public:
    MmsRunner(const Controller& controller, const Hosting& hosting)
        : command_(controller.command), isolate_(hosting.isolate), patience_(hosting.patience_seconds) {}

    Outcome run(const Maze& maze, const RunSetup& setup, Listener* listener) override {
        const bool live = listener != nullptr && listener->interest() == Listener::Interest::live;
        if (!live) pin_this_thread();
        Command command = command_;
        std::optional<ScratchFolder> scratch;
        if (isolate_ && !command.folder.empty()) {
            command.words[0] = command.program().string();
            command.folder = scratch.emplace(command.folder).path();
        }
        Referee referee(maze, setup, listener);
        referee.host_mms_program();
        Process child(command);
        Watchdog watchdog(child, fmt::format(" It was run as {}.", command_.describe()), patience_);
        Ending ending = Conversation(child, referee, watchdog, live ? listener : nullptr).run();
        if (ending.hung) patience_ = watchdog.allowance(Watchdog::patience_after_a_hang);
        return referee.finish(std::move(ending));
    }

  private:
    Command command_;
    bool isolate_;
    Seconds patience_;
};

}  // namespace

std::unique_ptr<Runner> make_mms_runner(const Controller& controller, const Hosting& hosting) {
    return std::make_unique<MmsRunner>(controller, hosting);
}

}  // namespace micromouse
