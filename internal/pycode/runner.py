"""Run the program on standard input under limits, and print a token if it gets to its end."""

import contextlib
import os
import sys
import types


def main(seconds: int, memory: int, output: int) -> None:
    token, _, program = sys.stdin.buffer.read().partition(b"\n")
    if sys.platform != "win32":
        import resource

        limits = {resource.RLIMIT_CPU: seconds, resource.RLIMIT_AS: memory, resource.RLIMIT_FSIZE: output}
        for limit, value in limits.items():
            # macOS refuses a limit on the address space.
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(limit, (value, value))
    # Dataclasses look their module up by its name.
    module = sys.modules["solution"] = types.ModuleType("solution")
    exec(compile(program, "solution.py", "exec"), vars(module))  # noqa: S102
    sys.stdout.flush()
    os.write(1, token)


main(*map(int, sys.argv[1:]))
