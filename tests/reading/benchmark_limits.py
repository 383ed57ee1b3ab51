"""How quickly each oversized text is refused by a warm reader: `python -m tests.reading.benchmark_limits`."""

import multiprocessing
import resource
import sys
import time

from tests.reading.oversized import NOT_GAMES, OVERSIZED
from tests.reading.stories import STORIES

from storymatrix.reading import read

SECONDS, MEGABYTES = 2, 500
TEXTS = OVERSIZED | NOT_GAMES


def measure(name):
    text = TEXTS[name]()
    start = time.process_time()
    codes = [problem.code for problem in read(text).problems[:1]]
    seconds = time.process_time() - start
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"{name:34} {seconds:5.2f} s {megabytes:4.0f} MB  {''.join(codes)}", flush=True)
    sys.exit(not codes or seconds > SECONDS or megabytes > MEGABYTES)


if __name__ == "__main__":
    read(STORIES["outcomes-pairs"][0])
    failed = []
    for name in TEXTS:
        process = multiprocessing.get_context("fork").Process(target=measure, args=(name,), daemon=True)
        process.start()
        process.join(5 * SECONDS)
        process.kill()
        if process.exitcode != 0:
            failed.append(name)
    sys.exit(f"Not refused within {SECONDS} s and {MEGABYTES} MB: {', '.join(failed)}" if failed else 0)
