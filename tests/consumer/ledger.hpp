// A day of one's own, with all that is optional. Blank lines part groups of signed amounts. Part 1
// is the lowest sum of a group, and part 2 draws each group's sign.
#pragma once

#include <aoc21/core/canvas.hpp>
#include <aoc21/core/random.hpp>
#include <aoc21/engine.hpp>

#include <boost/hana/define_struct.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace mine {

struct ledger {
    static constexpr int number = 7;
    static constexpr std::string_view title = "Ledger";

    template <aoc21::storage S>
    using sums = aoc21::list<S, std::int64_t, 20, 20>;

    struct outcome {
        aoc21::answer answers[2];
    };

    template <aoc21::storage S>
    struct parser {
        static constexpr bool raw_lines = true;
        sums<S> puzzle;
        bool in_group = false;

        constexpr void read(aoc21::scanner& line) {
            const bool was_in_group = in_group;
            in_group = !line.at_end();
            if (!in_group) {
                return;
            }
            const aoc21::int128 amount = line.read_number();
            if (amount < -999 || amount > 999) {
                line.fail(aoc21::message::of("the amount ", amount, " is out of range"));
            } else if (was_in_group) {
                puzzle.back() += static_cast<std::int64_t>(amount);
            } else if (puzzle.room() == 0) {
                line.fail(aoc21::message::of("too many groups"), aoc21::error_kind::limit);
            } else {
                puzzle.push_back(static_cast<std::int64_t>(amount));
            }
        }

        constexpr void finish(aoc21::scanner& end) const {
            if (puzzle.empty()) {
                end.fail_expecting("an amount");
            }
        }
    };

    template <aoc21::storage S>
    struct solver {
        outcome solution;

        constexpr aoc21::progress step(const sums<S>& groups, aoc21::work_meter& work) {
            std::int64_t lowest = groups[0];
            aoc21::message signs;
            for (const std::int64_t sum : groups) {
                lowest = sum < lowest ? sum : lowest;
                signs.append(signs.size() == 0 ? "" : ", ");
                signs.append(sum < 0 ? 'D' : 'C');
            }
            work.spend(groups.size());
            solution = {{lowest, signs}};
            return aoc21::progress::done();
        }
    };

    template <aoc21::storage S>
    struct none_lower {
        static constexpr std::string_view name = "none-lower";
        static constexpr std::string_view claim = "a group has that sum, and none a lower one";
        static constexpr aoc21::proof level = aoc21::proof::standard;
        static constexpr aoc21::parts proves = aoc21::parts::first;

        static constexpr aoc21::verdict step(const sums<S>& groups, const outcome& claimed,
                                             aoc21::work_meter& work) {
            // Far more than it takes, so that a small budget leaves this check to run time.
            work.expect(10'000);
            bool met = false;
            bool undercut = false;
            for (const std::int64_t sum : groups) {
                met = met || claimed.answers[0] == sum;
                undercut = undercut || sum < claimed.answers[0].signed_number();
            }
            work.spend(groups.size());
            return aoc21::verdict::of(met && !undercut);
        }
    };

    static constexpr auto checks = aoc21::check_list<none_lower>;

    static void explain(aoc21::canvas& out, const sums<aoc21::storage::growing>& groups,
                        const outcome& /*solution*/) {
        out.heading("The groups");
        for (const std::int64_t sum : groups) {
            out.right(6, sum).line();
        }
    }

    struct facts {
        BOOST_HANA_DEFINE_STRUCT(facts, (std::vector<std::int64_t>, totals));
    };

    static facts data(const sums<aoc21::storage::growing>& groups, const outcome& /*solution*/) {
        return {{groups.begin(), groups.end()}};
    }

    static std::string generate(aoc21::random_source& random, std::size_t size) {
        std::string text;
        for (std::size_t group = 0; group < (size == 0 ? 3 : size); ++group) {
            text += std::to_string(random.between(-999, 999)) + "\n\n";
        }
        return text;
    }
};

} // namespace mine
