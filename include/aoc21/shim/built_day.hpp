#pragma once

#include <aoc21/engine/embedded.hpp>

namespace aoc21::detail {

/// A day as all its units together have it. If one part waits for run time, `compiled` has an error
/// and the other part's answer.
struct built_day : embedded_day {
    /// The units whose answers wait for run time.
    fixed_list<const embedded_day*, 2> left{};

    /// Takes the units of one day from the front of a list that ends in a null pointer.
    static built_day take_from(const embedded_day* const*& units) {
        built_day day{**units};
        for (; *units != nullptr && (*units)->number == day.number; ++units) {
            day.add(**units);
        }
        return day;
    }

private:
    void add(const embedded_day& unit) {
        if (unit.answered == parts::second) {
            compiled.part2 = unit.compiled.part2;
            compiled.error = compiled.error ? compiled.error : unit.compiled.error;
        } else if (unit.answered != parts::neither) {
            embedded_day::operator=(unit);
        }
        if (!unit.compiled) {
            left.push_back(&unit);
        }
    }
};

} // namespace aoc21::detail
