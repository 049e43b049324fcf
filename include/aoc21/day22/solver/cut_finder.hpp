#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/day22/solver/geometry.hpp>

namespace aoc21::detail::reactor {

/// Keeps an evenly spaced sample of a stream of steps, and finds a central face among them.
class cut_finder {
public:
    struct cut {
        int axis;
        int64_t at;
    };

    [[nodiscard]] constexpr size_t seen() const { return seen_; }

    constexpr void clear() {
        seen_ = kept_ = 0;
        stride_ = 1;
    }

    constexpr void offer(uint32_t step_index) {
        if ((seen_++ & (stride_ - 1)) != 0) {
            return;
        }
        sample_[kept_++] = step_index;
        if (kept_ == capacity) {
            for (kept_ = 0; kept_ < capacity / 2; ++kept_) {
                sample_[kept_] = sample_[2 * kept_];
            }
            stride_ *= 2;
        }
    }

    /// Takes the axes in turn from `axis`, but passes over one that most steps span, since a cut
    /// there would only copy them. Some offered step must end inside `space`.
    [[nodiscard]] constexpr cut find(const step* steps, const cuboid& space, int axis) const {
        size_t ending[axes]{};
        size_t most = 0;
        for (size_t pick = 0; pick < kept_; ++pick) {
            for (axis_set open = ends_inside(steps[sample_[pick]].cubes, space); open != 0;
                 open &= open - 1) {
                most += ++ending[lowest_one(open)] > most ? 1U : 0U;
            }
        }
        while (4 * ending[axis] < 3 * most) {
            axis = (axis + 1) % axes;
        }
        return {axis, central_face(steps, space, axis)};
    }

private:
    static constexpr size_t capacity = 16;

    [[nodiscard]] constexpr int64_t central_face(const step* steps, const cuboid& space,
                                                 int axis) const {
        fixed_list<int64_t, 2 * capacity> faces;
        int64_t sum = 0;
        for (size_t pick = 0; pick < kept_; ++pick) {
            const cuboid& cubes = steps[sample_[pick]].cubes;
            for (const int64_t face : {cubes.low[axis], cubes.high[axis]}) {
                if (face > space.low[axis] && face < space.high[axis]) {
                    faces.push_back(face);
                    sum += face;
                }
            }
        }
        const int64_t mean = sum / static_cast<int64_t>(faces.size());
        int64_t nearest = faces[0];
        for (const int64_t face : faces) {
            nearest = distance(face, mean) < distance(nearest, mean) ? face : nearest;
        }
        return nearest;
    }

    uint32_t sample_[capacity]{};
    size_t kept_ = 0;
    size_t seen_ = 0;
    size_t stride_ = 1; // a power of two
};

} // namespace aoc21::detail::reactor
