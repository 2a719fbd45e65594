"""An async agent that writes its memories when a session ends, and prints in every way."""

import asyncio
import os
import subprocess
import sys

print("a banner, before memeval is imported")

import memeval  # noqa: E402, RUF100


class Noisy(memeval.Agent):
    def __init__(self) -> None:
        self.thread: list[str] = []
        self.notes: list[str] = []

    async def chat(self, message: memeval.Message) -> str:
        os.write(1, b"from below Python\n")
        await asyncio.to_thread(subprocess.run, ["cat"], check=True)
        if "broken" in sys.argv:
            raise ZeroDivisionError
        self.thread.append(message.text)
        return " ".join(self.notes)

    def session_end(self, session_id: str) -> None:
        print(self.user, session_id)
        self.notes, self.thread = self.notes + self.thread, []


memeval.serve(Noisy)
