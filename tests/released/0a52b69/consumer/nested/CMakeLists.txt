aoc21_add_solver(yours DAYS 21 DAY21_EXPECT 995904)
target_compile_features(yours PRIVATE cxx_std_23) # unlike the runtime that it shares
