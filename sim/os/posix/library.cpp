#include "os/library.hpp"

#include <dlfcn.h>

#include "base/error.hpp"

namespace micromouse {

Library::Library(const Path& path) : handle_(dlopen(path.c_str(), RTLD_NOW)) {
    if (handle_ == nullptr) fail("cannot load the controller: {}", dlerror());
}

void* Library::find(const char* symbol) const {
    void* const address = dlsym(handle_, symbol);
    if (address == nullptr) fail("cannot load the controller: {}", dlerror());
    return address;
}

}  // namespace micromouse
