// Runs an mms program as a child process.
#pragma once

#include "controllers/controller.hpp"

namespace micromouse {

std::unique_ptr<Runner> make_mms_runner(const Controller& controller, const Hosting& hosting);

}  // namespace micromouse
