#include "contest/rules.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace micromouse {

std::span<const Rules> all_rules() {
    static constexpr std::array rules{
        Rules{.name = "ukmars", .time_limit_seconds = 600, .run_limit = 5, .wait_seconds = 2},
        Rules{.name = "japan",
              .time_limit_seconds = 420,
              .half_size_time_limit_seconds = 600,
              .run_limit = 5,
              .wait_seconds = 2},
        Rules{.name = "apec",
              .time_limit_seconds = 420,
              .run_limit = 5,
              .maze_time_share = 1.0 / 30,
              .touch_penalty_seconds = 2},
        Rules{.name = "apec-2009",
              .time_limit_seconds = 420,
              .run_limit = 7,
              .wait_seconds = 1,
              .maze_time_share = 1.0 / 30,
              .untouched_bonus_seconds = 2},
        Rules{.name = "ieee",
              .time_limit_seconds = 600,
              .touch_penalty_seconds = 30,
              .touch = Rules::Touch::next_run_only},
        Rules{.name = "uk-2018",
              .time_limit_seconds = 600,
              .maze_time_share = 1.0 / 30,
              .touch_penalty_seconds = 3,
              .touch_run_share = 0.1},
        Rules{.name = "mms", .kind = Rules::Kind::mms},
        Rules{.name = "practice", .kind = Rules::Kind::practice},
    };
    return rules;
}

std::vector<std::string_view> rules_names() {
    std::vector<std::string_view> names;
    for (const Rules& rules : all_rules()) names.push_back(rules.name);
    return names;
}

const Rules& rules_named(std::string_view name) {
    for (const Rules& rules : all_rules()) {
        if (rules.name == name) return rules;
    }
    fail("there are no rules named '{}'.{} The rules are {}.", name, suggest(name, rules_names()),
         join(rules_names()));
}

}  // namespace micromouse
