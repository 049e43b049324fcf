#include <aoc21/table.hpp>

namespace {

constexpr std::size_t digit_sum(std::size_t n) {
    return n == 0 ? 0 : n % 10 + digit_sum(n / 10);
}

AOC21_TABLE(digit_sums, 5'000, digit_sum);

struct count_nines {
    static constexpr std::size_t steps_per_link = 1'048'576; // must not overflow a 32-bit product

    std::size_t next = 0;
    std::size_t nines = 0;

    constexpr bool step() {
        nines += digit_sums[next] == 9 ? 1U : 0U;
        return ++next < digit_sums.size();
    }
};

AOC21_FINISHED(counted, count_nines);
static_assert(counted.nines == 55 + 45 + 36 + 28 + 21);

} // namespace

int main(int count, char** /*arguments*/) {
    const std::size_t index = 4'998 + static_cast<std::size_t>(count);
    return digit_sums.at(index) == 31 ? 0 : 1;
}
