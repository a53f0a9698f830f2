"""The history's statistics. `reports` says what each page holds, and `tab` shows it."""

from tablekeep_ui.shell.history.statistics.tab import StatisticsTab

__all__ = ["StatisticsTab"]
