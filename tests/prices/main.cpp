// aoc21-prices DAY FILE...
//     Prints the most that a unit of each job costs on those inputs. Fails if that is too much.
// aoc21-prices DAY FILE... --search TRIES SEED FOLDER
//     First changes the inputs at random to raise those costs, and saves the worst finds.
#include "changes.hpp"
#include "costs.hpp"

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <map>
#include <string>
#include <vector>

// NOLINTNEXTLINE(*-reserved-identifier, *-dcl37-c, *-dcl51-cpp, *-identifier-naming, *-linkage)
extern "C" void __sanitizer_cov_trace_pc() {
    ++aoc21::prices::blocks_run;
}

namespace aoc21::prices {
namespace {

constexpr std::size_t longest_find = 6'000;

/// A usual input takes 2 to 8. An optimiser removes many blocks, and an evaluator none.
double most_blocks_per_unit(const std::string& job) {
    return job.starts_with("compiling") ? 15 : 24;
}

struct find {
    cost found;
    std::string text;
};

/// By the job.
using worst_finds = std::map<std::string, find>;

void try_input(int day, const std::string& text, worst_finds& worst) {
    for (const cost& each : costs_of(day, text)) {
        find& known = worst.try_emplace(each.job, each, text).first->second;
        if (each.blocks_per_unit() >= known.found.blocks_per_unit()) {
            known = {each, text};
        }
    }
}

void search(int day, std::uint64_t tries, detail::random_source random, worst_finds& worst) {
    for (; tries != 0; --tries) {
        const auto job = static_cast<std::ptrdiff_t>(random.below(worst.size()));
        const std::string& start = std::next(worst.begin(), job)->second.text;
        draft changed{start, random};
        for (std::size_t changes = 1 + random.below(3); changes != 0; --changes) {
            changed.change();
        }
        if (const std::string text = changed.text(); text.size() <= longest_find) {
            try_input(day, text, worst);
        }
    }
}

int run(const std::vector<std::string>& words) {
    const auto option = std::ranges::find(words, "--search");
    if (option - words.begin() < 2 || (option != words.end() && words.end() - option != 4)) {
        std::puts("usage: aoc21-prices DAY FILE... [--search TRIES SEED FOLDER]");
        return 2;
    }
    const int day = std::stoi(words[0]);
    worst_finds worst;
    for (auto path = words.begin() + 1; path != option; ++path) {
        std::ifstream file{*path, std::ios::binary};
        const std::string text{std::istreambuf_iterator{file}, {}};
        if (costs_of(day, text).empty()) {
            std::printf("%s is no input of day %d\n", path->c_str(), day);
            return 2;
        }
        try_input(day, text, worst);
    }
    if (option != words.end()) {
        search(day, std::stoull(option[1]), detail::random_source{std::stoull(option[2])}, worst);
        for (const auto& [job, each] : worst) {
            std::ofstream{option[3] + "/day" + words[0] + '-' + job + ".txt", std::ios::binary}
                << each.text;
        }
    }
    bool holds = true;
    for (const auto& [job, each] : worst) {
        std::printf("%-32s%6.1f blocks a unit\n", job.c_str(), each.found.blocks_per_unit());
        holds = holds && each.found.blocks_per_unit() <= most_blocks_per_unit(job);
    }
    return holds ? 0 : 1;
}

} // namespace
} // namespace aoc21::prices

int main(int argc, char** argv) {
    return aoc21::prices::run({argv + 1, argv + argc});
}
