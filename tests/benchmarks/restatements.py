"""How a model's restatements end, and which damage the checks catch: `python -m tests.benchmarks.restatements [-v]`."""

import random
import re
import sys
from collections import Counter
from pathlib import Path

from storymatrix.assisting import read_first
from storymatrix.assisting.replies import scripts_in
from storymatrix.assisting.restating import restated
from storymatrix.checking import judge, load_cases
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


def main(verbose):
    cases = {case.id: case for case in load_cases([CORPUS / "rule", CORPUS / "sequential"])}
    endings, caught = Counter(), {damage: Counter() for damage in (sign, digit, payee, dropped)}
    for file in sorted(CORPUS.glob("restated/*.txt")):
        case, reply = cases[file.stem], file.read_text("utf-8")
        reading = read_first(case.text, reply=reply)
        endings[end := ending(case, reading)] += 1
        if end != "right":
            if verbose:
                print(case.id, end, *judge(case, reading)[1][:3], sep="\n    ")
            continue
        script, offline = reply[slice(*scripts_in(reply)[0])], read_first(case.text)
        for damage, counts in caught.items():
            for spoilt in damaged(script, reading.game.players, damage, random.Random(case.id)):
                if (game := compile_script(spoilt).game) is None:
                    counts["by the compiler"] += 1
                elif game != reading.game:  # some damage, such as -0, changes nothing
                    passed = restated(case.text, spoilt, offline, None, "A model").game
                    counts["missed" if passed else "by the checks"] += 1
                    if passed and verbose:
                        print("missed", damage.__name__, *set(spoilt.splitlines()) - set(script.splitlines()))
    print(f"{endings.total()} replies:", dict(endings.most_common()))
    for damage, counts in caught.items():
        print(f"{damage.__name__:8} {1 - counts['missed'] / counts.total():.0%} of {counts.total()}:", dict(counts))


if __name__ == "__main__":
    main("-v" in sys.argv)
