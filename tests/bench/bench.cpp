// aoc21-bench: the least CPU time of parsing and solving a file, with no checks.
#include <aoc21/cli/diagnosis.hpp>
#include <aoc21/cli/input_file.hpp>
#include <aoc21/cli/numbers.hpp>
#include <aoc21/cli/terminal.hpp>

#include <algorithm>
#include <ctime>
#include <string>

namespace {

using namespace aoc21;
using namespace aoc21::detail;

double cpu_microseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e6 * static_cast<double>(now.tv_sec) + 1e-3 * static_cast<double>(now.tv_nsec);
}

/// The mean of `runs` runs in a row.
double time_runs(const runner& day, std::string_view text, int runs, result& outcome) {
    const double start = cpu_microseconds();
    for (int run = 0; run < runs; ++run) {
        outcome = day.solve(text, {.proof = proof::off}, nullptr);
    }
    return (cpu_microseconds() - start) / runs;
}

} // namespace

int main(int argc, char** argv) {
    const bool complete = argc == 3 || argc == 4;
    const runner* const day =
        complete ? runners().find(whole_number(argv[1]).value_or(0)) : nullptr;
    const uint64_t repetitions = argc == 4 ? whole_number(argv[3]).value_or(0) : 100;
    if (day == nullptr || repetitions == 0) {
        print_error("usage: aoc21-bench DAY FILE [REPS]\n");
        return 2;
    }
    const input_file file{argv[2]};
    result outcome{.error = file.failure};
    double least = outcome ? time_runs(*day, file.bytes, 1, outcome) : 0;
    if (!outcome) {
        print_error(diagnosis(outcome, file.name, file.bytes, *day));
        return exit_status(outcome.error.kind);
    }
    // Reading this clock is a system call, so short runs are timed ten at once.
    for (uint64_t repetition = 1; repetition < repetitions; ++repetition) {
        least = std::min(least, time_runs(*day, file.bytes, least < 20 ? 10 : 1, outcome));
    }
    const message line = message::of("day ", day->number, " answers ", outcome.part1.text(), ' ',
                                     outcome.part2.text(), " work ", outcome.work, " min_us ");
    const std::string time = std::to_string(least);
    return print(std::string{line.view()} + time.substr(0, time.find('.') + 3) + '\n') ? 0 : 2;
}
