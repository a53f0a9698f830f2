"""One report on the screen: its headline figures above, and its table beside its chart."""

from typing import Any

from PySide6.QtWidgets import QFrame, QWidget

from tablekeep.core.i18n import _
from tablekeep.history.ratings import Ladder
from tablekeep.history.statistics import Player
from tablekeep_ui import theme
from tablekeep_ui.charts import LineChart
from tablekeep_ui.kit.avatars import Avatar, colour_of
from tablekeep_ui.kit.widgets import (
    STRETCH,
    Emblem,
    column,
    frame,
    label,
    row,
    scrolling,
    shorten,
)
from tablekeep_ui.shell.history.badges import GameBadge
from tablekeep_ui.shell.history.details import paragraph
from tablekeep_ui.shell.history.statistics import bars, rating_chart
from tablekeep_ui.shell.history.statistics.report import Bar, Figure, Report
from tablekeep_ui.shell.history.statistics.table import ReportTable

_LEAST_BODY = 250
_BADGE = 44


class ReportPage(QWidget):
    """With a ladder, the chart is of its ratings. Otherwise it is of bars."""

    def __init__(self, report: Report[Any], ladder: Ladder | None = None) -> None:
        super().__init__()
        self.report, self._ladder = report, ladder
        self.table = ReportTable(report)
        self.chart = bars.BarChart() if ladder is None else LineChart()
        self._chart_title = label("", 16, bold=True, wrap=True)
        note = label(report.note, 13, "dim", wrap=True)
        note.setContentsMargins(10, 0, 10, 2)
        left = column(self.table, note, gap=8, margins=(10, 10))
        right = column(self._chart_title, self.chart, gap=12, margins=(20, 18))
        right.setStretch(1, 1)
        if ladder is not None and len(report.rows) > rating_chart.LINES:
            hint = _("These have played most. Choose anyone in the table to add their line.")
            right.addWidget(label(hint, 13, "dim", wrap=True))
        body = row(frame("panel", left), frame("panel", right), gap=12)
        for side, share in enumerate((5, 3) if ladder is None else (4, 3)):
            body.setStretch(side, share)
        figures = row(gap=12)
        for figure in report.figures:
            figures.addWidget(_tile(figure, report), 1)
        layout = column(figures, body, gap=12)
        layout.setStretch(1, 1)
        if (
            theme.appearance().text_scale > 1
        ):  # the chart goes under the table, and the page scrolls
            body.setDirection(body.Direction.TopToBottom)
            for each in (self.table, self.chart):
                each.setMinimumHeight(theme.grown(_LEAST_BODY))
            layout = column(scrolling(layout))
        self.setLayout(layout)
        self.table.changed.connect(self._follow_table)
        self._follow_table()

    def _follow_table(self) -> None:
        """Bars are the table's first rows. Lines are the regulars' and the chosen row's."""
        rows, title = self.table.rows.rows, self.report.chart_title
        if isinstance(self.chart, bars.BarChart):
            title, shown = self._bars(rows)
            self.chart.show_bars(title, shown, self.report.key)
        elif self._ladder is not None:
            lines = sorted(self.report.rows, key=lambda row: -row.plays)[: rating_chart.LINES]
            if (chosen := self.table.chosen) is not None and chosen not in lines:
                lines.append(chosen)
            self.chart.setAccessibleName(title)
            rating_chart.show_ratings(self.chart, self._ladder, lines)
        self._chart_title.setText(title)

    def _bars(self, rows: list[Any]) -> tuple[str, list[Bar]]:
        report, rows = self.report, rows[: bars.MOST]
        if report.bar is not None:
            return report.chart_title, [report.bar(row) for row in rows]
        by = report.columns[self.table.rows.sorted_by]
        if not by.charted or by.value(rows[0]) is None:
            by = report.columns[report.order]
        shown = [
            Bar(
                self._label(row),
                (by.value(row),),
                by.shown(row),
                colour_of(report.subject(row).name),
            )
            for row in rows
            if by.value(row) is not None
        ]
        return by.title, shown

    def _label(self, row: Any) -> str:
        name = self.report.columns[0].shown(row)
        if self.report.detail is None:
            return name
        return _("{name} ({game})").format(name=name, game=self.report.detail(row))


def _badge(figure: Figure, report: Report[Any]) -> QWidget:
    if figure.holder is None:
        return Emblem("ui/dice", _BADGE, theme.FADED)
    subject = report.subject(figure.holder)
    if isinstance(subject, Player):
        return Avatar(subject.name, subject.bot, _BADGE)
    return GameBadge(subject, _BADGE)


def _tile(figure: Figure, report: Report[Any]) -> QFrame:
    value = paragraph(shorten(figure.value, 48), kind="accent")
    value.setFont(theme.font(26 if theme.grown(len(figure.value)) <= 16 else 20, title=True))
    value.setMinimumHeight(theme.grown(34))
    caption = paragraph(figure.caption, 13, "dim", bold=True)
    detail = paragraph(shorten(figure.detail, 90), 13, "dim")
    top = row(column(caption, value, gap=0))
    top.setStretch(0, 1)
    if theme.appearance().text_scale == 1:
        top.addWidget(_badge(figure, report))
    return frame("panel", column(top, detail, STRETCH, gap=0, margins=(18, 10)))
