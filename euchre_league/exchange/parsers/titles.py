"""The titles above a sheet's blocks of games, and the day that each names."""

import re
from collections.abc import Sequence

from euchre_league.exchange.parsers import cells, dates
from euchre_league.exchange.parsers.results import Grid, Row, Title

_MONTH = "(?:" + "|".join(dates.MONTH_WORDS) + r")\b\.?"
_DAY = r"[0-9]{1,2}(?:st|nd|rd|th|er)?\b"
_YEAR = r"(?:19|20)[0-9]{2}\b"
# In "Week 1 March 3", the 1 is no day.
_IN_TEXT = re.compile(
    rf"(?<!week )(?<!round )(?<!semaine )(?<!page )(?<!#)\b(?:"
    rf"(?:{_DAY}(?: of)?[ -]{_MONTH}(?! {_DAY}(?!:| ?[ap]m| h))|{_MONTH}[ -]?{_DAY})"
    rf"(?:,?[ -]{_YEAR}|-[0-9]{{2}}\b)?"
    r"|[0-9]{1,4}([-/._])[0-9]{1,2}\1[0-9]{1,4}\b|[0-9]{1,2}/[0-9]{1,2}\b(?!/))",
    re.I,
)
# A date after these words is not the day of the games.
_NOT_THE_DAY = re.compile(
    r"\b(updated?|printed|revised|modified|edited|saved|export\w*|created|generated|downloaded"
    r"|as of|since|through|until|(moved|postponed|rescheduled) from|next( \w+)?|a jour|imprime\w*"
    r"|depuis|jusqu au|reportee? du|prochaine?( \w+)?)( on| is| le)?$"
)
_TITLE_YEAR = re.compile(
    rf"(?i)(?<!since )(?<!est\. )(?<!depuis )\b{_YEAR}(?! ?[-–/] ?[0-9]{{2,4}}\b(?![-/]))"
)
_NEW_NIGHT = re.compile(r"\b(week|wk|night|day|semaine|soiree|jour(nee)?)\b")


@cells.cached
def named_in(title: str) -> str:
    """The day of "Euchre night, 14 March 2024", as text, if a title names just one."""
    title = cells.name(title[:500])
    found = {each[0].replace("_", "-") for each in _IN_TEXT.finditer(title) if _is_the_day(each)}
    if len(found) < 2 and dates.looks_like_date(title):
        return title
    text = found.pop() if len(found) == 1 else ""
    return text if dates.is_whole(text) or dates.lacks_year(text) else ""


def _is_the_day(found: re.Match[str]) -> bool:
    return not _NOT_THE_DAY.search(cells.words(dates.tidied(found.string[: found.start()])))


def year_in(titles: set[Title]) -> int | None:
    """The year of "Fall league 2025", for dates that have none, if the titles name just one."""
    years = {year for each in titles for year in years_in(f"{each.text} {each.heading}")}
    return years.pop() if len(years) == 1 else None


def years_in(text: str) -> set[int]:
    """The years that a title names, other than that of "Printed 5 January 2026"."""
    text = _IN_TEXT.sub(lambda found: found[0] if _is_the_day(found) else "", text)
    return set(map(int, _TITLE_YEAR.findall(text)))


def opens_night(text: str) -> bool:
    """Whether a title such as "Week 2" starts another night."""
    return bool(_NEW_NIGHT.search(cells.words(text)))


def text_of(texts: Sequence[str]) -> str:
    return " ".join(dict.fromkeys(filter(None, texts)))


def is_title(texts: Sequence[str], most: int = 3) -> bool:
    """Whether a row is one cell, or a few that name a day and no team, as "Week 2 | March 10"."""
    if not 1 < cells.filled(texts) <= most:
        return cells.filled(texts) == 1
    teams = (len(cells.members(text)) > 1 and not named_in(text) for text in texts)
    return any(map(named_in, texts)) and not any(teams)


def opening(grid: Grid, rows: Sequence[Row], columns: slice) -> Title:
    """The title of the first block: what stands above the header, or else the sheet's name."""
    lines = [text_of(row.cells[columns]) or text_of(row.cells) for row in reversed(rows)]
    lines.append(grid.name)
    text = next(filter(named_in, lines), lines[max(len(lines) - 2, 0)])
    first = key(grid.name, grid.rows[0].number, columns)
    return Title(first, text, named_in(text), " | ".join(lines)[:1000])


def following(above: Title, sheet: str, row: Row, columns: slice, has_games: bool) -> Title:
    """The title from this row on. One such as "Playoffs" stays on the night above it."""
    text = text_of(row.cells[columns]) or text_of(row.cells)
    day = named_in(text)
    if not day and not (opens_night(text) and (has_games or not above.day)):
        return above
    return Title(key(sheet, row.number, columns), text, day, above.heading)


def key(sheet: str, row: int, columns: slice) -> str:
    return ":".join(str(part) for part in (sheet, row, columns.start) if part)
