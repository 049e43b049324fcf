#pragma once

#include <aoc21/engine/result.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace aoc21::detail {

/// What is printed about one day.
struct record {
    int day = 0;
    std::string_view title{};
    std::string input{};
    bool at_compile_time = false;
    /// Why a day that was built in fell back to run time.
    std::string reason{};
    std::vector<answer> answers{};
    std::vector<std::string_view> checks{};
    /// Those of `checks` that the compiler left to the program.
    std::vector<std::string_view> deferred_checks{};
    std::vector<check_report> checks_not_run{};
    std::string explanation{};

    [[nodiscard]] std::string_view evaluated() const {
        return at_compile_time ? "compile-time" : "run-time";
    }
};

} // namespace aoc21::detail
