"""What is pasted or typed at a terminal: a question, or the answer to one of ours."""

import sys

_END = ("\x04", "")
_ERASE = ("\x7f", "\b")


def _ask(keys: str) -> None:
    print(f"Paste the question, then press {keys}.", file=sys.stderr, flush=True)


def can_ask() -> bool:
    """Only when nothing is redirected, so that no program is left waiting."""
    return all(stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def picked(count: int) -> int | None:
    """One of `count` choices by its number, or None if the person takes none."""
    answers = {str(number): number for number in range(1, count + 1)} | ({"y": 1, "yes": 1} if count == 1 else {})
    wanted = "y to accept" if count == 1 else f"a number from 1 to {count}"
    while True:
        print(f"Type {wanted}, or just Enter to stop: ", end="", file=sys.stderr, flush=True)
        typed = sys.stdin.readline().strip().rstrip(".").lower()
        if typed in answers or typed in ("", "n", "no", "q"):
            print(file=sys.stderr)
            return answers.get(typed)


if sys.platform == "win32":

    def pasted() -> str:
        _ask("Enter, Ctrl-Z and Enter")
        return sys.stdin.read()

else:
    import termios
    import tty

    def pasted() -> str:
        """Read key by key: a terminal's own line editing silently drops the end of a long paragraph."""
        settings = termios.tcgetattr(sys.stdin)
        typed: list[str] = []
        try:
            tty.setcbreak(sys.stdin, termios.TCSANOW)
            _ask("Ctrl-D")
            while (key := sys.stdin.read(1)) not in _END:
                if key not in _ERASE:
                    typed.append(key)
                    print(key if key.isprintable() or key.isspace() else "?", end="", file=sys.stderr, flush=True)
                elif typed and typed[-1] != "\n":
                    typed.pop()
                    print("\b \b", end="", file=sys.stderr, flush=True)
        finally:
            termios.tcsetattr(sys.stdin, termios.TCSANOW, settings)
        print("\n", file=sys.stderr)
        return "".join(typed)
