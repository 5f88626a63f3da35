"""`lootd dev`, seen as its user sees it: by what it prints, and through the file to `source`."""

import re
import subprocess

from harness.client import Client
from harness.daemon import BINARY, Process
from harness.postgres import wait_until

GREETING_END = "Ctrl-C stops it."


class Dev(Process):
    def __init__(self, folder, *arguments, binary=BINARY, **options):
        self.folder = folder
        super().__init__([binary, "dev", "--data-dir", folder, *arguments], **options)

    def start(self):
        greetings = self.log.count(GREETING_END)
        super().start()
        wait_until(lambda: self.log.count(GREETING_END) > greetings, "lootd dev greets")

    def shell(self, script):
        """Runs a script in a shell that has the variables, and gives its output."""
        command = ["bash", "-ec", f'source "$0"; {script}', self.folder / "env"]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout

    def variable(self, name):
        return self.shell(f'printf %s "${name}"')

    @property
    def printed_command(self):
        return re.findall(r"^  (curl .*)$", self.log, re.M)[-1]

    @property
    def demo(self):
        return Client(self.address, self.variable("LOOTD_SERVER_KEY"), "/v1/games/demo")
