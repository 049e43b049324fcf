#include "support.hpp"

#include <fstream>
#include <sstream>

namespace aoc21::testing {

std::string read_file(const std::string& path) {
    const std::ifstream file{path, std::ios::binary};
    REQUIRE_MESSAGE(file.good(), path);
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

std::string shipped_input(int day) {
    return read_file(AOC21_INPUTS "/day" + std::to_string(day) + ".txt");
}

std::string shipped_answers(int day) {
    const std::string all = read_file(AOC21_INPUTS "/answers.txt");
    const std::string label = '\n' + std::to_string(day) + ": ";
    const std::size_t first = all.find(label) + label.size();
    return all.substr(first, all.find('\n', first) - first);
}

std::string summary(const result& outcome) {
    const auto& [kind, where, cause] = outcome.error;
    if (kind == error_kind::bad_input) {
        return message::of(where.line, ':', where.column, ": ").data() + std::string{cause.view()};
    }
    if (kind != error_kind::ok) {
        return (kind == error_kind::limit ? "limit: " : "check: ") + std::string{cause.view()};
    }
    return outcome.part2.is_absent()
               ? outcome.part1.text().data()
               : message::of(outcome.part1.text(), ' ', outcome.part2.text()).data();
}

std::string solved_text(int day, std::string_view text, proof level) {
    const detail::runner* const runner = detail::runners().find(static_cast<std::uint64_t>(day));
    return summary(runner->solve(text, {.proof = level}, nullptr));
}

std::string spelled(std::optional<std::uint64_t> number) {
    return number ? std::to_string(*number) : "none";
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    REQUIRE(text.find(from) != std::string::npos);
    std::string changed;
    for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
        changed.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return changed.append(text);
}

} // namespace aoc21::testing
