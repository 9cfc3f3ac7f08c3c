"""A micromouse controller. Watch it with:  micromouse watch --mouse THIS_FILE

Save the file while the window is open, and the run starts again.

It speaks the mms protocol: requests go to stdout, and replies come from stdin.
To log, print with file=sys.stderr.
"""

from collections import Counter

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # North, east, south, west.


def ask(request: str) -> str:
    print(request, flush=True)
    return input()


def main() -> None:
    """Always takes the open side whose cell it has visited least.

    That gets it to the goal in the end, but it is in no hurry. Can you make it head towards the goal?
    """
    numbers = [int(word) for word in ask("mazeGoals").split()]
    goals = set(zip(numbers[0::2], numbers[1::2]))
    start = ask("mazeStart").split()
    x, y, heading = int(start[0]), int(start[1]), "nesw".index(start[2])
    visits: Counter[tuple[int, int]] = Counter()

    while (x, y) not in goals:
        visits[x, y] += 1
        print(f"setText {x} {y} {visits[x, y]}")  # Shown in the window. Drawing gets no reply.

        # Each choice is a number of right turns. With all three sides closed, the mouse turns back.
        choices = []
        for turns, request in [(0, "wallFront"), (1, "wallRight"), (3, "wallLeft")]:
            if ask(request) == "false":
                dx, dy = STEPS[(heading + turns) % 4]
                choices.append((visits[x + dx, y + dy], turns))
        turns = min(choices)[1] if choices else 2

        for request in ["turnLeft"] if turns == 3 else ["turnRight"] * turns:
            ask(request)
        heading = (heading + turns) % 4
        if ask("moveForward") == "ack":
            x, y = x + STEPS[heading][0], y + STEPS[heading][1]


if __name__ == "__main__":
    main()
