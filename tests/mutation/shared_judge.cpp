// shared_judge FILE...: solves and checks each file, and prints the answers as the program would.
// It goes through the files twice: with the code for run time, and with the code that this
// compiler's evaluator takes, which has other lists, lanes and tiles.
#include "each_file.hpp"
#include "solver.hpp"

#include <aoc21/engine.hpp>

#include <boost/hana/transform.hpp>

namespace aoc21::mutation {
namespace {

template <class Tag>
struct fixed_tag {
    template <storage>
    using job = detail::fixed_check<Tag>;
};

struct day_as_compiled : day {
    template <storage>
    using parser = day::parser<storage::fixed>;
    template <storage>
    using solver = day::solver<storage::fixed>;

    static constexpr auto checks =
        boost::hana::transform(day::checks, []<class Tag>(Tag) { return fixed_tag<Tag>{}; });
};

template <class Day>
void judge(std::string_view text) {
    if (const result outcome = solve<Day>(text); has_a_verdict(outcome)) {
        print_answers(outcome.part1, outcome.part2);
        print_verdict(outcome);
    }
}

} // namespace
} // namespace aoc21::mutation

int main(int argc, char** argv) {
    using namespace aoc21::mutation;
    judge_each({argv + 1, argv + argc}, judge<day>);
    judge_each({argv + 1, argv + argc}, judge<day_as_compiled>);
}
