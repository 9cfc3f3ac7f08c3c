// What Linux tells of processes under /proc. See proc(5).
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "os/process.hpp"

namespace micromouse {

struct ProcessInfo {
    int id = 0;
    int parent = 0;
    int group = 0;
};

std::vector<ProcessInfo> list_processes();

/// Measures the processes of one group. It remembers the times of threads that have since ended.
class GroupMeter {
  public:
    /// `input` is the inode of the pipe that feeds the group.
    Usage measure(int group, std::uint64_t input);

  private:
    struct ThreadTimes {
        Seconds running{};
        Seconds queued{};
    };

    std::map<Path, ThreadTimes> threads_;  ///< As they were last measured.
    ThreadTimes total_;
};

/// The cores' worth of time that a container allows, if it sets a limit. The tests give another `root`.
std::optional<double> cpu_quota(const Path& root = "/");

}  // namespace micromouse
