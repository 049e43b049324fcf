#include "../unit/burrows.hpp"
#include "exhibit.hpp"

namespace aoc21::testing::day23_forgeries {

using detail::random_source;
using detail::burrow::move, detail::burrow::solution;

namespace {

/// A search must find the true cost: it accepts that, and refutes anything dearer.
bool finds_the_cost(const exhibit<day23>& burrows, std::string_view search, int part) {
    const answer& truth = burrows.solution.answers[part];
    return burrows.passes(search) &&
           (truth == none || (burrows.claiming(part, truth.number() + 1).is_refuted_by(search) &&
                              burrows.claiming(part, none).is_refuted_by(search)));
}

exhibit<day23> played(const std::string& text, const std::vector<move>& moves, int cost) {
    return exhibit<day23>{text}.with([&](solution& forged) {
        forged.answers[0] = cost;
        forged.plans[0].truncate(0);
        forged.plans[0].append(moves.data(), moves.size());
    });
}

/// Whether the moves are refuted at whatever cost they are claimed.
bool are_illegal(const std::string& text, const std::vector<move>& moves) {
    exhibit<day23> forged = played(text, moves, 0);
    for (int cost = 0; cost <= 130; ++cost) { // only As and Bs move
        forged.solution.answers[0] = cost;
        if (!forged.is_refuted_by("moves-replayed")) {
            return false;
        }
    }
    return true;
}

} // namespace

TEST_SUITE_BEGIN("forgeries");

TEST_CASE("day 23: games in progress of every depth") {
    random_source random{23};
    for (int round = 0; round < 600; ++round) {
        const int depth = round % 5 == 0 ? 1 + round / 5 % 16 : 1 + round % 5;
        const std::string text = scrambled(random, depth, 1 + round % 7);
        const exhibit<day23> burrows{text};
        INFO(text);
        CHECK(finds_the_cost(burrows, "nothing-cheaper", 0));
        if (round % 7 < 2 && depth < 5 && burrows.puzzle.parts == 1) {
            CHECK(finds_the_cost(burrows, "every-position-searched", 0));
        }
        if (burrows.solution.answers[0] != none) {
            CHECK(burrows.passes("moves-replayed"));
            CHECK(burrows.claiming(0, burrows.solution.answers[0].number() - 1)
                      .is_refuted_by("moves-replayed"));
        }
    }
}

TEST_CASE("day 23: leavers whose home lies within their stretch need no space") {
    CHECK(finds_the_cost(exhibit<day23>{drawing(".ACD.ACD.ACD.ACD", "B....B.B.B.")},
                         "nothing-cheaper", 0));
    CHECK(finds_the_cost(exhibit<day23>{drawing("ABD.ABD.ABD.ABD.", ".C.C.C....C")},
                         "nothing-cheaper", 0));
}

TEST_CASE("day 23: both parts of usual boards") {
    for (const std::string_view letters : {"BCBDADCA", "BADCCDAB", "BCBDDCBADBACADCA"}) {
        const exhibit<day23> burrows{drawing(letters)};
        CHECK(finds_the_cost(burrows, "nothing-cheaper", 1));
        CHECK(burrows.passes("moves-replayed"));
        CHECK(burrows.claiming(1, 40'000).is_refuted_by("moves-replayed"));
        CHECK(burrows.claiming(1, answer{}).is_refuted_by("moves-replayed"));
    }
}

TEST_CASE("day 23: an answer that is no cost") {
    const exhibit<day23> won{drawing("ABCD")};
    CHECK(won.claiming(0, "0").is_refuted_by("moves-replayed"));
    CHECK(won.claiming(0, answer{}).is_refuted_by("moves-replayed"));
    CHECK(won.claiming(0, uint128{1} << 32U).is_refuted_by("nothing-cheaper"));
    CHECK(won.claiming(1, 0).is_refuted_by("moves-replayed")); // there is no part 2

    const exhibit<day23> lost{drawing(".BC.", "...D.A.....")};
    CHECK(lost.ending("moves-replayed") == standing::vacuous);
    CHECK(lost.passes("nothing-cheaper"));
    CHECK(lost.passes("every-position-searched"));
}

TEST_CASE("day 23: legal moves that the solver would not make") {
    const std::string swapped = drawing("BACD");
    const auto detour = played(swapped, {{{4, 1}, {0, 0}}, {{2, 1}, {4, 1}}, {{0, 0}, {2, 1}}}, 48);
    CHECK(detour.passes("moves-replayed"));
    CHECK(detour.is_refuted_by("nothing-cheaper"));
    CHECK(detour.is_refuted_by("every-position-searched"));

    // An A leaves home for the far end, and another moves up and down in its room.
    const std::string won = drawing("ABCDABCDABCD");
    CHECK(
        played(won, {{{2, 1}, {10, 0}}, {{2, 2}, {2, 1}}, {{2, 1}, {2, 2}}, {{10, 0}, {2, 1}}}, 20)
            .passes("moves-replayed"));
    // A B moves within the As' room.
    CHECK(played(drawing("B.CD.BCD", "AA........."),
                 {{{2, 1}, {2, 2}}, {{2, 2}, {4, 1}}, {{1, 0}, {2, 2}}, {{0, 0}, {2, 1}}}, 66)
              .passes("moves-replayed"));
}

TEST_CASE("day 23: moves that break one rule") {
    const std::string swapped = drawing("BACD");
    const move b_goes_home{{2, 1}, {4, 1}};
    const auto by_way_of = [&](detail::burrow::spot stop) {
        return std::vector<move>{{{4, 1}, stop}, b_goes_home, {stop, {2, 1}}};
    };
    CHECK_FALSE(are_illegal(swapped, by_way_of({1, 0})));
    CHECK(are_illegal(swapped, by_way_of({3, 0}))); // the B passes through the A
    CHECK(are_illegal(swapped, by_way_of({6, 0}))); // above a room
    CHECK(are_illegal(swapped, by_way_of({8, 0})));
    CHECK(are_illegal(drawing("ABCD"), {{{2, 1}, {2, 0}}, {{2, 0}, {2, 1}}}));
    CHECK(are_illegal(drawing("ABCD"), {{{2, 1}, {4, 0}}, {{4, 0}, {2, 1}}}));
    // From one stop to another.
    CHECK(
        are_illegal(swapped, {{{4, 1}, {5, 0}}, {{5, 0}, {7, 0}}, b_goes_home, {{7, 0}, {2, 1}}}));
    // Into another kind's room, from the hallway and from a room.
    const std::string both_out = drawing("..CD", "A.........B");
    CHECK(are_illegal(both_out, {{{0, 0}, {4, 1}}, {{4, 1}, {2, 1}}, {{10, 0}, {4, 1}}}));
    CHECK(are_illegal(drawing("A.CD", "..........B"),
                      {{{2, 1}, {4, 1}}, {{4, 1}, {2, 1}}, {{10, 0}, {4, 1}}}));
    // Into its own room while another kind is at the bottom of it, from beside and from above.
    const std::vector<move> too_early{
        {{1, 0}, {2, 1}}, {{2, 1}, {1, 0}}, {{2, 2}, {4, 1}}, {{1, 0}, {2, 2}}, {{0, 0}, {2, 1}}};
    CHECK(are_illegal(drawing("..CDBBCD", "AA........."), too_early));
    // The A sets off while the B is in its way, and tries again later.
    CHECK(are_illegal(drawing("..CD", "AB........."),
                      {{{0, 0}, {2, 1}}, {{1, 0}, {4, 1}}, {{0, 0}, {2, 1}}}));
    // Nobody is there.
    CHECK(are_illegal(drawing("ABCD"), {{{0, 0}, {0, 0}}}));
    CHECK(are_illegal(drawing(".BCD", "A.........."), {{{2, 1}, {2, 1}}, {{0, 0}, {2, 1}}}));
}

TEST_CASE("day 23: moves from or to a place that is no cell") {
    for (const detail::burrow::spot wall : std::vector<detail::burrow::spot>{
             {-1, 0}, {11, 0}, {3, 1}, {0, 1}, {2, -1}, {2, 2}, {3, -1}}) {
        CAPTURE(wall.x);
        CAPTURE(wall.y);
        CHECK(are_illegal(drawing("ABCD"), {{wall, wall}}));
        CHECK(are_illegal(drawing("ABCD"), {{{2, 1}, wall}, {wall, {2, 1}}}));
    }
}

TEST_CASE("day 23: moves that stop short of the goal") {
    for (std::size_t cell = 0; cell < 12; ++cell) {
        for (std::size_t other = cell + 1; other < 12; ++other) {
            std::string letters = "ABCDABCDABCD";
            std::swap(letters[cell], letters[other]);
            CHECK(played(drawing(letters), {}, 0).is_refuted_by("moves-replayed") ==
                  (cell % 4 != other % 4));
        }
    }
}

TEST_CASE("day 23: boards that are not the drawing's") {
    const auto no_plans = [](solution& forged) { forged = {{none, answer{}}, {}}; };
    for (const std::string& text :
         {drawing("BCBDADCA"), drawing("BCBDDCBADBACADCA"), drawing("BCBDDCBADBCAADCA"),
          drawing("BCBDADCAABCD"), drawing(".CBDADCA", "B.........."),
          drawing(".CBDADCA", "..........B")}) {
        const exhibit<day23> honest = exhibit<day23>{text}.with(no_plans);
        const exhibit<day23> given = honest.claiming(1, honest.puzzle.parts == 2 ? none : answer{});
        INFO(text);
        CHECK_FALSE(given.is_refuted_by("moves-replayed"));

        const auto is_noticed = [&](const auto& tamper) {
            exhibit<day23> forged = given;
            tamper(forged.puzzle);
            return forged.is_refuted_by("moves-replayed");
        };
        CHECK(is_noticed([](auto& burrows) { burrows.parts = 3 - burrows.parts; }));
        for (int part = 0; part < given.puzzle.parts; ++part) {
            CHECK(is_noticed([&](auto& burrows) { --burrows.boards[part].depth; }));
            for (int y = 0; y <= given.puzzle.boards[part].depth; ++y) {
                for (int x = 0; x <= 10; ++x) {
                    CHECK(is_noticed([&](auto& burrows) { ++burrows.boards[part].cells[y][x]; }));
                }
            }
        }
    }
}

TEST_SUITE_END();

} // namespace aoc21::testing::day23_forgeries
