# All that includes a user's header is a source of their program, so CMake compiles it as the target
# says. This reads the keywords of aoc21_add_solver().
function(_aoc21_add_own_runtime target output)
  _aoc21_write_runtime("${output}")
  set(never_hot "${program}/program.cpp" "${program}/platform.cpp" "${program}/generate.cpp")
  target_sources(${target} PRIVATE ${solver_units} ${never_hot}) # in this order: see Runtime.cmake
  set_source_files_properties(${never_hot} PROPERTIES COMPILE_OPTIONS ${level}
                              SKIP_PRECOMPILE_HEADERS ON)
  target_include_directories(${target} PRIVATE "${output}")
  _aoc21_processor_flags(${NATIVE} processor)
  target_compile_options(${target} PRIVATE $<$<CONFIG:>:-O2> $<$<BOOL:${NATIVE}>:-O3> ${processor})

  # Rules, since CXX_COMPILER_LAUNCHER is the user's to set. The explorer reads the commands.
  string(JOIN "\" \"" launcher "${CMAKE_COMMAND}" -D "SETTINGS=${output}/settings.cmake"
         -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Launcher.cmake" --)
  set_target_properties(${target} PROPERTIES RULE_LAUNCH_COMPILE "\"${launcher}\""
                        RULE_LAUNCH_LINK "\"${launcher}\"" EXPORT_COMPILE_COMMANDS ON)

  # The generator is the program's objects with another main().
  add_executable(${target}-generate EXCLUDE_FROM_ALL "${program}/generate_main.cpp"
                 "$<FILTER:$<TARGET_OBJECTS:${target}>,EXCLUDE,\\.sources/main\\.cpp\\.o>")
  target_link_libraries(${target}-generate PRIVATE "$<TARGET_PROPERTY:${target},LINK_LIBRARIES>")
  target_link_options(${target}-generate PRIVATE "$<TARGET_PROPERTY:${target},LINK_OPTIONS>")
endfunction()
