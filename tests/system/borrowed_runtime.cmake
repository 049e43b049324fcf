# A build tree that includes this does not compile the run-time code of the five days, but links the
# objects in BORROWED_RUNTIME. The targets are those that cmake/Runtime.cmake would add.
add_library(aoc21-runtime-native-false INTERFACE)
target_sources(aoc21-runtime-native-false INTERFACE ${BORROWED_RUNTIME})
add_executable(aoc21-generate IMPORTED)

# The tree links them some fifty times, for which gold takes half as long.
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=gold HAS_GOLD)
if(HAS_GOLD)
  add_link_options(-fuse-ld=gold)
endif()
