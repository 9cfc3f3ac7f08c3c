// Two mazes that differ in at most k walls agree wholly on one of any k + 1 bands of walls. Looking bands up in a
// hash table therefore finds every near duplicate without comparing every pair.
#include "maze/duplicates.hpp"

#include <algorithm>
#include <bit>

#include <micromouse/random.hpp>

namespace micromouse {
namespace {

/// By the bits of the index: flip x, flip y, then swap x and y.
constexpr std::array<std::string_view, 8> transforms{"",
                                                     "mirrored east to west",
                                                     "mirrored north to south",
                                                     "rotated by 180 degrees",
                                                     "mirrored in the diagonal",
                                                     "rotated clockwise",
                                                     "rotated anticlockwise",
                                                     "mirrored in the other diagonal"};

struct Fingerprint {
    int width;
    int height;
    std::vector<std::uint64_t> walls;
    std::vector<std::uint64_t> bands;
};

int inner_sides(const Maze& maze) { return 2 * maze.cell_count() - maze.width() - maze.height(); }
int tolerance(const Maze& maze) { return std::min(inner_sides(maze) / 40, 64); }

Fingerprint fingerprint(const Maze& maze, unsigned transform) {
    const bool swapped = (transform & 4U) != 0;
    Fingerprint print{swapped ? maze.height() : maze.width(),
                      swapped ? maze.width() : maze.height(),
                      std::vector<std::uint64_t>(static_cast<std::size_t>(inner_sides(maze)) / 64 + 1),
                      {}};
    for (int band = 0; band <= tolerance(maze); ++band) {
        print.bands.push_back(
            Random::mix(static_cast<std::uint64_t>((print.width * 2048 + print.height) * 128 + band)));
    }
    std::size_t count = 0;
    std::size_t band = 0;
    for (int y = 1; y < 2 * print.height; ++y) {
        for (int x = 1 + (y & 1); x < 2 * print.width; x += 2, ++count) {
            Point side = swapped ? Point{y, x} : Point{x, y};
            if ((transform & 1U) != 0) side.x = 2 * maze.width() - side.x;
            if ((transform & 2U) != 0) side.y = 2 * maze.height() - side.y;
            const std::uint64_t wall = maze.blocked(side) ? 1 : 0;
            print.walls[count / 64] |= wall << (count % 64);
            print.bands[band] = print.bands[band] * 3 + wall;
            band = band + 1 == print.bands.size() ? 0 : band + 1;
        }
    }
    return print;
}

}  // namespace

std::optional<Likeness> DuplicateFinder::add(const Maze& maze, std::size_t number) {
    std::optional<Likeness> best;
    Fingerprint own = fingerprint(maze, 0);
    for (unsigned transform = 0; transform < transforms.size() && !entries_.empty(); ++transform) {
        const Fingerprint print = transform == 0 ? own : fingerprint(maze, transform);
        for (const std::uint64_t band : print.bands) {
            for (auto [match, end] = by_band_.equal_range(band); match != end; ++match) {
                const Entry& entry = entries_[match->second];
                if (entry.width != print.width || entry.height != print.height) continue;
                int differing = 0;
                for (std::size_t i = 0; i < print.walls.size(); ++i)
                    differing += std::popcount(print.walls[i] ^ entry.walls[i]);
                if (differing > tolerance(maze)) continue;
                if (!best ||
                    std::pair(differing, entry.number) < std::pair(best->walls_differing, best->original)) {
                    best = {entry.number, differing, transforms[transform]};
                }
            }
        }
    }
    if (best && best->walls_differing == 0) return best;
    for (const std::uint64_t band : own.bands) by_band_.emplace(band, entries_.size());
    entries_.push_back({number, own.width, own.height, std::move(own.walls)});
    return best;
}

}  // namespace micromouse
