# A relocatable package: headers, the program, and what aoc21_add_solver() needs.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir "${CMAKE_INSTALL_DATADIR}/cmake/aoc21")
set_target_properties(aoc21_library PROPERTIES EXPORT_NAME aoc21)
target_include_directories(aoc21_library SYSTEM INTERFACE
                           "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
install(TARGETS aoc21)
install(TARGETS aoc21_library EXPORT aoc21Targets)
install(EXPORT aoc21Targets NAMESPACE aoc21:: DESTINATION "${package_dir}")
install(DIRECTORY include/aoc21 TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)

# Hana comes along, for a machine that has no Boost. Scripts give this copy to any compiler, too.
set(hana_install_dir "${CMAKE_INSTALL_DATADIR}/aoc21/hana")
_aoc21_copy_headers("${hana_dir}" boost/hana "${PROJECT_BINARY_DIR}/hana")
file(WRITE "${PROJECT_BINARY_DIR}/hana-include-dir.txt" "${PROJECT_BINARY_DIR}/hana")
install(DIRECTORY "${PROJECT_BINARY_DIR}/hana/" DESTINATION "${hana_install_dir}")
install(FILES cmake/hana-license.txt DESTINATION "${hana_install_dir}" RENAME LICENSE_1_0.txt)

configure_package_config_file(cmake/templates/aoc21Config.cmake.in package/aoc21Config.cmake
  INSTALL_DESTINATION "${package_dir}" PATH_VARS hana_install_dir NO_SET_AND_CHECK_MACRO)
write_basic_package_version_file(package/aoc21ConfigVersion.cmake COMPATIBILITY AnyNewerVersion
                                 ARCH_INDEPENDENT)
install(DIRECTORY cmake/ "${PROJECT_BINARY_DIR}/package/" DESTINATION "${package_dir}"
        REGEX "/(limits|hana-license.txt|(Install|Options|SingleHeader).cmake)$" EXCLUDE)
