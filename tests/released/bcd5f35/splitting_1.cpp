#include <aoc21/table.hpp>

constexpr unsigned digit_sum(std::size_t n) {
    return n == 0 ? 0 : n % 10 + digit_sum(n / 10);
}

constexpr auto& digit_sums = aoc21::table<100'000, digit_sum>; // a std::array

static_assert(digit_sums[99'999] == 45);
