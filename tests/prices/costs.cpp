#include "costs.hpp"

#include <aoc21/calendar.hpp>
#include <aoc21/core/growing_list.hpp>
#include <aoc21/engine/job_run.hpp>
#include <aoc21/text/reader.hpp>

#include <boost/hana/for_each.hpp>

#include <memory>
#include <utility>

namespace aoc21::prices {
namespace {

constexpr std::uint64_t most_solving = 100'000;
constexpr std::uint64_t most_checking = 20'000;

template <class Day, storage S>
bool add_costs(std::string_view text, std::vector<cost>& costs) {
    const auto run = [&](std::string_view name, std::uint64_t most, auto& job, auto&... inputs) {
        using said = decltype(job.step(inputs..., std::declval<work_meter&>()));
        detail::job_run so_far;
        const std::uint64_t before = blocks_run;
        so_far.take_steps<said>(job, most, detail::no_limit, inputs...);
        const std::uint64_t blocks = blocks_run - before;
        std::string where = S == storage::fixed ? "compiling-" : "running-";
        costs.push_back({where.append(name), so_far.work, blocks});
        return so_far.succeeded();
    };
    const auto reader = std::make_unique<detail::reader<Day, S>>();
    if (!run("reading", detail::no_limit, *reader, text) || reader->failure) {
        return false;
    }
    if constexpr (S == storage::growing) {
        costs.pop_back(); // at run time, the limit on a file's size bounds the reading
    }
    const auto solver = std::make_unique<detail::solver_of<Day, S>>();
    if (run("solving", most_solving, *solver, reader->parser.puzzle)) {
        boost::hana::for_each(Day::checks, [&]<class Tag>(Tag) {
            using check = typename Tag::template job<S>;
            if constexpr (check::level == proof::standard) {
                run(check::name, most_checking, *std::make_unique<check>(), reader->parser.puzzle,
                    solver->solution);
            }
        });
    }
    return true;
}

} // namespace

std::vector<cost> costs_of(int day, std::string_view text) {
    std::vector<cost> costs;
    boost::hana::for_each(calendar, [&]<class Day>(Day) {
        if (Day::number == day && !(add_costs<Day, storage::fixed>(text, costs) &&
                                    add_costs<Day, storage::growing>(text, costs))) {
            costs.clear();
        }
    });
    return costs;
}

} // namespace aoc21::prices
