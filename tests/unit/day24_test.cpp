#include "../reference/day24.hpp"
#include "parsed.hpp"
#include "programs.hpp"
#include "support.hpp"

#include <aoc21/day24.hpp>

namespace aoc21::testing::day24_tests {

using namespace detail::alu;
using detail::random_source;

namespace {

std::string both_numbers(reference::alu_search& search) {
    const std::string largest = search.first_valid("987654321");
    return largest + ' ' + search.first_valid("123456789");
}

std::string proved_text(const std::string& text, proof level = proof::full) {
    const result outcome = detail::runners().find(24)->solve(text, {level}, nullptr);
    return outcome.proved[0] && outcome.proved[1] ? summary(outcome)
                                                  : "not proved: " + summary(outcome);
}

bool is_monad(const std::string& text) {
    return is_a_monad(parsed<day24>(text));
}

/// The same program on other registers.
std::string disguised(const std::string& text) {
    return replaced(replaced(replaced(text, " z", " Z"), " w", " z"), " Z", " w") +
           "mul z 0\nadd z w\n";
}

} // namespace

TEST_SUITE_BEGIN("day24");

TEST_CASE("examples") {
    CHECK_EXAMPLE(day24, "inp z\nadd z 5\nmod z 10", 5, 5);
    CHECK_EXAMPLE(day24, "inp z\nadd z -5\nmul z 65536\nmul z 65536", 5, 5);
    CHECK_EXAMPLE(day24, "inp z\ninp x\nmul z -2\nadd z x", 48, 12);
    CHECK_EXAMPLE(day24, "inp z\nadd z -12\ndiv z 5", 9, 8); // rounds toward zero
    CHECK_EXAMPLE(day24, "inp x\nadd x -9\ndiv y x", 8, 1);  // 9 crashes
    CHECK_EXAMPLE(day24, "inp x\nadd x -4\nmod x 2", 9, 4);  // so does a negative remainder
    CHECK_EXAMPLE(day24, "inp x\nmod y 0", none, none);
}

TEST_CASE("arithmetic is exact up to 128 bits, and never wraps") {
    const std::string most = "170141183460469231731687303715884105727";
    CHECK(solved_text(24, "inp x\nadd z " + most + "\nmod z x") == "1 1"); // a prime
    CHECK(solved_text(24, "inp z\nadd z -" + most + "\nadd z -2\nadd z " + most, proof::off) ==
          "2 2");

    const std::string overflow = "inp z\nmul z 18446744073709551616\nmul z 18446744073709551616\n";
    CHECK(solved_text(24, overflow) == "none none");
    CHECK(solved_text(24, overflow + "mul z 0") == "9 1");
    CHECK(solved_text(24, overflow + "mod z 7") ==
          "limit: the answer hangs on a value past the limit of 128 bits");
}

TEST_CASE("the solver's worked example") {
    const std::string text =
        program_writer::spelled({26, 1, 12, 4}) + program_writer::spelled({26, 1, 11, 9}) +
        program_writer::spelled({26, 26, -6, 3}) + program_writer::spelled({26, 26, -7, 1});
    CHECK(is_monad(text));
    CHECK(proved_text(text) == "9696 4141");
}

TEST_CASE("a program with few states takes few steps, however many prefixes lead to each") {
    std::string text = "inp w\neql w 1\nadd z w\n";
    for (int digit = 1; digit < 14; ++digit) {
        text += "inp w\nmul w 2\nmul z 3\nadd z w\nmod z 100\n";
    }
    const result outcome =
        detail::runners().find(24)->solve(text + "add z -1", {proof::off}, nullptr);
    constexpr std::uint64_t choices = 14ULL * 100 * 9;       // digits, states and values of a digit
    CHECK(outcome.part1.number() / 10'000'000'000'000 == 1); // only a first 1 makes z odd
    CHECK(outcome.work < 200 * choices);
}

TEST_CASE("the shipped input agrees with the reference") {
    reference::alu_search search{shipped_input(24), 26};
    CHECK(both_numbers(search) == shipped_answers(24));
    CHECK(solved_text(24, shipped_input(24)) == shipped_answers(24));
}

TEST_CASE("random programs agree with the reference") {
    random_source random{24};
    int solvable = 0;
    int proved = 0;
    int compared = 0;
    for (int round = 0; round < 3000; ++round) {
        const std::string text = random_program(random, round % 2 == 0 ? 30 : INT64_MAX / 2);
        reference::alu_search search{text};
        const std::string wanted = both_numbers(search);
        if (!search.overflowed) {
            INFO(text);
            CHECK(solved_text(24, text) == wanted);
            proved += proved_text(text) == wanted ? 1 : 0;
            ++compared;
            solvable += wanted == "none none" ? 0 : 1;
        }
    }
    CHECK(solvable > 300);
    CHECK(proved > compared * 99 / 100); // the check follows values of up to 126 bits
}

TEST_CASE("the lemma of the stack: all pairs of blocks around its conditions") {
    int paired = 0;
    int tried = 0;
    for (const int base : {9, 10, 11}) {
        for (const int guard : {-base, 1 - base, 2 - base, 9, 10}) {
            for (int addend = -1; addend <= 2; ++addend) {
                for (int offset = -11; offset <= 10; ++offset, ++tried) {
                    const std::string text =
                        program_writer::spelled({base, 1, guard, addend}) +
                        program_writer::spelled({base, base, offset, offset & 1});
                    reference::alu_search search{text};
                    REQUIRE_MESSAGE(proved_text(text) == both_numbers(search), text);
                    paired += is_monad(text) ? 1 : 0;
                }
            }
        }
    }
    CHECK((paired > 100 && paired < tried / 2));
}

TEST_CASE("the lemma of the stack: every order of four pushes and pops") {
    random_source random{2024};
    for (unsigned round = 0; round < 16 * 4; ++round) {
        std::string text;
        for (unsigned at = 0; at < 4; ++at) {
            const bool pops = (round >> at & 1U) != 0;
            text += program_writer::spelled(
                {26, pops ? 26 : 1, pops ? random.between(-12, 4) : 10, random.between(0, 9)});
        }
        reference::alu_search search{text};
        CHECK_MESSAGE(proved_text(text) == both_numbers(search), text);
    }
}

TEST_CASE("a stack that could pass 128 bits is no MONAD's") {
    const auto nested = [](int height) {
        constexpr std::int64_t base = std::int64_t{1} << 32U;
        std::string text;
        for (int level = 0; level < height; ++level) {
            text.insert(0, program_writer::spelled({base, 1, 10, 0}));
            text += program_writer::spelled({base, base, 0, 0});
        }
        return text;
    };
    CHECK(is_monad(nested(3) + nested(3)));
    CHECK_FALSE(is_monad(nested(4) + nested(1)));
    CHECK(power_fits(2, 126));
    CHECK_FALSE(power_fits(2, 127));
}

TEST_CASE("a MONAD with no valid number is proved to have none") {
    std::string text = shipped_input(24);
    text.replace(text.rfind("add x -"), 7, "add x -9");
    CHECK(proved_text(text, proof::standard) == "none none");
}

TEST_CASE("the search and the pairing agree on MONADs of every length") {
    random_source random{42};
    for (std::size_t digits = 2; digits <= most_digits; digits += 2) {
        const std::string text = program_writer::generate(random, digits);
        CHECK(is_monad(text));
        CHECK_FALSE(is_monad(disguised(text)));
        CHECK(solved_text(24, disguised(text), proof::off) == proved_text(text, proof::standard));
    }
    CHECK(proved_text(disguised(shipped_input(24))) == shipped_answers(24));
    CHECK(is_monad(replaced(replaced(shipped_input(24), " 26", " 100"), " 25", " 99")));
}

TEST_SUITE_END();

} // namespace aoc21::testing::day24_tests
