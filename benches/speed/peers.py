"""Times the Python peers. Each line of input is a task in JSON, and gets a line in answer."""

import json
import sys
import time

import cv2
import numpy as np
import pyastar2d

cv2.setNumThreads(1)


def best(work, prepare=lambda: None):
    """The least time of several runs, and the answer."""

    def once():
        prepared = prepare()
        begun = time.perf_counter()
        answer = work(prepared)
        return time.perf_counter() - begun, int(answer)

    least = once()
    deadline = time.perf_counter() + 0.25
    while least[0] < 1 and time.perf_counter() < deadline:
        least = min(least, once())
    return least


def label(floor, start, end):
    """How many regions there are."""
    return best(lambda _: cv2.connectedComponents(floor, connectivity=4)[0] - 1)


def flood(floor, start, end):
    """Whether the start reaches the end. The copy that it paints on is not timed."""

    def reaches(image):
        cv2.floodFill(image, None, start[::-1], 2, flags=4)
        return image[end] == 2

    return best(reaches, floor.copy)


def astar(floor, start, end):
    """The steps of a shortest path."""
    weights = np.where(floor, np.float32(1), np.float32("inf"))
    return best(lambda _: len(pyastar2d.astar_path(weights, start, end)) - 1)


for line in sys.stdin.buffer:
    task = json.loads(line)
    side = task["side"]
    cells = np.frombuffer(sys.stdin.buffer.read(side * side), np.uint8).reshape(side, side)
    run = {"label": label, "flood": flood, "astar": astar}[task["name"]]
    floor = (cells != ord("#")).astype(np.uint8)
    result = run(floor, divmod(task["start"], side), divmod(task["exit"], side))
    print(json.dumps(result), flush=True)
