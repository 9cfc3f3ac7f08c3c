#include "window/edit/draft.hpp"

#include "support/support.hpp"

namespace micromouse::test {

TEST_SUITE("window") {
    TEST_CASE("undo and redo pass through every state of any editing") {
        Random random(19);
        for (int round = 0; round < 50; ++round) {
            Draft draft(random_maze(random, 6), "");
            std::vector<Maze> states{draft.maze()};
            for (int stroke = 0; stroke < 30; ++stroke) {
                const int before = draft.revision();
                draft.begin_stroke();
                for (int i = 0; i < 3; ++i) {
                    const Cell cell =
                        draft.maze().cell_of(static_cast<std::size_t>(random.below(draft.maze().cell_count())));
                    const bool adds = random.chance(0.5);
                    if (stroke % 5 == 0) draft.place_start(cell);
                    stroke % 3 == 0 ? draft.set_goal(cell, adds)
                                    : draft.set_wall(wall_of(cell, static_cast<Heading>(random.below(4))), adds);
                }
                if (draft.revision() != before) states.push_back(draft.maze());
            }
            for (auto state = states.rbegin(); state != states.rend(); ++state, draft.undo())
                CHECK(draft.maze().same_layout(*state));
            CHECK(!draft.is_unsaved());
            for (auto state = states.begin(); state != states.end(); ++state, draft.redo())
                CHECK(draft.maze().same_layout(*state));
        }
    }
}

}  // namespace micromouse::test
