#include "support.hpp"

#include <aoc21/day24/day.hpp>

#include <type_traits>
#include <utility>

namespace aoc21::testing::engine_tests {

using namespace detail;

namespace {

struct countdown {
    std::uint64_t left = 1000;

    constexpr progress step(work_meter& work) {
        work.spend(2);
        return --left == 0 ? progress::done() : progress::more();
    }
};

/// Takes one step, in which it spends and expects so much.
struct spender {
    std::uint64_t spends;
    std::uint64_t expects;
    verdict ending;

    constexpr verdict step(work_meter& work) const {
        work.spend(spends);
        work.expect(expects);
        return ending;
    }
};

template <class Said, class Job>
job_run run_of(Job job, std::uint64_t allowance) {
    job_run run;
    run.take_steps<Said>(job, no_limit, allowance);
    return run;
}

struct both_answers {
    answer answers[2];
};

/// A check that costs `Work` and then ends as it is told.
template <parts Proves, standing Ending = standing::done, std::uint64_t Work = 0,
          proof Level = proof::standard>
struct scripted {
    template <storage>
    struct check {
        static constexpr std::string_view name = "scripted";
        static constexpr std::string_view claim = "all is well";
        static constexpr proof level = Level;
        static constexpr parts proves = Proves;

        bool has_asked = false;

        constexpr verdict step(const message& /*puzzle*/, const both_answers& /*claimed*/,
                               work_meter& work) {
            if (!std::exchange(has_asked, true)) {
                work.expect(Work);
                return verdict::open();
            }
            work.spend(Work);
            switch (Ending) {
            case standing::stuck:
                return verdict::stuck("so it goes");
            case standing::vacuous:
                return verdict::vacuous("so it goes");
            default:
                return verdict::of(Ending == standing::done);
            }
        }
    };
};

/// Its second answer is its lines, each in brackets. "!" is bad input, and "idle" has the
/// solver go on for ever.
template <class... Scripts>
struct echo {
    static constexpr int number = 1;
    static constexpr std::string_view title = "Echo";

    template <storage>
    struct parser {
        static constexpr bool raw_lines = true;
        message puzzle;

        constexpr void read(scanner& line) {
            puzzle = message::of(puzzle, '[', line.rest(), ']');
            if (line.peek() != '!') {
                line.read_rest();
            }
        }

        constexpr void finish(scanner& /*end*/) {}
    };

    template <storage>
    struct solver {
        both_answers solution;

        constexpr progress step(const message& puzzle, work_meter& /*work*/) {
            if (puzzle.view() == "[idle]") {
                return progress::more();
            }
            solution = {{puzzle.size(), puzzle}};
            return progress::done();
        }
    };

    static constexpr auto checks = check_list<Scripts::template check...>;
};

struct dear_bytes : echo<> {
    template <storage>
    struct parser {
        static constexpr std::uint64_t per_byte = 1'000;
        message puzzle;

        constexpr void read(scanner& line) { puzzle.append(line.read_rest()); }
    };
};

template <class Piece>
concept can_be_appended = requires(message text, Piece piece) { text.append(piece); };

constexpr std::string_view letter = "a";
constexpr std::string_view program = "inp z\ninp x\nmul z -2\nadd z x";

constexpr parts proved_in(const result& outcome) {
    return static_cast<parts>((outcome.proved[0] ? 1 : 0) + (outcome.proved[1] ? 2 : 0));
}

/// What both drivers say is proved.
template <proof Level, class... Scripts>
parts proved_by() {
    constexpr parts compiled =
        proved_in(result_for<problem<echo<Scripts...>, letter, compile_options{Level}>>);
    CHECK(proved_in(solve<echo<Scripts...>>(letter, {Level})) == compiled);
    return compiled;
}

} // namespace

TEST_SUITE_BEGIN("engine");

TEST_CASE("a step counts one unit besides what it spends, and a job ends when its allowance does") {
    CHECK(run_of<progress>(countdown{}, 3000).succeeded());
    CHECK(run_of<progress>(countdown{}, 3000).work == 3000);
    CHECK(run_of<progress>(countdown{}, 2999).out_of_work);
    CHECK_FALSE(run_of<progress>(countdown{}, 2999).succeeded());
    CHECK(run_of<verdict>(spender{no_limit, 0, verdict::open()}, 9).out_of_work);
}

TEST_CASE("a job that is refused what it expects ends after that step, and cannot pass") {
    CHECK(run_of<verdict>(spender{4, 6, verdict::of(true)}, 10).succeeded());
    for (const std::uint64_t expects : {std::uint64_t{7}, no_limit}) {
        for (const verdict ending : {verdict::open(), verdict::of(true), verdict::vacuous("")}) {
            const job_run refused = run_of<verdict>(spender{4, expects, ending}, 10);
            CHECK((refused.out_of_work && refused.now == standing::going && refused.work == 5));
        }
    }
    CHECK(run_of<verdict>(spender{4, 7, verdict::of(false)}, 10).now == standing::refuted);
}

TEST_CASE("what a step returns has no default, and is made of nothing else") {
    CHECK_FALSE(std::is_default_constructible_v<progress>);
    CHECK_FALSE(std::is_default_constructible_v<verdict>);
    CHECK_FALSE(std::is_constructible_v<progress, verdict>);
    CHECK_FALSE(std::is_constructible_v<verdict, progress>);
    CHECK_FALSE(std::is_constructible_v<progress, bool>);
    CHECK_FALSE(std::is_constructible_v<verdict, bool>);
}

TEST_CASE("short links change neither the result nor the work") {
    constexpr const result& whole = result_for<problem<day24, program, compile_options{}>>;
    constexpr const result& split = result_for<problem<day24, program, compile_options{}, 40>>;
    CHECK(summary(whole) == "48 12");
    CHECK(summary(split) == "48 12");
    CHECK(split.checks.count(check_status::unfinished) == 0);
    CHECK(split.work == whole.work);
}

TEST_CASE("the budget is the work that reading and solving count") {
    constexpr std::uint64_t work =
        result_for<problem<day24, program, compile_options{proof::off}>>.work;
    static_assert(result_for<problem<day24, program, compile_options{proof::off, work}>>);
    constexpr result tight =
        result_for<problem<day24, program, compile_options{proof::off, work - 1}>>;
    CHECK(summary(tight).starts_with("limit: it needs more than the budget of"));
    CHECK(tight.out_of_work);
}

TEST_CASE("the work limit ends a run, and can be told from other limits") {
    const result outcome = solve<echo<>>("abcd", {.max_work = 5});
    CHECK(summary(outcome) == "limit: the work limit of 5 units was reached");
    CHECK(outcome.out_of_work);
}

TEST_CASE("a job that spends nothing is stopped too, and shows its progress") {
    int reports = 0;
    const auto count = [](void* counter, std::string_view job, std::uint64_t /*work*/) {
        *static_cast<int*>(counter) += job == "solving" ? 1 : 0;
    };
    const run_options options{.max_work = 10'000'000, .on_progress = count, .context = &reports};
    CHECK(solve<echo<>>("idle", options).out_of_work);
    CHECK(reports > 0);
}

TEST_CASE("a part is proved only when every check that it needs has had its say") {
    using enum standing;
    using first = scripted<parts::first>;
    using both = scripted<parts::both>;
    using only_at_full = scripted<parts::second, done, 0, proof::full>;
    constexpr proof standard = proof::standard;

    CHECK(proved_by<standard>() == parts::neither);
    CHECK(proved_by<standard, first>() == parts::first);
    CHECK(proved_by<standard, both, scripted<parts::first, stuck>>() == parts::second);
    CHECK(proved_by<standard, first, scripted<parts::both, vacuous>>() == parts::first);
    CHECK(proved_by<standard, both, scripted<parts::neither, stuck>>() == parts::both);
    CHECK(proved_by<standard, both, scripted<parts::neither, refuted>>() == parts::neither);
    CHECK(proved_by<standard, only_at_full, both>() == parts::first);
    CHECK(proved_by<proof::full, only_at_full, both>() == parts::both);
    CHECK(proved_by<proof::off, both>() == parts::neither);
}

TEST_CASE("a required proof may take all the work, and its lack is an error") {
    using day = echo<scripted<parts::both, standing::done, 900>>;
    const result lenient = solve<day>(letter, {.max_work = 1000});
    CHECK((lenient && proved_in(lenient) == parts::neither));
    CHECK(lenient.checks.begin()->reason == "too costly for this input");
    CHECK(proved_in(solve<day>(letter, {.max_work = 1000, .require_proof = true})) == parts::both);

    const result strict = solve<day>(letter, {.max_work = 800, .require_proof = true});
    CHECK(strict.error.kind == error_kind::not_proved);
    CHECK(strict.error.cause.view() == "day 1, part 1 is not proved: check 'scripted' did not "
                                       "finish: too costly for this input");
    CHECK(strict.out_of_work);
    CHECK(exit_status(strict.error.kind) == 1);
}

TEST_CASE("the standard checks share one allowance, of which a refusal takes little") {
    constexpr std::uint64_t all = default_budget * 3 / 2;
    using enum standing;
    using most = scripted<parts::neither, done, all / 4 * 3>;
    using half = scripted<parts::first, done, all / 2>;
    using tenth = scripted<parts::second, done, all / 10>;
    constexpr result outcome =
        result_for<problem<echo<most, half, tenth>, letter, compile_options{}>>;
    CHECK(outcome.checks.count(check_status::unfinished) == 1);
    CHECK(proved_in(outcome) == parts::second);
}

TEST_CASE("while compiling, a required proof may spend more than one that can be deferred") {
    using dear = scripted<parts::both, standing::done, default_budget * required_checks_share - 2>;
    constexpr compile_options required{.require_proof = true};
    CHECK(proved_in(result_for<problem<echo<dear>, letter, compile_options{}>>) == parts::neither);
    CHECK(proved_in(result_for<problem<echo<dear>, letter, required>>) == parts::both);
}

TEST_CASE("a parser whose bytes are dear ends its link as early as they say") {
    reader<dear_bytes, storage::fixed> reading;
    job_run run;
    run.take_steps<progress>(reading, 2'500, default_budget, std::string_view{"a\nb\nc\nd\ne\n"});
    CHECK(run.goes_on());
    CHECK(reading.parser.puzzle.view() == "ab");
}

TEST_CASE("raw lines come untouched, but for the encoding and the line ends") {
    const auto lines = [](std::string_view text) { return solve<echo<>>(text).part2; };
    CHECK(lines("--- day 0 ---\n\n a;b // c\t\n```\n#") ==
          "[--- day 0 ---][][ a;b // c\t][```][#]");
    CHECK(lines("\xEF\xBB\xBF\r\n;\r\r\nb\n") == "[][;][][b]");
    CHECK(lines({"\xFF\xFE;\0\r\0\n\0\n\0\xE9\0", 12}) == "[;][][\xC3\xA9]");
    CHECK(summary(solve<echo<>>("a\n\n !")) == "3:2: expected the end of the line, found '!'");
    CHECK(summary(solve<echo<>>("")) == "1:1: the input is empty");
}

TEST_CASE("answers keep their sign and their text") {
    CHECK(answer{-1} != answer{~uint128{0}});
    CHECK(answer{int128_min}.text().view() == "-170141183460469231731687303715884105728");
    CHECK((answer{-5}.is_number() && answer{-5}.signed_number() == -5));
    CHECK(answer{std::int8_t{5}} == 5U);
    CHECK(answer{std::string{"abc"}} == "abc");
    CHECK(answer{"abc"} != "abd");
    CHECK(answer{"none"} != none);
    CHECK(answer{"5"} != 5);
    CHECK(answer{std::string(65, 'x')} != answer{std::string(66, 'x')});
}

TEST_CASE("an answer is made only of what keeps its value") {
    struct half {
        constexpr operator double() const { return 0.5; }
    };
    enum below_zero : std::int8_t { minus_two = -2 };
    CHECK_FALSE(std::is_constructible_v<answer, float>);
    CHECK_FALSE(std::is_constructible_v<answer, double>);
    CHECK_FALSE(std::is_constructible_v<answer, long double>);
    CHECK_FALSE(std::is_constructible_v<answer, half>);
    CHECK_FALSE(std::equality_comparable_with<answer, double>);
    CHECK_FALSE(can_be_appended<double>);
    CHECK_FALSE(can_be_appended<half>);

    CHECK(answer{minus_two} == -2);
    CHECK(answer{std::integral_constant<int, -3>{}} == -3);
    CHECK(answer{true} == 1);
    CHECK(message::of(minus_two, std::integral_constant<int, -3>{}).view() == "-2-3");
}

TEST_CASE("a spelled answer means what a person means") {
    CHECK(answer::spelled("340282366920938463463374607431768211455") == ~uint128{0});
    CHECK(answer::spelled("340282366920938463463374607431768211456").is_text());
    CHECK(answer::spelled("-170141183460469231731687303715884105728") == int128_min);
    CHECK(answer::spelled("-170141183460469231731687303715884105729").is_text());
    CHECK(answer::spelled("-0") == 0);
    CHECK(answer::spelled("-") == "-");
    CHECK(answer::spelled("1,2") == "1,2");
    CHECK(answer::spelled("none") == none);
    CHECK(answer::spelled("?").is_absent());
    CHECK((answer::spelled("007").describes(7) && answer::spelled("007").describes("007")));
    CHECK_FALSE(answer::spelled("007").describes("7"));
}

TEST_CASE("messages spell every integer") {
    CHECK(message::of(0, ' ', -1, ' ', int128_min).view() ==
          "0 -1 -170141183460469231731687303715884105728");
    CHECK(message::of(~uint128{0}).view() == "340282366920938463463374607431768211455");
    CHECK(message::of(std::string(500, 'x')).size() == message::capacity - 1);
}

TEST_SUITE_END();

} // namespace aoc21::testing::engine_tests
