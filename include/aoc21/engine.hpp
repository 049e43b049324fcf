// Both drivers and no day: what a day of your own needs.
#pragma once

#include <aoc21/diagnostics/refusal.hpp> // from here, its errors list the fewest includes
#include <aoc21/engine/exceptions.hpp>
#include <aoc21/engine/run_time.hpp>
#include <aoc21/solved.hpp>

#include <vector> // a user's day may count on it
