#include <aoc21/engine.hpp>

namespace {

// Each line holds a number n. The answer is the sum of all numbers from 1 to each n.
struct day26 {
    static constexpr int number = 26;
    [[maybe_unused]] static constexpr std::string_view title = "Staircases";

    template <aoc21::storage S>
    using heights = aoc21::list<S, std::uint32_t, 100, 100'000>;

    struct total {
        aoc21::answer answers[2];
    };

    template <aoc21::storage S>
    struct parser {
        static constexpr bool hash_starts_comment = true;
        heights<S> puzzle;

        constexpr void read(aoc21::scanner& line) {
            const aoc21::int128 height = line.read_number();
            if (height < 0 || height > 1'000'000) {
                line.fail(aoc21::message::of("the height ", height, " is out of range"));
            } else if (puzzle.room() == 0) {
                line.fail(aoc21::message::of("too many lines"), aoc21::error_kind::limit);
            } else {
                puzzle.push_back(static_cast<std::uint32_t>(height));
            }
        }

        constexpr void finish(aoc21::scanner& /*end*/) {}
    };

    template <aoc21::storage S>
    struct solver {
        total solution;
        std::size_t line = 0;
        std::size_t height = 0;
        std::size_t stair = 0;
        std::uint64_t sum = 0;

        // A step climbs up to a thousand stairs: a whole staircase may be too much for one.
        constexpr aoc21::progress step(const heights<S>& puzzle, aoc21::work_meter& work) {
            if (stair < height) {
                const std::size_t stairs = height - stair < 1'000 ? height - stair : 1'000;
                for (std::size_t climbed = 0; climbed < stairs; ++climbed) {
                    sum += ++stair;
                }
                work.spend(stairs);
                return aoc21::progress::more();
            }
            if (line < puzzle.size()) {
                height = puzzle[line++];
                stair = 0;
                return aoc21::progress::more();
            }
            solution.answers[0] = sum;
            return aoc21::progress::done();
        }
    };

    template <aoc21::storage S>
    struct formula {
        static constexpr std::string_view name = "formula";
        static constexpr std::string_view claim = "the closed form gives the same sum";
        static constexpr aoc21::proof level = aoc21::proof::standard;

        static constexpr aoc21::verdict step(const heights<S>& puzzle, const total& claimed,
                                             aoc21::work_meter& work) {
            std::uint64_t sum = 0;
            for (const std::uint64_t n : puzzle) {
                sum += n * (n + 1) / 2;
            }
            work.spend(puzzle.size());
            return aoc21::verdict::of(claimed.answers[0] == sum);
        }
    };

    static constexpr auto checks = aoc21::check_list<formula>;
};

} // namespace

// 300,000 turns of one loop: more than a single evaluation may take on GCC or on Clang.
static_assert(aoc21::solved<day26, "4\n300000 // tall">.part1 == 45'000'150'010);

int main() {
    const aoc21::result result = aoc21::solve<day26>("3\r\n4\r\n");
    return result.part1 == 16 && result.checks.size() == 1 && result.checks.all_passed() ? 0 : 1;
}
