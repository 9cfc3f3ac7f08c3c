// Each command is in a file of its name.
#pragma once

#include "cli/arguments.hpp"

namespace micromouse {

using CommandPointer = std::unique_ptr<CliCommand>;

CommandPointer watch_command();
CommandPointer run_command();
CommandPointer replay_command();
CommandPointer compare_command();
CommandPointer stress_command();
CommandPointer plan_command();
CommandPointer new_command();
CommandPointer serve_command();
CommandPointer maze_list_command();
CommandPointer maze_show_command();
CommandPointer maze_check_command();
CommandPointer maze_convert_command();
CommandPointer maze_generate_command();
CommandPointer maze_print_command();
CommandPointer maze_edit_command();
CommandPointer maze_play_command();

}  // namespace micromouse
