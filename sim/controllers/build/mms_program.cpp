#include "controllers/build/mms_program.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "controllers/build/cache.hpp"
#include "controllers/build/cpp_controller.hpp"
#include "controllers/build/tool.hpp"
#include "os/system.hpp"

namespace micromouse {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view manifest_name = "mouse.json";

Path project_of(const Path& main) {
    const Path folder = main.parent_path();
    return folder.filename() == "src" ? folder.parent_path() : folder;
}

template <class Wanted>
std::vector<Path> sources_where(const Path& folder, Wanted&& wanted) {
    std::vector<Path> files = source_files(folder);
    std::erase_if(files, [&](const Path& file) { return !wanted(file); });
    return files;
}

/// Runs a compiler over `inputs`, unless no source in the folder has changed since it last did.
Path compile(std::vector<std::string> words, const std::vector<Path>& inputs, const Path& folder,
             std::string_view output_flag, const std::vector<std::string>& libraries = {}) {
    for (const Path& input : inputs) words.push_back(input.string());
    words.insert(words.end(), libraries.begin(), libraries.end());
    Command command{words, folder};
    return cached_build(command.describe(),
                        [&](const Path& product) {
                            std::vector<Path> sources = source_files(folder);
                            if (output_flag == "-o") {  // Headers may come from anywhere.
                                Command listing = command;
                                listing.words.insert(listing.words.end(), {"-MM", "-MT", "program"});
                                std::ranges::copy(parse_dependencies(run_tool(listing).out, folder),
                                                  std::back_inserter(sources));
                            }
                            command.words.insert(command.words.end(), {std::string(output_flag), product.string()});
                            run_tool(command);
                            return sources;
                        })
        .path;
}

/// The file with `main`, and every other that has none.
Command build_native(const Path& main) {
    const bool cpp = is_cpp_source(main);
    const Path folder = project_of(main);
    const std::vector<Path> inputs = sources_where(folder, [&](const Path& file) {
        if (cpp ? !is_cpp_source(file) : extension_of(file) != ".c") return false;
        const std::string text = read_file(file);
        return file == main ||
               (text.find("int main") == std::string::npos && text.find("<micromouse/") == std::string::npos);
    });
    std::vector<std::string> words = cpp ? compiler_words("CXX", "c++") : compiler_words("CC", "cc");
    words.insert(words.end(), {"-O2", "-fno-strict-aliasing", "-fwrapv", "-w", "-I.", "-Iinclude"});
    return {{compile(words, inputs, folder, "-o", {"-lm"}).string()}, folder};
}

Command build_java(const Path& main) {
    const Path folder = project_of(main);
    std::string name = main.stem().string();
    const std::string text = read_file(main);
    for (std::string_view line : split_lines(without_bom(text))) {
        if (take_word(line) == "package")
            name = fmt::format("{}.{}", take_word(line, " \t;"), main.stem().string());
    }
    const std::vector<Path> inputs =
        sources_where(folder, [](const Path& file) { return extension_of(file) == ".java"; });
    const Path classes = compile({"javac", "-encoding", "UTF-8"}, inputs, folder, "-d");
    return {{"java", "-Xmx512m", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-cp", classes.string(), name},
            folder};
}

Command build_from_manifest(const Path& folder) {
    const std::string text = read_file(folder / manifest_name, 1);
    return about(manifest_name, [&] {
        const Json json = Json::parse(text);
        json.check_keys(std::array<std::string_view, 2>{"build", "run"});
        const auto words_of = [](const Json& value) {
            std::vector<std::string> words;
            for (const Json& word : value.items()) words.push_back(word.text());
            return words;
        };
        const Json run = json["run"];
        const std::optional<Json> build = json.find("build");
        if (build)
            run_tool({build->is_array() ? words_of(*build) : std::vector<std::string>{"sh", "-c", build->text()},
                      folder});
        return Command{run.is_array() ? words_of(run) : split_command(run.text()), folder};
    });
}

Command build_file(const Path& file) {
    const std::string extension = extension_of(file);
    const Path folder = file.parent_path();
    if (file.filename() == manifest_name) return build_from_manifest(folder);
    if (extension == ".py") return {{"python3", file.string()}, folder, {"PYTHONDONTWRITEBYTECODE=1"}};
    if (extension == ".js" || extension == ".mjs" || extension == ".cjs") return {{"node", file.string()}, folder};
    if (extension == ".java") return build_java(file);
    if (extension == ".c" || is_cpp_source(file)) return build_native(file);
    if ((fs::status(file).permissions() & fs::perms::owner_exec) != fs::perms::none)
        return {{file.string()}, folder};
    fail("this file cannot be run: it is not executable, and does not end in .cpp, .c, .py, .js or .java");
}

}  // namespace

std::vector<Path> source_files(const Path& folder) {
    constexpr std::array<std::string_view, 14> extensions{".c",  ".cc", ".cpp", ".cxx", ".h",    ".hh", ".hpp",
                                                          ".py", ".js", ".mjs", ".cjs", ".java", ".rs", ".go"};
    std::vector<Path> files;
    std::error_code ignored;
    for (const Path& place : {folder, folder / "src", folder / "include"}) {
        for (const fs::directory_entry& entry : fs::directory_iterator(place, ignored)) {
            const Path& file = entry.path();
            const bool is_source =
                file.filename() == manifest_name || std::ranges::count(extensions, extension_of(file)) > 0;
            if (is_source && !file.filename().string().starts_with('.') && entry.is_regular_file(ignored))
                files.push_back(file);
        }
    }
    std::ranges::sort(files);
    return files;
}

Command build_mms_program(const Path& path) {
    if (!fs::is_directory(path)) return build_file(fs::absolute(path).lexically_normal());
    const Path folder = fs::canonical(path);
    if (fs::exists(folder / manifest_name)) return build_from_manifest(folder);
    const std::vector<Path> mains = sources_where(folder, [](const Path& file) {
        return lower_case(file.stem().string()) == "main" && !extension_of(file).starts_with(".h");
    });
    if (mains.empty())
        fail("the folder has no Main.py, Main.js, Main.c, Main.cpp, src/Main.java or {}", manifest_name);
    if (mains.size() > 1) {
        fail("the folder has both {} and {}; name the one to run", mains[0].filename().string(),
             mains[1].filename().string());
    }
    return build_file(mains[0]);
}

}  // namespace micromouse
