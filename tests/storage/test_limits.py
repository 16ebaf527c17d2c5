import base64
import zlib

import pytest

from listbuilder.storage import limits

UNIT = "- {class: Warrior, might: 1, count: 99}\n"
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
TOWER = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(30))
BOMB = "LB1-" + base64.b64encode(zlib.compress(b" " * 10**6, 9)).decode()
PAST_A_LIMIT = {
    "size.yaml": (lambda: b"#" * (limits.MOST_FILE_BYTES + 1), "12 MB"),
    "rows.yaml": (lambda: "units:\n" + UNIT * 501, "500 rows"),
    "miniatures.yaml": (lambda: "units:\n" + UNIT * 21, "2,000 miniatures"),
    "nesting.yaml": (lambda: "a: " + "[" * 100_000, "20 levels"),
    "aliases.yaml": (lambda: LAUGHS, "30,000 values"),
    "alias-nesting.yaml": (lambda: TOWER, "20 levels"),
    "alias-size.yaml": (lambda: f"a: &a {'x' * 20_000}\nb: [{'*a, ' * 1000}]", "size limit"),
    "cycle.yaml": (lambda: "a: &a [*a]", "refers to nothing"),
    "value.yaml": (lambda: "notes: " + "x" * 20_001, "20,000 characters"),
    "name.yaml": (lambda: f"name: {'x' * 1001}\nunits: []", "1,000 characters"),
    "number.yaml": (lambda: f"points: {'9' * 5000}\nunits: []", "points"),
    "text.txt": (lambda: "x" * 500_001, "500,000 characters"),
    "lines.txt": (lambda: "// a\n" * 5_001, "5,000 lines"),
    "words.txt": (lambda: "Title\n" + "Warrior M5, " * 200, "400 words"),
    "odd.txt": (lambda: "Wizard M5\n" * 100, "Reading stopped"),
    "headings.txt": (lambda: "# Part\n" * 101, "100 lines that are no units"),
    "rows.csv": (lambda: "Class,Might\n" + "Warrior,1\n" * 501, "500 rows"),
    "bomb.code": (lambda: BOMB, "unpacks to over the limit"),
    "sheet.csv": (lambda: b"PK\x03\x04\x00", "not text"),
    "noise.txt": (lambda: bytes(range(256)) * 4, "not text"),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_what_is_past_a_limit_is_refused_by_naming_it(refusal, name):
    content, cause = PAST_A_LIMIT[name]
    assert cause in refusal(content(), name).cause


def test_a_list_at_the_limits_opens(opened):
    force = opened("units:\n" + "- {class: Warrior, might: 1, count: 4}\n" * limits.MOST_UNITS).force
    assert len(force.miniatures) == limits.MOST_MINIATURES
