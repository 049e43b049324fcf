#pragma once

#include <aoc21/day22/puzzle.hpp>

namespace aoc21::detail::reactor {

/// Where part 1 looks.
inline constexpr cuboid region{{-50, -50, -50}, {51, 51, 51}};

/// Bit a stands for axis a.
using axis_set = unsigned;

/// A constant evaluator gains by stopping early. A processor, which `storage::growing` asks for,
/// gains by having no branch to mispredict.
template <storage S = storage::fixed>
constexpr bool overlap(const cuboid& a, const cuboid& b) {
    if constexpr (S == storage::fixed) {
        return a.low[0] < b.high[0] && b.low[0] < a.high[0] && a.low[1] < b.high[1] &&
               b.low[1] < a.high[1] && a.low[2] < b.high[2] && b.low[2] < a.high[2];
    } else {
        return ((a.low[0] - b.high[0]) & (b.low[0] - a.high[0]) & (a.low[1] - b.high[1]) &
                (b.low[1] - a.high[1]) & (a.low[2] - b.high[2]) & (b.low[2] - a.high[2])) < 0;
    }
}

/// The axes on which `a` does not span `b`.
constexpr axis_set ends_inside(const cuboid& a, const cuboid& b) {
    return (a.low[0] > b.low[0] || a.high[0] < b.high[0] ? 1U : 0U) |
           (a.low[1] > b.low[1] || a.high[1] < b.high[1] ? 2U : 0U) |
           (a.low[2] > b.low[2] || a.high[2] < b.high[2] ? 4U : 0U);
}

/// A slab spans a cell on two axes at least.
constexpr bool is_slab(axis_set open) {
    return (open & (open - 1)) == 0;
}

/// The two must overlap.
constexpr cuboid common(const cuboid& a, const cuboid& b) {
    return {{a.low[0] > b.low[0] ? a.low[0] : b.low[0], a.low[1] > b.low[1] ? a.low[1] : b.low[1],
             a.low[2] > b.low[2] ? a.low[2] : b.low[2]},
            {a.high[0] < b.high[0] ? a.high[0] : b.high[0],
             a.high[1] < b.high[1] ? a.high[1] : b.high[1],
             a.high[2] < b.high[2] ? a.high[2] : b.high[2]}};
}

/// The smallest cuboid that contains both.
constexpr cuboid hull(cuboid a, const cuboid& b) {
    for (int axis = 0; axis < axes; ++axis) {
        a.low[axis] = a.low[axis] < b.low[axis] ? a.low[axis] : b.low[axis];
        a.high[axis] = a.high[axis] > b.high[axis] ? a.high[axis] : b.high[axis];
    }
    return a;
}

/// The smallest cuboid that contains every step.
template <storage S>
constexpr cuboid extent_of(const puzzle<S>& reboot) {
    cuboid extent = reboot.steps[0].cubes;
    for (const reboot_step& each : reboot.steps) {
        extent = hull(extent, each.cubes);
    }
    return extent;
}

constexpr uint128 volume(const cuboid& a) {
    return static_cast<uint128>(int128{a.high[0] - a.low[0]} * (a.high[1] - a.low[1]) *
                                (a.high[2] - a.low[2]));
}

} // namespace aoc21::detail::reactor
