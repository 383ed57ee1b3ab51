"""How a model's restatements end, and which damage the checks catch.

python -m tests.benchmarks.restatements [-v] [batch-N ...]
"""

import random
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

from storymatrix.assisting import read_first
from storymatrix.assisting.restating import restated
from storymatrix.checking import judge, load_cases
from storymatrix.reading.replies import scripts_in
from storymatrix.script import compile_script, name

CORPUS = Path(__file__).parents[2] / "corpus"
TRIES = 3  # of each kind of damage on each script
RULE = re.compile(r'(?m)^([^#\n]*?:)?([^#:\n]*?)(\s+because ["“].*)$')  # condition, payoffs, quotation
NUMBER = re.compile(r'"[^"]*"|((?:- ?)?(?<![\w.])\d+(?:\.\d+)?)')  # outside a quoted name


def _change_number(rule, change, chance):
    if numbers := [found for found in NUMBER.finditer(rule[2]) if found[1]]:
        found = chance.choice(numbers)
        return rule[2][: found.start()] + change(found[1], rule[2][: found.start()]) + rule[2][found.end() :]
    return None


def sign(rule, players, chance):
    def flipped(number, before):
        subtracts = re.search(r"[\w)]\s*$", before) and not re.search(r"\b(gets?|else)\s*$", before)
        return f"-{number}" if number[0] != "-" else "+" * bool(subtracts) + number[1:]

    return _change_number(rule, flipped, chance)


def digit(rule, players, chance):
    def mistyped(number, _):
        at = chance.choice([k for k, character in enumerate(number) if character.isdigit()])
        return number[:at] + chance.choice("123456789".replace(number[at], "")) + number[at + 1 :]

    return _change_number(rule, mistyped, chance)


def payee(rule, players, chance):
    """The first two players change places, as payees or in a list."""
    first, second = map(name, players[:2])
    swaps = {first: second, second: first, "I": "other", "me": "other", "other": "I"}
    who = "|".join(map(re.escape, swaps))
    if re.search(r"\b(gets?|pays?)\b", rule[2]):
        return re.sub(
            rf"(?<!\w)({who})(?= (?:get|pay))|(?<=pays )({who})|(?<=pay )({who})", lambda m: swaps[m[0]], rule[2]
        )
    items = re.split(r",(?![^()]*\))", rule[2])
    return ",".join([items[1], items[0], *items[2:]]) if len(items) > 1 else None


def dropped(rule, players, chance):
    return ""


def damaged(script, players, damage, chance):
    rules = list(RULE.finditer(script))
    for rule in chance.sample(rules, min(TRIES, len(rules))):
        if (payoffs := damage(rule, players, chance)) is not None:
            yield (
                script[: rule.start()]
                + (f"{rule[1] or ''} {payoffs}{rule[3]}" if payoffs else "")
                + script[rule.end() :]
            )


def ending(case, reading):
    if reading.game:
        return "wrong" if judge(case, reading)[0] == "wrong" else "right"
    if reading.choices:
        return f"draft, {ending(case, compile_script(reading.choices[0].script))} if accepted"
    return "refused"


def damages(case, reply, offline, game):
    """Each kind of damage, with what stopped it and the damaged line."""
    script = reply[slice(*scripts_in(reply)[0])]
    for damage in (sign, digit, payee, dropped):
        for spoilt in damaged(script, game.players, damage, random.Random(case.id)):
            line = "".join(set(spoilt.splitlines()) - set(script.splitlines()))
            if (compiled := compile_script(spoilt).game) is None:
                yield damage.__name__, "by the compiler", line
            elif compiled != game:  # some damage, such as -0, changes nothing
                passed = restated(case.text, spoilt, offline, None, "A model").game
                yield damage.__name__, "missed" if passed else "by the checks", line


def measure(batch, cases, verbose):
    """Only stories that the offline reader refuses count, since no model is asked about the others."""
    endings, caught, files = Counter(), defaultdict(Counter), sorted(batch.glob("*.txt"))
    for file in files:
        case, reply = cases[file.stem], file.read_text("utf-8")
        if (offline := read_first(case.text)).game:
            continue
        reading = read_first(case.text, reply=reply)
        endings[end := ending(case, reading)] += 1
        if end != "right" and verbose:
            print(case.id, end, *[each.message for each in reading.problems] or judge(case, reading)[1], sep="\n    ")
        for kind, stopped, line in damages(case, reply, offline, reading.game) if end == "right" else ():
            caught[kind][stopped] += 1
            if stopped == "missed" and verbose:
                print("missed", kind, case.id, line)
    print(f"{batch.name}: {endings.total()} of {len(files)} are refused offline:", dict(endings.most_common()))
    for kind, counts in sorted(caught.items()):
        print(f"  {kind:8} {1 - counts['missed'] / counts.total():.0%} of {counts.total()}:", dict(counts))


if __name__ == "__main__":
    known = {case.id: case for case in load_cases(CORPUS / folder for folder in ("rule", "sequential", "rounds"))}
    batches = sorted((CORPUS / "restated").iterdir())
    for batch in [each for each in batches if each.name in sys.argv] or batches:
        measure(batch, known, "-v" in sys.argv)
