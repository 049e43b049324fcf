#include <aoc21/shim/entry_points.hpp>

int main(int argc, char** argv) {
    return aoc21::detail::check_input(argc, argv);
}
