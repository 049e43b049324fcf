// Runs only when the environment names a corpus, which CTest does if AOC21_CORPUS is set.
#include "support.hpp"

#include <aoc21/day23/generate.hpp>

#include <cstdlib>
#include <sstream>

namespace aoc21::testing::corpus_tests {

namespace {

std::string corpus() {
    const char* const folder = std::getenv("AOC21_CORPUS");
    return folder == nullptr ? "" : folder + std::string{"/"};
}

/// Calls `visit` with the first four fields of each row but the heading.
template <class Visit>
int for_each_row(const std::string& table, Visit visit) {
    std::istringstream lines{read_file(corpus() + table)};
    int rows = -1;
    for (std::string line; std::getline(lines, line);) {
        std::istringstream cells{line};
        std::string fields[4];
        for (std::string& field : fields) {
            std::getline(cells, field, '\t');
        }
        if (++rows > 0) {
            INFO(line);
            visit(fields);
        }
    }
    return rows;
}

} // namespace

TEST_SUITE_BEGIN("corpus" * doctest::skip(corpus().empty()));

TEST_CASE("every file gives its listed result") {
    CHECK(for_each_row("answers.tsv", [](const std::string(&row)[4]) {
              const auto* const day = detail::runners().find(std::stoul(row[1]));
              const result outcome =
                  day->solve(read_file(corpus() + row[0]), {proof::full}, nullptr);
              const std::string got =
                  outcome.error.kind == error_kind::bad_input ? "error" : summary(outcome);
              INFO(summary(outcome));
              CHECK((row[2] == got || row[2] == got + " | error" ||
                     (got == "error" && row[2].ends_with("| error"))));
          }) > 0);
}

TEST_CASE("every two-row burrow gives its listed costs") {
    CHECK(for_each_row("day23-all-boards.tsv", [](const std::string(&row)[4]) {
              const std::string text = detail::generator<day23>::spelled(
                  detail::generator<day23>::stacked(row[0] + row[1]));
              CHECK(solved_text(23, text, proof::standard) == row[2] + ' ' + row[3]);
          }) == 2520);
}

TEST_SUITE_END();

} // namespace aoc21::testing::corpus_tests
