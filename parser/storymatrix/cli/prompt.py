"""A question pasted or typed at a terminal."""

import sys

_END = ("\x04", "")
_ERASE = ("\x7f", "\b")


def _ask(keys: str) -> None:
    print(f"Paste the question, then press {keys}.", file=sys.stderr, flush=True)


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
