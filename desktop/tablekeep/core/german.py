"""German articles, which depend on a noun that a translation knows only as a placeholder.

A translation asks for one by its masculine form: "baut {structure:einen}" gives "baut einen
Tempel", "baut eine Festung" or "baut ein Wohnhaus".
"""

# Masculine, feminine, neuter
ARTICLES = {
    forms[0]: forms
    for forms in (
        ("der", "die", "das"),
        ("den", "die", "das"),
        ("dem", "der", "dem"),
        ("ein", "eine", "ein"),
        ("einen", "eine", "ein"),
        ("kein", "keine", "kein"),
        ("keinen", "keine", "kein"),
        ("dein", "deine", "dein"),
        ("jeden", "jede", "jedes"),
        ("zum", "zur", "zum"),
    )
}
# A compound has the gender of its last part.
_ENDINGS = (
    ("tempel", "spaten", "tunnel", "flug"),
    ("ung", "karte", "gunst", "stadt", "brücke", "stufe"),
    ("haus", "tum", "chen"),
)


def with_article(noun: str, article: str) -> str:
    """`noun`, whose first word gives the gender, after that gender's form of `article`.

    A noun of unknown gender goes without, which is terse but never wrong.
    """
    head = noun.partition(" ")[0].lower()
    for form, endings in zip(ARTICLES[article.lower()], _ENDINGS, strict=True):
        if head.endswith(endings):
            return f"{form.capitalize() if article.istitle() else form} {noun}"
    return noun
