#include "controllers/watchdog.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "os/interrupt.hpp"

namespace micromouse {
namespace {

constexpr std::size_t tail_bytes = 1200;
constexpr std::int64_t most_memory_mib = 1024;
constexpr std::size_t most_output_mib = 16;  // Between two moves.
constexpr Seconds silence_after_goal{3};     // Programs often pause at the goal for a second or two.
constexpr int patiences_without_a_move = 6;

}  // namespace

void Watchdog::progress() {
    life();
    last_progress_ = last_life_;
    printed_since_progress_ = 0;
}

void Watchdog::life() {
    const Instant time = now();
    longest_pause_ = std::max<Seconds>(longest_pause_, time - std::exchange(last_life_, time));
}

void Watchdog::printed(std::string_view text) {
    printed_since_progress_ += text.size();
    tail_ += text.substr(text.size() - std::min(text.size(), tail_bytes));
    if (tail_.size() > tail_bytes) tail_.erase(0, tail_.size() - tail_bytes);
}

bool Watchdog::due() {
    const Instant time = now();
    if (time - last_check_ < period) return false;
    last_check_ = time;
    check_interrupt();
    return true;
}

void Watchdog::check(const Tally& tally, bool more_to_come) const {
    if (printed_since_progress_ > most_output_mib << 20U) {
        throw failure(fmt::format("printed more than {} MiB of output without moving", most_output_mib), tally);
    }
    if (child_.usage().memory_bytes > most_memory_mib << 20U) {
        throw failure(fmt::format("used more than {} MiB of memory", most_memory_mib), tally);
    }
    if (tally.solved() && quiet_for() > (more_to_come ? patience_ : allowance(silence_after_goal))) {
        throw Ending{Ended::idle, fmt::format("The mouse reached the goal. It was ended in {} after {:.0f} s of "
                                              "silence; if it is only slow, raise --patience.",
                                              to_text(tally.cell), quiet_for().count())};
    }
    if (quiet_for() > patience_) {
        Ending ending = failure(
            fmt::format("hung: it did nothing {} for {:g} s",
                        printed_since_progress_ > tail_bytes ? "but print output" : "new", patience_.count()),
            tally);
        ending.advice = "If it is only slow, raise --patience.";
        ending.hung = true;
        throw Ending(std::move(ending));
    }
    if (now() - last_progress_ > patiences_without_a_move * patience_) {
        throw Ending{Ended::idle, fmt::format("The mouse stayed in {} for {:g} s.", to_text(tally.cell),
                                              patiences_without_a_move * patience_.count())};
    }
}

Ending Watchdog::failure(std::string_view cause, const Tally& tally) const {
    std::string message = fmt::format("The controller {} in cell {}, after {}.{}", cause, to_text(tally.cell),
                                      counted(tally.moves, "move"), what_);
    std::string_view tail = tail_;
    if (tail.size() == tail_bytes && tail.find('\n') < tail_bytes / 2) tail.remove_prefix(tail.find('\n'));
    if (!trim(tail).empty()) message.append(" Its log ends:\n").append(trim(tail));
    return {Ended::controller_failed, printable(message)};
}

}  // namespace micromouse
