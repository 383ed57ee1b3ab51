"""Fit the readers' weights, measure the story reader's stages, or check marked stories."""

import argparse
import sys
from pathlib import Path

from storymatrix.fitting.lint import lint


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m storymatrix.fitting", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("fit", help="write grammars/weights.npz, from corpus/marked")
    commands.add_parser("measure", help="report each stage's accuracy on stories that are left out")
    commands.add_parser("vectors", help="write grammars/words.npz, from a pretrained encoder that it downloads")
    commands.add_parser("remarks", help="write grammars/remarks.npz, from corpus/remarks")
    linting = commands.add_parser("lint", help="check marked stories")
    linting.add_argument("paths", nargs="+", type=Path)
    linting.add_argument("--games", action="store_true", help="print each story's game")
    arguments = parser.parse_args()
    if arguments.command == "lint":
        findings = list(lint(arguments.paths, arguments.games))
        print(*findings, sep="\n")
        return int(any(": error: " in each for each in findings))
    if not Path("corpus/marked").is_dir():
        parser.error("run this at the top of a clone, beside corpus/")
    if arguments.command == "vectors":
        from storymatrix.fitting.vectors import make_vectors

        make_vectors(Path("grammars/words.npz"))
    elif arguments.command == "remarks":
        from storymatrix.fitting.remarks import fit_remarks

        fit_remarks(Path("corpus/remarks"), Path("grammars/remarks.npz"))
    else:
        from storymatrix.fitting.course import fit

        fit(Path("corpus"), Path("grammars/weights.npz") if arguments.command == "fit" else None)
    return 0


if __name__ == "__main__":
    sys.exit(main())
