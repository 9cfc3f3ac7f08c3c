// Runs an mms program. Most never exit, so the hard part is to tell when one has nothing more to show.
#pragma once

#include "controllers/controller.hpp"

namespace micromouse {

std::unique_ptr<Runner> make_mms_runner(const Controller& controller, const Hosting& hosting);

}  // namespace micromouse
