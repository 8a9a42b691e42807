"""Works the window by keyboard, and checks what AT-SPI tells of it."""

import subprocess
import sys
import time
from typing import Any, Callable

import pyatspi
from gi.repository import GLib

heard: list[str] = []


def hear(event: Any) -> None:
    """Notes what a screen reader would say: a notification, or what has the focus."""
    if event.type.startswith("object:announcement"):
        heard.append(event.any_data)
    elif event.detail1 and event.type.endswith("focused"):
        event.source.clearCache()
        heard.append(f"{event.source.getRoleName()}: {event.source.name}")
    elif event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
        event.source.clearCache()
        heard.append(event.source.description)


def wait_for(what: str, find: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + 60
    while not (found := find()):
        if time.monotonic() > deadline:
            sys.exit(f"Never came: {what}. Heard: {heard}")
        if not GLib.MainContext.default().iteration(False):
            time.sleep(0.01)
    return found


def press(keys: str, expected: str) -> None:
    heard.clear()
    subprocess.run(["xdotool", "key", *keys.split()], check=True)
    wait_for(f"{expected!r} after {keys}", lambda: any(expected in text for text in heard))
    print(f"{keys}: {expected}")


def part(role: str, name: str) -> Any:
    def matches(each: Any) -> bool:
        each.clearCache()
        return each.getRoleName() == role and each.name == name and each.getState().contains(pyatspi.STATE_SHOWING)

    return wait_for(f"the {role} {name}", lambda: pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), matches))


def expect(actual: object, wanted: object) -> None:
    if actual != wanted:
        sys.exit(f"{actual!r} is not {wanted!r}")


def names(whole: Any, role: str) -> list[str]:
    return [each.name for each in whole if each.getRoleName() == role]


def follow_the_search() -> None:
    press("Right", "Row 0, column 0 is safe")
    press("Right", "Row 1, column 0 is under attack")
    press("shift+Down", "table cell: Row 0, column 0: queen, not attacked")
    press("shift+Down shift+Right", "Row 1, column 1: empty, attacked from row 0, column 0 along a diagonal")
    board = part("table", "Board").queryTable()
    expect((board.nRows, board.nColumns), (4, 4))
    expect(board.getAccessibleAt(1, 2).name, "Row 1, column 2: empty, not attacked")
    expect(names(part("list", "Call stack"), "list item")[0], "solve(row=0) col = 0 still to try: 1–3")
    marked = [line.name.strip() for line in part("list", "Code") if line.getState().contains(pyatspi.STATE_SELECTED)]
    expect(marked, ["if safe(row, col):"])


def use_the_tree_and_the_timeline() -> None:
    press("4 Right", "Row 1, column 1 is under attack")
    timeline = part("slider", "Timeline").queryValue()
    expect((timeline.currentValue, timeline.maximumValue), (3, 79))
    heard.clear()
    timeline.currentValue = 31
    wait_for("the solution", lambda: any("A solution" in text for text in heard))
    expect(part("tree", "Search tree")[1].name, "Row 0, column 0: finished, with 0 solutions, at depth 1")
    press("alt+7", "Put 4 queens")
    expect(names(part("list", "Open squares left"), "list item")[0], "Open in row 0: 0 1 2 3")


def browse_and_practise() -> None:
    press("ctrl+2", "2 solutions")
    press("Right", "Solution 2 of 2")
    expect(names(part("list", "Gallery"), "list item"), ["Solution 1: 1 3 0 2", "Solution 2: 2 0 3 1"])
    press("ctrl+4", "Place the queens")
    press("Right", "table cell: Row 0, column 1: empty")
    press("space", "1 of 4 queens")


def main() -> None:
    pyatspi.Registry.registerEventListener(
        hear, "object:state-changed:focused", "object:state-changed:showing", "object:announcement")
    # Openbox gives no focus to a window that was there before it.
    manager = subprocess.Popen(["openbox", "--startup", "echo"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    assert manager.stdout and manager.stdout.readline(), "Openbox did not start"
    program = subprocess.Popen([sys.argv[1]])
    try:
        wait_for("the board's focus", lambda: part("table", "Board").getState().contains(pyatspi.STATE_FOCUSED))
        follow_the_search()
        use_the_tree_and_the_timeline()
        browse_and_practise()
    finally:
        program.kill()
        manager.kill()


if __name__ == "__main__":
    main()
