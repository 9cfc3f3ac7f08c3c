// Works out how to build and start an mms program from its file or folder.
#pragma once

#include "os/process.hpp"

namespace micromouse {

Command build_mms_program(const Path& path);

/// The source files in a folder and in its `src` and `include`, sorted.
std::vector<Path> source_files(const Path& folder);

}  // namespace micromouse
