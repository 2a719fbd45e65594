"""An agent as a class with two methods. It finds turns by shared words: swap in your own memory."""

import re

import memeval


def words(text: str) -> set[str]:
    return set(re.findall(r"\w{3,}", text.lower()))


class Notebook(memeval.Agent):
    def __init__(self) -> None:
        self.notes: list[memeval.Result] = []

    def ingest(self, session: memeval.Session) -> None:
        print("storing", session.id)  # Prints go to stderr, and do no harm.
        for turn in session.turns:
            self.notes.append(memeval.Result(f"{turn.speaker or turn.role}: {turn.content}", [turn.id], turn.time))

    def retrieve(self, question: memeval.Question) -> list[memeval.Result]:
        asked = words(question.text)
        return sorted(self.notes, key=lambda note: -len(asked & words(note.text)))[: question.k]


memeval.serve(Notebook)
