// Memory that two processes can both read and write.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/files.hpp"

namespace micromouse {

/// New memory is all zeros, and pages that are never touched cost nothing.
class SharedMemory {
  public:
    /// To be handed to a `Process`.
    static SharedMemory create(std::size_t size);

    /// In that process: what it was handed.
    static SharedMemory inherited(std::size_t size);

    /// Kept in a file, for a process that is not a child of this one.
    static SharedMemory in_file(const Path& path, std::size_t size);

    ~SharedMemory();
    SharedMemory(const SharedMemory&) = delete;
    SharedMemory& operator=(const SharedMemory&) = delete;

    template <class Content>
    [[nodiscard]] Content& as() const {
        return *static_cast<Content*>(data_);
    }

    /// What the system knows it by.
    [[nodiscard]] std::intptr_t handle() const { return handle_; }

  private:
    SharedMemory(std::intptr_t handle, std::size_t size);

    std::intptr_t handle_;
    std::size_t size_;
    void* data_ = nullptr;
};

}  // namespace micromouse
