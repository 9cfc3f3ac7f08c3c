// Files of the source tree that are built into the program: mazes, robots, starters and the controller headers.
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace micromouse {

struct Resource {
    std::string_view path;  ///< From the root of the source tree.
    std::string_view text;

    /// The file's name without its folder or extension.
    [[nodiscard]] std::string_view stem() const {
        const std::string_view name = path.substr(path.rfind('/') + 1);
        return name.substr(0, name.rfind('.'));
    }
};

/// Defined in a file that cmake/embed.cmake generates.
std::span<const Resource> all_resources();

/// The resources whose path starts with `prefix`.
inline std::vector<Resource> resources_in(std::string_view prefix) {
    std::vector<Resource> found;
    for (const Resource& resource : all_resources()) {
        if (resource.path.starts_with(prefix)) found.push_back(resource);
    }
    return found;
}

inline std::vector<std::string_view> resource_names(std::string_view prefix) {
    std::vector<std::string_view> names;
    for (const Resource& resource : resources_in(prefix)) names.push_back(resource.stem());
    return names;
}

}  // namespace micromouse
