"""The cells of a sheet as the lines of a table, with a spreadsheet's ways of writing numbers made plain."""

import re
from collections.abc import Iterable, Sequence

_LONGEST_LABEL = 3  # in words
_LAST_HEADER_ROW = 10
_MOST_GAPS = 30  # in a row, so that one wide row cannot multiply the size of a long file
_GROUP_MARK = r"[\u00a0\u2009\u202f'’]|\.(?=[0-9.]+,)"
_GROUPED = re.compile(rf"[-−+]?[1-9][0-9]{{0,2}}(?:(?:{_GROUP_MARK})[0-9]{{3}})+(?:[.,][0-9]+)?(?:\s?[$£€₹])?")
_THOUSANDS = r"[0-9]{1,3}(?:,[0-9]{3})+(?:\.[0-9]+)?"
_BRACKETED = re.compile(rf"([$£€₹]?) ?\(([$£€₹]?)((?:{_THOUSANDS}|[0-9.]+)%?)\)")
_MONEY_WITH_COMMA = re.compile(r"[-−]?(?:[$£€₹] ?[-−]?[0-9]+,[0-9]{2}|[0-9]+,[0-9]{2} ?[$£€₹])")
_ENDS_IN_NUMBER = re.compile(r"[|;] [^\w|;]*[0-9][^A-Za-z|;]*$")
_NUMBER = re.compile(r"[-−+]?[$£€₹]?[0-9][0-9./]*%?")


def table_text(rows: Iterable[Sequence[str]], bar: str = " | ") -> str:
    """A line a row. Empty cells at the end of a row are dropped, but for the gaps in a table that began above it."""
    lines, width = [], 0
    for cells in _paired(_plain_numbers([[_tidied(cell) for cell in row] for row in rows])):
        while cells and not cells[-1]:
            cells.pop()
        is_note = len(cells) == 1 and (len(cells[0].split()) > _LONGEST_LABEL or cells[0].endswith((".", "?", ":")))
        width = max(width, len(cells)) if cells and not is_note else 0
        if cells:
            gaps = [""] * (min(width, len(cells) + _MOST_GAPS) - len(cells))
            lines.append(bar.join(cells + gaps).rstrip(" ") + "\n")
    for at in range(1, len(lines) - 1):  # a bare label between rows of numbers is a row that was left empty
        label, *rest = lines[at].split(bar.strip())
        if rest and not "".join(rest).strip() and all(_ENDS_IN_NUMBER.search(lines[at + step]) for step in (-1, 1)):
            lines[at] = bar.join([label.strip(), *"?" * len(rest)]) + "\n"
    return "".join(lines)


def _tidied(cell: str) -> str:
    """A spreadsheet writes 1500 with a no-break space or an apostrophe, and an error as #N/A or the like."""
    if _GROUPED.fullmatch(cell.strip()):
        cell = re.sub(rf"(?:{_GROUP_MARK})(?=[0-9])", "", cell)
    cell = " ".join(cell.split())
    if zero := re.fullmatch(r"([$£€₹]) ?-", cell):
        return f"{zero[1]}0"
    return "?" if re.fullmatch(r"#[A-Z/0]{3,6}[!?]?", cell) else cell


def _plain_numbers(rows: list[list[str]]) -> list[list[str]]:
    """Accountants write -3 as (3). What a comma means in "(1,500)" or "3,50 €" shows only in the other cells."""
    with_comma = [cell for row in rows for cell in row if re.search(r"[0-9], ?\W?[0-9]", cell)]
    cents = all(map(_MONEY_WITH_COMMA.fullmatch, with_comma))
    unbracketed = any(_NUMBER.fullmatch(cell.replace(",", "")) for row in rows[1:] for cell in row[1:])
    thousands = unbracketed and all(re.fullmatch(rf"\D*{_THOUSANDS}\D*", cell) for cell in with_comma)
    accounts = thousands and any(map(_BRACKETED.fullmatch, with_comma))
    has_corner = bool(rows and rows[0] and not rows[0][0])

    def plain(cell: str, is_label: bool) -> str:
        found = _BRACKETED.fullmatch(cell)
        if found and not is_label and (found[1] or found[2] or thousands or "," not in cell):
            return f"-{''.join(found.groups())}".replace(",", "")
        if accounts and not is_label and _NUMBER.fullmatch(bare := cell.replace(",", "")):
            return bare
        return cell.replace(",", ".") if cents and _MONEY_WITH_COMMA.fullmatch(cell) else cell

    return [[plain(cell, has_corner and not (i and j)) for j, cell in enumerate(row)] for i, row in enumerate(rows)]


def _paired(rows: list[list[str]]) -> list[list[str]]:
    """Under labels that each span two columns, every two numbers are the pair of one cell."""
    for top, header in enumerate(rows[:_LAST_HEADER_ROW]):
        starts = [j for j, cell in enumerate(header) if j and cell]
        if len(starts) < 2 or starts != list(range(starts[0], starts[-1] + 1, 2)):
            continue
        left, right = starts[0], starts[-1] + 2
        below = [row for row in rows[top + 1 :] if any(row[left:])]
        if below and all(len(row) >= right and all(map(_NUMBER.fullmatch, row[left:right])) for row in below):
            if not all(_NUMBER.fullmatch(header[j]) for j in starts) or not header[left - 1]:
                header[left:right] = header[left:right:2]
                for row in below:
                    row[left:right] = [f"({row[j]}, {row[j + 1]})" for j in starts]
            break
    return rows
