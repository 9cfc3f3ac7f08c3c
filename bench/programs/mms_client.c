/* An mms program for the benchmarks. It does what MICROMOUSE_BENCH says:
 *   unset    a flood fill to the centre and back, as most C programs for mms do it
 *   queries  90,000 wall queries
 *   drawing  a million lines of drawing, each flushed alone
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const int strides[4] = {16, 1, -16, -1};
static int walls[256];
static int distances[256];

static int ask(const char* request) {
    char reply[32];
    if (puts(request) < 0 || fflush(stdout) != 0 || !fgets(reply, sizeof reply, stdin)) exit(1);
    return reply[0] == 't';
}

static int is_inside(int cell, int way) {
    const int edges[4] = {cell >= 240, cell % 16 == 15, cell < 16, cell % 16 == 0};
    return !edges[way];
}

static int is_open(int cell, int way) { return is_inside(cell, way) && !(walls[cell] >> way & 1); }

static void flood(int homeward) {
    int queue[256] = {119, 120, 135, 136};
    int tail = homeward ? 1 : 4;
    if (homeward) queue[0] = 0;
    for (int cell = 0; cell < 256; ++cell) distances[cell] = 999;
    for (int i = 0; i < tail; ++i) distances[queue[i]] = 0;
    for (int head = 0; head < tail; ++head) {
        for (int way = 0; way < 4; ++way) {
            const int next = queue[head] + strides[way];
            if (is_open(queue[head], way) && distances[next] == 999)
                distances[queue[tail++] = next] = distances[queue[head]] + 1;
        }
    }
}

static void look(int cell, int way, const char* request) {
    if (!ask(request) || !is_inside(cell, way)) return;
    walls[cell] |= 1 << way;
    walls[cell + strides[way]] |= 1 << (way ^ 2);
}

static void explore(void) {
    for (int cell = 0, heading = 0, homeward = 0; homeward < 2;) {
        look(cell, heading, "wallFront");
        look(cell, (heading + 1) % 4, "wallRight");
        look(cell, (heading + 3) % 4, "wallLeft");
        flood(homeward);
        if (distances[cell] == 0) {
            ++homeward;
            continue;
        }
        int turns = 0;
        while (!is_open(cell, (heading + turns) % 4) ||
               distances[cell + strides[(heading + turns) % 4]] > distances[cell])
            ++turns;
        heading = (heading + turns) % 4;
        for (int i = 0; i < (turns == 3 ? 1 : turns); ++i) ask(turns == 3 ? "turnLeft" : "turnRight");
        ask("moveForward");
        cell += strides[heading];
    }
}

int main(void) {
    const char* job = getenv("MICROMOUSE_BENCH");
    if (!job) {
        explore();
    } else if (strcmp(job, "queries") == 0) {
        for (int i = 0; i < 90000; ++i) ask("wallFront");
    } else {
        for (int i = 0; i < 1000000; ++i) {
            if (printf("setText %d %d %d\n", i % 16, i / 16 % 16, i % 999) < 0 || fflush(stdout) != 0) return 1;
        }
    }
    return 0;
}
