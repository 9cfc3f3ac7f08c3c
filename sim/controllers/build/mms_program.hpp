// Works out how to build and start an mms program from its file or folder.
#pragma once

#include "os/command.hpp"

namespace micromouse {

struct MmsProgram {
    Command command;
    std::vector<Path> sources;  ///< The files that it is known to be made of.
};

MmsProgram build_mms_program(const Path& path);

/// The source files in a folder and in its `src` and `include`, sorted.
std::vector<Path> source_files(const Path& folder);

}  // namespace micromouse
