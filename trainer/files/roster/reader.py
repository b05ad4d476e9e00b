"""Choose the sheet that lists pupils, lay its tables out, and say what was assumed."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from trainer.errors import Refusal
from trainer.files.delimited import read_delimited
from trainer.files.limits import check_rows
from trainer.files.roster import bundle, headless, names
from trainer.files.roster.columns import (
    Columns,
    columns_of,
    find_header,
    header_strength,
    headings_of,
)
from trainer.files.roster.headings import NAME_KINDS, meaning, squash
from trainer.files.roster.people import HEADING, Gathering, Listed, Skipped
from trainer.files.sheet import Row, Sheet
from trainer.files.tables import read_sheets

__all__ = ["CHOICES", "Listed", "Roster", "Skipped", "read_roster"]

CHOICES = ("given", "family", "name", "id", "group")  # what the teacher may point at a column
_PUPILS_SHEET = re.compile(r"(?i)student|pupil|learner|children")
_OTHER_SHEET = re.compile(
    r"(?i)read ?me|notes?\b|instruction|info|cover|summary|leaver|^(?:orgs?|schools?|locations?"
    r"|classes|courses?|sections?)$"
)


@dataclass(frozen=True)
class Roster:
    pupils: tuple[Listed, ...]
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...]  # what was assumed, for the teacher to check
    columns: Mapping[str, int]  # which column each of CHOICES was read from
    titles: tuple[str, ...]  # a label for each column
    sheet: str = ""
    sheets: tuple[str, ...] = ()

    @property
    def groups(self) -> list[str]:
        return sorted({pupil.group for pupil in self.pupils} - {""})

    def only(self, group: str) -> list[Listed]:
        """One class out of a whole school's list."""
        wanted = group.casefold()
        found = [replace(p, group="") for p in self.pupils if p.group.casefold() == wanted]
        if not found:
            there = ", ".join(self.groups[:40]) or "no classes or groups"
            raise Refusal(f'Nobody in this list is in "{group}". It has {there}.')
        return found

    @property
    def why_empty(self) -> str:
        reasons = Counter(one.reason for one in self.skipped if one.reason != HEADING)
        if not self.columns.keys() & {"given", "family", "name"}:
            return 'No column of pupils\' names was found. Head it "Name", or "First name".'
        if reasons:
            return (
                f"No pupils were found. Most rows were skipped as: {reasons.most_common()[0][0]}."
            )
        return "No pupils were found: this list has headings but no names."


def read_roster(
    source: bytes | str,
    *,
    sheet: str | None = None,
    prefer: str = "",
    columns: Mapping[str, int] | None = None,
    encoding: str | None = None,
) -> Roster:
    """`sheet` and `columns` replace the reader's choice; a sheet named `prefer` is taken if there.

    The roster may hold no pupils, so that the teacher can still point at the right columns.
    """
    sheets = bundle.joined(read_sheets(source, encoding))
    ranked = sorted(
        sheets,
        key=lambda one: (bool(prefer) and squash(one.name) == squash(prefer), _promise(one)),
        reverse=True,
    )
    if sheet is not None:
        ranked = [one for one in sheets if one.name.casefold() == sheet.casefold()]
        if not ranked:
            there = ", ".join(one.name for one in sheets if one.name) or "no named sheets"
            raise Refusal(f'There is no sheet called "{sheet}". This file has {there}.')
    chosen = ranked[0]
    roster = _read_sheet(chosen, columns)
    others = [one.name for one in ranked[1:] if _promise(one)[:3] == _promise(chosen)[:3]]
    if others:
        note = f'Only the sheet "{chosen.name}" was read. There are also: {", ".join(others[:12])}.'
        roster = replace(roster, notes=(note, *roster.notes))
    return replace(roster, sheet=chosen.name, sheets=tuple(one.name for one in sheets))


def _promise(sheet: Sheet) -> tuple[bool, bool, bool, int]:
    other = names.ADULT.search(sheet.name) or _OTHER_SHEET.search(sheet.name)
    headed = find_header(sheet.rows) is not None
    named = sum(not names.is_heading(row.filled[0]) for row in sheet.rows[:5])
    for_pupils = bool(_PUPILS_SHEET.search(sheet.name))
    return not other, headed, for_pupils, 5 if headed else named


def _read_sheet(sheet: Sheet, chosen: Mapping[str, int] | None) -> Roster:
    if not sheet.text and sheet.width == 1 and all("," in r.cells[0] for r in sheet.rows[:20]):
        # A CSV file that Excel opened with the wrong separator has each line in one cell.
        split = read_delimited("\n".join(row.cells[0] for row in sheet.rows), sheet.name)
        sheet = split if split.rows else sheet
    rows = list(sheet.rows)
    at = find_header(rows)
    if at is None:
        return _read_headless(sheet, chosen)
    if len(rows[at].cells) == 1 and sheet.separator == "," and sheet.text:
        # One column of "Family, Given" without quotes, or names typed in a run under a heading.
        rest = headless.as_typed(replace(sheet, rows=tuple(rows[at + 1 :])))
        rows[at + 1 :] = [row for row in rest or rows if row.number > rows[at].number]
    header = rows[at]
    if sheet.separator == ",":
        rows[at + 1 :] = _rejoined(header, rows[at + 1 :])
    titles = headings_of(header, rows[at - 1] if at else None)
    starts = [at, *(n for n in range(at + 1, len(rows)) if _is_later_header(rows[n], header))]
    tables = [(rows[start], rows[start + 1 : end]) for start, end in pairwise([*starts, len(rows)])]
    own = [row for head, table in tables if head.cells == header.cells for row in table]
    columns = _corrected(columns_of(titles, own), chosen)
    gathering = Gathering(_about_the_teacher(rows[:at]))
    for (head, table), start in zip(tables, starts, strict=True):
        if start and len(tables) > 1 and len(rows[start - 1].filled) == 1:
            gathering.follow_heading(rows[start - 1].filled[0])
        if head is not tables[-1][0] and table and len(table[-1].filled) == 1 < len(head.filled):
            table.pop()  # the next table's title
        if head.cells != header.cells:
            gathering.add_table(table, columns_of(head.cells, table), again=True)
            continue
        for block in _side_by_side(columns, titles) if chosen is None else [columns]:
            gathering.add_table(table, block)
    return _roster(gathering, columns, titles, own)


def _rejoined(header: Row, body: list[Row]) -> list[Row]:
    """Mend "Family, Given" written without quotes, which gives each row a cell too many."""
    spilt = sum(len(row.cells) == len(header.cells) + 1 for row in body) * 2 > len(body)
    columns = columns_of(header.cells, body) if spilt else {}
    whole = columns.get("name") or columns.get("family_first")
    if not whole or sum(names.could_be_name(r.at(whole[0] + 1)) for r in body) < 0.8 * len(body):
        return body
    at = whole[0]
    if sum(" " in row.at(at) for row in body) * 2 > len(body):
        return body  # whole names already
    return [
        Row(r.number, (*r.cells[:at], ", ".join(r.cells[at : at + 2]), *r.cells[at + 2 :]))
        for r in body
    ]


def _is_later_header(row: Row, first: Row) -> bool:
    if row.cells == first.cells:
        return True
    cells = row.filled
    if len(cells) < 2 or any(cell[0].isdigit() for cell in cells[:6]):
        return False
    return any(map(meaning, cells[:2])) and header_strength(row) > 1


def _side_by_side(columns: Columns, titles: Sequence[str]) -> list[Columns]:
    """A printed register may run in two blocks across the page, under the same headings."""
    squashed = [squash(title) for title in titles]
    heads = [title for title in squashed if title]
    half = len(heads) // 2
    if not half or heads[:half] != heads[half:]:
        return [columns]
    cut = [at for at, title in enumerate(squashed) if title][half]
    shift = cut - squashed.index(heads[0])
    left = {kind: tuple(at for at in places if at < cut) for kind, places in columns.items()}
    return [left, {kind: tuple(at + shift for at in places) for kind, places in left.items()}]


def _about_the_teacher(preamble: Sequence[Row]) -> str:
    """Addresses above the header, and names beside or under a label such as "Host"."""
    found: list[str] = []
    for above, row in pairwise([Row(0, ()), *preamble]):
        for at, cell in enumerate(row.cells[:50]):
            labels = (cell.partition(":")[0], above.at(at), row.at(at - 1) if at else "")
            found += names.EMAIL.findall(cell[:300])
            if any(names.ADULT.search(label) for label in labels):
                found.append(names.cleaned(cell.rpartition(":")[2].strip()))
    return f" {' '.join(found)} "


def _read_headless(sheet: Sheet, chosen: Mapping[str, int] | None) -> Roster:
    gathering = Gathering()
    rows = list(sheet.rows)
    wide = next((at for at, row in enumerate(rows) if len(row.filled) > 1), 0)
    titles: Sequence[str] = ()
    guessed: Columns = {"name": (0,)}
    if headless.has_unknown_header(rows[wide:]):
        titles, rows = rows[wide].cells, rows[wide + 1 :]
        guessed = {**headless.guess_columns(rows, titles), **columns_of(titles, rows)}
    elif typed := headless.as_typed(sheet):
        check_rows(len(typed))
        rows = typed
    else:
        guessed = headless.guess_columns(rows, ())
    for title in rows[: headless.title_rows(rows)]:
        gathering.follow_heading(title.filled[0])
        gathering.skipped.append(Skipped(title.number, title.filled[0][:60], HEADING))
        rows.remove(title)
    columns = _corrected(guessed, chosen)
    gathering.add_table(rows, columns)
    if chosen is None and gathering.pupils and ("family" in columns or "," in rows[-1].at(0)):
        first = gathering.pupils[0]
        gathering.notes.append(
            f'No heading says which name is which: "{first.given}" was read as a first name.'
        )
    if chosen is None and gathering.pupils and (other := headless.unread_names(rows, columns)):
        gathering.notes.append(f'The column with "{other[:40]}" in it was not read as pupils.')
    return _roster(gathering, columns, titles, rows)


def _corrected(columns: Columns, chosen: Mapping[str, int] | None) -> Columns:
    if chosen is None:
        return columns
    corrected = dict(columns)
    shown = _shown(columns)
    if any(chosen.get(kind) != shown.get(kind) for kind in ("given", "family", "name")):
        for kind in (*NAME_KINDS, "preferred", "preferred_family", "particle", "second_family"):
            corrected.pop(kind, None)
        shown = {kind: at for kind, at in shown.items() if kind in ("id", "group")}
    for kind in CHOICES:
        if kind not in chosen:
            corrected.pop(kind, None)
        elif chosen[kind] != shown.get(kind):
            corrected[kind] = (chosen[kind],)
    return corrected


def _shown(columns: Columns) -> dict[str, int]:
    shown = {kind: columns[kind][0] for kind in CHOICES if columns.get(kind)}
    if "family_first" in columns:
        shown.setdefault("name", columns["family_first"][0])
    return shown


def _roster(
    gathering: Gathering, columns: Columns, titles: Sequence[str], body: Sequence[Row]
) -> Roster:
    notes = list(gathering.notes[:20])
    if "preferred" in columns and any(row.at(columns["preferred"][0]) for row in body):
        notes.append("Preferred names were used where the list gives them.")
    shared = Counter(pupil.name for pupil in gathering.pupils if not pupil.code)
    notes += [
        f"{name} is listed {count} times, and was read as {count} different pupils."
        for name, count in shared.most_common(10)
        if count > 1
    ]
    example = max(body[:10], key=lambda row: len(row.filled), default=Row(0, ()))
    width = min(max(len(titles), len(example.cells)), 100)
    labels = [Row(0, tuple(titles)).at(at) or example.at(at) for at in range(width)]
    return Roster(
        pupils=tuple(gathering.pupils),
        skipped=tuple(gathering.skipped),
        notes=tuple(notes),
        columns=_shown(columns),
        titles=tuple(label[:40] for label in labels),
    )
