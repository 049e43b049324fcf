#pragma once

#include <aoc21/core/answer.hpp>
#include <aoc21/core/list.hpp>

namespace aoc21::detail::reactor {

inline constexpr int axes = 3;
inline constexpr int64_t farthest = 1'000'000'000'000;

/// The cubes with x0 <= x < x1, y0 <= y < y1 and z0 <= z < z1. It is never empty.
///
/// Six members and not two arrays, which a compiler takes a quarter longer to read and copy.
struct cuboid {
    int64_t x0, x1, y0, y1, z0, z1;
};

struct reboot_step {
    cuboid cubes;
    bool on;
};

template <storage S, class T>
using per_step = list<S, T, 20'000, 1'000'000>;

template <storage S>
struct puzzle {
    per_step<S, reboot_step> steps;
};

/// The cubes that are on in the end.
template <storage S>
struct tally {
    uint128 total = 0;
    per_step<S, uint128> by_step; // those that it lit and that no later step touched
};

template <storage S>
struct solution {
    answer answers[2]{};
    tally<S> lit[2]; // by part
};

} // namespace aoc21::detail::reactor
