// The contract of the work meter, for every job of the calendar and at the prices of both storages.
#include "support.hpp"

#include <aoc21/calendar.hpp>
#include <aoc21/core/random.hpp>

#include <boost/hana/for_each.hpp>

#include <algorithm>
#include <memory>
#include <vector>

using namespace aoc21;
using namespace aoc21::testing;

namespace {

struct account {
    progress::state ending = progress::state::paused;
    std::uint64_t work = 0;
    std::uint64_t longest_stride = 0;
};

/// With a slice of 0, the job is paused at every chance.
template <class Job, class... Inputs>
account drive(Job& job, std::uint64_t slice, const Inputs&... inputs) {
    account total;
    while (total.ending == progress::state::paused) {
        work_meter work{slice, ~std::uint64_t{0}};
        total.ending = job.advance(inputs..., work).now;
        total.work += work.spent();
        total.longest_stride = std::max(total.longest_stride, work.spent());
    }
    return total;
}

/// Runs the job in one go and in the least steps. Returns both, the latter first.
template <class Job, class... Inputs>
auto both_ways(std::string_view name, const Inputs&... inputs) {
    INFO(name);
    auto jobs = std::pair{std::make_unique<Job>(), std::make_unique<Job>()};
    const account paused = drive(*jobs.first, 0, inputs...);
    const account whole = drive(*jobs.second, ~std::uint64_t{0}, inputs...);
    CHECK(paused.ending == progress::state::done);
    CHECK(whole.ending == progress::state::done);
    CHECK(paused.work == whole.work);
    CHECK(paused.longest_stride <= work_meter::longest_stride);
    return jobs;
}

template <class Day, storage S>
void try_jobs(std::string_view text) {
    const auto readers = both_ways<detail::reader<Day, S>>("reading", text);
    REQUIRE_FALSE(static_cast<bool>(readers.first->failure));
    const auto& puzzle = readers.first->parser.puzzle;
    const auto solvers = both_ways<detail::solver_of<Day, S>>("solving", puzzle);
    const auto& solution = solvers.first->solution;
    CHECK(summary({solution.answers[0], solution.answers[1]}) ==
          solved_text(Day::number, text, proof::off));
    boost::hana::for_each(Day::checks, [&]<class Tag>(Tag) {
        using check = typename Tag::template job<S>;
        both_ways<check>(check::name, puzzle, solution);
    });
}

std::string repeated(std::size_t count, std::string_view text) {
    return replaced(std::string(count, '\n'), "\n", text);
}

std::string reactor_steps(int count, int spanned_axes) {
    detail::random_source random{11};
    std::string text;
    for (int index = 0; index < count; ++index) {
        text += index % 3 == 2 ? "off " : "on ";
        for (int axis = 0; axis < 3; ++axis) {
            const bool spans = (axis + index / 3) % 3 < spanned_axes;
            const std::int64_t low = spans ? -900 : random.between(-900, 800);
            const std::int64_t high =
                spans ? 900 : random.between(low, spanned_axes == 0 ? 900 : low + 1);
            text += message::of("xyz"[axis], '=', low, "..", high, ' ').view();
        }
        text += '\n';
    }
    return text;
}

/// The shipped input, and those that stretch each loop.
std::vector<std::string> inputs_for(int day) {
    const std::string usual = shipped_input(day);
    switch (day) {
    case 22:
        return {usual, reactor_steps(1500, 0), reactor_steps(200, 1), reactor_steps(200, 2),
                repeated(1100, "on x=-60..60,y=-60..60,z=0..0\n")};
    case 23:
        return {usual, "#############\n#...........#\n#B#A#D#C#\n" + repeated(15, "#A#B#C#D#\n") +
                           "#########"};
    case 24:
        return {usual, usual + "add x 0", "inp z\n" + repeated(9000, "mul z -1\n") + "add z -3"};
    case 25:
        return {usual, repeated(2, repeated(819, ">>>>>>>>.v") + '\n'), repeated(4000, ">v\n.v\n"),
                ">>>\n>..\n", ">.\n.v\n"};
    default:
        return {usual};
    }
}

} // namespace

TEST_SUITE_BEGIN("jobs");

TEST_CASE("every job looks at the meter often enough, and pausing changes nothing") {
    boost::hana::for_each(calendar, []<class Day>(Day) {
        for (const std::string& text : inputs_for(Day::number)) {
            INFO(text.substr(0, 80));
            try_jobs<Day, storage::fixed>(text);
            try_jobs<Day, storage::growing>(text);
        }
    });
}

TEST_SUITE_END();
