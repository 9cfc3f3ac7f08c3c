#include "maze/formats/cell_formats.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "maze/formats/drawing_format.hpp"

namespace micromouse {
namespace {

constexpr int binary_side = 16;
constexpr unsigned all_walls = 0xF;

using Numbers = std::vector<std::int64_t>;

std::size_t binary_index(Cell cell) { return static_cast<std::size_t>(binary_side * cell.x + cell.y); }

/// Fills `numbers` from a line, and leaves it empty if the line holds anything but whole numbers.
const Numbers& numbers_in(std::string_view line, Numbers& numbers) {
    numbers.clear();
    for (std::string_view word; !(word = take_word(line, " \t,;")).empty();) {
        const std::optional<std::int64_t> number = parse_integer(word);
        if (!number) {
            numbers.clear();
            break;
        }
        numbers.push_back(*number);
    }
    return numbers;
}

struct NumLine {
    Cell cell;
    unsigned walls;
    std::size_t number;
};

NumLine parse_num_line(const Numbers& values, std::size_t number) {
    if (values[0] < 0 || values[1] < 0)
        fail("line {}: the cell ({}, {}) has a negative coordinate", number, values[0], values[1]);
    if (values[0] >= max_maze_side || values[1] >= max_maze_side) {
        fail("line {}: the cell ({}, {}) is past the limit of {}x{} cells", number, values[0], values[1],
             max_maze_side, max_maze_side);
    }
    unsigned walls = 0;
    for (const Heading heading : headings) {
        const std::int64_t value = values[2 + index(heading)];
        if (value != 0 && value != 1) fail("line {}: a wall is 0 or 1, not {}", number, value);
        walls |= value == 1 ? bit(heading) : 0;
    }
    return {{static_cast<int>(values[0]), static_cast<int>(values[1])}, walls, number};
}

/// The text with each comment turned to spaces. Line ends stay, for the sake of messages.
std::string without_comments(std::string_view text) {
    std::string code(text);
    for (std::size_t at = code.find('/'); at != std::string::npos; at = code.find('/', at + 1)) {
        const bool block = code.compare(at, 2, "/*") == 0;
        if (!block && code.compare(at, 2, "//") != 0) continue;
        const std::size_t close = block ? code.find("*/", at + 2) : code.find_first_of("\r\n", at);
        const std::size_t end = close == std::string::npos ? code.size() : close + (block ? 2 : 0);
        for (; at < end; ++at) code[at] = code[at] == '\n' ? '\n' : ' ';
        --at;
    }
    return code;
}

std::optional<std::int64_t> parse_c_integer(std::string_view word) {
    if (word.ends_with('u') || word.ends_with('U')) word.remove_suffix(1);
    if (word.starts_with("0x") || word.starts_with("0X")) return parse_integer(word.substr(2), 16);
    if (word.starts_with("0b") || word.starts_with("0B")) return parse_integer(word.substr(2), 2);
    return parse_integer(word, word.starts_with('0') ? 8 : 10);
}

/// What stands between the first brace and its partner, if it begins with a list of numbers.
std::optional<std::string_view> take_braces(std::string_view& code) {
    code.remove_prefix(std::min(code.find('{'), code.size()));
    std::size_t end = 0;
    for (int depth = 0; end < code.size() && (end == 0 || depth > 0); ++end) {
        depth += code[end] == '{' ? 1 : code[end] == '}' ? -1 : 0;
    }
    const std::string_view body = code.substr(0, end);
    code.remove_prefix(end);
    std::string_view rest = body;
    for (int i = 0; i < 4; ++i) {
        if (!parse_c_integer(take_word(rest, " \t\r\n,{}"))) return std::nullopt;
    }
    return body;
}

}  // namespace

Maze maze_from_cells(int width, int height, const std::function<unsigned(Cell)>& walls,
                     const std::function<std::string(Cell)>& place) {
    Maze maze(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Cell cell{x, y};
            const unsigned own = walls(cell);
            for (const Heading heading : headings) {
                const bool present = (own & bit(heading)) != 0;
                const Cell next = neighbour(cell, heading);
                if (!maze.contains(next)) {
                    if (!present)
                        fail("{}: the outer wall has a gap {} of {}", place(cell), name_of(heading), to_text(cell));
                } else if (heading == Heading::north || heading == Heading::east) {
                    maze.set_wall(cell, heading, present);
                } else if (present != maze.wall(cell, heading)) {
                    fail("{}: the neighbours {} and {} disagree about the wall between them", place(cell),
                         to_text(cell), to_text(next));
                }
            }
        }
    }
    return maze;
}

std::optional<Maze> read_num(std::span<const std::string_view> lines) {
    std::vector<NumLine> cells;
    Numbers values;
    Cell last;
    std::size_t stray = 0;  // The first line after a cell that is neither a cell nor empty.
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (numbers_in(lines[i], values).size() != 6) {
            if (stray == 0 && !cells.empty() && !trim(lines[i]).empty()) stray = i + 1;
            continue;
        }
        const Cell cell = cells.emplace_back(parse_num_line(values, i + 1)).cell;
        last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
    }
    if (cells.empty()) return std::nullopt;

    std::vector<const NumLine*> grid(static_cast<std::size_t>((last.x + 1) * (last.y + 1)));
    const auto entry = [&](Cell cell) -> const NumLine*& {
        return grid[static_cast<std::size_t>(cell.y * (last.x + 1) + cell.x)];
    };
    for (const NumLine& line : cells) {
        const NumLine* earlier = std::exchange(entry(line.cell), &line);
        if (earlier != nullptr && earlier->walls != line.walls) {
            fail("line {}: the cell {} has other walls on line {}", line.number, to_text(line.cell),
                 earlier->number);
        }
    }
    const auto walls = [&](Cell cell) {
        if (entry(cell) != nullptr) return entry(cell)->walls;
        if (stray != 0)
            fail("line {}: expected 'x y north east south west'; the cell {} is missing", stray, to_text(cell));
        fail("the cell {} is missing from this {}x{} maze", to_text(cell), last.x + 1, last.y + 1);
    };
    return maze_from_cells(last.x + 1, last.y + 1, walls,
                           [&](Cell cell) { return fmt::format("line {}", entry(cell)->number); });
}

std::optional<Maze> read_udacity(std::span<const std::string_view> lines) {
    std::vector<Numbers> columns;
    std::vector<std::size_t> line_numbers;
    std::size_t size = 0;
    Numbers values;
    for (std::size_t i = 0; i < lines.size() && (columns.empty() || columns.size() < size); ++i) {
        if (numbers_in(lines[i], values).empty()) continue;
        // A num file's lines have six values too, but none of their last four is above 1.
        const bool num_line = values.size() == 6 && *std::max_element(values.begin() + 2, values.end()) <= 1;
        if (values.size() == size && !(columns.empty() && num_line)) {
            columns.push_back(values);
            line_numbers.push_back(i + 1);
        } else if (!columns.empty()) {
            fail("line {}: a column needs {} values, and this has {}", i + 1, size, values.size());
        } else if (num_line) {
            return std::nullopt;
        } else {
            size = values.size() == 1 && values[0] > 0 ? static_cast<std::size_t>(values[0]) : 0;
        }
    }
    if (columns.empty()) return std::nullopt;
    if (columns.size() < size)
        fail("line {}: the file ends after {} of {} columns", line_numbers.back(), columns.size(), size);
    const auto place = [&](Cell cell) {
        return fmt::format("line {}", line_numbers[static_cast<std::size_t>(cell.x)]);
    };
    const auto walls = [&](Cell cell) {
        const std::int64_t open = columns[static_cast<std::size_t>(cell.x)][static_cast<std::size_t>(cell.y)];
        if (open < 0 || open > all_walls) fail("{}: a cell is from 0 to 15, not {}", place(cell), open);
        return static_cast<unsigned>(open) ^ all_walls;
    };
    return maze_from_cells(static_cast<int>(size), static_cast<int>(size), walls, place);
}

std::optional<Maze> read_c_array(std::string_view text) {
    if (text.find('{') == std::string_view::npos) return std::nullopt;
    const std::string code = without_comments(text);
    const auto line_of = [&](const char* at) {
        return fmt::format("line {}", 1 + std::count(code.data(), at, '\n'));
    };
    std::vector<std::string_view> words;
    std::optional<InputError> wrong_size;  // Another array in the file may still be the maze.
    for (std::string_view rest = code; !rest.empty();) {
        std::optional<std::string_view> body = take_braces(rest);
        if (!body) continue;
        const char* const begin = body->data();
        std::vector<std::string_view> found;
        for (std::string_view word; !(word = take_word(*body, " \t\r\n,{}")).empty();) found.push_back(word);
        if (found.size() == binary_size) {
            if (!words.empty()) fail("{}: a second maze begins here, and a file holds one", line_of(begin));
            words = std::move(found);
        } else if (!wrong_size) {
            wrong_size.emplace(
                fmt::format("{}: the array has {} values, and a maze has 256", line_of(begin), found.size()));
        }
    }
    if (words.empty() && wrong_size) fail("{}", wrong_size->what());
    if (words.empty()) return std::nullopt;
    const auto place = [&](Cell cell) { return line_of(words[binary_index(cell)].data()); };
    const auto walls = [&](Cell cell) {
        const std::string_view word = words[binary_index(cell)];
        const std::optional<std::int64_t> value = parse_c_integer(word);
        if (!value || *value < 0 || *value > 255) fail("{}: '{}' is not a byte", place(cell), word.substr(0, 20));
        return static_cast<unsigned>(*value);
    };
    return maze_from_cells(binary_side, binary_side, walls, place);
}

Maze read_binary(std::string_view bytes) {
    if (bytes.size() != binary_size) fail("a binary maze has 256 bytes, and this file has {}", bytes.size());
    return maze_from_cells(
        binary_side, binary_side, [&](Cell cell) { return static_cast<unsigned char>(bytes[binary_index(cell)]); },
        [](Cell cell) { return fmt::format("byte {}", binary_index(cell)); });
}

std::string write_num(const Maze& maze) {
    std::string text;
    for (int x = 0; x < maze.width(); ++x) {
        for (int y = 0; y < maze.height(); ++y) {
            text.append(std::to_string(x)).append(" ").append(std::to_string(y));
            for (const Heading heading : headings) text += maze.wall({x, y}, heading) ? " 1" : " 0";
            text += '\n';
        }
    }
    return text;
}

std::string write_binary(const Maze& maze) {
    if (maze.width() != binary_side || maze.height() != binary_side) {
        fail("this format holds only 16x16 mazes, and this one is {}x{}", maze.width(), maze.height());
    }
    std::string bytes(binary_size, '\0');
    for (std::size_t i = 0; i < binary_size; ++i) {
        bytes[binary_index(maze.cell_of(i))] = static_cast<char>(maze.exits(maze.cell_of(i)) ^ all_walls);
    }
    return bytes;
}

std::string write_c_array(const Maze& maze) {
    const std::string bytes = write_binary(maze);
    std::string text = "/*\n";
    for (const std::string& row : write_drawing(maze, Marks::shown)) text += row + '\n';
    text += "Index 16 * x + y. Wall bits: north 1, east 2, south 4, west 8.\n*/\nconst unsigned char maze[256] = {";
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        text += fmt::format("{}0x{:02X},", i % binary_side == 0 ? "\n    " : " ", static_cast<int>(bytes[i]));
    }
    return text + "\n};\n";
}

}  // namespace micromouse
