#include "controllers/scratch_folder.hpp"

#include <deque>

#include "base/error.hpp"
#include "base/text.hpp"

namespace micromouse {
namespace fs = std::filesystem;

ScratchFolder::ScratchFolder() {
    std::error_code error;
    path_ = fs::temp_directory_path(error) / unique_name();
    if (!error) fs::create_directory(path_, error);
    if (!error) fs::permissions(path_, fs::perms::owner_all, error);
    if (error) fail("cannot make a temporary folder: {}; set TMPDIR", lower_case(error.message()));
}

ScratchFolder::ScratchFolder(const Path& original) : ScratchFolder() {
    constexpr std::uintmax_t largest_copy = 256U << 10U;
    int budget = 100;
    std::error_code ignored;  // What cannot be read here could not be read by the program either.
    for (std::deque<Path> folders{""}; !folders.empty(); folders.pop_front()) {
        for (const fs::directory_entry& entry : fs::directory_iterator(original / folders.front(), ignored)) {
            const Path name = folders.front() / entry.path().filename();
            const bool copied =
                !name.filename().string().starts_with('.') && !entry.is_symlink(ignored) && --budget >= 0;
            if (entry.path().filename().string().starts_with("micromouse-") && original == path_.parent_path())
                continue;
            if (copied && entry.is_directory(ignored) && budget > 50) {
                fs::create_directory(path_ / name, ignored);
                folders.push_back(name);
            } else if (copied && entry.is_regular_file(ignored) && entry.file_size(ignored) <= largest_copy) {
                fs::copy_file(entry.path(), path_ / name, ignored);
            } else {
                fs::create_symlink(entry.path(), path_ / name, ignored);
            }
        }
    }
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace micromouse
