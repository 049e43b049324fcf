// aoc21-generate: writes a valid input, the same on every machine for the same arguments.
#include "generators.hpp"

#include <aoc21/cli/entry_points.hpp>
#include <aoc21/cli/numbers.hpp>
#include <aoc21/cli/terminal.hpp>
#include <aoc21/core/random.hpp>

#include <boost/hana/for_each.hpp>

#include <optional>
#include <string_view>

namespace {

using namespace aoc21;
using namespace aoc21::detail;

constexpr std::string_view synopsis = "usage: aoc21-generate DAY [--seed N] [--size N]\n";

struct request {
    std::optional<uint64_t> day;
    std::optional<uint64_t> seed;
    std::optional<uint64_t> size;
};

std::optional<request> parse_arguments(int argc, const char* const* argv) {
    request asked;
    for (int index = 1; index < argc; ++index) {
        const std::string_view word = argv[index];
        auto& field = word == "--seed" ? asked.seed : (word == "--size" ? asked.size : asked.day);
        index += &field == &asked.day ? 0 : 1;
        if (field || index == argc || !whole_number(argv[index])) {
            return std::nullopt;
        }
        field = whole_number(argv[index]);
    }
    return asked;
}

template <class Day>
bool generate(const request& asked) {
    if constexpr (requires { generator<Day>::sizes; }) {
        constexpr size_rule sizes = generator<Day>::sizes;
        if (asked.size && !sizes.allows(*asked.size)) {
            print_error(message::of("aoc21-generate: on day ", Day::number, ", --size counts ",
                                    printable(sizes.meaning), ", from ", sizes.least, " to ",
                                    sizes.most, '\n')
                            .view());
            return false;
        }
    }
    random_source random{asked.seed.value_or(1)};
    if constexpr (requires { generator<Day>::generate(random, usual_size); }) {
        return print(generator<Day>::generate(random, asked.size.value_or(usual_size)));
    } else {
        print_error(message::of("aoc21-generate: day ", Day::number, " has no generator\n").view());
        return false;
    }
}

} // namespace

int aoc21::detail::run_generator(int argc, const char* const* argv) {
    argv = platform::start(argv, argc);
    if (argc == 2 && std::string_view{argv[1]} == "--help") {
        return print(synopsis) ? 0 : 2;
    }
    std::optional<bool> written;
    if (const std::optional<request> asked = parse_arguments(argc, argv)) {
        boost::hana::for_each(generated_days, [&]<class Day>(boost::hana::basic_type<Day>) {
            if (asked->day == static_cast<uint64_t>(Day::number)) {
                written = generate<Day>(*asked);
            }
        });
    }
    if (!written) {
        print_error(synopsis);
    }
    return written.value_or(false) ? 0 : 2;
}
