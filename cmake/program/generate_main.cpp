#include <aoc21/cli/entry_points.hpp>

int main(int argc, char** argv) {
    return aoc21::detail::run_generator(argc, argv);
}
