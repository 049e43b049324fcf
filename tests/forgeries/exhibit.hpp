// A forgery is a solution that has been tampered with. Some check must refute it, just as every
// check must pass the true one. Between them, the two are to notice any change that weakens a
// check.
#pragma once

#include "verdicts.hpp"

#include <aoc21/engine/run_time.hpp>

#include <doctest/doctest.h>

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace aoc21::testing {

/// A puzzle and a solution, to be shown to the checks. They are the true ones until they are
/// changed.
template <class Day>
struct exhibit {
    detail::puzzle_of<Day, storage::growing> puzzle;
    detail::solution_of<Day, storage::growing> solution;

    explicit exhibit(std::string_view text) {
        detail::run_day<Day>(text, {.proof = proof::off}, [this](const auto& found) {
            REQUIRE_MESSAGE(!found.failure, found.failure.cause.view());
            puzzle = *found.puzzle;
            solution = *found.solution;
        });
    }

    template <class Forge>
    [[nodiscard]] exhibit with(const Forge& forge) const {
        exhibit forged = *this;
        forge(forged.solution);
        return forged;
    }

    [[nodiscard]] exhibit claiming(int part, const answer& claim) const {
        return with([&](auto& forged) { forged.answers[part] = claim; });
    }

    /// Wrong answers that are like the right number in all ways but one.
    [[nodiscard]] std::vector<exhibit> near_misses(int part) const {
        const answer& truth = solution.answers[part];
        std::vector<exhibit> all;
        for (const answer& miss :
             {answer{truth.number() + 1}, answer{truth.signed_number() - 1},
              answer{truth.number() + (uint128{1} << 64U)}, answer{truth.text()}, none, answer{}}) {
            all.push_back(claiming(part, miss));
        }
        return all;
    }

    [[nodiscard]] standing ending(std::string_view check) const {
        return verdicts<Day>::ending_of(check, puzzle, solution);
    }
    [[nodiscard]] bool passes(std::string_view check) const {
        return ending(check) == standing::done;
    }
    [[nodiscard]] bool is_refuted_by(std::string_view check) const {
        return ending(check) == standing::refuted;
    }

    /// The check passes this exhibit, and refutes each near miss of one part.
    [[nodiscard]] bool is_pinned_down_by(std::string_view check, int part) const {
        bool holds = passes(check);
        for (const exhibit& miss : near_misses(part)) {
            holds = holds && miss.is_refuted_by(check);
        }
        return holds;
    }
};

} // namespace aoc21::testing
