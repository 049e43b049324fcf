#pragma once

#include <aoc21/core/day.hpp>

#include <string_view>

namespace aoc21 {

/// The work that a day may cost the compiler: twice that of the dearest usual input.
inline constexpr std::uint64_t default_budget = 1'000'000;

/// The work that a day may cost at run time: about a minute.
inline constexpr std::uint64_t default_max_work = 30'000'000'000;

struct compile_options {
    aoc21::proof proof = proof::standard;
    std::uint64_t budget = default_budget;
    /// An answer that is not proved stops the compilation.
    bool require_proof = false;
};

struct run_options {
    aoc21::proof proof = proof::standard;
    std::uint64_t max_work = default_max_work;
    /// Called every few milliseconds of a long job, with `context`, the job's name and its work.
    void (*on_progress)(void* context, std::string_view job, std::uint64_t work) = nullptr;
    void* context = nullptr;
    /// An answer that is not proved is an error, and every check may take all of `max_work`.
    bool require_proof = false;
};

} // namespace aoc21
