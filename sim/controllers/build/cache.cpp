#include "controllers/build/cache.hpp"

#include <algorithm>
#include <chrono>

#include "base/error.hpp"
#include "base/text.hpp"
#include "os/atomic_file.hpp"
#include "os/system.hpp"

namespace micromouse {
namespace fs = std::filesystem;
namespace {

std::string content_hash(const std::vector<Path>& files) {
    std::uint64_t hash = hash_text("");
    for (const Path& file : files) {
        std::error_code ignored;
        hash = fs::is_regular_file(file, ignored) ? hash_text(read_file(file), hash) + 1 : 0;
    }
    return fmt::format("{:016x}", hash);
}

/// A manifest has a line each for the product's name, the hash of the sources, and each source.
std::optional<Product> read_manifest(const Path& manifest) {
    if (!fs::exists(manifest)) return std::nullopt;
    const std::string text = read_file(manifest);
    const std::vector<std::string_view> lines = split_lines(text);
    if (lines.size() < 3) return std::nullopt;
    Product product{manifest.parent_path() / lines[0], {lines.begin() + 2, lines.end()}};
    if (!fs::exists(product.path) || content_hash(product.sources) != lines[1]) return std::nullopt;
    return product;
}

/// Newer products stay, since another simulator may still be running them.
void remove_old_products(const Path& folder) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (fs::file_time_type::clock::now() - entry.last_write_time(ignored) > std::chrono::hours(24)) {
            fs::remove_all(entry.path(), ignored);
        }
    }
}

}  // namespace

Path cache_folder() {
    if (const auto cache = environment("XDG_CACHE_HOME")) return fs::absolute(*cache) / "micromouse";
    if (const auto home = environment("HOME")) return fs::absolute(*home) / ".cache" / "micromouse";
    fail("there is nowhere to keep builds; set HOME or XDG_CACHE_HOME");
}

Product cached_build(std::string_view recipe, const std::function<std::vector<Path>(const Path&)>& build) {
    const Path folder = cache_folder() / fmt::format("{:016x}", hash_text(recipe));
    make_folder(folder);
    const Path manifest = folder / "manifest";
    if (std::optional<Product> product = read_manifest(manifest)) return *std::move(product);

    remove_old_products(folder);
    const auto began = fs::file_time_type::clock::now();
    Product product{folder / unique_name(), {}};
    product.sources = build(product.path);
    std::string text = fmt::format("{}\n{}\n", product.path.filename().string(), content_hash(product.sources));
    for (const Path& source : product.sources) text.append(source.string()).push_back('\n');
    std::error_code error;
    const bool saved_meanwhile = std::ranges::any_of(
        product.sources, [&](const Path& source) { return fs::last_write_time(source, error) > began; });
    if (!saved_meanwhile) write_file(manifest, text);
    return product;
}

std::vector<Path> parse_dependencies(std::string_view rule, const Path& folder) {
    std::vector<Path> paths;
    std::string word;
    for (std::size_t i = 0; i < rule.size(); ++i) {
        const std::string_view pair = rule.substr(i, 2);
        if (pair == "\\ " || pair == "\\#" || pair == "$$") {  // Make's escapes.
            word += rule[++i];
        } else if (pair != "\\\n" && rule[i] != ' ' && rule[i] != '\n') {
            word += rule[i];
        } else if (!word.empty()) {
            if (!word.ends_with(':')) paths.push_back((folder / word).lexically_normal());
            word.clear();
        }
    }
    return paths;
}

}  // namespace micromouse
