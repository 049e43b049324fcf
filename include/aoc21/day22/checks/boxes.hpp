#pragma once

#include <aoc21/day22/puzzle.hpp>

namespace aoc21::detail::reactor::checks {

/// The cubes with x0 <= x < x1, y0 <= y < y1 and z0 <= z < z1. A box is never empty.
using box = cuboid;

/// Those members by the axis: 0 for x, 1 for y and 2 for z.
inline constexpr int64_t box::* start_along[] = {&box::x0, &box::y0, &box::z0};
inline constexpr int64_t box::* end_along[] = {&box::x1, &box::y1, &box::z1};

/// Whether they have a cube in common.
constexpr bool meet(const box& a, const box& b) {
    return a.x0 < b.x1 && b.x0 < a.x1 && // along x
           a.y0 < b.y1 && b.y0 < a.y1 && // along y
           a.z0 < b.z1 && b.z0 < a.z1;   // along z
}

/// Whether every cube of b is in a.
constexpr bool covers(const box& a, const box& b) {
    return a.x0 <= b.x0 && b.x1 <= a.x1 && // along x
           a.y0 <= b.y0 && b.y1 <= a.y1 && // along y
           a.z0 <= b.z0 && b.z1 <= a.z1;   // along z
}

/// The cubes that are in both. They must meet.
constexpr box overlap_of(const box& a, const box& b) {
    return {a.x0 > b.x0 ? a.x0 : b.x0, a.x1 < b.x1 ? a.x1 : b.x1,  // along x
            a.y0 > b.y0 ? a.y0 : b.y0, a.y1 < b.y1 ? a.y1 : b.y1,  // along y
            a.z0 > b.z0 ? a.z0 : b.z0, a.z1 < b.z1 ? a.z1 : b.z1}; // along z
}

/// No coordinate of a step is beyond 10^12 + 1, so this cannot overflow for any part of one.
constexpr int128 cubes_in(const box& a) {
    return int128{a.x1 - a.x0} * (a.y1 - a.y0) * (a.z1 - a.z0);
}

} // namespace aoc21::detail::reactor::checks
