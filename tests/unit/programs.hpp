// Day 24's inputs, for the tests.
#pragma once

#include <aoc21/day24/generate.hpp>

#include <string>

namespace aoc21::testing {

using program_writer = detail::generator<day24>;

/// It reads one to three digits.
inline std::string random_program(detail::random_source& random, std::int64_t largest_number) {
    using namespace detail::alu;
    const auto any_register = [&] { return static_cast<operand>(random.below(registers)); };
    std::string text;
    for (std::int64_t digits = random.between(1, 3); digits > 0; --digits) {
        text += program_writer::spelled_instruction({operation::inp, any_register(), immediate, 0});
        for (std::int64_t lines = random.between(0, 9); lines > 0; --lines) {
            const auto what = static_cast<operation>(random.between(1, 5));
            const operand target = random.one_in(3) ? z : any_register();
            const bool may_crash = what == operation::div || what == operation::mod;
            const operand source = random.one_in(may_crash ? 5 : 2) ? any_register() : immediate;
            const std::int64_t reach = random.one_in(2) ? 9 : largest_number;
            text += program_writer::spelled_instruction(
                {what, target, source, random.between(-reach / 3, reach)});
        }
    }
    return text;
}

} // namespace aoc21::testing
