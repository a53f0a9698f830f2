"""Translations whose placeholders follow the language too: `{points:.1f}`, `{tile:den}`."""

from string import Formatter

from tablekeep.core import german
from tablekeep.core.i18n import decimal


class _Formatter(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if format_spec.lower() in german.ARTICLES:
            return german.with_article(str(value), format_spec)
        if format_spec and isinstance(value, int | float):
            return decimal(value, format_spec)
        return format(value, format_spec)


class Template(str):
    __slots__ = ()

    def format(self, *args: object, **kwargs: object) -> str:
        return _Formatter().format(self, *args, **kwargs)
