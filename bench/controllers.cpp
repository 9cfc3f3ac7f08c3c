// Users' controllers: a C++ file beside the same mouse built in, and an mms program beside a bare pipe.
#include <unistd.h>

#include <thread>

#include "controllers/run_options.hpp"
#include "maze/library.hpp"
#include "mazes.hpp"
#include "os/system.hpp"

namespace micromouse::bench {
namespace {

constexpr const char* cpp_file = MICROMOUSE_SOURCE_DIR "/bench/programs/left_wall.cpp";
constexpr const char* c_program = MICROMOUSE_SOURCE_DIR "/bench/programs/mms_client.c";

/// In a thread of its own, so that the pinning to a core ends with the benchmark.
void run_on_japan(benchmark::State& state, const Controller& controller, std::int64_t max_moves) {
    const Maze maze = load_maze("japan-1982");
    std::thread([&] {
        const auto runner = make_runner(controller);
        std::int64_t moves = 0;
        while (state.KeepRunning()) moves += runner->run(maze, {.max_moves = max_moves}, {}).tally.moves;
        if (moves > 0) state.counters["a move"] = time_for_each(moves);
    }).join();
}

void left_wall_built_in(benchmark::State& state) {
    run_on_japan(state, load_controller("left-wall"), state.range());
}
void left_wall_as_a_cpp_file(benchmark::State& state) {
    run_on_japan(state, load_controller(cpp_file), state.range());
}
void mms_flood_fill(benchmark::State& state) { run_on_japan(state, load_controller(c_program), most_moves); }

void mms_wall_queries(benchmark::State& state) {
    Controller controller = load_controller(c_program);
    controller.command.environment = {"MICROMOUSE_BENCH=queries"};
    run_on_japan(state, controller, most_moves);
    state.SetItemsProcessed(90'000 * state.iterations());
}

/// The same program, answered by a loop that only reads and writes. Nothing could be quicker.
void bare_pipe_queries(benchmark::State& state) {
    const std::string program = load_controller(c_program).command.words[0];
    std::thread([&] {
        pin_this_thread();
        while (state.KeepRunning()) {
            std::array<int, 2> requests{};
            std::array<int, 2> replies{};
            if (pipe(requests.data()) != 0 || pipe(replies.data()) != 0) return;
            if (fork() == 0) {
                dup2(replies[0], STDIN_FILENO);
                dup2(requests[1], STDOUT_FILENO);
                execle(program.c_str(), program.c_str(), nullptr,
                       std::array<const char*, 2>{"MICROMOUSE_BENCH=queries"}.data());
                _exit(1);
            }
            close(requests[1]);
            for (std::array<char, 64> line{};
                 read(requests[0], line.data(), line.size()) > 0 && write(replies[1], "true\n", 5) > 0;) {
            }
            for (const int end : {requests[0], replies[0], replies[1]}) close(end);
        }
    }).join();
    state.SetItemsProcessed(90'000 * state.iterations());
}

BENCHMARK(left_wall_built_in)->Arg(1)->Arg(5'000'000)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(left_wall_as_a_cpp_file)->Arg(1)->Arg(5'000'000)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(mms_flood_fill)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(mms_wall_queries)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(bare_pipe_queries)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace micromouse::bench
