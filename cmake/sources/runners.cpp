// The run-time solvers, compiled once for all inputs.
#include "every_explain.hpp"

#include <aoc21/shim/calendar_runners.hpp>

aoc21::detail::runner_list aoc21::detail::runners() {
    return {calendar_runners<>.data(), calendar_runners<>.data() + calendar_runners<>.size()};
}
