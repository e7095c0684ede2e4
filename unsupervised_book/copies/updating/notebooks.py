"""The three-way merge of a notebook, cell by cell."""

import re
from collections import defaultdict
from collections.abc import Sequence
from copy import deepcopy

from nbformat import NotebookNode as Cell
from nbformat.v4 import new_code_cell, new_markdown_cell, new_raw_cell

from lib._support.languages import Text, notebook_languages
from lib.course.text import pair
from unsupervised_book.copies.updating.lines import merge_text
from unsupervised_book.copies.updating.names import names_in

SET_ASIDE = Text(
    "**Deine frühere Fassung.** Die neue Auflage hat diese Zelle geändert oder "
    "ersetzt. Was du geschrieben hattest, steht unverändert hier unten und wird nicht "
    "ausgeführt. Übernimm daraus, was du brauchst.",
    "**你原来的版本**。新版修改或替换了这个单元格。你写过的内容原样保留在下面，"
    "不会被运行。需要的部分请自行取用。",
)
STRANDED = Text(
    "**Deine Zelle.** Sie benutzt {names}, und das hat die neue Auflage geändert oder "
    "ersetzt. Deshalb wird die Zelle nicht ausgeführt. Passe sie an und stelle ihren "
    "Typ dann wieder von „Raw“ auf „Code“.",
    "**你添加的单元格**。它用到的 {names} 在新版中已被修改或替换，所以它不会被运行。"
    "改好之后，请把单元格类型从“Raw”改回“Code”。",
)


def merge_cells(
    base: Sequence[Cell], mine: Sequence[Cell], new: Sequence[Cell]
) -> tuple[list[Cell], list[str]]:
    """The new edition's cells with the reader's work in them, and the conflicts."""
    old, own = _by_id(base), _by_id(_with_known_ids(mine, base))
    own, new = _with_moved_lines(old, own, new)
    merged: dict[str, list[Cell]] = {}
    conflicts = []
    for cell in new:
        merged[cell.id], conflict = _merge(old.get(cell.id), own.get(cell.id), cell)
        conflicts += [f"{_name(cell)}: {conflict}"] if conflict else []

    # What the edition lacks stays behind the cell that it followed.
    following: dict[str | None, list[Cell]] = defaultdict(list)
    anchor = None
    for cell in own.values():
        if cell.id in merged:
            anchor = cell.id
        elif cell.id not in old:
            following[anchor].append(cell)
        elif cell.source != old[cell.id].source:
            following[anchor] += _set_aside(cell)
            conflicts.append(f"{_name(cell)}: left the book; yours is kept as raw text")

    shared = [key for key in own if key in old and key in merged]
    if shared != [key for key in old if key in shared]:
        conflicts.append("you moved cells; they are now in the new edition's order")
    cells = following[None]
    for key, group in merged.items():
        cells += group + following[key]
    cells, stranded = _without_stranded(cells, own, old, _by_id(new))
    return cells, conflicts + stranded + _changed_calls(cells, base, new)


def _changed_calls(
    cells: list[Cell], base: Sequence[Cell], new: Sequence[Cell]
) -> list[str]:
    """The reader's cells that call a function whose name stays, but not its code."""
    before, after = (
        {name: code for cell in each for name, code in names_in(cell).functions.items()}
        for each in (base, new)
    )
    changed = {name for name in before if before[name] != after.get(name)}
    edition = _by_id(new)
    return [
        f"{_name(cell)}: calls {', '.join(names)}, which changed; check its result"
        for cell in cells
        if cell.id not in edition and (names := sorted(names_in(cell).needed & changed))
    ]


def _with_moved_lines(
    old: dict[str, Cell], own: dict[str, Cell], new: Sequence[Cell]
) -> tuple[dict[str, Cell], list[Cell]]:
    """A changed setting follows its line into the cell where the edition moved it."""
    own, cells = deepcopy(own), deepcopy(_by_id(new))
    for key in old.keys() & own.keys() & cells.keys():
        for name, line in _settings(old[key]).items():
            homes = [x for x in cells.values() if _settings(x).get(name) == line]
            if len(homes) != 1 or name in _settings(cells[key]):
                continue
            # After an interrupted update, it is in its new home already.
            mine = _settings(own.get(homes[0].id, own[key])) | _settings(own[key])
            chosen = mine.get(name, line)
            homes[0].source = homes[0].source.replace(line, chosen)
            own[key].source = own[key].source.replace(chosen, line)
    return own, list(cells.values())


def _settings(cell: Cell) -> dict[str, str]:
    """Lines such as ``REGION = "ca"``, by name."""
    found = re.finditer(r"^([A-Z_]+) = .*", cell.source, re.MULTILINE)
    return {line[1]: line[0] for line in found}


def _without_stranded(
    cells: list[Cell], own: dict[str, Cell], old: dict[str, Cell], new: dict[str, Cell]
) -> tuple[list[Cell], list[str]]:
    """Name the reader's code that needs what is gone, and set added cells aside.

    An import that is gone comes back in a cell above the first one that needs it.
    """
    known_before, known, imports = {}, set[str](), dict[str, str]()
    for cell in own.values():
        known_before[cell.id] = known
        names = names_in(cell)
        known, imports = known | names.defined, imports | names.imports

    kept, conflicts, usable = [], [], set[str]()
    for cell in cells:
        names, mine = names_in(cell), own.get(cell.id)
        edition = names_in(new.get(cell.id))
        needed = (names.needed - edition.needed) & known_before.get(cell.id, set())
        if back := sorted((needed - usable) & imports.keys()):
            kept.append(new_code_cell("\n".join(imports[name] for name in back)))
            usable.update(back)
        lost = sorted(needed - usable)
        problem = f"{_name(cell)}: uses {', '.join(lost)}, which the edition replaced"
        if lost and cell.id not in new:
            note = STRANDED.format(names=", ".join(f"`{name}`" for name in lost))
            kept += [_note(note), new_raw_cell(cell.source, id=cell.id)]
            conflicts.append(f"{problem}; it is kept as raw text")
            continue
        kept.append(cell)
        conflicts += [problem] if lost else []
        usable |= names.defined
        if mine and cell.id in old and _was_reset(old[cell.id], mine, new[cell.id]):
            usable -= names_in(mine).functions.keys()  # an exercise's is a stub again
    return kept, conflicts


def _was_reset(old: Cell, own: Cell, new: Cell) -> bool:
    return not merge_text(old.source, own.source, new.source)[1]


def _merge(old: Cell | None, own: Cell | None, new: Cell) -> tuple[list[Cell], str]:
    """What stands for one cell of the new edition, and any conflict."""
    if own is None:
        if old is not None and old.source == new.source:
            return [], ""
        return [new], "" if old is None else "you deleted it; it changed and is back"
    if old is not None and own.cell_type != old.cell_type:  # switched off, say
        if old.source == new.source:
            return [own], ""
        return [new, *_set_aside(own)], "you changed its type; yours is below it"
    source, fits = merge_text(old.source if old else "", own.source, new.source)
    if not fits:
        return [new, *_set_aside(own)], "changed on both sides; yours is below it"
    cell = deepcopy(new if source == new.source else own)
    cell.source, cell.metadata = source, own.metadata | new.metadata
    tags, removed = _tags(new), set(_tags(old)) - set(_tags(own))
    tags += [tag for tag in _tags(own) if tag not in _tags(old) + tags]
    cell.metadata["tags"] = [tag for tag in tags if tag not in removed]
    if not cell.metadata["tags"]:
        del cell.metadata["tags"]
    return [cell], ""


def _set_aside(cell: Cell) -> list[Cell]:
    """A raw cell keeps the text, and cannot stop Run All with a name that is gone."""
    return [_note(SET_ASIDE), new_raw_cell(cell.source)]


def _note(text: Text) -> Cell:
    # Markdown inside HTML needs empty lines around it.
    sides = {code: f"\n\n{text.resolve(code)}\n\n" for code in notebook_languages()}
    return new_markdown_cell(pair(sides, "erratum"))


def _with_known_ids(mine: Sequence[Cell], base: Sequence[Cell]) -> list[Cell]:
    """Cutting and pasting a cell, and some editors, give it a new id."""
    known, present = _by_id(base), _by_id(mine)
    lost = {cell.source: cell.id for cell in base if cell.id not in present}
    return [
        cell if cell.id in known else Cell(cell, id=lost.pop(cell.source, cell.id))
        for cell in mine
    ]


def _by_id(cells: Sequence[Cell]) -> dict[str, Cell]:
    return {cell.id: cell for cell in cells}


def _tags(cell: Cell | None) -> list[str]:
    return list(cell.metadata.get("tags", [])) if cell else []


def _name(cell: Cell) -> str:
    words = re.sub(r"</?(div|span|details|summary)\b[^<>]*>", "", cell.source)
    first_line = words.strip().partition("\n")[0]
    return f"cell {cell.id} ({first_line[:40]})"
