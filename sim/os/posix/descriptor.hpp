// What the POSIX files share.
#pragma once

#include <sys/resource.h>
#include <unistd.h>

#include <string>
#include <utility>
#include <vector>

#include "os/process.hpp"

namespace micromouse {

/// The descriptor under which a child finds the memory that is shared with it.
inline constexpr int shared_descriptor = 3;

/// An open file or pipe, which is closed when this is destroyed.
class Descriptor {
  public:
    explicit Descriptor(int number = -1) : number_(number) {}
    ~Descriptor() { reset(); }
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }

    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] bool is_open() const { return number_ >= 0; }
    void reset() {
        if (is_open()) close(std::exchange(number_, -1));
    }

  private:
    int number_;
};

/// The list that exec takes: the words, then any `more`, then a null.
std::vector<char*> pointers_to(const std::vector<std::string>& words, char* const* more = nullptr);

/// Waits until a child has ended.
ExitStatus wait_for_exit(int process);

}  // namespace micromouse
