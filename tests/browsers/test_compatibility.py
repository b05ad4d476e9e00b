"""No script or style needs more than Safari 15.4 and Chrome 100 have, by MDN's data."""

import tomllib
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

from tests.browsers import sources

ACCEPTED = tomllib.loads(Path(__file__).with_name("accepted.toml").read_text(encoding="utf-8"))


def is_accepted(finding):
    package, colon, _ = finding["name"].partition(":")
    tables = [ACCEPTED.get(name, {}) for name in ([package] if colon else [package, "ours"])]
    patterns = [pattern for table in tables for listed in table.values() for pattern in listed]
    return any(fnmatchcase(finding["feature"], pattern) for pattern in patterns)


@pytest.mark.parametrize("files", [sources.ours, sources.theirs])
def test_nothing_needs_a_newer_browser(files, pytestconfig):
    found = [
        "{name}:{line}: {feature} is not in {browsers}: {near}".format(**finding)
        for finding in sources.lacking_remembered(files(), pytestconfig.cache)
        if not is_accepted(finding)
    ]
    assert not found, "\n".join(["Mend these, or say in accepted.toml why they are safe:", *found])


TOO_NEW = [
    ("a.js", "AbortSignal.any([])", "AbortSignal.any_static"),
    ("a.js", "list.toSorted()", "toSorted"),
    ("a.js", "Object.groupBy(list, key)", "Object.groupBy"),
    ("a.js", "map.values().filter(Boolean)", "Iterator.filter"),
    ("a.js", "form.requestSubmit()", "requestSubmit"),
    ("a.js", "window.requestIdleCallback(go)", "requestIdleCallback"),
    ("a.js", "new CompressionStream('gzip')", "CompressionStream"),
    ("a.js", "/(?<=a)b/.test(text)", "lookbehind"),
    ("a.js", "new RegExp('(?<!a)b')", "lookbehind"),
    ("a.js", "/[a--b]/v", "syntax"),
    ("a.js", "class A { static {} }", "initialization_blocks"),
    ("a.js", "export const a = await b", "syntax"),
    ("a.js", "page.querySelector('a:has(b)')", "selectors.has"),
    ("a.js", "node.style.rotate = '1deg'", "properties.rotate"),
    ("a.js", "sheet.textContent = 'a { text-wrap: balance; }'", "text-wrap"),
    ("a.css", "a { b { color: red; } }", "nesting"),
    ("a.css", "a { color: oklch(50% 0.1 20); }", "oklch"),
    ("a.css", "a { color: color-mix(in srgb, red, blue); }", "color-mix"),
    ("a.css", "a { grid-template-rows: subgrid; }", "subgrid"),
    ("a.css", "a { user-select: none; }", "user-select"),
    ("a.css", "a { height: 2lh; }", "length.lh"),
    ("a.css", "@media (width < 600px) { a { color: red; } }", "range_syntax"),
    ("a.css", "@container (width < 600px) { a { color: red; } }", "syntax"),
    ("a.html", "<style>{% if a %}p:has(b) { top: {{ top }}; }{% endif %}</style>", "selectors.has"),
    ("a.html", '<p style="width: {{ n }}cqw">', "container_query_length_units"),
    ("a.html", "<script>list.toReversed()</script>", "toReversed"),
    ("a.html", '<div{{ " popover" if open }}>', "popover"),
]


def test_the_check_finds_each_kind_of_thing():
    given = [
        piece
        for number, (name, text, _) in enumerate(TOO_NEW)
        for piece in sources.pieces(f"{number}/{name}", text)
    ]
    found = [(one["name"], one["feature"]) for one in sources.lacking(given)]
    missed = [
        text
        for number, (name, text, wanted) in enumerate(TOO_NEW)
        if not any(where == f"{number}/{name}" and wanted in feature for where, feature in found)
    ]
    assert missed == []
