// Advice to checks/overlaps_recounted.hpp on when and where to cut a cell. Nothing here is trusted:
// the count is right wherever a cell is cut, so bad advice can only cost time.
#pragma once

#include <aoc21/day22/checks/boxes.hpp>

#include <initializer_list>

namespace aoc21::detail::reactor::advice {

using checks::end_along;
using checks::start_along;

/// A cell with more steps is cut without an attempt to count it. Cutting is cheaper for a
/// processor.
template <storage>
inline constexpr size_t few_steps = 24;
template <>
inline constexpr size_t few_steps<storage::fixed> = 72;

/// The plane on which the coordinate along `axis` is `at`.
struct cut {
    int axis;
    int64_t at;
};

/// Cuts at the mean of some faces inside the cell, on the axis that has most of them. Ties go to
/// `preferred`, so that the axes take turns.
constexpr cut where_to_cut(const cuboid& cell, const reboot_step* steps, const uint32_t* members,
                           size_t count, int preferred) {
    constexpr size_t sample = 8;
    int64_t faces[axes]{};
    int64_t sums[axes]{};
    for (size_t pick = 0; pick < sample; ++pick) {
        const cuboid& cubes = steps[members[pick * count / sample]].cubes;
        for (int axis = 0; axis < axes; ++axis) {
            for (const int64_t face : {cubes.*start_along[axis], cubes.*end_along[axis]}) {
                if (cell.*start_along[axis] < face && face < cell.*end_along[axis]) {
                    ++faces[axis];
                    sums[axis] += face;
                }
            }
        }
    }
    int best = preferred;
    for (int axis = 0; axis < axes; ++axis) {
        best = faces[axis] > faces[best] ? axis : best;
    }
    return {best, faces[best] == 0 ? cell.*start_along[best] : sums[best] / faces[best]};
}

} // namespace aoc21::detail::reactor::advice
