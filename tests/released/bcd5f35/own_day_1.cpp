#include <aoc21/engine.hpp>

#include <algorithm>
#include <vector>

// Each line holds a number. The answers are the median and the sum.
struct sums {
    static constexpr int number = 1;
    static constexpr std::string_view title = "Sums";

    static constexpr aoc21::answers solve(std::string_view text) {
        std::vector<long> numbers;
        long value = 0;
        long sum = 0;
        for (const char letter : text) {
            if (letter == '\n') {
                numbers.push_back(value);
                sum += value;
                value = 0;
            } else if (letter >= '0' && letter <= '9') {
                value = 10 * value + (letter - '0');
            } else {
                throw "a line is not a number";
            }
        }
        std::sort(numbers.begin(), numbers.end());
        return {numbers[numbers.size() / 2], sum}; // part 2 may be left out
    }
};

static_assert(aoc21::solves_to<sums, "30\n4\n8", 8, 42>);
