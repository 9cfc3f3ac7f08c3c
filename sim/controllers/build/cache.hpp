// Keeps what has been built from users' sources, outside their folders.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace micromouse {

/// $XDG_CACHE_HOME/micromouse, or ~/.cache/micromouse. It is safe to delete.
Path cache_folder();

struct Product {
    Path path;
    std::vector<Path> sources;
};

/// Returns the last product of this `recipe` if its sources still have the same content. Otherwise it calls
/// `build`, which makes the product at the given path and returns every source file that it read.
Product cached_build(std::string_view recipe, const std::function<std::vector<Path>(const Path&)>& build);

/// The files in the make rules that a compiler, run in `folder`, wrote for -MM or -MMD.
std::vector<Path> parse_dependencies(std::string_view rule, const Path& folder);

}  // namespace micromouse
