"""Write stems.txt: roots crossed with every suffix that Porter knows, stemmed by NLTK.

pip install nltk && python stems.py
"""

from pathlib import Path

from nltk.stem import PorterStemmer

ROOTS = "b t us d sk hop fizz fall box relat gener happ enjo café syzy ge"
SUFFIXES = """s ss sses ies ied eed ed ing ping ated bled izing y ying ational tional enci ancy izer
bly ally ently ely ously ization ation ator alism iveness fulness ousness ality ivity bility fully
logy ology icate ative alize icity ical ful ness al ance ence er ic able ible ant ement ment ent
sion tion ion ou ism ate ity ous ive ize e ell ationally"""
WHOLE = "ies ied eed sky skies dying news innings proceed as is by"


def main() -> None:
    """Write each word with its stem."""
    stem = PorterStemmer().stem
    words = WHOLE.split() + [
        root + suffix for root in ROOTS.split() for suffix in SUFFIXES.split()
    ]
    text = "".join(f"{word} {stem(word)}\n" for word in words)
    Path(__file__).with_suffix(".txt").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
