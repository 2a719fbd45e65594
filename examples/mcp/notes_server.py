"""A memory server made with the official MCP SDK (pip install mcp).

It speaks on stdin and stdout, or with --port N over Streamable HTTP at http://127.0.0.1:N/mcp.
"""

import argparse
import re

from mcp.server import MCPServer

server = MCPServer("notes")
notes: dict[str, list[str]] = {}


def words(text: str) -> set[str]:
    return set(re.findall(r"\w{3,}", text.lower()))


@server.tool()
def remember(user: str, text: str) -> None:
    """Store a note."""
    notes.setdefault(user, []).append(text)


@server.tool()
def recall(user: str, query: str, limit: int = 4) -> list[str]:
    """Return the notes that share most words with a query."""
    asked = words(query)
    return sorted(notes.get(user, []), key=lambda note: -len(asked & words(note)))[:limit]


@server.tool()
def forget(user: str) -> None:
    """Delete a user's notes."""
    notes.pop(user, None)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int)
    port = parser.parse_args().port
    if port is None:
        server.run()
    else:
        server.run("streamable-http", host="127.0.0.1", port=port)
