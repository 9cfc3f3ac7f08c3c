find_package(benchmark REQUIRED)

add_executable(micromouse-bench main.cpp referee.cpp solver.cpp controllers.cpp)
target_link_libraries(micromouse-bench PRIVATE micromouse_lab benchmark::benchmark)
target_compile_definitions(micromouse-bench PRIVATE MICROMOUSE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(micromouse-bench micromouse)
