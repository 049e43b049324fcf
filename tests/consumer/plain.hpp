// Two plain days. The input of both is a number on each line.
#pragma once

#include <aoc21/engine.hpp>

#include <algorithm>
#include <stdexcept>
#include <utility>
#include <vector>

constexpr std::vector<std::size_t> sorted_numbers(std::string_view text) {
    std::vector<std::size_t> numbers;
    std::size_t number = 0;
    for (const char letter : text) {
        if (letter == '\n') {
            numbers.push_back(std::exchange(number, 0));
        } else if (letter >= '0' && letter <= '9') {
            number = 10 * number + static_cast<std::size_t>(letter - '0');
        } else {
            throw std::invalid_argument{"a line is not a number"};
        }
    }
    std::sort(numbers.begin(), numbers.end());
    return numbers;
}

/// The ways to climb the highest staircase by one or two stairs at a time, and the lowest.
struct staircases {
    static constexpr int number = 8;
    static constexpr std::string_view title = "Staircases";

    static constexpr std::uint64_t ways(std::size_t stairs, std::vector<std::uint64_t>& known) {
        if (known[stairs] == 0) {
            known[stairs] = stairs < 2 ? 1 : ways(stairs - 1, known) + ways(stairs - 2, known);
        }
        return known[stairs];
    }

    static constexpr aoc21::answers solve(std::string_view text) {
        const std::vector<std::size_t> heights = sorted_numbers(text);
        std::vector<std::uint64_t> known(heights.back() + 1, 0);
        return {ways(heights.back(), known), ways(heights.front(), known)};
    }
};

/// The sum of all numbers up to the largest, the long way.
struct long_sum {
    static constexpr int number = 9;
    static constexpr std::string_view title = "A long sum";

    static constexpr aoc21::answers solve(std::string_view text) {
        std::uint64_t sum = 0;
        for (std::size_t term = sorted_numbers(text).back(); term != 0; --term) {
            sum += term;
        }
        return {sum};
    }
};
