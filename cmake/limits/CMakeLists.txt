# The explorer needs Python, which nothing else in the build does.
find_program(AOC21_PYTHON python3 NO_CMAKE_FIND_ROOT_PATH)
mark_as_advanced(AOC21_PYTHON)
if(AOC21_PYTHON)
  add_custom_target(limits COMMAND "${AOC21_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}" survey
                    --out "${PROJECT_BINARY_DIR}/survey" USES_TERMINAL VERBATIM)
endif()

install(DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" DESTINATION "${CMAKE_INSTALL_DATADIR}/aoc21"
        REGEX "/(__pycache__|CMakeLists.txt)$" EXCLUDE)
file(RELATIVE_PATH bin_to_limits "${CMAKE_INSTALL_FULL_BINDIR}"
     "${CMAKE_INSTALL_FULL_DATADIR}/aoc21/limits")
configure_file(../templates/aoc21-limits.in aoc21-limits @ONLY)
install(PROGRAMS "${CMAKE_CURRENT_BINARY_DIR}/aoc21-limits" TYPE BIN)
