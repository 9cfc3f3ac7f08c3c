// Loads compiled code while the program runs.
#pragma once

#include "base/files.hpp"

namespace micromouse {

/// It stays loaded until the process ends.
class Library {
  public:
    explicit Library(const Path& path);

    template <class Function>
    [[nodiscard]] Function* function(const char* symbol) const {
        return reinterpret_cast<Function*>(find(symbol));
    }

  private:
    [[nodiscard]] void* find(const char* symbol) const;

    void* handle_;
};

}  // namespace micromouse
