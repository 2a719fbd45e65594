"""Reads LoCoMo's conversations into the texts that memeval indexes."""

import json
import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

TURN_ID = re.compile(r"D:?(\d+):(\d+)")


@dataclass
class Turn:
    line: str
    session: int
    date: str
    starts_round: bool


@dataclass
class Question:
    id: str
    text: str
    category: int
    evidence: list[int]  # positions among the conversation's turns


@dataclass
class Conversation:
    turns: list[Turn]
    questions: list[Question]


def read(path: Path) -> list[Conversation]:
    return [conversation(sample) for sample in json.loads(path.read_bytes())]


def conversation(sample: dict[str, Any]) -> Conversation:
    talk = sample["conversation"]
    numbers = sorted(int(key[len("session_") :]) for key in talk if re.fullmatch(r"session_\d+", key))
    turns: list[Turn] = []
    positions: dict[tuple[int, int], int] = {}
    for session, number in enumerate(numbers):
        day = datetime.strptime(talk[f"session_{number}_date_time"] + " +0000", "%I:%M %p on %d %B, %Y %z")
        for i, turn in enumerate(talk[f"session_{number}"]):
            text = turn["text"]
            if turn.get("blip_caption"):
                text += f" [image: {turn['blip_caption']}]"
            positions[turn_ids(turn["dia_id"])[0]] = len(turns)
            opens = i == 0 or turn["speaker"] == talk["speaker_a"]
            turns.append(Turn(f"{turn['speaker']}: {text.strip()}", session, f"{day.day} {day:%B %Y}", opens))
    questions = []
    for i, qa in enumerate(sample["qa"]):
        cited = turn_ids(" ".join(qa.get("evidence", [])))
        evidence = [positions[turn] for turn in cited if turn in positions]
        questions.append(Question(f"{sample['sample_id']}:{i}", qa["question"], qa["category"], evidence))
    return Conversation(turns, questions)


def turn_ids(text: str) -> list[tuple[int, int]]:
    return [(int(session), int(turn)) for session, turn in TURN_ID.findall(text)]
