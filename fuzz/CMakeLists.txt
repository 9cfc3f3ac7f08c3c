add_executable(micromouse-fuzz readers.cpp)
target_link_libraries(micromouse-fuzz PRIVATE micromouse_controllers micromouse_draw)
target_link_options(micromouse-fuzz PRIVATE -fsanitize=fuzzer)
