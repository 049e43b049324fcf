#pragma once

#include <aoc21/core/answer.hpp>
#include <aoc21/core/list.hpp>

namespace aoc21::detail::reactor {

inline constexpr int axes = 3;
inline constexpr int64_t farthest = 1'000'000'000'000;

/// The cubes from `low` up to, but not including, `high`.
struct cuboid {
    int64_t low[axes];
    int64_t high[axes];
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

template <storage S>
struct solution {
    answer answers[2]{};
    /// By part and by step: the cubes that it lit and that no later step touched.
    per_step<S, uint128> lit_by[2];
    /// How many pieces the steps were cut into. A check takes it as a hint of its own cost.
    uint64_t pieces = 0;
};

} // namespace aoc21::detail::reactor
