"""Taking off what carried a list here: a chat's times and senders, a mail's headers and quoting, markup."""

import html
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from listbuilder.core.errors import ListbuilderError
from listbuilder.storage.limits import MOST_LINES, MOST_TEXT_CHARACTERS, TOO_LONG

_BREAK = re.compile("\r\n|[\r\u2028\u2029\x0b\x0c\x85]")
_BLANK_ROWS = re.compile(r'(\n[\s,;|"]*\n)')
_LONGEST_GAP = 20
_SPACES = dict.fromkeys(map(ord, "\xa0\u2002\u2003\u2007\u2008\u2009\u200a\u202f\u3000"), " ")
_TIDY = _SPACES | dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\xad\x1a"))

_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]\.?m\b\.?)?"
_DATE = (
    r"(?:\d{1,4}[./-]\d{1,2}(?:[./-]\d{1,4})?|today|yesterday|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?"
    r"|sun)(?:day)?|(?:\w{3,9},? )?(?:\d\d? \w{3,9}|\w{3,9} \d\d?),? \d{4})"
)
_WHEN = rf"(?:{_DATE},? (?:at )?)?{_TIME}(?:,? {_DATE})?"
_STAMP = re.compile(rf"\s*(?:[\[(]{_WHEN}[\])]:?|{_WHEN}(?: [-–|])?(?= ))\s?", re.I)
_SENDER = re.compile(r"\s*(?:<[@+]?([^<>]{1,30})>|([^:,()\[\]]{1,30}):(?!\S))\s?")
_SENDER_FIRST = re.compile(rf"([^:,()\[\]]{{1,30}}) [\[(]{_WHEN}[\])]:\s", re.I)
_MESSAGE_HEAD = re.compile(
    rf"(?:([^:()]{{1,40}}?)[ ,—–·•-]+)?(?:[\[(]?{_WHEN}[\])]?|(?:\d+ ?|an? )[a-z]{{1,7}}\.? ago)", re.I
)
_MAIL_HEADER = re.compile(r"\**(?:from|to|cc|bcc|sent|date|subject|reply-to|importance):", re.I)
_QUOTE_MARKS = re.compile(r"(?:\s*>)+ ?")
_WROTE = re.compile(r"(?!notes?:).{0,200}\b(?:wrote|writes|said|schrieb .{1,80}|a écrit ?):", re.I)
_EARLIER_MAIL = re.compile(r"[-_ ]*(?:original|begin forwarded|forwarded) message[-_: ]*", re.I)
_CREDIT = re.compile(
    r"\W*(?:(?:sent|created|made|built|exported|generated) (?:from|with|by|using|via) [^:]{1,60}(?::.*)?"
    r"|get outlook for .*|(?:last )?edited by .*|https?://\S+|www\.\S+"
    r"|(?:media|image|video|sticker) omitted\W*"
    r"|(?:(?:reply|share|like|report|award|upvote|downvote)\W*)+|this message was deleted\W*)",
    re.I,
)
_STRUCK = re.compile(
    r"(?<![\\~])~~[^~]{1,500}~~(?!~)|(?<![\\\w~])~[^\s~][^~]{0,500}(?<![\s\\])~(?![\w~])|(?:.\u0336)+"
    r"|[\[<](s|del|strike)[\]>].{0,500}?[\[<]/\1[\]>]|/\*.{0,500}?\*/|<!--.{0,500}?-->",
    re.I,
)
_TAGS = "b|i|u|em|strong|p|br|ul|ol|li|h[1-6]|div|span|list|size|colou?r|font|center|code|spoiler|url|quote"
_MARKUP = re.compile(
    rf"(?<!\\)[\[<]/?(?:{_TAGS})(?:[= ][^\[\]<>]{{0,200}})?/?[\]>]"
    r"|\(edited\)|<this message was edited>|(?<!\S):[a-z_]{3,30}:(?!\S)",
    re.I,
)
_OWN_WORDS = re.compile(r"\W*(?:notes?|list|player|details|house rules):", re.I)
_FOOTNOTE = re.compile(
    r"\s*\(?([*†‡])\s*(?:[=:–-]|denotes|means|marks)?\s*(?:the )?([^\W\d][^*()]{0,80})\)?\s*"
)
_BLOCK_COMMENTS = {"/*": "*/", "<!--": "-->"}


@dataclass(frozen=True)
class Line:
    """A line as it was typed, and its `text` without wrapping. If none is left, `wrapping` says what it was.

    `depth` counts the replies that have quoted it. In a chat, it has a `sender`, perhaps with no name.
    """

    number: int
    typed: str
    text: str
    wrapping: str = ""
    depth: int = 0
    sender: str | None = None


def lines_of(text: str, file: Path | str | None = None) -> list[Line]:
    """The text's lines, if they are within the limits. Blank rows do not count; a long run becomes one."""
    lines: list[Line] = []
    number, characters, filled = 1, 0, 0
    for piece, gap in _between_gaps(_BREAK.sub("\n", text)):
        characters += len(piece)
        filled += piece.count("\n") + 1
        if characters > MOST_TEXT_CHARACTERS:
            raise ListbuilderError(TOO_LONG, file)
        if filled > MOST_LINES:
            raise ListbuilderError(f"the text is over the limit of {MOST_LINES:,} lines", file)
        short = gap.count("\n") <= _LONGEST_GAP and len(gap) < 100 * _LONGEST_GAP
        typed = piece.encode(errors="replace").decode().split("\n")
        typed += gap.split("\n")[1:-1] if short else [""]
        lines += [Line(at, line, line.translate(_TIDY)) for at, line in enumerate(typed, number)]
        number += piece.count("\n") + gap.count("\n")
    return lines


def _between_gaps(text: str) -> Iterator[tuple[str, str]]:
    start = 0
    for gap in _BLANK_ROWS.finditer(text):
        yield text[start : gap.start()], gap[0]
        start = gap.end()
    yield text[start:], ""


def unwrapped(lines: list[Line]) -> list[Line]:
    """The same lines, with only what their writer meant as the message."""
    return _with_footnotes(list(_less_markup(_less_chat(list(_less_mail(lines))))))


def _gone(line: Line, wrapping: str) -> Line:
    return replace(line, text="", wrapping=wrapping)


def _less_mail(lines: list[Line]) -> Iterator[Line]:
    """An earlier mail is marked line by line, or else takes all the rest. A forum's quotation is in tags."""
    earlier, begun = 0, False
    bare = [
        line.text[marks.end() :] if (marks := _QUOTE_MARKS.match(line.text)) else line.text for line in lines
    ]
    headers = [bool(_MAIL_HEADER.match(text)) for text in bare]
    for at, (line, text) in enumerate(zip(lines, bare, strict=True)):
        quotings = line.text[: len(line.text) - len(text)].count(">")
        earlier += text.lower().count("[quote")
        line = replace(line, text=text, depth=earlier + quotings)
        earlier = max(earlier - text.lower().count("[/quote]"), 0)
        is_header = headers[at] and (sum(headers[max(at - 1, 0) : at + 2]) > 1 or text.startswith("Subject:"))
        if is_header or _WROTE.fullmatch(text.strip()) or _EARLIER_MAIL.fullmatch(text[:200]):
            below = next((other.text for other in lines[at + 1 : at + 4] if other.text.strip()), "")
            if begun and not line.depth and not _QUOTE_MARKS.match(below):
                earlier += 1
            begun = False
            yield _gone(line, "a mail's header")
        else:
            begun |= bool(text.strip())
            yield line


def _less_chat(lines: list[Line]) -> Iterator[Line]:
    stamps = [_STAMP.match(line.text) for line in lines]
    labels = [_SENDER.match(s.string, s.end()) for s in stamps if s and s.string[s.end() :].strip()]
    # In “[3:15 PM] Chief: Warrior M5” the label may be a name. Senders are on every line, and come again.
    names = [label[0] for label in labels if label]
    has_senders = len(names) >= 0.8 * len(labels) and len(set(names)) <= max(len(names) - 1, 1)
    untimed = not any(stamps) and _is_untimed_chat(lines)
    over_times = [above for above, line in pairwise(lines) if re.fullmatch(_WHEN, line.text[:99], re.I)]
    heads = Counter(line.text for line in over_times if line.text and not re.search(r"\d", line.text))
    senders = {line.number for line in over_times if heads[line.text] > 1}
    sender = None
    for line, stamp in zip(lines, stamps, strict=True):
        text = line.text
        if line.number in senders:
            sender = text
            yield _gone(line, "a chat's sender and time")
            continue
        if head := _MESSAGE_HEAD.fullmatch(text.strip()[:200]):
            sender = head[1] or sender or ""
            yield _gone(line, "a chat's sender and time")
            continue
        if stamp:
            text, sender = text[stamp.end() :], sender or ""
            dated = len(re.findall(r"\d+", stamp[0])) > 3
            if (label := _SENDER.match(text)) and (has_senders or dated or label[1]):
                text, sender = text[label.end() :], label[1] or label[2]
        elif label := (_SENDER if untimed else _SENDER_FIRST).match(text):
            text, sender = text[label.end() :], label[1] or label[2]
        yield replace(line, text=text, sender=sender)


def _is_untimed_chat(lines: list[Line]) -> bool:
    """Whether every line has a label, mostly the same one, and some line has another name after it."""
    labels = [_SENDER.match(line.text) for line in lines if line.text.strip()]
    names = {label[0] for label in labels if label}
    if len(labels) < 3 or not all(labels) or len(names) > 2:
        return False
    return any(
        re.match(r"[^:(]+(?::|\([^()]*\w{4})", label.string[label.end() :]) for label in labels if label
    )


def _less_markup(lines: Iterator[Line]) -> Iterator[Line]:
    closing = ""
    for line in lines:
        text = line.text
        opened = (end for start, end in _BLOCK_COMMENTS.items() if text.lstrip().startswith(start))
        if closing or ((closing := next(opened, "")) and closing not in text):
            closing = "" if closing in text else closing
            yield _gone(line, "a comment") if text.strip() else line
            continue
        closing = ""
        if _OWN_WORDS.match(text) and text.lstrip()[:1] not in "/~[<":
            yield line
        elif re.match(r"\s*(?:[-*•]\s*)?//", text):
            yield _gone(line, "a comment")
        elif _CREDIT.fullmatch(text.strip()[:300]):
            yield _gone(line, "a footer")
        else:
            words, brace, data = text.partition("{")
            words, struck = _STRUCK.subn("", words)
            if struck and not re.search(r"\w", re.sub(r"^\W*\d+[.)]", "", words)):
                yield _gone(line, "struck out")
            else:
                words = _MARKUP.sub("", words.replace("[*]", "- ").replace("<li>", "- "))
                words = re.sub(r"(?<!\\)&(?:amp|nbsp|quot|#\d+);", lambda sign: html.unescape(sign[0]), words)
                yield replace(line, text=words.translate(_TIDY) + brace + data)


def _with_footnotes(lines: list[Line]) -> list[Line]:
    """Move a footnote such as “* = leader” into the lines that have its mark after a word."""
    notes = {found[1]: (line, found[2]) for line in lines if (found := _FOOTNOTE.fullmatch(line.text[:200]))}
    for sign, (foot, note) in notes.items():
        mark = re.compile(rf"([^{sign}]*[\w)]) ?[{sign}](?! ?\d+ ?=)(?!\w)([^{sign}]*)")
        marked = {
            line.number: replace(line, text=f"{parts[1]}{parts[2]} ({note.strip()})")
            for line in lines
            if line.number < foot.number and len(line.text) < 500 and (parts := mark.fullmatch(line.text))
        }
        if marked:
            marked[foot.number] = replace(foot, text="")
            lines = [marked.get(line.number, line) for line in lines]
    return lines
