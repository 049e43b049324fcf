#include "support.hpp"

#include <aoc21/day24/day.hpp>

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

struct both_answers {
    answer answers[2];
};

/// A check that costs `Work` and then ends as it is told.
template <parts Proves, progress::state Ending = progress::state::done, std::uint64_t Work = 0,
          proof Level = proof::standard>
struct scripted {
    template <storage>
    struct check {
        static constexpr std::string_view name = "scripted";
        static constexpr std::string_view claim = "all is well";
        static constexpr proof level = Level;
        static constexpr parts proves = Proves;

        static constexpr progress advance(const message& /*puzzle*/,
                                          const both_answers& /*claimed*/, work_meter& work) {
            if (!work.affords(Work)) {
                return progress::paused();
            }
            work.spend(Work);
            return {Ending, "so it goes"};
        }
    };
};

/// Its second answer is its lines, each in brackets. "!" is bad input, and
/// "idle" has the solver pause for ever.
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

        constexpr progress advance(const message& puzzle, work_meter& /*work*/) {
            solution = {{puzzle.size(), puzzle}};
            return puzzle.view() == "[idle]" ? progress::paused() : progress::done();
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

TEST_CASE("a chain ends when its allowance does") {
    static_assert(last_link<detail::link<countdown, 500, 3000>>.run.succeeded());
    constexpr job_run cut_short = last_link<detail::link<countdown, 500, 2999>>.run;
    CHECK(cut_short.over_allowance);
    CHECK_FALSE(cut_short.succeeded());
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

    const result too_long = solve<echo<>>(std::string(63, 'x'));
    CHECK(summary(too_long) == "limit: an answer is longer than 64 bytes");
    CHECK_FALSE(too_long.out_of_work);
}

TEST_CASE("a job that pauses without counting its work is stopped") {
    CHECK(summary(solve<echo<>>("idle")) ==
          "limit: a job keeps pausing and counts no work: call work.spend()");
}

TEST_CASE("a part is proved only when every check that it needs has had its say") {
    using enum progress::state;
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
    using day = echo<scripted<parts::both, progress::state::done, 900>>;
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
    using enum progress::state;
    using most = scripted<parts::neither, done, all / 4 * 3>;
    using half = scripted<parts::first, done, all / 2>;
    using tenth = scripted<parts::second, done, all / 10>;
    constexpr result outcome =
        result_for<problem<echo<most, half, tenth>, letter, compile_options{}>>;
    CHECK(outcome.checks.count(check_status::unfinished) == 1);
    CHECK(proved_in(outcome) == parts::second);
}

TEST_CASE("while compiling, a required proof may spend more than one that can be deferred") {
    using dear =
        scripted<parts::both, progress::state::done, default_budget * required_checks_share>;
    constexpr compile_options required{.require_proof = true};
    CHECK(proved_in(result_for<problem<echo<dear>, letter, compile_options{}>>) == parts::neither);
    CHECK(proved_in(result_for<problem<echo<dear>, letter, required>>) == parts::both);
}

TEST_CASE("a parser whose bytes are dear pauses as early as they say") {
    reader<dear_bytes, storage::fixed> reading;
    work_meter work{2'500, default_budget};
    CHECK(reading.advance("a\nb\nc\nd\ne\n", work).is_paused());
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
