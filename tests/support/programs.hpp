// Small controllers for the tests to run as real child processes.
#pragma once

#include "support/support.hpp"

namespace micromouse::test {

/// Four cells in a row, with the goal at the far end.
inline Maze straight_maze() {
    Maze maze(1, 4);
    maze.set_goals({{0, 3}});
    return maze;
}

/// `body` may call ask(request).
inline std::string python_mouse(const Workspace& folder, std::string_view body) {
    return folder.write(
        "mouse.py",
        fmt::format("import os, sys, time\ndef ask(line):\n    print(line, flush=True)\n    return input()\n{}\n",
                    body));
}

/// `body` is that of `drive`, and `before` stands in front of it.
inline std::string cpp_mouse(const Workspace& folder, std::string_view body, std::string_view before = "") {
    return folder.write("mouse.cpp",
                        fmt::format("#include <cstdio>\n#include <cstdlib>\n#include <micromouse/mouse.hpp>\n{}\n"
                                    "void drive(micromouse::Mouse& mouse) {{ {} }}\n",
                                    before, body));
}

}  // namespace micromouse::test
