// Succeeds if the library's flood mouse crosses an empty room and comes home.
#include <array>

#include <micromouse/mice.hpp>

namespace {

class EmptyRoom final : public micromouse::Mouse {
  public:
    explicit EmptyRoom(const micromouse::Briefing& briefing) : Mouse(briefing) {}

    int moves = 0;

  private:
    bool wall(micromouse::Side side) override { return !contains(neighbour(cell(), turned(heading(), side))); }

    bool move(micromouse::Side side, int cells) override {
        const micromouse::Heading way = turned(heading(), side);
        set_place(cells > 0 ? neighbour(cell(), way) : cell(), way);
        moves += cells;
        return true;
    }
};

}  // namespace

int main() {
    const std::array goals{micromouse::Cell{0, 7}};
    EmptyRoom room({.goals = goals});
    micromouse::mice::flood(room);
    return room.moves == 14 && room.cell() == room.start() ? 0 : 1;
}
