#pragma once

#include <aoc21/core/answer.hpp>
#include <aoc21/core/laws/answer.hpp>
#include <aoc21/core/laws/bits.hpp>
#include <aoc21/core/laws/list.hpp>
#include <aoc21/core/list.hpp>
#include <aoc21/core/scanner.hpp>
#include <aoc21/core/work.hpp>

#include <boost/hana/basic_tuple.hpp>

#include <concepts>
#include <string_view>

namespace aoc21 {

/// How much is checked. Each level includes the one before it.
enum class proof : std::uint8_t { off, standard, full };

/// What a check declares as `proves`: it is one of the checks that together leave no other answer
/// possible for these parts. They are proved only at a level that runs all of those checks.
enum class parts : std::uint8_t { neither, first, second, both };

/// What a plain day's `solve` returns. Part 2 may be left out.
struct answers {
    answer part1{};
    answer part2{};
};

namespace detail {

/// The part is 0 or 1.
constexpr bool includes(parts some, int part) {
    return (static_cast<unsigned>(some) >> part & 1U) != 0;
}

/// The base of a standard check that is needed for some parts.
template <parts Parts>
struct proving {
    static constexpr proof level = proof::standard;
    static constexpr parts proves = Parts;
};

/// Whether an answer is the number that a check has found. Not `claimed == number`: that would pass
/// the number through the constructor that made the answer, and hide a fault in it.
constexpr bool is_exactly(const answer& claimed, uint128 number) {
    return claimed.is_number() && !claimed.is_negative() && claimed.number() == number;
}

/// A parser that is shown each line with content, and a solver that takes steps.
template <class Day>
concept day_in_steps =
    requires(typename Day::template parser<storage::fixed> parser,
             typename Day::template solver<storage::fixed> solver, scanner line, work_meter work) {
        parser.read(line);
        { solver.step(parser.puzzle, work) } -> std::same_as<progress>;
        { solver.solution.answers[0] } -> std::same_as<answer&>;
    };

template <class Day>
concept has_solve = requires(std::string_view text) {
    { Day::solve(text) } -> std::convertible_to<answers>;
};

template <class Day>
concept has_part2 = requires(std::string_view text) {
    { Day::part2(text) } -> std::convertible_to<answer>;
};

/// Part 2 may be left out, but one that cannot be called is a slip.
template <class Day>
concept has_parts = !has_solve<Day> && requires(std::string_view text) {
    { Day::part1(text) } -> std::convertible_to<answer>;
} && (has_part2<Day> || !requires { &Day::part2; });

/// Functions from the text to the answers.
template <class Day>
concept plain_day = !day_in_steps<Day> && (has_solve<Day> || has_parts<Day>);

/// The types that the engine runs for a day. engine/plain.hpp has those for a plain one.
template <class Day, storage S>
struct jobs_of {
    using parser = typename Day::template parser<S>;
    using solver = typename Day::template solver<S>;
};

template <class Day, storage S>
using parser_of = typename jobs_of<Day, S>::parser;
template <class Day, storage S>
using solver_of = typename jobs_of<Day, S>::solver;
template <class Day, storage S>
using puzzle_of = decltype(parser_of<Day, S>::puzzle);
template <class Day, storage S>
using solution_of = decltype(solver_of<Day, S>::solution);

/// Stands for a check in a day's tuple of checks, whatever the storage.
template <template <storage> class Check>
struct check_tag {
    template <storage S>
    using job = Check<S>;
};

template <class Tag>
using fixed_check = typename Tag::template job<storage::fixed>;

/// What a parser may declare. All are false unless it does.
template <class Parser>
concept has_hash_comments = static_cast<bool>(Parser::hash_starts_comment);
template <class Parser>
concept has_no_semicolons = static_cast<bool>(Parser::any_semicolon_starts_comment);
template <class Parser>
concept wants_raw_lines = static_cast<bool>(Parser::raw_lines);

/// A day need not have checks.
template <class Day>
inline constexpr boost::hana::basic_tuple<> checks_of{};

template <class Day>
    requires requires { Day::checks; }
inline constexpr auto checks_of<Day> = Day::checks;

template <class Day>
concept solves_a_puzzle = requires {
    { Day::number } -> std::convertible_to<int>;
    { Day::title } -> std::convertible_to<std::string_view>;
} && (day_in_steps<Day> || plain_day<Day>);

template <class Check, class Day>
concept gives_a_verdict =
    requires(Check check, const puzzle_of<Day, storage::fixed>& puzzle,
             const solution_of<Day, storage::fixed>& claimed, work_meter work) {
        { check.step(puzzle, claimed, work) } -> std::same_as<verdict>;
    };

/// They would never run.
template <class Day>
concept has_checks_as_a_type = requires { typename Day::checks; };

/// Can be called only if all are checks of that day.
template <class Day, class... Tags>
    requires(gives_a_verdict<fixed_check<Tags>, Day> && ...)
void take_as_checks(boost::hana::basic_tuple<Tags...>);

} // namespace detail

/// A day's checks, as a Hana sequence. Each has a `name`, a `claim`, a `level` and
/// `step(puzzle, solution, work)`, which returns a `verdict`.
template <template <storage> class... Checks>
inline constexpr boost::hana::basic_tuple<detail::check_tag<Checks>...> check_list{};

/// The engine needs nothing else of a day, and runs its `checks` if it has any.
template <class Day>
concept puzzle_day = detail::solves_a_puzzle<Day> && !detail::has_checks_as_a_type<Day> &&
                     requires { detail::take_as_checks<Day>(detail::checks_of<Day>); };

} // namespace aoc21
