"""Random damage to a story, and what must hold of the reading of any text."""

import re

_WORDS = r"""if then not both neither other otherwise unless respectively each either or and but than the former latter
gains loses pays wins from to times minus plus half twice sum product difference first after sees probability I you
0 1 -1 1/0 0.5 1,500 1,5 2^3 1e9 50% $ Rs. million x y i^2 = < ( ) [ ] { } , ; : . ? | & \\ " ' - / * \frac{1}{"""
_PIECES = [*_WORDS.split(), "\n\n", *"\n\t\r\x00\ud800\u202e\u0301½²٣İﬁ😀𝟑"]


def damaged(text, others, random):
    """The text after one to four edits: words dropped, doubled, swapped or added, a cut, or a splice."""
    words = re.findall(r"\w+|\s+|\S", text)
    for _ in range(random.choice([1, 1, 2, 4])):
        at, other = (random.randrange(len(words) + 1) for _ in range(2))
        end = at + random.choice([1, 1, 2, 4, 20])
        match random.randrange(9):
            case 0 | 1:
                del words[at:end]
            case 2:
                words[other:other] = words[at:end]
            case 3:
                words[at : at + 1] = words[other : other + 1]
            case 4:
                words.insert(at, f" {random.choice(_PIECES)} ")
            case 5:
                words[at : at + 1] = [random.choice(_PIECES)]
            case 6:
                words[at:at] = re.findall(r"\w+|\s+|\S", random.choice(others))[other : other + random.randrange(60)]
            case 7:
                words = random.choice([words[:at], words[at:]])
            case 8:
                old, new = "".join(words[at : at + 1]), random.choice([*_PIECES, *words])
                words = [new if word == old else word for word in words]
    return "".join(words)


def spans(reading):
    yield from (span for item in reading.evidence for span in item.spans)
    yield from (item.span for item in (*reading.problems, *reading.marks, *reading.unanswered))


def check(text, reading):
    assert [(start, end) for start, end in spans(reading) if not 0 <= start <= end <= len(text)] == []
    assert reading.model_dump_json()
