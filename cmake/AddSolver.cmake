# aoc21_add_solver(<name> [<keyword> <value>]...) adds a program that holds the answers to its inputs.
# docs/options.md and docs/cmake.md have the keywords.
if(POLICY CMP0174)
  cmake_policy(SET CMP0174 NEW) # an empty value is a value
endif()
include("${CMAKE_CURRENT_LIST_DIR}/Inputs.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Keywords.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Runtime.cmake")

function(aoc21_add_solver target)
  string(REGEX MATCHALL ";DAY(0|[1-9][0-9]*)_(HEADER|TYPE)" OWN_DAYS "${ARGV}")
  string(REGEX MATCHALL "[0-9]+" OWN_DAYS "${OWN_DAYS}")
  list(REMOVE_DUPLICATES OWN_DAYS)
  set(single INPUT_DIR INPUT_PATTERN EVAL BUDGET EMBED PROOF REQUIRE_PROOF NATIVE)
  set(multiple DAYS)
  set(days ${_AOC21_CALENDAR} ${OWN_DAYS})
  list(REMOVE_DUPLICATES days)
  foreach(day IN LISTS days)
    list(APPEND single DAY${day}_INPUT DAY${day}_HEADER DAY${day}_TYPE)
    list(APPEND multiple DAY${day}_EXPECT)
  endforeach()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "${single}" "${multiple}")
  list(REMOVE_ITEM arg_UNPARSED_ARGUMENTS "")
  if(NOT "${arg_UNPARSED_ARGUMENTS}" STREQUAL "")
    _aoc21_say(FATAL_ERROR "aoc21_add_solver(${target}) does not know '${arg_UNPARSED_ARGUMENTS}'.")
  endif()
  foreach(keyword IN LISTS single multiple)
    string(REPLACE "\\;" ";" ${keyword} "${arg_${keyword}}")
    if(target STREQUAL _AOC21_MAIN_PROGRAM) # of a top-level build, whose keywords are its options
      set(${keyword} "${AOC21_${keyword}}")
    elseif(keyword MATCHES "^(NATIVE|REQUIRE_PROOF)$" AND keyword IN_LIST arg_KEYWORDS_MISSING_VALUES)
      set(${keyword} ON)
    endif()
  endforeach()

  set(SOURCE_DIR "${PROJECT_SOURCE_DIR}")
  set(EMULATOR "${CMAKE_CROSSCOMPILING_EMULATOR}")
  set(CAN_RUN true)
  if(CMAKE_CROSSCOMPILING AND EMULATOR STREQUAL "")
    set(CAN_RUN false)
  endif()
  _aoc21_settle_options()
  _aoc21_settle_days()
  set(settings target ${single} ${multiple} OWN_DAYS KNOWN_DAYS DAYS_ARE_CHOSEN PERSONAL_DIR
               READ_ANSWERS SOURCE_DIR EMULATOR CAN_RUN)
  foreach(day IN LISTS KNOWN_DAYS)
    _aoc21_settle_day(${day})
    list(APPEND settings input_${day})
  endforeach()
  _aoc21_settle_inputs("") # now, so that a mistake stops the configure step

  # The scripts that every build runs take the settings from here.
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${target}.sources")
  set(script "")
  foreach(variable IN LISTS settings)
    string(REGEX REPLACE "[\"$@\\]" "\\\\\\0" value "${${variable}}")
    string(APPEND script "set(${variable} \"${value}\")\n")
  endforeach()
  file(CONFIGURE OUTPUT "${output}/settings.cmake" CONTENT "@script@" @ONLY)
  _aoc21_add_program(${target} "${output}")
endfunction()

function(_aoc21_add_program target output)
  set(units "")
  foreach(day IN LISTS DAYS)
    list(APPEND units "${output}/day${day}.cpp" "${output}/day${day}_input.hpp")
  endforeach()
  list(TRANSFORM DAYS PREPEND embedded_day OUTPUT_VARIABLE names)
  list(JOIN names ", " days)
  list(JOIN names ", &" addresses)
  _aoc21_fill(main.cpp "${output}/main.cpp")
  set(run_script "${CMAKE_COMMAND}" -D "SETTINGS=${output}/settings.cmake")
  set(scripts "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  add_custom_target(${target}-inputs COMMAND ${run_script} -P "${scripts}/EmbedInputs.cmake"
                    BYPRODUCTS ${units} VERBATIM)

  # A target of their own, so that the days do not wait for the run-time code.
  _aoc21_add_hot_objects(${target}-days ${units})
  add_dependencies(${target}-days ${target}-inputs)
  # By default, a compiler cache stores nothing that uses a precompiled header.
  if(NOT "${CMAKE_CXX_COMPILER_LAUNCHER};${CMAKE_CXX_COMPILER}" MATCHES "ccache|distcc|icecc")
    target_precompile_headers(${target}-days PRIVATE <aoc21/day_unit.hpp>
                              "$<$<BOOL:${OWN_DAYS}>:<aoc21/engine.hpp$<ANGLE-R>>")
  endif()
  add_executable(${target} "${output}/main.cpp" $<TARGET_OBJECTS:${target}-days>)
  if(NOT EVAL STREQUAL "runtime")
    add_custom_command(TARGET ${target} POST_BUILD VERBATIM
      COMMAND ${run_script} -D "PROGRAM=$<TARGET_FILE:${target}>" -P "${scripts}/AfterLinking.cmake")
  endif()

  set(helpers ${target}-days)
  set(runtime aoc21-runtime-native-${NATIVE}) # a project's programs share one build of the five days
  if(NOT OWN_DAYS STREQUAL "")
    set(runtime ${target}-own)
    _aoc21_add_runtime(${runtime} ${target}-generate)
    list(APPEND helpers ${runtime}-solvers ${runtime}-program ${target}-generate)
    target_link_libraries(${target}-generate PRIVATE "$<TARGET_PROPERTY:${target},LINK_LIBRARIES>")
    target_link_options(${target}-generate PRIVATE "$<TARGET_PROPERTY:${target},LINK_OPTIONS>")
  elseif(NOT TARGET ${runtime})
    _aoc21_add_runtime(${runtime} ${target}-generate)
  endif()
  if(NOT OWN_DAYS STREQUAL "" AND EVAL STREQUAL "auto")
    set_property(TARGET ${target}-days PROPERTY CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -P
                 "${scripts}/CompileOwnDay.cmake" -- ${CMAKE_CXX_COMPILER_LAUNCHER})
  endif()
  target_link_libraries(${target} PRIVATE ${runtime})
  # What the caller gives the program later, such as a library that a day uses, reaches these too.
  foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_OPTIONS COMPILE_FEATURES)
    set_property(TARGET ${helpers} APPEND PROPERTY ${property}
                 "$<TARGET_PROPERTY:${target},${property}>")
  endforeach()
endfunction()
