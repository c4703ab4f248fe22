"""Headless Chromium, driven through its debugging pipe. It can resolve no name, so it reaches only loopback."""

import json
import os
import select
import shutil
import signal
import time

FLAGS = [
    "--headless",
    "--disable-quic",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--remote-debugging-pipe",
    "--no-first-run",
    "--no-proxy-server",
    "--no-pings",
    "--disable-background-networking",
    "--disable-breakpad",
    "--disable-component-update",
    "--disable-default-apps",
    "--disable-domain-reliability",
    "--disable-extensions",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PATIENCE = 40


def chromium():
    """The program's path, where there is one and the pipe can be set up."""
    found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    return next(found, None) if os.name == "posix" else None


class Phone:
    def __init__(self, profile, width=375, height=740):
        import fcntl

        (commands, self._out), (self._in, answers) = os.pipe(), os.pipe()
        theirs = [fcntl.fcntl(end, fcntl.F_DUPFD_CLOEXEC, 10) for end in (commands, answers)]
        actions = [(os.POSIX_SPAWN_OPEN, fd, os.devnull, os.O_RDWR, 0) for fd in (0, 1, 2)]
        actions += [(os.POSIX_SPAWN_DUP2, end, fd) for end, fd in zip(theirs, (3, 4), strict=True)]
        as_root = ["--no-sandbox"] * (os.geteuid() == 0)
        arguments = [chromium(), *FLAGS, *as_root, f"--user-data-dir={profile}", "about:blank"]
        self._pid = os.posix_spawn(arguments[0], arguments, os.environ, file_actions=actions, setpgroup=0)
        for end in (commands, answers, *theirs):
            os.close(end)
        self._sent, self._unread, self._session = 0, b"", {}
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self._session = {"sessionId": self.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]}
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=True)

    def close(self):
        os.killpg(self._pid, signal.SIGKILL)
        os.waitpid(self._pid, 0)
        os.close(self._in)
        os.close(self._out)

    def call(self, method, **params):
        self._sent += 1
        os.write(
            self._out,
            json.dumps({"id": self._sent, "method": method, "params": params} | self._session).encode() + b"\0",
        )
        while (message := self._message()).get("id") != self._sent:
            pass
        return message.get("result", {})

    def open(self, address):
        self.call("Page.navigate", url=address)
        self.wait_for(f"location.href === {json.dumps(address)} && document.readyState === 'complete'")

    def value(self, expression):
        return self.call("Runtime.evaluate", expression=expression, returnByValue=True).get("result", {}).get("value")

    def wait_for(self, expression):
        deadline = time.monotonic() + PATIENCE
        while not self.value(expression):
            assert time.monotonic() < deadline, f"never true: {expression}"
            time.sleep(0.1)

    def type(self, selector, text):
        self.value(f"document.querySelector({json.dumps(selector)}).focus()")
        self.call("Input.insertText", text=text)

    def rows(self):
        """The cells' texts of each table row that can be seen."""
        return self.value(
            "[...document.querySelectorAll('tbody tr')].filter(row => row.offsetHeight)"
            ".map(row => [...row.cells].filter(cell => cell.offsetWidth).map(cell => cell.textContent))"
        )

    def _message(self):
        while b"\0" not in self._unread:
            assert select.select([self._in], [], [], PATIENCE)[0], "Chromium does not answer"
            part = os.read(self._in, 2**16)
            assert part, "Chromium has stopped"
            self._unread += part
        text, _, self._unread = self._unread.partition(b"\0")
        return json.loads(text)
