"""Times each command, and the window, on an input and on one ten times as large. tools/bench runs this."""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROGRAM = sys.argv[1]
CLIENT = Path(__file__).resolve().parent / "programs/mms_client.c"

# A title, a command with {} for the size, and the sizes. 324 squared is a tenth of 1024 squared.
SIDES = ["324", "1024"]
COUNTS = ["1000", "10000"]
CASES = [
    ("maze generate, puzzle", "maze generate --seed 77 --size {0}x{0} --out {0}.json", SIDES),
    ("maze convert", "maze convert {0}.json {0}.txt", SIDES),
    ("maze show", "maze show {}.json", SIDES),
    ("maze check", "maze check {}.json", SIDES),
    ("maze print", "maze print --maze {}.json --solutions 1 --out book.pdf", SIDES),
    ("run blocking", "run --maze {}.json --json", SIDES),
    ("run --picture", "run --maze {}.json --picture run.png", SIDES),
    ("run --record, moves", "run --mouse left-wall --max-moves {0} --record {0}.run", ["100000", "1000000"]),
    ("maze generate, contest mazes", "maze generate --style contest --seed 77 --count {0} --out {0}", COUNTS),
    ("maze check, a folder", "maze check {} --json", COUNTS),
    ("compare, a folder", "compare --mouse random blocking flood --maze {}", COUNTS),
    ("compare, seeds", "compare --mouse blocking --maze contest:77 --seeds {}", ["10000", "100000", "1000000"]),
    ("compare, jobs", "compare --mouse champion --generate 3000 --jobs {}", ["1", "2"]),
    ("compare, timed", "compare --mouse random --jobs 1 {}", ["", "--rules practice"]),
    ("plan", "plan --maze side-{}.json --trajectory plan.csv", ["20", "64"]),
    ("run champion", "run --mouse champion --maze side-{}.json", ["20", "64"]),
    ("run, a million drawings", f"run --mouse {shlex.quote(str(CLIENT))} --record drawn.run", [""]),
]


def measure(arguments: str) -> str:
    """The best of three runs."""
    results = []
    for _ in range(3):
        began = time.perf_counter()
        command = ["/usr/bin/time", "-q", "-f", "%M", PROGRAM, *shlex.split(arguments)]
        done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        if done.returncode > 1:
            sys.exit(done.stderr)
        results.append((time.perf_counter() - began, int(done.stderr.split()[-1])))
    seconds, kibibytes = min(results)
    return f"{1000 * seconds:.0f} ms, {kibibytes / 1024:.0f} MiB"


def start_up() -> None:
    subprocess.run(["cc", "-x", "c", "-o", "empty", "-"], input="int main(void) {}", text=True, check=True)
    subprocess.run([PROGRAM, "new", "my.cpp"], stdout=subprocess.DEVNULL, check=True)
    cached = {
        "An empty program": "./empty",
        "run": f"{PROGRAM} run",
        "run, cached .cpp": f"{PROGRAM} run --mouse my.cpp",
    }
    first = ["--runs", "3", "--prepare", "rm -rf cache", f"{PROGRAM} run --mouse my.cpp"]
    for title, options in [
        *((title, ["--warmup", "5", line]) for title, line in cached.items()),
        ("First .cpp", first),
    ]:
        subprocess.run(["hyperfine", "-N", "--export-json", "t.json", *options], capture_output=True, check=True)
        print(f"{title:32}{1000 * json.loads(Path('t.json').read_text())['results'][0]['median']:.1f} ms")


def window(title: str, arguments: str, setting_up: str, action: str) -> None:
    """Mesa's overlay counts the frames, while xdotool keeps the window busy."""
    counted = {"GALLIUM_HUD": "fps", "GALLIUM_HUD_VISIBLE": "false", "GALLIUM_HUD_DUMP_DIR": os.getcwd()}
    began = time.perf_counter()
    with subprocess.Popen([PROGRAM, *arguments.split()], env=os.environ | counted) as app:
        found = subprocess.check_output(["xdotool", "search", "--sync", "--name", " - micromouse"], text=True)
        opened = time.perf_counter() - began
        subprocess.run(["xdotool", "windowfocus", found.split()[0], *setting_up.split()], check=True)
        subprocess.run(["xdotool", *action.replace("WINDOW", found.split()[0]).split()], check=True)
        peak = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{app.pid}/status").read_text())[0]
        app.terminate()
    rates = sorted(float(line) for line in Path("fps").read_text().split()[-5:])
    print(f"{title:32}open in {opened:.1f} s, {rates[len(rates) // 2]:.0f} frames/s, {int(peak) // 1024} MiB")


def main() -> None:
    os.environ["XDG_CACHE_HOME"] = str(Path.cwd() / "cache")
    os.environ["MICROMOUSE_BENCH"] = "drawing"
    start_up()
    for side in ["20", "64"]:
        measure(f"maze generate --seed 77 --size {side}x{side} --out side-{side}.json")
    for title, arguments, sizes in CASES:
        print(f"{title:32}" + "".join(f"{size + ': ' + measure(arguments.format(size)):30}" for size in sizes))

    def sweep(y: int) -> str:
        moves = " ".join(f"mousemove --window WINDOW {200 + 37 * i % 750} {y} sleep 0.01" for i in range(350))
        return f"mousemove --window WINDOW 200 {y} sleep 0.2 mousedown 1 {moves} mouseup 1"

    window("The default race", "watch", "sleep 0", "sleep 4")
    window("Four mice", "watch --mouse flood champion blocking random", "sleep 0", "sleep 4")
    window("A million moves, scrubbed", "watch 1000000.run", "key End sleep 4", sweep(782))
    window("1024x1024, watched", "watch --maze 1024.json", "sleep 1", "sleep 4")
    window("1024x1024, played, zoomed in", "maze play 1024.json", "key s", sweep(400))
    window("1024x1024, played, whole", "maze play 1024.json", "key s f", sweep(400))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main()
