// All that a generated day's unit needs besides the day. The build precompiles it.
#pragma once

#include <aoc21/diagnostics/ruling.hpp>
#include <aoc21/engine/ahead.hpp>
#include <aoc21/engine/embedded.hpp>
#include <aoc21/engine/rehearsal.hpp>
#include <aoc21/engine/units.hpp>
