// Runs a C++ controller in a worker process.
#pragma once

#include "controllers/controller.hpp"

namespace micromouse {

std::unique_ptr<Runner> make_cpp_runner(const Controller& controller, const Hosting& hosting);

/// The command that runs the controller in a worker that needs no simulator. `mode` is "debug" or "serve".
std::vector<std::string> lone_worker_command(const Controller& controller, std::string_view mode, const Maze& maze,
                                             const RunSetup& setup);

}  // namespace micromouse
