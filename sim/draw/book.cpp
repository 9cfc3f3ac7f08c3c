#include "draw/book.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "draw/document.hpp"
#include "draw/maze_art.hpp"
#include "draw/palette.hpp"
#include "maze/routes.hpp"

namespace micromouse {
namespace {

constexpr int most_pages = 10'000;
constexpr Vec a4_points{595.28F, 841.89F};
constexpr Vec letter_points{612, 792};
constexpr float margin = 40;
constexpr float heading_height = 50;

struct Page {
    Maze maze;
    std::string note;
    bool solved;
};

void draw_page(Canvas& canvas, Vec size, bool pixels, const Page& page) {
    const std::vector<Cell> solution = page.solved ? shortest_route(page.maze) : std::vector<Cell>();
    std::string note = page.note;
    if (page.solved)
        note += solution.empty() ? "No solution" : "Solution: " + counted(std::ssize(solution) - 1, "move");

    const float width = size.x - 2 * margin;
    canvas.box({{}, size}, palette::paper);
    canvas.text({margin, margin + 6}, page.maze.label.name,
                {17, palette::print, Canvas::Align::left, true, 0.6F * width});
    canvas.text({size.x - margin, margin + 7}, note,
                {11, palette::print, Canvas::Align::right, false, 0.38F * width});
    const Box area{{margin, margin + heading_height}, size - Vec{margin, margin}};
    draw_for_print(canvas, Viewport::fitting(page.maze, area, pixels), page.maze, solution);
}

}  // namespace

void print_book(const Path& path, const BookOptions& options, const std::function<Maze(int)>& maze_at) {
    const PictureFormat format = picture_format_for(path);
    const std::int64_t pages = std::int64_t{options.mazes} * (options.copies + options.solutions);
    if (pages == 0) fail("there is nothing to print: --copies and --solutions are both 0");
    if (pages > most_pages)
        fail("the book would have {}, and the limit is {}", counted(pages, "page"), with_commas(most_pages));
    if (format != PictureFormat::pdf && pages > 1)
        fail("an SVG or a PNG holds one page, and this is {}; print to a .pdf", pages);

    std::optional<Page> page;
    int loaded = -1;
    const auto turn_to = [&](int number) -> const Page& {
        const int plain_pages = options.mazes * options.copies;
        const bool solved = number >= plain_pages;
        const int maze = solved ? (number - plain_pages) / options.solutions : number / options.copies;
        if (loaded != maze || !page) page = {maze_at(maze), "", solved};
        loaded = maze;
        page->solved = solved;
        page->note =
            options.mazes > 1 ? fmt::format("Maze {} of {}{}", maze + 1, options.mazes, solved ? ".  " : "") : "";
        return *page;
    };

    Vec size = options.letter_paper ? letter_points : a4_points;
    if (format != PictureFormat::pdf) {
        const Maze& maze = turn_to(0).maze;
        const auto cell = static_cast<float>(std::clamp(900 / std::max(maze.width(), maze.height()), 4, 48));
        size = {std::max(std::ceil(cell * (static_cast<float>(maze.width()) + 0.25F)), 400.0F) + 2 * margin,
                std::ceil(cell * (static_cast<float>(maze.height()) + 0.25F)) + 2 * margin + heading_height};
    }
    save_document(path, size, static_cast<int>(pages), [&](Canvas& canvas, int number) {
        draw_page(canvas, size, format == PictureFormat::png, turn_to(number));
    });
}

}  // namespace micromouse
