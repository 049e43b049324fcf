#pragma once

#include <aoc21/core/integers.hpp>

namespace aoc21::detail {

/// SplitMix64. The standard distributions differ between libraries; a seed must not.
class random_source {
public:
    constexpr explicit random_source(uint64_t seed) : state_{seed} {}

    /// Both ends included.
    constexpr int64_t between(int64_t least, int64_t most) {
        const uint64_t choices = static_cast<uint64_t>(most - least) + 1;
        return least + static_cast<int64_t>(uint128{next()} * choices >> 64U);
    }

    constexpr size_t below(size_t end) {
        return static_cast<size_t>(between(0, static_cast<int64_t>(end) - 1));
    }

    constexpr bool one_in(size_t choices) { return below(choices) == 0; }

private:
    constexpr uint64_t next() {
        uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ mixed >> 30U) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ mixed >> 27U) * 0x94D049BB133111EBU;
        return mixed ^ mixed >> 31U;
    }

    uint64_t state_;
};

/// What `--size` means to a day's generator.
struct size_rule {
    const char* meaning;
    size_t least;
    size_t most;
    size_t multiple_of = 1;

    [[nodiscard]] constexpr bool allows(size_t size) const {
        return size >= least && size <= most && size % multiple_of == 0;
    }
};

/// Stands for the size of a personal input.
inline constexpr size_t usual_size = 0;

/// Has `sizes` and `std::string generate(random_source&, size_t size)`. The calendar's days
/// specialise it; a user's day may have `generate` itself.
template <class Day>
struct generator : Day {};

} // namespace aoc21::detail

namespace aoc21 {
using detail::random_source;
} // namespace aoc21
