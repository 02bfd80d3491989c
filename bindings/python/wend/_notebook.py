"""Results and pictures as HTML for a notebook. All that comes from a puzzle is escaped."""

from __future__ import annotations

import base64
from collections.abc import Sequence
from html import escape
from typing import Any

_MOST_ROWS = 40
_MOST_CHARACTERS = 300


def picture_html(ending: str, data: bytes) -> str:
    if ending in ("html", "htm"):
        return (f'<iframe sandbox="allow-scripts" title="wend" srcdoc="{escape(data.decode())}" '
                'style="width:100%;height:640px;border:0"></iframe>')
    medium = "svg+xml" if ending == "svg" else ending
    return (f'<img src="data:image/{medium};base64,{base64.b64encode(data).decode()}" '
            'alt="The puzzle" style="max-width:100%;max-height:600px">')


def _text(value: Any) -> str:
    if isinstance(value, dict):
        if value.keys() == {"x", "y"}:
            return f"{value['x']},{value['y']}"
        return ", ".join(f"{name} {_text(item)}" for name, item in value.items())
    return " ".join(map(_text, value)) if isinstance(value, list) else str(value)


def _cell(value: Any, tag: str = "td") -> str:
    if isinstance(value, list) and value and isinstance(value[0], dict) and "x" not in value[0]:
        content = _table(value)
    else:
        text = _text(value)
        content = escape(text[:_MOST_CHARACTERS] + "…" * (len(text) > _MOST_CHARACTERS))
    wrap = ";overflow-wrap:anywhere" if tag == "td" else ""
    return f'<{tag} style="text-align:left;vertical-align:top{wrap}">{content}</{tag}>'


def _table(records: list[dict[str, Any]]) -> str:
    names = list(records[0])
    rows = ["".join(_cell(name, "th") for name in names)]
    rows += ["".join(_cell(row.get(name, "")) for name in names) for row in records[:_MOST_ROWS]]
    if len(records) > _MOST_ROWS:
        rows.append(f'<td colspan="{len(names)}">and {len(records) - _MOST_ROWS} more</td>')
    return _rows(rows)


def _rows(rows: list[str]) -> str:
    return "<table>" + "".join(f"<tr>{row}</tr>" for row in rows) + "</table>"


def result_html(fields: dict[str, Any], notes: Sequence[str], svg: str | None) -> str:
    shown = {name: value for name, value in fields.items()
             if name not in ("file", "kind", "text") and value not in (None, [])}
    if "landmarks" in shown:  # the ways name them by their numbers
        names = [landmark["name"] for landmark in shown.pop("landmarks")]
        shown["routes"] = [{**way, "from": names[way["from"]], "to": names[way["to"]]}
                           for way in fields["routes"]]
    rows = [_cell(name, "th") + _cell(value)
            for name, value in [*shown.items(), *(("note", note) for note in notes)]]
    text = f"<pre>{escape(fields['text'])}</pre>" if "text" in fields else ""
    return (picture_html("svg", svg.encode()) if svg else "") + text + _rows(rows)
