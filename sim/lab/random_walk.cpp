// The walker chooses only at junctions. From each exit e of a junction it follows a fixed course, bouncing off dead
// ends, to the goal or to an exit e' of a junction, which may be e itself. Let a be 1 / (exits - 1) at e's junction
// and b the same at that of e', and let U be a junction's expected arrivals times its a. Then
//
//   leaving(e) = U - a * arriving(e)        any arrival but one by e itself may leave by e
//   arriving(e) = leaving(e') + first(e)    first(e) is the chance that the opening course arrives by e
//
// Solving each pair e, e' leaves one unknown for each junction, in a system that is symmetric and positive
// definite. It is several times smaller than the chain over directed passages, and takes a Cholesky factorisation.
#include "lab/random_walk.hpp"

#include <bit>
#include <numeric>

#include <fmt/format.h>
#include <Eigen/SparseCholesky>

#include "maze/routes.hpp"

namespace micromouse {
namespace {

constexpr int no_junction = -1;

struct Exit {
    Cell cell;
    Heading way;
};

class Chain {
  public:
    explicit Chain(const Maze& maze)
        : maze_(maze),
          number_(static_cast<std::size_t>(maze.cell_count()), no_junction),
          first_(4 * number_.size()),
          visits_(number_.size()) {
        for (std::size_t i = 0; i < number_.size(); ++i) exits_.push_back(maze.exits(maze.cell_of(i)));
    }

    std::vector<double> solve() {
        const Cell start = maze_.start();
        visits_[maze_.index_of(start)] = 1;
        if (maze_.is_goal(start)) return visits_;

        const double share = 1.0 / count_exits(exits_of(start));
        for_each_exit(start, [&](Exit exit) {
            const std::optional<Exit> end = follow(exit, share);
            if (end) first_[slot_of(*end)] += share;
        });
        if (junctions_.empty()) return visits_;

        std::vector<Eigen::Triplet<double>> terms;
        std::vector<double> sources;
        std::vector<Course> courses;
        for (std::size_t u = 0; u < junctions_.size(); ++u) {  // Following a course may find more.
            const Cell cell = junctions_[u];
            const int row = static_cast<int>(u);
            sources.push_back(0);
            terms.emplace_back(row, row, 1 / share_of(cell));
            for_each_exit(cell, [&](Exit exit) {
                const Course& course = courses.emplace_back(course_from(exit));
                sources[u] += course.first;
                terms.emplace_back(row, row, course.own);
                terms.emplace_back(row, course.far_junction, -course.far);
            });
        }
        const auto size = static_cast<Eigen::Index>(junctions_.size());
        Eigen::SparseMatrix<double> matrix(size, size);
        matrix.setFromTriplets(terms.begin(), terms.end());
        const Eigen::VectorXd flow = Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>>(matrix).solve(
            Eigen::Map<Eigen::VectorXd>(sources.data(), size));

        for (const Course& course : courses) {
            const double own = flow[number_[maze_.index_of(course.exit.cell)]];
            const double arriving = course.far * flow[course.far_junction] - course.own * own + course.first;
            follow(course.exit, std::max(own - share_of(course.exit.cell) * arriving, 0.0));
        }
        return visits_;
    }

  private:
    /// arriving(exit) = far * U(far_junction) - own * U(its own junction) + first.
    struct Course {
        Exit exit;
        int far_junction;
        double far;
        double own;
        double first;
    };

    Course course_from(Exit exit) {
        const std::optional<Exit> end = follow(exit, 0);
        if (!end) return {exit, 0, 0, 0, first_[slot_of(exit)]};
        const double b = share_of(end->cell);
        const double echo = 1 / (1 - share_of(exit.cell) * b);
        return {exit, number_[maze_.index_of(end->cell)], echo, b * echo,
                (first_[slot_of(exit)] - b * first_[slot_of(*end)]) * echo};
    }

    /// Adds `weight` to the visits of each cell entered. Returns the exit by which a junction is entered, if any
    /// is.
    std::optional<Exit> follow(Exit exit, double weight) {
        auto [cell, way] = exit;
        while (true) {
            cell = neighbour(cell, way);
            const std::size_t at = maze_.index_of(cell);
            visits_[at] += weight;
            if (maze_.is_goal(cell)) return std::nullopt;
            const unsigned onward = exits_[at] & ~bit(opposite(way));
            if (count_exits(onward) < 2) {
                way = onward == 0 ? opposite(way) : static_cast<Heading>(std::countr_zero(onward));
                continue;
            }
            if (number_[at] == no_junction) {
                number_[at] = static_cast<int>(junctions_.size());
                junctions_.push_back(cell);
            }
            return Exit{cell, opposite(way)};
        }
    }

    template <class Visit>
    void for_each_exit(Cell cell, Visit&& visit) const {
        for (const Heading way : headings) {
            if ((exits_of(cell) & bit(way)) != 0) visit(Exit{cell, way});
        }
    }

    [[nodiscard]] unsigned exits_of(Cell cell) const { return exits_[maze_.index_of(cell)]; }
    [[nodiscard]] double share_of(Cell junction) const { return 1.0 / (count_exits(exits_of(junction)) - 1); }
    [[nodiscard]] std::size_t slot_of(Exit exit) const { return 4 * maze_.index_of(exit.cell) + index(exit.way); }

    const Maze& maze_;
    std::vector<unsigned> exits_;
    std::vector<int> number_;
    std::vector<Cell> junctions_;
    std::vector<double> first_;
    std::vector<double> visits_;
};

}  // namespace

ExactWalk solve_random_walk(const Maze& maze) {
    if (std::max(maze.width(), maze.height()) > largest_exact_walk) {
        return {{}, {}, fmt::format("the exact walk is solved only up to {0}x{0}", largest_exact_walk)};
    }
    if (!shortest_moves(maze)) return {{}, {}, "there is no route to the goal"};
    std::vector<double> visits = Chain(maze).solve();
    const double moves = std::accumulate(visits.begin(), visits.end(), -1.0);
    return {moves, std::move(visits), {}};
}

}  // namespace micromouse
