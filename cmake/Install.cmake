# A relocatable package: headers, the program, and what aoc21_add_solver() needs.
include(CMakePackageConfigHelpers)

set(package_dir share/cmake/aoc21)
set_target_properties(aoc21_library PROPERTIES EXPORT_NAME aoc21)
install(TARGETS aoc21)
install(TARGETS aoc21_library EXPORT aoc21Targets)
install(EXPORT aoc21Targets NAMESPACE aoc21:: DESTINATION ${package_dir})
install(DIRECTORY include/aoc21 DESTINATION include)
install(DIRECTORY cmake/sources DESTINATION ${package_dir})
install(FILES LICENSE DESTINATION share/doc/aoc21)

# Hana comes along, for a machine that has no Boost. An installed one is preferred there.
install(DIRECTORY "${hana_dir}/boost/hana" DESTINATION share/aoc21/hana/boost)

write_basic_package_version_file(aoc21ConfigVersion.cmake COMPATIBILITY AnyNewerVersion
                                 ARCH_INDEPENDENT)
install(FILES cmake/aoc21Config.cmake.in DESTINATION ${package_dir} RENAME aoc21Config.cmake)
install(FILES cmake/AddSolver.cmake cmake/Dependencies.cmake
              cmake/EmbedInputs.cmake cmake/Inputs.cmake
              "${PROJECT_BINARY_DIR}/aoc21ConfigVersion.cmake"
        DESTINATION ${package_dir})
