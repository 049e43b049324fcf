#include "../reference/day24.hpp"

#include "../unit/parsed.hpp"
#include "../unit/programs.hpp"
#include "exhibit.hpp"

#include <algorithm>

namespace aoc21::testing::day24_forgeries {

using detail::int128_max, detail::int128_min, detail::random_source;

namespace {

exhibit<day24> claiming(const exhibit<day24>& program, const answer& largest,
                        const answer& smallest) {
    return program.claiming(0, largest).claiming(1, smallest);
}

/// Lines with commas between them. Each piece is a text or a number.
template <class... Pieces>
std::string listing(const Pieces&... pieces) {
    std::string text;
    (text.append(message::of(pieces).view()), ...);
    std::ranges::replace(text, ',', '\n');
    return text;
}

/// Holds the checks to the numbers that the reference finds valid. False if it cannot tell.
bool try_claims_about(const std::string& text) {
    reference::alu_search search{text};
    const auto [valid, invalid] = search.sort_all_numbers();
    if (search.overflowed) {
        return false;
    }
    INFO(text);
    const exhibit<day24> program{text};
    for (const std::string_view check : {"nothing-beyond", "every-family-run"}) {
        INFO(check);
        CHECK(program.passes(check));
        CHECK((valid.empty() || claiming(program, none, none).is_refuted_by(check)));
        if (valid.size() > 1) {
            CHECK(program.claiming(0, valid[valid.size() - 2]).is_refuted_by(check));
            CHECK(program.claiming(1, valid[1]).is_refuted_by(check));
        }
    }
    CHECK(program.ending("numbers-run") == (valid.empty() ? standing::vacuous : standing::done));
    for (std::size_t at = 0; at < invalid.size(); at += 1 + invalid.size() / 9) {
        CHECK(program.claiming(static_cast<int>(at % 2), invalid[at]).is_refuted_by("numbers-run"));
        CHECK(claiming(program, invalid[at], invalid[at]).is_refuted_by("numbers-run"));
    }
    return true;
}

/// How a check ends on a program that the solver might refuse. `numbers-run` is told that 1 is
/// valid, and any other that no number is.
standing without_a_solver(const std::string& text, std::string_view check = "every-family-run") {
    exhibit<day24> program{"inp z"};
    program.puzzle = parsed<day24>(text);
    return check == "numbers-run" ? claiming(program, 1, 1).ending(check)
                                  : claiming(program, none, none).ending(check);
}

std::string push_and_pop(int base, int push_p, int push_q, int pop_p, int pop_q) {
    return program_writer::spelled({base, 1, push_p, push_q}) +
           program_writer::spelled({base, base, pop_p, pop_q});
}

} // namespace

TEST_SUITE_BEGIN("forgeries");

TEST_CASE("day 24: answers that are no model numbers") {
    for (const std::string& text : {listing("inp x,inp x"), push_and_pop(26, 10, 0, 0, 0)}) {
        const exhibit<day24> program{text};
        for (const int part : {0, 1}) {
            const uint128 truth = program.solution.answers[part].number();
            for (const answer& claim :
                 {answer{truth + 100}, answer{truth % 10}, answer{truth / 10 * 10}, answer{"99"},
                  answer{-99}, none, answer{}}) {
                for (const char* check : {"numbers-run", "nothing-beyond", "every-family-run"}) {
                    CHECK(program.claiming(part, claim).is_refuted_by(check));
                }
            }
        }
    }
}

TEST_CASE("day 24: random programs") {
    random_source random{24};
    int tried = 0;
    for (int round = 0; round < 500; ++round) {
        tried += try_claims_about(random_program(random, round % 2 == 0 ? 12 : 3000)) ? 1 : 0;
    }
    CHECK(tried > 450);
}

TEST_CASE("day 24: each operation on two digits that are shifted around 0") {
    for (const std::string_view operation : {"add", "mul", "div", "mod", "eql"}) {
        for (const int left : {-10, -9, -5, -1, 0}) {
            for (const int right : {-10, -9, -5, -1, 0}) {
                for (const int result : {-9, -1, 0, 1, 4, 8, 9}) {
                    CHECK(try_claims_about(listing("inp z,add z ", left, ",inp x,add x ", right,
                                                   ',', operation, " z x,add z ", -result)));
                }
            }
        }
    }
}

TEST_CASE("day 24: more open comparisons than there are paths") {
    std::string text = "inp w\n";
    for (int turn = 0; turn < 70; ++turn) {
        text += listing("mul x 0,add x w,eql x 9,add z x,");
    }
    CHECK(without_a_solver(text + "add z -70") == standing::refuted);
    const std::string one_that_fails = listing("mul x 0,add x w,eql x 8,mul x 100,add z x,");
    CHECK(without_a_solver(text + one_that_fails + "add z -70") == standing::refuted);
}

TEST_CASE("day 24: pairs of blocks around the conditions of the lemma") {
    for (const int base : {9, 10, 11}) {
        for (const int push_p : {-base, 1 - base, 2 - base, 1, 9, 10}) {
            for (const int q : {-1, 0, 1, 2}) {
                for (const int pop_p : {-10, -8, -1, 0, 1, 8}) {
                    CHECK(try_claims_about(
                        push_and_pop(base, push_p, q, pop_p, (pop_p + 10) % 3 - 1)));
                }
            }
        }
    }
}

TEST_CASE("day 24: a push that matches only the largest entry") {
    for (const int p : {-26, -25, -24, -23}) {
        CHECK(try_claims_about(program_writer::spelled({26, 1, 10, 16}) +
                               push_and_pop(26, p, 0, -20, 0) +
                               program_writer::spelled({26, 26, 5, 0})));
    }
}

TEST_CASE("day 24: every order of up to four pushes and pops") {
    random_source random{2024};
    for (unsigned order = 2; order < 32; ++order) {
        std::string text;
        for (unsigned rest = order; rest > 1; rest /= 2) {
            const bool pops = rest % 2 == 1;
            text += program_writer::spelled(
                {26, pops ? 26 : 1, pops ? random.between(-7, 2) : 10, random.between(0, 5)});
        }
        CHECK(try_claims_about(text));
    }
}

TEST_CASE("day 24: a MONAD with one line changed") {
    using namespace detail::alu;
    const exhibit<day24> usual{push_and_pop(26, 12, 4, -6, 3)};
    const auto try_with = [&](std::size_t at, const instruction& changed) {
        std::string text;
        for (const instruction& line : usual.puzzle.code) {
            text += program_writer::spelled_instruction(&line == &usual.puzzle.code[at] ? changed
                                                                                        : line);
        }
        CHECK(try_claims_about(text));
    };
    for (std::size_t at = 0; at < usual.puzzle.code.size(); ++at) {
        const auto [what, target, source, number] = usual.puzzle.code[at];
        try_with(at, {what, target == z ? y : z, source, number});
        if (what != inp) {
            try_with(at, {what == add ? mul : add, target, source, number});
            try_with(at, {what, target, source == z ? w : z, 0});
            try_with(at, {what, target, immediate, number + 1});
        }
    }
    CHECK(try_claims_about(push_and_pop(26, 12, 4, -6, 3) + "add z -1"));
}

TEST_CASE("day 24: a number whose earlier digits are right, and a later one is not") {
    const exhibit<day24> program{push_and_pop(26, 10, 0, 0, 0)}; // 11, 22, ... 99
    CHECK(claiming(program, 98, 11).is_refuted_by("nothing-beyond"));
    CHECK(claiming(program, 99, 12).is_refuted_by("nothing-beyond"));
    CHECK(claiming(program, 89, 11).is_refuted_by("nothing-beyond"));
}

TEST_CASE("day 24: the longest MONAD is proved by the lemma") {
    random_source random{38};
    for (const std::string& text :
         {program_writer::generate(random, 38), program_writer::generate(random, 14)}) {
        CHECK(exhibit<day24>{text}.passes("nothing-beyond"));
    }
}

TEST_CASE("day 24: a number is run exactly up to 128 bits, and not at all beyond") {
    const auto run = [](int128 a, std::string_view operation, int128 b) {
        return without_a_solver(listing("inp w,add x ", a, ',', operation, " x ", b),
                                "numbers-run");
    };
    constexpr auto fits = standing::done;
    constexpr auto too_large = standing::stuck;
    CHECK(run(int128_max - 1, "add", 1) == fits);
    CHECK(run(int128_max, "add", 1) == too_large);
    CHECK(run(int128_min + 1, "add", -1) == fits);
    CHECK(run(int128_min, "add", -1) == too_large);
    CHECK(run(int128_min, "add", 0) == fits);
    CHECK(run(int128_max, "mul", 1) == fits);
    CHECK(run(int128_min, "mul", 1) == fits);
    CHECK(run(1, "mul", int128_min) == fits);
    CHECK(run(int128_min, "mul", -1) == too_large);
    CHECK(run(int128_min / -2, "mul", 2) == too_large);
    CHECK(run(int128_min / -2, "mul", -2) == fits);
    CHECK(run(int128_min / -2, "mul", 4) == too_large);
    CHECK(run(int128_min, "div", -1) == too_large);
    CHECK(run(int128_min, "div", -2) == fits);
    CHECK(run(int128_max, "div", -1) == fits);
}

TEST_CASE("day 24: bounds lose no value that is too large to follow") {
    // Each program ends with z = 0, whatever the digit.
    constexpr int128 edge = int128_max / 2;
    const auto is_not_denied = [](const std::string& text) {
        const standing ending = without_a_solver("inp w\n" + text);
        return ending == standing::refuted || ending == standing::stuck;
    };
    for (const int128 sign : {1, -1}) {
        for (const int128 size : {edge - 1, edge, edge + 1, edge + 9, int128_max}) {
            const int128 huge = sign * size;
            INFO(message::of(huge).view());
            const std::string load = listing("add z ", huge, ',');
            CHECK(is_not_denied(load + listing("add z ", -huge)));
            CHECK(is_not_denied(load + listing("add z ", -huge / 2, ",add z ", huge / 2 - huge)));
            CHECK(is_not_denied(
                listing("add z ", -huge / 2, ",add z ", huge, ",add z ", huge / 2 - huge)));
            CHECK(is_not_denied(load + load + listing("add z ", -huge, ",add z ", -huge)));
            CHECK(is_not_denied(load + listing("div z 4,add z ", -huge / 4)));
            CHECK(is_not_denied(load + listing("div z -4,add z ", huge / 4)));
            CHECK(is_not_denied(load + listing("mul z 8,div z 64,add z ", -huge / 8)));
            CHECK(is_not_denied(load + listing("mul z -8,div z 64,add z ", huge / 8)));
            CHECK(is_not_denied(load + listing("mul z z,div z ", huge, ",add z ", -huge)));
            CHECK(is_not_denied(load + listing("eql z ", huge, ",add z -1")));
            CHECK(is_not_denied(load + listing("eql z ", huge - sign)));
            CHECK(is_not_denied(load + listing("eql z ", sign * (edge + 5))));
            CHECK(is_not_denied(listing("add z ", size, ",mod z 1000,add z ", -(size % 1000))));
            CHECK(is_not_denied(listing("add z ", size, ",mod z ", edge / 2 + 9, ",add z ",
                                        -(size % (edge / 2 + 9)))));
            CHECK(is_not_denied(listing("add z ", size - 1, ",mod z ", size, ",div z 4,add z ",
                                        -((size - 1) / 4))));
        }
    }
    CHECK(without_a_solver(listing("inp w,add z ", int128_max, ",add z ", -int128_max)) ==
          standing::stuck);
}

TEST_SUITE_END();

} // namespace aoc21::testing::day24_forgeries
