#include "os/scratch_folder.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace micromouse {
namespace fs = std::filesystem;

ScratchFolder::ScratchFolder() {
    std::error_code error;
    const Path temporary = fs::temp_directory_path(error);
    if (!error) path_ = fs::canonical(temporary, error) / unique_name();
    if (!error) fs::create_directory(path_, error);
    if (!error) fs::permissions(path_, fs::perms::owner_all, error);
    if (error) fail_on_host("cannot make a temporary folder: {}; set TMPDIR", error_text(error.value()));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace micromouse
