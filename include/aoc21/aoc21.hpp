// The whole library.
#pragma once

#include <aoc21/calendar.hpp>
#include <aoc21/engine.hpp>
#include <aoc21/version.hpp>
