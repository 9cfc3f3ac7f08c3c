// The planner's memory: the earliest arrival at each state, and which states are still to be followed on.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "../timing.hpp"

namespace micromouse::detail {

/// Each cell has 40 states. Their times are kept as 16-bit delays behind the cell's earliest, which is what fits a
/// 16x16 plan in a microcontroller. A longer delay is `Timing::hopeless`, so nothing is lost.
template <std::size_t CellCount>
class Arrivals {
  public:
    static constexpr unsigned states = 40;
    static constexpr Ticks never = 0x7FFF'FFFF;

    void clear() {
        earliest_.fill(never);
        waiting_ = 0;
    }

    [[nodiscard]] bool reached(unsigned cell) const { return earliest_[cell] != never; }

    [[nodiscard]] Ticks time(unsigned cell, unsigned state) const {
        if (!reached(cell) || places_[cell].delays[state] == Timing::hopeless) return never;
        return earliest_[cell] + places_[cell].delays[state];
    }

    /// Keeps the time if it is the state's earliest. `estimate` is a lower bound on a whole run by this way.
    void offer(unsigned cell, unsigned state, Ticks time, Ticks estimate) {
        Place& place = places_[cell];
        Ticks& earliest = earliest_[cell];
        if (earliest == never) {
            place.delays.fill(Timing::hopeless);
            place.fresh = 0;
            earliest = time;
        } else if (time < earliest) {
            const auto gain = static_cast<std::uint16_t>(std::min(earliest - time, Timing::hopeless));
            const auto most = static_cast<std::uint16_t>(Timing::hopeless - gain);
            for (std::uint16_t& delay : place.delays)
                delay = static_cast<std::uint16_t>(std::min(delay, most) + gain);
            earliest = time;
        } else if (time - earliest >= place.delays[state]) {
            return;
        }
        place.delays[state] = static_cast<std::uint16_t>(time - earliest);

        const auto key =
            static_cast<std::int32_t>(std::min(estimate >> coarseness, largest_estimate) << cell_bits | cell);
        if (place.fresh == 0) {
            position_[cell] = static_cast<std::uint16_t>(waiting_);
            keys_[waiting_++] = key;
        } else {
            keys_[position_[cell]] = std::min(keys_[position_[cell]], key);
        }
        place.fresh |= std::uint64_t{1} << state;
    }

    struct Work {
        unsigned cell = 0;
        std::uint64_t states = 0;  ///< A bit for each that has a new time. None when the search is over.
    };

    /// Takes the cell with the lowest estimate, if that is under `bound`.
    Work take(Ticks bound) {
        if (waiting_ == 0) return {};
        std::int32_t least = INT32_MAX;
        for (unsigned i = 0; i < waiting_; ++i)
            least = std::min(least, keys_[i]);  // The frontier is too small for a heap to pay.
        if (static_cast<Ticks>(least) >> cell_bits << coarseness >= bound) return {};
        const unsigned cell = cell_of(least);
        const std::int32_t last = keys_[--waiting_];
        keys_[position_[cell]] = last;
        position_[cell_of(last)] = position_[cell];
        return {cell, std::exchange(places_[cell].fresh, 0)};
    }

  private:
    // A key is a rounded-down estimate with the cell in its low bits.
    static constexpr unsigned cell_bits = 12;
    static constexpr unsigned coarseness = 6;
    static constexpr Ticks largest_estimate = (1U << (31 - cell_bits)) - 1;
    static constexpr unsigned cell_of(std::int32_t key) {
        return static_cast<unsigned>(key) & ((1U << cell_bits) - 1);
    }

    struct Place {
        std::array<std::uint16_t, states> delays;
        std::uint64_t fresh;
    };

    // Only `earliest_` is cleared for each plan. The rest is written before it is read.
    std::array<Place, CellCount> places_;
    std::array<Ticks, CellCount> earliest_;
    std::array<std::int32_t, CellCount> keys_;
    std::array<std::uint16_t, CellCount> position_;
    unsigned waiting_ = 0;
};

}  // namespace micromouse::detail
