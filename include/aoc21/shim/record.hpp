#pragma once

#include <aoc21/core/growing_list.hpp>
#include <aoc21/shim/fallback.hpp>

#include <boost/hana/define_struct.hpp>

#include <string>
#include <string_view>

namespace aoc21::detail {

/// A field that is printed only if it is not empty.
template <class Sequence>
struct if_any : Sequence {};

struct skipped_check {
    BOOST_HANA_DEFINE_STRUCT(skipped_check, (std::string_view, check), (std::string_view, reason));
};

/// What is printed about one day. docs/command-line.md explains the fields.
struct record {
    template <class T>
    using per_part = fixed_list<T, 2>;

    BOOST_HANA_DEFINE_STRUCT(record, (int, day), (std::string_view, title), (std::string, input),
                             (bool, sample), (std::string_view, evaluated),
                             (if_any<std::string>, reason), (short_list<answer>, answers),
                             (per_part<bool>, answered_while_compiling), (per_part<bool>, proved),
                             (per_part<bool>, proved_while_compiling),
                             (per_part<bool>, matches_expected),
                             (short_list<std::string_view>, checks),
                             (if_any<short_list<std::string_view>>, deferred_checks),
                             (if_any<short_list<skipped_check>>, checks_not_run),
                             (if_any<std::string>, explanation));

    bool has_checks = true;

    /// For an outcome that has met all that was expected of it.
    void describe(const result& outcome, const embedded_day& built, const expectation& asked) {
        const result& compiled = built.compiled;
        evaluated = compiled ? "compile-time" : "run-time";
        for (const int part : {0, 1}) {
            if (const answer& given = part == 0 ? outcome.part1 : outcome.part2;
                !given.is_absent()) {
                answers.push_back(given);
                answered_while_compiling.push_back(
                    !(part == 0 ? compiled.part1 : compiled.part2).is_absent());
                proved.push_back(outcome.proved[part]);
                proved_while_compiling.push_back(compiled.proved[part]);
                matches_expected.push_back(built.expected.knows(part) || asked.knows(part));
            }
        }
        for (const check_report& check : outcome.checks) {
            const bool early = compiled.checks.has(check.name, check_status::passed);
            if (!early && check.status != check_status::passed) {
                checks_not_run.push_back({check.name, check.reason});
                continue;
            }
            checks.push_back(check.name);
            if (compiled && !early) {
                deferred_checks.push_back(check.name);
            }
        }
    }
};

} // namespace aoc21::detail
