// The program that the build runs on each new input.
#include <aoc21/cli/entry_points.hpp>

int main(int argc, char** argv) {
    return aoc21::detail::check_input(argc, argv);
}
