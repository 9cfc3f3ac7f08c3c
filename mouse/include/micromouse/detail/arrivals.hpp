// The planner's memory: the earliest arrival at each state, and which states are still to be followed on.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <utility>

#include "../timing.hpp"
#include "states.hpp"

namespace micromouse::detail {

/// A `Compact` one keeps each time in 16 bits, as the delay behind its cell's earliest arrival, which is what fits
/// a 16x16 plan in a microcontroller. A longer delay is hopeless, so nothing is lost.
template <std::size_t CellCount, bool Compact>
class Arrivals {
  public:
    using Stored = std::conditional_t<Compact, std::uint16_t, Ticks>;

    /// The most that `hopeless_delay` may be.
    static constexpr Ticks longest_delay = Compact ? UINT16_MAX : never;

    /// The states of one cell that have new times: a bit for each.
    struct Work {
        unsigned cell = 0;
        std::uint64_t states = 0;
    };

    // NOLINTNEXTLINE(*-member-init): `clear` sets `earliest_`, and the rest is written before it is read.
    explicit Arrivals(Ticks hopeless_delay)
        : hopeless_delay_(hopeless_delay),
          rounded_bits_(static_cast<unsigned>(std::bit_width(hopeless_delay / estimates_a_hopeless_delay))) {}

    void clear() {
        earliest_.fill(never);
        waiting_ = 0;
    }

    [[nodiscard]] bool reached(unsigned cell) const { return earliest_[cell] != never; }

    /// The earliest arrival at a state of a cell that has been reached, or `never`.
    [[nodiscard]] Ticks time(unsigned cell, unsigned state) const {
        const Stored stored = places_[cell].times[state];
        return stored == no_time ? never : origin(cell) + stored;
    }

    /// Keeps the time if it is the state's earliest. `estimate` is a lower bound on a whole run by this way.
    void offer(unsigned cell, unsigned state, Ticks time, Ticks estimate) {
        Place& place = places_[cell];
        Ticks& earliest = earliest_[cell];
        if (earliest == never) {
            place.times.fill(no_time);
            place.fresh = 0;
            earliest = time;
        } else if (time < earliest) {
            if constexpr (Compact) lengthen_delays(place, earliest - time);
            earliest = time;
        } else if (time - origin(cell) >= place.times[state] || time - earliest >= hopeless_delay_) {
            return;
        }
        place.times[state] = static_cast<Stored>(time - origin(cell));

        const Key key = key_of(estimate, cell);
        if (place.fresh == 0) {
            position_[cell] = static_cast<std::uint16_t>(waiting_);
            keys_[waiting_] = key;
            ++waiting_;
        } else {
            keys_[position_[cell]] = std::min(keys_[position_[cell]], key);
        }
        place.fresh |= std::uint64_t{1} << state;
    }

    /// Takes the waiting cell with the lowest estimate. It gives no states if there is none under `bound`.
    Work take(Ticks bound) {
        if (waiting_ == 0) return {};
        Key least = std::numeric_limits<Key>::max();
        for (unsigned i = 0; i < waiting_; ++i) least = std::min(least, keys_[i]);  // Too few for a heap to pay.
        if (estimate_of(least) >= bound) return {};

        // The last key fills the gap.
        const unsigned cell = cell_of(least);
        --waiting_;
        const Key last = keys_[waiting_];
        keys_[position_[cell]] = last;
        position_[cell_of(last)] = position_[cell];
        return {cell, std::exchange(places_[cell].fresh, 0)};
    }

  private:
    static constexpr auto no_time = static_cast<Stored>(longest_delay);

    struct Place {
        std::array<Stored, states_a_cell> times;
        std::uint64_t fresh;  ///< A bit for each state whose time has not been followed on.
    };

    /// What a cell's stored times count from.
    [[nodiscard]] Ticks origin(unsigned cell) const { return Compact ? earliest_[cell] : 0; }

    /// Those that no longer fit become `no_time`.
    static void lengthen_delays(Place& place, Ticks by) {
        const auto added = static_cast<Stored>(std::min(by, longest_delay));
        const auto most = static_cast<Stored>(no_time - added);
        for (Stored& delay : place.times) delay = static_cast<Stored>(std::min(delay, most) + added);
    }

    /// An estimate with the cell in its low bits, so that the least key names its own cell. It is signed, since
    /// vector units compare those more quickly. To fit, the estimate is rounded down. That can cost a little
    /// work, but never the best route, since a cell waits again whenever one of its times improves.
    using Key = std::int32_t;
    static constexpr unsigned cell_bits = 12;
    static constexpr Ticks largest_estimate = std::numeric_limits<Key>::max() >> cell_bits;
    static constexpr Ticks estimates_a_hopeless_delay = 1500;  ///< Roughly how finely estimates are told apart.
    static_assert(CellCount <= 1U << cell_bits);

    [[nodiscard]] Key key_of(Ticks estimate, unsigned cell) const {
        return static_cast<Key>(std::min(estimate >> rounded_bits_, largest_estimate) << cell_bits | cell);
    }
    [[nodiscard]] Ticks estimate_of(Key key) const { return static_cast<Ticks>(key) >> cell_bits << rounded_bits_; }
    static constexpr unsigned cell_of(Key key) { return static_cast<unsigned>(key) % (1U << cell_bits); }

    Ticks hopeless_delay_;
    unsigned rounded_bits_;
    std::array<Place, CellCount> places_;
    std::array<Ticks, CellCount> earliest_;
    std::array<Key, CellCount> keys_;                ///< Of the waiting cells, in no order.
    std::array<std::uint16_t, CellCount> position_;  ///< Of each waiting cell in `keys_`.
    unsigned waiting_ = 0;
};

}  // namespace micromouse::detail
