#include "lab/html_report.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/resources.hpp"
#include "base/text.hpp"
#include "draw/palette.hpp"
#include "draw/run_picture.hpp"
#include "lab/table.hpp"
#include "os/interrupt.hpp"

namespace micromouse {
namespace {

constexpr int largest_drawn = 64;

std::string html_table(const Table& table) {
    std::string html = "<table>";
    for (const auto& row : table.rows) {
        const std::string_view tag = &row == table.rows.data() ? "th" : "td";
        html += "<tr>";
        for (std::size_t i = 0; i < row.size(); ++i) {
            std::string attributes = i < table.text_columns ? " class=text" : "";
            if (table.is_remark(row, i))
                attributes = fmt::format(" class=remark colspan={}", table.rows[0].size() - i);
            html += fmt::format("<{0}{1}>{2}</{0}>", tag, attributes, html_text(row[i]));
        }
        html += "</tr>\n";
    }
    return table.rows.empty() ? "" : html + "</table>\n";
}

/// The moves to the goal, on a logarithmic scale that all the charts share.
std::string chart(const Standing& mouse, Ink ink, double low, double high) {
    constexpr int bars = 48;
    constexpr double width = 480;
    constexpr double height = 110;
    const auto place = [&](double moves) { return std::log(std::max(moves, low) / low) / std::log(high / low); };
    std::array<std::int64_t, bars> counts{};
    mouse.spread.for_each([&](std::int64_t moves, std::int64_t count) {
        counts[static_cast<std::size_t>(std::min(place(static_cast<double>(moves)) * bars, bars - 1.0))] += count;
    });
    const auto tallest = static_cast<double>(std::max<std::int64_t>(std::ranges::max(counts), 1));
    std::string svg = fmt::format(R"(<svg viewBox="-20 0 {} {}" role="img">)", width + 40, height + 22);
    for (std::size_t bar = 0; bar < counts.size(); ++bar) {
        if (counts[bar] == 0) continue;
        const double tall = std::max(height * static_cast<double>(counts[bar]) / tallest, 1.5);
        svg += fmt::format(
            R"(<rect x="{:.1f}" y="{:.1f}" width="9" height="{:.1f}" fill="#{:02x}{:02x}{:02x}"><title>{}</title></rect>)",
            width * static_cast<double>(bar) / bars, height - tall, tall, ink.red, ink.green, ink.blue,
            counted(counts[bar], "run"));
    }
    svg += fmt::format(R"(<path d="M0 {}h{}" stroke="#4a566e"/>)", height, width);
    for (std::int64_t decade = 1; static_cast<double>(decade) <= high; decade *= 10) {
        for (const std::int64_t tick : {decade, 3 * decade}) {
            const auto moves = static_cast<double>(tick);
            if (moves < low || moves > high || (tick != decade && high > 3000 * low)) continue;
            svg += fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)", width * place(moves),
                               height + 17, with_commas(tick));
        }
    }
    return fmt::format("<figure><figcaption><b>{}</b>{} of {} solved</figcaption>{}</svg></figure>\n",
                       html_text(mouse.mouse), with_commas(mouse.solved), counted(mouse.runs, "run"), svg);
}

std::string charts(const Standings& standings) {
    double low = HUGE_VAL;
    double high = 1;
    for (const Standing& mouse : standings.mice()) {
        if (mouse.solved == 0) continue;
        low = std::min(low, static_cast<double>(mouse.spread.ranked(0)));
        high = std::max(high, static_cast<double>(mouse.spread.largest().value_or(1)));
    }
    low = std::max(std::min(low, high) / 2, 1.0);
    std::string html =
        "<h2>Moves to the goal</h2><p>How many runs took each number of moves. Further left is better.</p><div "
        "class=charts>\n";
    std::size_t rank = 0;
    for (const std::size_t i : standings.ranking()) {
        if (!standings.mice()[i].error.empty()) continue;
        html += chart(standings.mice()[i], palette::mice[rank++ % palette::mice.size()], low, high * 2);
    }
    return html + "</div>\n";
}

/// Each picture is a document of its own, so that the names inside them cannot clash.
std::string as_image(std::string_view svg) {
    std::string html = R"(<img alt="The maze, with the mouse's path" src="data:image/svg+xml,)";
    for (const char letter : svg) {
        const bool special = std::string_view("\"%#&<>\n").find(letter) != std::string_view::npos;
        html += special ? fmt::format("%{:02X}", static_cast<int>(letter)) : std::string(1, letter);
    }
    return html + "\">";
}

std::string picture_of(const Tournament& tournament, const Controller& mouse, Runner& runner,
                       const NotableRun& run) {
    try {
        check_interrupt();
        Maze maze = tournament.load(run.maze);
        if (std::max(maze.width(), maze.height()) > largest_drawn) return "";
        maze = turned_for(maze, mouse.kind).value_or(maze);
        RunSetup setup = tournament.options.setup_for(maze, mouse.kind);
        setup.seed = run.seed;
        RunPicture picture(maze, setup, RunPicture::Notes::left_out);
        runner.run(maze, setup, {&picture});
        return as_image(picture.thumbnail());
    } catch (const InputError&) {  // It is among the problems already.
        return "";
    } catch (const Interrupted&) {
        return "";
    }
}

std::string command_for(const Tournament& tournament, const Standing& mouse, const NotableRun& run) {
    return fmt::format("<code>{}</code>",
                       html_text(tournament.options.watch_command(run.maze, mouse.mouse, run.seed)));
}

std::string worst_mazes(const Tournament& tournament, const Standings& standings) {
    std::string html =
        "<h2>Each mouse's worst mazes</h2><p>The line is its path, and brighter cells were visited more "
        "often.</p>\n";
    for (const std::size_t i : standings.ranking()) {
        const Standing& mouse = standings.mice()[i];
        if (!mouse.error.empty()) continue;
        const std::unique_ptr<Runner> runner = make_runner(tournament.mice[i], tournament.options.hosting);
        html += fmt::format("<h3>{}</h3><div class=mazes>\n", html_text(mouse.mouse));
        for (const NotableRun& run : mouse.worst) {
            const Outcome& outcome = run.outcome;
            const std::string result = outcome.succeeded()
                                           ? counted(outcome.tally.moves_to_goal, "move") + " to the goal"
                                           : fmt::format("Failed: {}", name_of(outcome.ending.kind));
            const std::string_view timed_out = outcome.ending.timed_out ? ", timed out" : "";
            html += fmt::format("<figure>{}<figcaption><b>{}</b>{}{}{}</figcaption></figure>\n",
                                picture_of(tournament, tournament.mice[i], *runner, run),
                                html_text(Path(run.maze).filename().string()), result, timed_out,
                                command_for(tournament, mouse, run));
        }
        html += "</div>\n";
    }
    return html;
}

std::string failures(const Tournament& tournament, const Standings& standings) {
    std::string html;
    for (const Standing& mouse : standings.mice()) {
        if (mouse.failures.empty() || !mouse.error.empty()) continue;
        html += fmt::format("<details><summary>{}: {}, the first on each maze</summary><ul>\n",
                            html_text(mouse.mouse), counted(mouse.failure_count, "failed run"));
        for (const NotableRun& run : mouse.failures) {
            html += fmt::format("<li><b>{}</b> {}{}</li>\n", html_text(run.maze),
                                html_text(run.outcome.ending.message), command_for(tournament, mouse, run));
        }
        html += "</ul></details>\n";
    }
    return html;
}

}  // namespace

std::string html_text(std::string_view text) {
    std::string html;
    for (const char letter : valid_utf8(printable(text))) {
        const bool special = std::string_view("<>&\"'").find(letter) != std::string_view::npos;
        html += special ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
    }
    return html;
}

std::string html_report(const Tournament& tournament, const Standings& standings) {
    std::string html = fmt::format(
        "<!doctype html>\n<html lang=en><meta charset=utf-8><meta name=viewport content=\"width=device-width\">\n"
        "<title>Micromouse tournament</title>\n<style>\n{}</style>\n<h1>Micromouse tournament</h1><p>{}</p>\n",
        resources_in("sim/lab/report.css").front().text, html_text(describe_tournament(tournament, standings)));
    for (const std::string& problem : standings.problems())
        html += fmt::format("<p class=problem>Problem: {}</p>\n", html_text(problem));
    html += "<h2>Ranking</h2>\n" + html_table(ranking_table(standings)) + html_table(difference_table(standings));
    for (const std::string& note : table_notes(standings)) html += fmt::format("<p>{}</p>\n", html_text(note));
    html += charts(standings) + worst_mazes(tournament, standings) + failures(tournament, standings);
    return html + "<details><summary>Maze by maze</summary>\n" + html_table(maze_table(standings)) +
           "</details>\n</html>\n";
}

}  // namespace micromouse
