"""The benchmarks of aoc21 itself: `survey`, `report`, `cost` and `rebuild`."""
