// The junction-stack solver that blocks dead ends, after David Ledgard's micromouse.pas.
//
// From the junction on top of the stack, try an exit at random and follow its corridor. It ends at one of:
//   the goal                  done, and the stack holds a route with no loop in it;
//   a new junction            push it;
//   a dead end                go back, and block the entrance;
//   a junction on the stack   this is a loop, so block both ends and go back.
// A junction with nothing left to try is popped, and is then itself a dead end.
//
// No passage is driven more than once each way, so the search always ends.
#include <vector>

#include <micromouse/mice.hpp>
#include <micromouse/require.hpp>

#include "exits.hpp"

namespace micromouse::mice {
namespace {

class Search {
  public:
    explicit Search(Mouse& mouse)
        : mouse_(mouse), marks_(static_cast<std::size_t>(mouse.width() * mouse.height())) {}

    /// Returns at the goal, when there is no route, or on being lifted back to the start.
    void run() {
        push(all_exits(mouse_));  // The start counts as a junction.
        while (!stack_.empty() && !mouse_.at_goal() && !lifted_) {
            const unsigned untried = mark(stack_.back().cell).untried;
            if (untried != 0) {
                follow_corridor(pick_exit(mouse_, untried));
            } else {
                pop();
                if (stack_.empty()) return mouse_.no_route();
                retreat();
            }
        }
        while (lifted_ && !stack_.empty()) pop();
    }

    [[nodiscard]] bool lifted() const { return lifted_; }

  private:
    struct Junction {
        Cell cell;
        std::size_t steps;  ///< The length of the trail on arriving here.
    };

    struct Mark {
        std::uint8_t untried = 0;
        bool on_stack = false;
    };

    void follow_corridor(Heading way) {
        strike_off(mouse_.cell(), way);
        while (true) {
            const bool arrived = step(way);
            if (!arrived) break;
            trail_.push_back(way);
            if (mouse_.at_goal()) return;
            if (mark(mouse_.cell()).on_stack) {  // A loop.
                strike_off(mouse_.cell(), opposite(way));
                mouse_.block(mouse_.cell(), opposite(way));
                break;
            }
            const unsigned exits = exits_ahead(mouse_);
            if (exits == 0) break;  // A dead end.
            if (count_exits(exits) > 1) return push(exits);
            way = first_heading(exits);
        }
        retreat();
    }

    /// Retraces the trail to the junction on top of the stack, and blocks the way that it had left by.
    void retreat() {
        while (trail_.size() > stack_.back().steps && !lifted_) {
            const Heading came = trail_.back();
            trail_.pop_back();
            const bool arrived = step(opposite(came));
            if (arrived && trail_.size() == stack_.back().steps) mouse_.block(mouse_.cell(), came);
        }
    }

    void push(unsigned exits) {
        stack_.push_back({mouse_.cell(), trail_.size()});
        mark(mouse_.cell()) = {static_cast<std::uint8_t>(exits), true};
        mouse_.push_junction(mouse_.cell());
    }

    void pop() {
        mark(stack_.back().cell).on_stack = false;
        stack_.pop_back();
        mouse_.pop_junction();
    }

    bool step(Heading way) {
        const bool arrived = mouse_.go(way);
        lifted_ = mouse_.was_lifted();
        return arrived;
    }

    void strike_off(Cell cell, Heading way) { mark(cell).untried &= static_cast<std::uint8_t>(~bit(way)); }
    Mark& mark(Cell cell) { return marks_[static_cast<std::size_t>(cell.y * mouse_.width() + cell.x)]; }

    Mouse& mouse_;
    std::vector<Mark> marks_;
    std::vector<Junction> stack_;
    std::vector<Heading> trail_;  ///< Each step from the start to here.
    bool lifted_ = false;
};

}  // namespace

void blocking(Mouse& mouse) {
    require(mouse.contains(mouse.start()), "the start is outside the maze");
    while (true) {
        Search search(mouse);
        search.run();
        if (!search.lifted()) return;
        mouse.clear_notes();  // The trail is broken, so begin again.
    }
}

}  // namespace micromouse::mice
