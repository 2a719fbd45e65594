"""Write reference.jsonl: 200 pairs of texts, scored by rouge-score and bert-score.

pip install rouge-score==0.1.2 bert-score==0.3.13 && python reference.py
"""

import json
import random
from pathlib import Path

import bert_score
from rouge_score import rouge_scorer

SENTENCES = [
    "Noor was dying to leave the agency.",
    "She left the agencies in May.",
    "Imre's knees hurt, so he stopped running.",
    "He runs again, hopefully.",
    "The café in São Paulo closed.",
    "Rent rose from £1,250.50 to £1,400!",
    "They argued; relations were strained for days.",
    "Her well-being improved generally.",
    "The skies cleared and the news was good.",
    "I can't sleep — it's 3 a.m.",
    "She agreed to try counselling.",
    "He felt loneliness, then happiness.",
    "A trip to İzmir was cancelled.",
    "no no no no",
    "她住在北京。",
    "Got the job 🎉",
    "snake_case and CamelCase",
    "Unknown",
    "Biology and geology are tied.",
    "The organisation is conditionally digitizing.",
]


def reword(text: str, rng: random.Random) -> str:
    """Drop, repeat or shuffle some of a text's words."""
    words = [w for w in text.split() if rng.random() > 0.2] or ["nothing"]
    if rng.random() < 0.3:
        words += words[:2]
    if rng.random() < 0.3:
        rng.shuffle(words)
    return " ".join(words)


def pairs() -> list[tuple[str, str]]:
    """Return candidates with their references: equal, reworded, overlapping and unrelated."""
    rng = random.Random(7)
    made = [(s, s) for s in SENTENCES]
    while len(made) < 200:
        first, second, third = rng.sample(SENTENCES, 3)
        reference = rng.choice([first, f"{first} {second}"])
        candidate = rng.choice([reword(reference, rng), f"{third}\n{first}", third])
        if (candidate, reference) not in made:
            made.append((candidate, reference))
    return made


def main() -> None:
    """Score the pairs and write them beside this script."""
    candidates, references = (list(side) for side in zip(*pairs(), strict=True))
    rouge = rouge_scorer.RougeScorer(["rouge1", "rouge2", "rougeL"], use_stemmer=True)
    _, _, bert = bert_score.score(
        candidates, references, model_type="google-bert/bert-base-uncased", num_layers=9
    )
    with Path(__file__).with_suffix(".jsonl").open("w", encoding="utf-8") as out:
        for candidate, reference, f1 in zip(
            candidates, references, bert.tolist(), strict=True
        ):
            row = {
                "candidate": candidate,
                "reference": reference,
                "bertscore": round(f1, 6),
            }
            row |= {
                name: s.fmeasure
                for name, s in rouge.score(reference, candidate).items()
            }
            print(json.dumps(row, ensure_ascii=False), file=out)


if __name__ == "__main__":
    main()
