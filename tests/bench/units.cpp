// The run-time half of units.py. For each job of a day, a line with its name, its units of work in
// the given storage, and the CPU seconds and added megabytes of one run.
#include <aoc21/aoc21.hpp>

#include <boost/hana/for_each.hpp>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <iostream>
#include <iterator>
#include <memory>
#include <string>
#include <sys/resource.h>

namespace {

using namespace aoc21;

long peak_kilobytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

/// A job that is stopped after one slice tells what its units cost just as well.
template <class Said, class Job, class... Inputs>
std::unique_ptr<Job> report(std::string_view name, std::uint64_t slice, bool& finished,
                            const Inputs&... inputs) {
    const long before = peak_kilobytes();
    std::unique_ptr<Job> job;
    std::uint64_t units = 0;
    double least = 1e9;
    for (const std::clock_t first = std::clock();
         !job || std::clock() < first + CLOCKS_PER_SEC / 5;) {
        const int runs = units == 0 || units > 100'000 ? 1 : 50;
        const std::clock_t start = std::clock();
        for (int run = 0; run < runs; ++run) {
            job.reset();
            job = std::make_unique<Job>();
            detail::job_run so_far;
            so_far.take_steps<Said>(*job, slice, detail::no_limit, inputs...);
            finished = so_far.succeeded();
            units = so_far.work;
        }
        const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / runs;
        least = seconds == 0 ? least : std::min(least, seconds);
    }
    std::cout << name << ' ' << units << ' ' << least << ' ' << (peak_kilobytes() - before) / 1024
              << '\n';
    return job;
}

template <class Day, storage S>
void report_day(std::string_view text, std::uint64_t allowance) {
    bool finished = false;
    const auto reader =
        report<progress, detail::reader<Day, S>>("reading", detail::no_limit, finished, text);
    const auto& puzzle = reader->parser.puzzle;
    const auto solver =
        report<progress, detail::solver_of<Day, S>>("solving", allowance, finished, puzzle);
    const bool is_solved = finished;
    boost::hana::for_each(Day::checks, [&]<class Tag>(Tag) {
        using check = typename Tag::template job<S>;
        if (is_solved) {
            report<verdict, check>(check::name, allowance, finished, puzzle, solver->solution);
        }
    });
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 5) {
        std::cerr << "usage: aoc21-units DAY FILE fixed|growing ALLOWANCE\n";
        return 2;
    }
    std::ifstream file{argv[2], std::ios::binary};
    const std::string text{std::istreambuf_iterator<char>{file}, {}};
    boost::hana::for_each(calendar, [&]<class Day>(Day) {
        if (std::to_string(Day::number) == argv[1]) {
            (std::string_view{argv[3]} == "fixed"
                 ? report_day<Day, storage::fixed>
                 : report_day<Day, storage::growing>)(text, std::stoull(argv[4]));
        }
    });
}
