// What the simulator asks of the operating system, apart from running children.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace micromouse {

/// An environment variable, unless it is unset or empty.
std::optional<std::string> environment(const char* name);

/// Where a command would be found: as it is from `folder` if it has a slash, or else on the PATH.
std::optional<Path> find_program(const std::string& name, const Path& folder = {});

/// A program that is built and installed with the simulator.
Path helper_program(std::string_view name);

/// Replaces this process by a command. It returns only by throwing.
[[noreturn]] void become(const std::vector<std::string>& words);

/// The cores that this process may use.
int core_count();

/// Keeps this thread, and the children that it starts, on one core of its own. Waking a process on another core
/// takes several times as long as a whole request and reply on the same one.
void pin_this_thread();

bool stderr_is_terminal();

struct ProcessInfo {
    int id = 0;
    int parent = 0;
    int group = 0;
    std::int64_t resident_bytes = 0;
};

std::vector<ProcessInfo> list_processes();

/// Whether a thread of the process is blocked in reading a pipe.
bool is_reading_pipe(int process);

}  // namespace micromouse
