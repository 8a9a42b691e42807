"""Serves SCRATCH/site on the loopback address, and has each browser open drive.html and post its verdict."""
from __future__ import annotations

import functools
import http.server
import os
import pathlib
import queue
import signal
import subprocess
import sys
import threading

verdicts: queue.Queue[str] = queue.Queue()


class Handler(http.server.SimpleHTTPRequestHandler):
    def do_POST(self) -> None:
        verdicts.put(self.rfile.read(int(self.headers["Content-Length"])).decode())
        self.send_response(204)
        self.end_headers()

    def log_message(self, format: str, *arguments: object) -> None:
        pass


def verdict_of(command: list[str], home: pathlib.Path) -> str:
    with subprocess.Popen(command, env={**os.environ, "HOME": str(home)}, start_new_session=True,
                          stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as browser:
        try:
            return verdicts.get(timeout=300)
        except queue.Empty:
            return "No verdict came."
        finally:
            os.killpg(browser.pid, signal.SIGKILL)


def main() -> int:
    scratch = pathlib.Path(sys.argv[1])
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=str(scratch / "site")))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}/drive.html"
    profile = scratch / "firefox"
    profile.mkdir()
    # Neither browser looks up any name. Chromium's sandbox refuses root.
    (profile / "user.js").write_text('user_pref("network.dns.disabled", true);\n')
    commands = {
        "Chromium": ["chromium", "--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking",
                     "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--window-size=1400,900",
                     f"--user-data-dir={scratch}/chromium", *["--no-sandbox"] * (os.geteuid() == 0), address],
        "Firefox": ["firefox-esr", "--headless", "--no-remote", "--profile", str(profile), address]}
    said = {name: verdict_of(command, scratch) for name, command in commands.items()}
    for name, verdict in said.items():
        print(f"{name}: {verdict}")
    return 0 if all(verdict.startswith("Passed") for verdict in said.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
