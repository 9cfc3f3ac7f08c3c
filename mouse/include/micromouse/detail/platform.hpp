// Tells a computer, which has memory to spare and somebody to read a message, from a robot's microcontroller.
#pragma once

#if defined(__unix__) || defined(__APPLE__) || defined(_WIN32)
#define MICROMOUSE_ON_COMPUTER 1
#else
#define MICROMOUSE_ON_COMPUTER 0
#endif
