// A day that reads its lines untouched, with a negative answer, a text answer and no checks.
#include <aoc21/engine.hpp>

namespace {

// Blank lines part the accounts. Each is a line "--- NAME ---" and some amounts. The answers are
// the lowest balance and its account's initial.
struct accounts {
    static constexpr int number = 1;
    [[maybe_unused]] static constexpr std::string_view title = "Accounts";

    struct account {
        char initial;
        std::int64_t balance;
    };

    template <aoc21::storage S>
    using ledger = aoc21::list<S, account, 100, 100'000>;

    template <aoc21::storage S>
    struct parser {
        static constexpr bool raw_lines = true;
        ledger<S> puzzle;
        bool in_account = false;

        constexpr void read(aoc21::scanner& line) {
            if (line.at_end()) {
                in_account = false;
            } else if (in_account) {
                puzzle.back().balance += read_amount(line);
            } else if (!line.accept("--- ") || line.at_end()) {
                line.fail_expecting("'--- NAME ---'");
            } else if (puzzle.room() == 0) {
                line.fail(aoc21::message::of("too many accounts"), aoc21::error_kind::limit);
            } else {
                puzzle.push_back({line.read_rest().front(), 0});
                in_account = true;
            }
        }

        static constexpr std::int64_t read_amount(aoc21::scanner& line) {
            const aoc21::int128 amount = line.read_number();
            if (amount < -1'000'000 || amount > 1'000'000) {
                line.fail(aoc21::message::of("the amount ", amount, " is out of range"));
                return 0;
            }
            return static_cast<std::int64_t>(amount);
        }

        constexpr void finish(aoc21::scanner& /*end*/) {}
    };

    template <aoc21::storage S>
    struct solver {
        struct {
            aoc21::answer answers[2]{aoc21::none, aoc21::none};
        } solution;
        std::size_t next = 0;

        constexpr aoc21::progress step(const ledger<S>& puzzle, aoc21::work_meter& work) {
            if (next == puzzle.size()) {
                return aoc21::progress::done();
            }
            if (next == 0 || puzzle[next].balance < solution.answers[0].signed_number()) {
                solution.answers[0] = puzzle[next].balance;
                solution.answers[1] = aoc21::message::of(puzzle[next].initial);
            }
            ++next;
            work.spend(5);
            return aoc21::progress::more();
        }
    };
};

constexpr std::string_view text = "--- Ada ---\n30\n-5\n\n--- Bo ---\n-40\n28\n";

} // namespace

static_assert(aoc21::solves_to<accounts, text, -12, "B">);

int main() {
    const aoc21::result result = aoc21::solve<accounts>(text);
    return result.part1 == -12 && result.part2 == "B" ? 0 : 1;
}
