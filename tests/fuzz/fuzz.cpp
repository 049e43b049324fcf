// The libFuzzer target. AOC21_FUZZ_DAY in the environment names the day.
#include "any_bytes.hpp"

#include <aoc21/cli/numbers.hpp>
#include <aoc21/cli/terminal.hpp>

#include <cstdlib>

namespace {

const aoc21::detail::runner& chosen_day() {
    using namespace aoc21::detail;
    const char* const number = std::getenv("AOC21_FUZZ_DAY");
    const runner* const day =
        runners().find(whole_number(number == nullptr ? "" : number).value_or(0));
    if (day == nullptr) {
        print_error("set AOC21_FUZZ_DAY to the number of a day\n");
        std::_Exit(2);
    }
    return *day;
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const aoc21::detail::runner& day = chosen_day();
    if (!aoc21::testing::handles(day, {data, size})) {
        std::abort();
    }
    return 0;
}
