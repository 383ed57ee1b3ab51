"""A bounded load run against a server of its own on loopback: python -m tests.benchmarks.load [--workers N]

Needs Linux, where it reads the server's memory from /proc. Exits with 1 on a wrong reply or on growth in memory.
"""

import argparse
import json
import random
import re
import socket
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

from storymatrix import Answer, export
from storymatrix.web.page import EXAMPLES

CLIENTS, REQUESTS, WARM_UP = 32, 2000, 640
MOST_GROWTH_MB = 5


def stories(count, start):
    """The page's examples in turn, numbered and marked so that no two are the same text."""
    numbers = range(start, start + count)
    return [f"Question {n % 100 + 1}.\n{EXAMPLES[n % len(EXAMPLES)]['text']}\n({n // 100 + 2} marks)" for n in numbers]


def post(connection, body):
    began = time.perf_counter()
    connection.request("POST", "/api/v1/solve", json.dumps(body), {"Content-Type": "application/json"})
    response = connection.getresponse()
    return response.status, response.read(), time.perf_counter() - began


def connect(port):
    return closing(HTTPConnection("127.0.0.1", port, timeout=120))


def load(port, texts):
    """The replies in the order of the texts, and the seconds that they took in all."""

    def client(number):
        with connect(port) as connection:
            return [post(connection, {"text": text}) for text in texts[number::CLIENTS]]

    began = time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as pool:
        replies = list(pool.map(client, range(CLIENTS)))
    return [replies[n % CLIENTS][n // CLIENTS] for n in range(len(texts))], time.perf_counter() - began


def resident_mb(pid):
    """Of a process and its descendants."""
    own = int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
    return own + sum(map(resident_mb, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()))


@contextmanager
def server(workers):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "storymatrix", "serve", "--port", str(port), "--workers", str(workers)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            started = (line for line in process.stderr if "startup complete" in line)
            for _ in range(workers):
                next(started)
            time.sleep(0.5)  # a lone worker starts to listen just after it says so
            yield port, process.pid
        finally:
            process.terminate()


def beside_a_slow_request(port):
    """The seconds that a hard game takes, and those of each story that is sent meanwhile."""
    rng, names = random.Random(1), [f"s{n}" for n in range(30)]
    payoffs = [[[rng.randrange(1000), rng.randrange(1000)] for _ in names] for _ in names]
    game = {"players": ["A", "B"], "strategies": [names, names], "payoffs": payoffs}
    with connect(port) as first, connect(port) as second, ThreadPoolExecutor() as pool:
        slow, times = pool.submit(post, first, {"game": game}), []
        while not slow.done():
            times.append(post(second, {"text": EXAMPLES[0]["text"]})[2])
        return slow.result()[2], times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", type=int, default=1)
    workers = parser.parse_args().workers

    texts = stories(REQUESTS, start=1)
    for text in texts[: len(EXAMPLES)]:
        Answer.of(text)
    began = time.perf_counter()
    expected = [export(Answer.of(text), "json") for text in texts]
    print(f"library, one thread: {REQUESTS / (time.perf_counter() - began):.0f} stories/s")
    print(f"{sum(json.loads(answer)['solution'] is not None for answer in expected)} of {REQUESTS} stories are solved")

    with server(workers) as (port, pid):
        load(port, stories(WARM_UP, start=REQUESTS + 1))
        before = resident_mb(pid)
        replies, seconds = load(port, texts)
        after = resident_mb(pid)
        slow, meanwhile = beside_a_slow_request(port)

    errors = sum(
        status != 200 or json.loads(body) != json.loads(right)
        for (status, body, _), right in zip(replies, expected, strict=True)
    )
    centiles = statistics.quantiles([1000 * took for _, _, took in replies], n=100)
    print(f"server, {workers} worker(s), {CLIENTS} clients: {REQUESTS / seconds:.0f} requests/s, {errors} errors")
    print(f"latency: median {centiles[49]:.0f} ms, 99th centile {centiles[98]:.0f} ms")
    print(f"memory: {before:.1f} MB after {WARM_UP} requests, {after:.1f} MB after {REQUESTS} more")
    print(
        f"beside a request of {slow:.1f} s: {len(meanwhile)} stories, "
        f"median {1000 * statistics.median(meanwhile):.0f} ms, slowest {1000 * max(meanwhile):.0f} ms"
    )
    return 1 if errors or after - before > MOST_GROWTH_MB * workers else 0


if __name__ == "__main__":
    sys.exit(main())
