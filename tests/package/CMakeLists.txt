# Another project that uses micromouse::mouse: the installed one, or with -DGIT_URL one that it fetches.
cmake_minimum_required(VERSION 3.21)
project(club_robot CXX)

if(GIT_URL)
  include(FetchContent)
  FetchContent_Declare(micromouse GIT_REPOSITORY ${GIT_URL} GIT_TAG ${GIT_TAG})
  FetchContent_MakeAvailable(micromouse)
else()
  find_package(micromouse 1 REQUIRED)
endif()

add_executable(club_robot club_robot.cpp)
target_link_libraries(club_robot PRIVATE micromouse::mouse)
