#include "contest/mms_stats.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace micromouse {
namespace {

constexpr float unsolved_score = 2000;
constexpr float reset_penalty = 15;

}  // namespace

void MmsStats::on_event(const Event& event) {
    if (event.kind == Event::Kind::move && event.point != at_) {
        charge(event.amount);
        at_ = event.point;
        arrive();
    } else if (event.kind == Event::Kind::turn) {
        // mms counts 45 and 90 degrees alike, and needs two turns to face about.
        const float turns = std::abs(event.amount) > 2 ? 2 : 1;
        total_.turns += turns;
        if (active_) current_.turns += turns;
        arrive();
    } else if (event.kind == Event::Kind::lift) {
        at_ = centre_of(maze_.start());
        penalty_ = reset_penalty;
        active_ = false;
    }
}

void MmsStats::charge(int halves) {
    if (cell_at(at_) == maze_.start()) {
        current_ = {.effective_distance = penalty_};
        total_.effective_distance += std::exchange(penalty_, 0.0F);
        active_ = true;
    }
    const auto distance = static_cast<float>(halves);
    for (Counts* counts : {&total_, &current_}) {
        if (counts == &current_ && !active_) continue;
        counts->distance += distance;
        counts->effective_distance += halves <= 2 ? distance : distance / 2 + 1;
    }
}

void MmsStats::arrive() {
    if (maze_.is_goal(cell_at(at_))) {
        active_ = false;
        if (!best_ || current_.cost() < best_->cost()) best_ = current_;
        lowest_score_ = std::min(score(), lowest_score());
    } else if (cell_at(at_) == maze_.start()) {
        active_ = false;
    }
}

float MmsStats::score() const {
    if (!best_) return unsolved_score;
    return static_cast<float>(static_cast<double>(best_->cost()) + 0.1 * static_cast<double>(total_.cost()));
}

}  // namespace micromouse
