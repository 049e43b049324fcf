#pragma once

#include <aoc21/day22/puzzle.hpp>

namespace aoc21::detail::reactor {

/// Where part 1 looks.
inline constexpr cuboid region{-50, 51, -50, 51, -50, 51};

/// A cuboid's members by the axis's number, from 0 for x.
constexpr auto& low_of(auto& cubes, int axis) {
    return axis == 0 ? cubes.x0 : (axis == 1 ? cubes.y0 : cubes.z0);
}

constexpr auto& high_of(auto& cubes, int axis) {
    return axis == 0 ? cubes.x1 : (axis == 1 ? cubes.y1 : cubes.z1);
}

/// A constant evaluator gains by stopping early. A processor, which `storage::growing` asks for,
/// is twice as fast with no branch to mispredict: all six differences are negative if their `&` is.
template <storage S = storage::fixed>
constexpr bool overlap(const cuboid& a, const cuboid& b) {
    if constexpr (S == storage::fixed) {
        return a.x0 < b.x1 && b.x0 < a.x1 && // along x
               a.y0 < b.y1 && b.y0 < a.y1 && // along y
               a.z0 < b.z1 && b.z0 < a.z1;   // along z
    } else {
        return ((a.x0 - b.x1) & (b.x0 - a.x1) & // along x
                (a.y0 - b.y1) & (b.y0 - a.y1) & // along y
                (a.z0 - b.z1) & (b.z0 - a.z1)) < 0;
    }
}

/// The two must overlap.
constexpr cuboid common(const cuboid& a, const cuboid& b) {
    return {a.x0 > b.x0 ? a.x0 : b.x0, a.x1 < b.x1 ? a.x1 : b.x1,  // along x
            a.y0 > b.y0 ? a.y0 : b.y0, a.y1 < b.y1 ? a.y1 : b.y1,  // along y
            a.z0 > b.z0 ? a.z0 : b.z0, a.z1 < b.z1 ? a.z1 : b.z1}; // along z
}

/// The smallest cuboid that contains both.
constexpr cuboid hull(const cuboid& a, const cuboid& b) {
    return {a.x0 < b.x0 ? a.x0 : b.x0, a.x1 > b.x1 ? a.x1 : b.x1,  // along x
            a.y0 < b.y0 ? a.y0 : b.y0, a.y1 > b.y1 ? a.y1 : b.y1,  // along y
            a.z0 < b.z0 ? a.z0 : b.z0, a.z1 > b.z1 ? a.z1 : b.z1}; // along z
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
    return static_cast<uint128>(int128{a.x1 - a.x0} * (a.y1 - a.y0) * (a.z1 - a.z0));
}

/// Bit a stands for axis a.
using axis_set = unsigned;

/// The axes on which `a` does not span `b`.
constexpr axis_set ends_inside(const cuboid& a, const cuboid& b) {
    return (a.x0 > b.x0 || a.x1 < b.x1 ? 1U : 0U) | // along x
           (a.y0 > b.y0 || a.y1 < b.y1 ? 2U : 0U) | // along y
           (a.z0 > b.z0 || a.z1 < b.z1 ? 4U : 0U);  // along z
}

/// A *slab* of a cell spans it on two axes at least, so it ends inside on one at most.
constexpr bool is_slab(axis_set ends) {
    return (ends & (ends - 1)) == 0;
}

} // namespace aoc21::detail::reactor
