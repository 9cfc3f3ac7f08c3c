// `champion` on a real robot. The robot's own drivers supply the four functions that are declared first.
#include <array>

#include <micromouse/champion.hpp>

using micromouse::Heading;
using micromouse::Side;

bool sensor_sees_wall(Side side);
void motors_turn(Side side);
void motors_forward(int cells);

/// Drives a straight or a diagonal and then a smooth turn, at the speeds of the profile, without stopping.
void motors_queue_leg(micromouse::Leg leg);

namespace {

class Hardware final : public micromouse::Mouse {
  public:
    explicit Hardware(const micromouse::Briefing& briefing) : Mouse(briefing) {}

    bool race(std::span<const Heading> route) override {
        face(route.front());
        micromouse::for_each_leg(route, motors_queue_leg);
        for (const Heading way : route) set_place(neighbour(cell(), way), way);
        return true;
    }

  private:
    bool wall(Side side) override { return sensor_sees_wall(side); }

    bool move(Side side, int cells) override {
        motors_turn(side);
        motors_forward(cells);
        set_place(cell(), turned(heading(), side));
        for (int i = 0; i < cells; ++i) set_place(neighbour(cell(), heading()), heading());
        return true;
    }
};

constexpr std::array<micromouse::Cell, 4> goals{{{7, 7}, {7, 8}, {8, 7}, {8, 8}}};

constexpr micromouse::Robot robot{.cell_mm = 180,
                                  .width_mm = 70,
                                  .length_mm = 100,
                                  .search_speed_mm_s = 400,
                                  .search_turn_speed_mm_s = 300,
                                  .search_acceleration_mm_s2 = 2000,
                                  .top_speed_mm_s = 2500,
                                  .acceleration_mm_s2 = 3000,
                                  .diagonal_speed_mm_s = 2500,
                                  .diagonal_acceleration_mm_s2 = 3000,
                                  .turn_45_mm_s = 600,
                                  .turn_90_mm_s = 600,
                                  .turn_135_mm_s = 528,
                                  .turn_180_mm_s = 562,
                                  .turn_v90_mm_s = 500,
                                  .spin_speed_deg_s = 360,
                                  .spin_acceleration_deg_s2 = 3600};

}  // namespace

/// Call this once, when the mouse has been put down in the start cell.
extern "C" void run_contest() {
    static Hardware mouse({.goals = goals, .robot = robot});
    static micromouse::Champion<16> champion(mouse);
    champion.run();
}
