# All that a controller may see. Its include path has nothing of sim/ on it, so no mouse can peek at the maze.
add_library(micromouse_mouse STATIC mice/blocking.cpp mice/random_walker.cpp mice/solvers.cpp mice/wall_follower.cpp)
add_library(micromouse::mouse ALIAS micromouse_mouse)
set_target_properties(micromouse_mouse PROPERTIES EXPORT_NAME mouse POSITION_INDEPENDENT_CODE ON)
target_compile_features(micromouse_mouse PUBLIC cxx_std_20)
target_include_directories(micromouse_mouse PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  target_compile_options(micromouse_mouse PRIVATE -fno-semantic-interposition)
endif()
