# A relocatable package: headers, the program, the explorer, and what aoc21_add_solver() needs.
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_DATADIR}/cmake/aoc21")
set_target_properties(aoc21_library PROPERTIES EXPORT_NAME aoc21)
target_include_directories(aoc21_library SYSTEM INTERFACE
                           "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
install(TARGETS aoc21)
install(TARGETS aoc21_library EXPORT aoc21Targets)
install(EXPORT aoc21Targets NAMESPACE aoc21:: DESTINATION "${package_dir}")
install(DIRECTORY include/aoc21 TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)

# Hana comes along, for a machine that has no Boost. An installed one is preferred there.
set(hana_install_dir "${CMAKE_INSTALL_DATADIR}/aoc21/hana")
install(DIRECTORY "${hana_dir}/boost/hana/" DESTINATION "${hana_install_dir}/boost/hana")
install(FILES cmake/hana-license.txt DESTINATION "${hana_install_dir}"
        RENAME LICENSE_1_0.txt)

configure_package_config_file(cmake/templates/aoc21Config.cmake.in package/aoc21Config.cmake
  INSTALL_DESTINATION "${package_dir}" PATH_VARS CMAKE_INSTALL_INCLUDEDIR hana_install_dir
  NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)
write_basic_package_version_file(package/aoc21ConfigVersion.cmake COMPATIBILITY AnyNewerVersion
                                 ARCH_INDEPENDENT)
set(modules AddSolver AfterLinking Answers Calendar CheckInputs CompileOwnDay Compiler
            Dependencies EmbedInputs Inputs Keywords Listing Messages Records Runtime Search)
list(TRANSFORM modules REPLACE ".+" "cmake/\\0.cmake")
install(FILES ${modules} DESTINATION "${package_dir}")
install(DIRECTORY cmake/program cmake/templates "${PROJECT_BINARY_DIR}/package/"
        DESTINATION "${package_dir}")

install(DIRECTORY cmake/limits DESTINATION "${CMAKE_INSTALL_DATADIR}/aoc21"
        PATTERN __pycache__ EXCLUDE)
file(RELATIVE_PATH bin_to_limits "${CMAKE_INSTALL_FULL_BINDIR}"
     "${CMAKE_INSTALL_FULL_DATADIR}/aoc21/limits")
configure_file(cmake/templates/aoc21-limits.in aoc21-limits @ONLY)
install(PROGRAMS "${PROJECT_BINARY_DIR}/aoc21-limits" TYPE BIN)
