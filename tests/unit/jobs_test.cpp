// No job of the calendar can tell where its links end, in either storage.
#include "support.hpp"

#include <aoc21/calendar.hpp>
#include <aoc21/core/random.hpp>

#include <boost/hana/for_each.hpp>

#include <bit>
#include <functional>
#include <memory>
#include <vector>

namespace aoc21::testing::jobs_tests {

namespace {

using detail::job_run, detail::no_limit;
using slices = std::function<std::uint64_t()>;

/// As a chain does it: each link starts from a copy of the job.
template <class Stage, class Dossier>
auto run_in_links(const Dossier& so_far, job_run& run, const slices& next_slice) {
    auto job = std::make_unique<typename Stage::job>();
    for (std::size_t link = 1; run.goes_on(); ++link) {
        Stage::take_steps(so_far, *job, run, next_slice());
        if (std::has_single_bit(link)) { // to copy a large job at every link would take minutes
            job = std::make_unique<typename Stage::job>(*job);
        }
    }
    return job;
}

/// How each job ended and what it cost, and then the result.
template <class Day, storage S, std::size_t Index = 0>
std::string account_of(const detail::dossier<Day, S>& so_far, const slices& next_slice) {
    if constexpr (Index == detail::stage_count<Day>) {
        return summary(so_far.outcome());
    } else {
        using stage = detail::stage_at<Day, S, Index>;
        if (!stage::is_due(so_far)) {
            return account_of<Day, S, Index + 1>(so_far, next_slice);
        }
        job_run run;
        const auto job = run_in_links<stage>(so_far, run, next_slice);
        auto further = so_far;
        stage::hear(further, *job, run);
        const message entry = message::of(stage::name, run.succeeded() ? " done " : " NOT DONE ",
                                          static_cast<int>(run.now), ' ', run.work, '\n');
        return entry.data() + account_of<Day, S, Index + 1>(further, next_slice);
    }
}

/// Returns the account.
template <class Day, storage S>
std::string in_three_ways(std::string_view text, std::uint64_t work) {
    const detail::dossier<Day, S> asked{text, {proof::full, work}};
    detail::random_source random{29};
    const std::string whole = account_of(asked, [] { return no_limit; });
    CHECK(account_of(asked, [] { return std::uint64_t{1}; }) == whole);
    CHECK(account_of(asked, [&] { return 1 + random.below(1U << random.below(18)); }) == whole);
    return whole;
}

template <class Day, storage S>
void try_jobs(std::string_view text) {
    const std::string account = in_three_ways<Day, S>(text, default_max_work);
    CHECK_MESSAGE(account.find("NOT DONE") == std::string::npos, account);
    CHECK(account.ends_with('\n' + solved_text(Day::number, text, proof::off)));
    // A job that runs out of work does so at the same step, too.
    for (const std::uint64_t too_little : {1'000U, 30'000U, 150'000U}) {
        in_three_ways<Day, S>(text, too_little);
    }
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

TEST_CASE(
    "links of one step, of random sizes and of no limit give the same answers, verdicts and work") {
    boost::hana::for_each(calendar, []<class Day>(Day) {
        for (const std::string& text : inputs_for(Day::number)) {
            INFO(text.substr(0, 80));
            try_jobs<Day, storage::fixed>(text);
            try_jobs<Day, storage::growing>(text);
        }
    });
}

TEST_SUITE_END();

} // namespace aoc21::testing::jobs_tests
