"""Finding entries by a few words, or by a whole question, however they are typed."""

from __future__ import annotations

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from difflib import get_close_matches

from tablekeep.core.i18n import N_, _
from tablekeep.core.rulebook import Entry, spoken

_TITLE, _KEYWORD, _LEAD, _BODY = 8.0, 5.0, 2.5, 1.0  # what a word counts in each place
_BEGUN, _INFLECTED, _INSIDE, _MISTYPED = 0.75, 0.7, 0.45, 0.5  # and how well it must match
# Words that shape a question but do not say what it is about. They only break ties.
_FILLERS = N_(
    "a an and are at be can did do does for from get have how i if in is it many more much my "
    "of on the there these this to was what when where which who will with you"
)
_FILLER = 0.08
_MOST_WORDS, _MOST_RESULTS = 16, 30
_WEAKEST = 0.08  # of the best result's score
_APOSTROPHES = re.compile("['’`\N{ACUTE ACCENT}]")


def words_of(text: str) -> list[str]:
    """Without case, accents or apostrophes. "Dörfer", "DOERFER" and "dorfer" come out alike."""
    letters = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text.casefold()))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.findall(r"\w+", re.sub(r"(?<=[aou])e", "", bare))


def _likeness(typed: str, word: str) -> float:
    if typed == word:
        return 1
    if word.startswith(typed):
        return _BEGUN
    stem = next((at for at, letter in enumerate(word) if typed[at] != letter), len(word))
    if stem >= 3 and stem >= len(typed) - (2 if stem > 3 else 1) and stem >= len(word) - 3:
        return _INFLECTED
    if stem == len(word) > 3 and len(typed) <= stem + 3:
        return _INFLECTED
    # Compounds: "Bonus" finds "Kultbonus", and "Brückenbau" finds "Brücken".
    if (len(typed) > 3 and typed in word) or (len(word) > 4 and word in typed):
        return _INSIDE
    return 0


class Index:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._entries = {entry.id: entry for entry in entries}
        self._fillers = set(words_of(_(_FILLERS)))
        self._titles = {id_: words_of(entry.title) for id_, entry in self._entries.items()}
        self._weights: dict[str, dict[str, float]] = defaultdict(dict)  # by word, then by entry
        for entry in self._entries.values():
            body = Counter(words_of(" ".join(map(spoken, entry.passages()))))
            weights = {word: _BODY + math.log(count) / 4 for word, count in body.items()}
            places = ((entry.lead, _LEAD), (entry.keywords, _KEYWORD), (entry.title, _TITLE))
            for text, weight in places:
                weights |= dict.fromkeys(words_of(text), weight)
            for word, weight in weights.items():
                self._weights[word][entry.id] = weight

    def find(self, query: str) -> list[Entry]:
        """The best first. Rare words count most."""
        typed = list(dict.fromkeys(words_of(query)))[:_MOST_WORDS]
        scores: dict[str, float] = defaultdict(float)
        answered: dict[str, float] = defaultdict(float)  # how much of the query an entry has
        alike: set[str] = set()
        for word in typed:
            matches = self._matches(word)
            alike.update(matches)
            hits: dict[str, float] = defaultdict(float)
            for match, likeness in matches.items():
                for id_, weight in self._weights[match].items():
                    hits[id_] = max(hits[id_], weight * likeness)
            rarity = math.log(1 + len(self._entries) / (1 + len(hits)))
            rarity *= _FILLER if word in self._fillers else 1
            for id_, hit in hits.items():
                scores[id_] += hit * rarity
                answered[id_] += rarity
        for id_ in scores:
            title = self._titles[id_]
            named = sum(word in alike for word in title) / max(1, len(title))
            scores[id_] *= answered[id_] * (1 + named / 2 + (title == typed))
        least = max(scores.values(), default=0) * _WEAKEST
        ranked = sorted(scores, key=lambda id_: -scores[id_])[:_MOST_RESULTS]
        return [self._entries[id_] for id_ in ranked if scores[id_] >= least]

    def _matches(self, typed: str) -> dict[str, float]:
        found = {word: like for word in self._weights if (like := _likeness(typed, word))}
        if len(typed) > 3 and max(found.values(), default=0) < _MISTYPED:
            found |= dict.fromkeys(get_close_matches(typed, self._weights, 3, 0.78), _MISTYPED)
        return found
