// What a job really costs, by a measure that repeats exactly: the basic blocks that an unoptimised
// build runs through. An evaluator's time goes much as they do.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace aoc21::prices {

/// Counted by the hook that -fsanitize-coverage=trace-pc calls. Only costs.cpp is built with that.
inline std::uint64_t blocks_run = 0;

struct cost {
    /// Such as "compiling-reading" or "running-numbers-run".
    std::string job;
    std::uint64_t units;
    std::uint64_t blocks;

    /// What a short job costs beyond its units does no harm, so some are added to them.
    [[nodiscard]] double blocks_per_unit() const {
        return static_cast<double>(blocks) / static_cast<double>(units + 2'000);
    }
};

/// Of the start of each job that a default build runs, at the prices of a compiler and at those of
/// a processor. Empty if the input is refused.
std::vector<cost> costs_of(int day, std::string_view text);

} // namespace aoc21::prices
