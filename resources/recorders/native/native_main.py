"""What gdb is told to run. It compiles the program, records it, and says how it ended.

The folder holds `request.json`, `input`, and the program's files in `src`. It gains `recording` and `printed`.
"""
from __future__ import annotations

import collections
import json
import os
import pathlib
import re
import subprocess
from typing import Any

import gdb
from confinement import confine
from native_recorder import DEEPEST, LINES_PER_FILE, Recorder

SIGNALS = {"SIGSEGV": "Segmentation fault", "SIGBUS": "Bus error", "SIGFPE": "Arithmetic exception", "SIGABRT": "Aborted",
           "SIGILL": "Illegal instruction"}
SETTINGS = ("confirm off", "startup-with-shell off", "breakpoint always-inserted on", "displaced-stepping off",
            "print frame-arguments none", "backtrace past-main on", "cwd work")


def build(request: dict[str, Any]) -> str:
    """Returns the compiler's words if it fails. Courses still teach C that the newest compilers refuse by default."""
    is_c = request["files"][0].endswith(".c")
    units = [name for name in request["files"] if not re.search(r"\.h(pp|h|xx)?$", name)]
    command = [request["compiler"], "-g", "-O0", "-w", "-fno-stack-protector", "-fno-omit-frame-pointer", "-fmax-errors=3",
               "-std=gnu11" if is_c else "-std=gnu++17", "-iquote", request["folder"], "-o", "../program.exe",
               *("./" + name for name in units), "../start.c", "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc", "-lm"]
    done = subprocess.run(command, cwd="src", stdin=subprocess.DEVNULL, capture_output=True,
                          encoding="utf-8", errors="replace")
    if done.returncode != 0 and not is_c and re.search(r"std=(c|gnu)\+\+2|is not a member of|has no member", done.stderr):
        command[command.index("-std=gnu++17")] = "-std=gnu++2a"
        if subprocess.run(command, cwd="src", stdin=subprocess.DEVNULL, capture_output=True).returncode == 0:
            return ""
    return (done.stderr.replace("./", "") or "error") if done.returncode != 0 else ""


def ending_of(recorder: Recorder, signal: str) -> tuple[str, int, str]:
    lines: list[int] = []
    frame = gdb.newest_frame()
    while frame and len(lines) < DEEPEST:
        lines.append(recorder.line_of(frame))
        frame = frame.older()
    if len(lines) == DEEPEST and signal == "SIGSEGV":
        return "recursion", collections.Counter(lines).most_common(1)[0][0], "Stack overflow"
    last_words = pathlib.Path("printed").read_text(errors="replace")[-2000:]
    thrown = re.findall(r"after throwing an instance of '(.*)'\s*(?:what\(\):(.*))?", last_words)
    message = ":".join(thrown[-1]) if thrown else SIGNALS.get(signal, signal)
    # Without its input, a program goes on with whatever its variables happened to hold.
    is_starved = not recorder.has_searched and not recorder.stack and any(
        re.search(r"\b(scanf|cin|argv|fopen)\b", line) for source in recorder.sources.values() for line in source)
    return "memory" if "bad_alloc" in message else "input" if is_starved else "crash", lines[0], message


def record(request: dict[str, Any], recorder: Recorder) -> tuple[str, int, str]:
    if words := build(request):
        where = re.search(r"^(.*?):(\d+):(\d+:)? (fatal )?error", words, re.MULTILINE)
        name = os.path.basename(where[1]) if where else ""
        line = request["files"].index(name) * LINES_PER_FILE + int(where[2]) if where and name in request["files"] else 0
        return "syntax", line, "\t".join(words.splitlines()[:12])
    for setting in SETTINGS:
        gdb.execute("set " + setting)
    gdb.execute("file program.exe")
    gdb.execute("start " + " ".join(request["arguments"]))
    for name in request["files"]:
        try:
            places = gdb.decode_line(f"'{name}':1")[1] or ()
        except gdb.error:  # a header without code
            continue
        for place in places[:1]:
            recorder.watch(place.symtab, set(request["followed"]))
    signals: list[str] = []
    gdb.events.stop.connect(lambda event: signals.append(event.stop_signal) if hasattr(event, "stop_signal") else None)
    while gdb.selected_inferior().pid != 0 and not signals:
        gdb.execute("continue")
        if recorder.has_stops_to_drop:
            recorder.drop_stops()
    if signals:
        return ending_of(recorder, signals[0])
    if recorder.is_too_deep:
        return "depth", 0, ""
    recorder.unwind(2**64)
    return "done", 0, ""


def main() -> None:
    confine()
    request = json.loads(pathlib.Path("request.json").read_text(encoding="utf-8"))
    sources = {name: pathlib.Path("src", name).read_text(encoding="utf-8").split("\n") for name in request["files"]}
    os.mkdir("work")
    pathlib.Path("printed").touch()
    with open("recording", "w", encoding="utf-8", errors="replace", newline="\n", buffering=1) as file:
        file.writelines(f"S\t{name}\n" for name in request["files"][1:])
        kind, line, message = record(request, Recorder(file, sources, request["size"]))
        file.write(f"E\t{kind}\t{line}\t0\t{message}\n")
