// A tournament as one self-contained page.
#pragma once

#include "lab/standings.hpp"

namespace micromouse {

/// It runs each mouse's worst runs again, to draw them.
std::string html_report(const Tournament& tournament, const Standings& standings);

std::string html_text(std::string_view text);

}  // namespace micromouse
