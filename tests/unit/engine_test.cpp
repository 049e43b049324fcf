#include "support.hpp"

#include <aoc21/day22/day.hpp>
#include <aoc21/day24/day.hpp>
#include <aoc21/day25/day.hpp>

using namespace aoc21;
using namespace aoc21::detail;
using namespace aoc21::testing;

namespace {

struct countdown {
    std::uint64_t left = 3000;

    constexpr progress advance(work_meter& work) {
        for (; left != 0 && work.has_time(); --left) {
            work.spend(1);
        }
        return left == 0 ? progress::done() : progress::paused();
    }
};

constexpr std::string_view cuboids = "on x=0..60,y=0..3,z=0..3\non x=2..5,y=2..5,z=2..5\n"
                                     "off x=1..2,y=1..2,z=1..2\n";
constexpr std::string_view program = "inp z\ninp x\nmul z -2\nadd z x";
constexpr std::string_view cycle = ">..\n.v.\n";

/// A job must give the same result and count the same work, wherever it is paused.
template <class Day, const std::string_view& Text>
constexpr bool pauses_anywhere() {
    constexpr compile_options full{proof::full};
    const result& whole = result_for<problem<Day, Text, full>>;
    const result& split = result_for<problem<Day, Text, full, 40>>;
    return whole && split && split.checks.all_passed() && whole.part1 == split.part1 &&
           whole.part2 == split.part2 && whole.work == split.work;
}

} // namespace

TEST_SUITE_BEGIN("engine");

TEST_CASE("a chain may be longer than the template depth allows") {
    using two_at_a_time = detail::link<countdown, 1, 1'000'000>;
    CHECK(std::integral_constant<std::size_t, last_index<two_at_a_time>()>::value == 1499);
    static_assert(last_link<two_at_a_time>.run.succeeded());
}

TEST_CASE("a chain ends when its allowance does") {
    static_assert(last_link<detail::link<countdown, 500, 3000>>.run.succeeded());
    constexpr job_run cut_short = last_link<detail::link<countdown, 500, 2999>>.run;
    CHECK(cut_short.over_allowance);
    CHECK_FALSE(cut_short.succeeded());
}

TEST_CASE("pausing changes nothing") {
    CHECK(std::bool_constant<pauses_anywhere<day24, program>()>::value);
    CHECK(std::bool_constant<pauses_anywhere<day25, cycle>()>::value);
}

TEST_CASE("the budget is the work that the solvers count") {
    constexpr result free = result_for<problem<day22, cuboids, compile_options{proof::off}>>;
    CHECK(free.work == runners().find(22)->solve(cuboids, {}, nullptr).work);

    static_assert(result_for<problem<day22, cuboids, compile_options{proof::off, free.work}>>);
    constexpr result tight =
        result_for<problem<day22, cuboids, compile_options{proof::off, free.work - 1}>>;
    CHECK(summary(tight).starts_with("limit: it needs more than the budget of"));
}

TEST_CASE("a check that is too costly is not listed as passed") {
    constexpr result outcome =
        result_for<problem<day22, cuboids, compile_options{proof::standard, 1000}>>;
    REQUIRE(outcome.checks.size() == 2);
    CHECK(outcome.checks.begin()->status == check_status::unfinished);
    CHECK(outcome.checks.begin()->reason == "too costly for this input");
    CHECK(outcome.checks.count(check_status::passed) == 1);
}

TEST_CASE("the work limit ends a run, and can be told from other limits") {
    const result outcome = solve<day25>(shipped_input(25), {.max_work = 100'000});
    CHECK(summary(outcome) == "limit: the work limit of 100000 units was reached");
    CHECK(outcome.out_of_work);
}

TEST_CASE("messages spell every integer") {
    CHECK(message::of(0, ' ', -1, ' ', int128_min).view() ==
          "0 -1 -170141183460469231731687303715884105728");
    CHECK(message::of(~uint128{0}).view() == "340282366920938463463374607431768211455");
    CHECK(message::of(std::string(500, 'x')).size() == message::capacity - 1);
}

TEST_SUITE_END();
