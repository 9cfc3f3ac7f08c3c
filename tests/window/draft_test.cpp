#include "window/edit/draft.hpp"

#include "maze/library.hpp"
#include "support/support.hpp"
#include "window/edit/backup.hpp"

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

    TEST_CASE("a backup never writes over an earlier one, is found again, and is no maze of its folder") {
        const Workspace folder;
        Draft draft(Maze(2, 2), folder / "mine.json");
        draft.save();
        CHECK(!Backup::left_behind(draft));
        draft.set_wall({2, 1}, true);
        Backup first;
        Backup second;
        first.keep_up_with(draft);
        second.keep_up_with(draft);
        CHECK(folder.names() == std::vector<std::string>{"mine.2.unsaved.json", "mine.json", "mine.unsaved.json"});
        CHECK(expand_folders(std::array{(folder / "").string()}).size() == 1);
        draft.undo();
        first.keep_up_with(draft);
        CHECK(Backup::left_behind(draft) == folder / "mine.2.unsaved.json");
    }
}

}  // namespace micromouse::test
