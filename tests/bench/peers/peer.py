import json
import sys
from pathlib import Path
from time import perf_counter

import numpy as np

_rows, _columns, _kind, _budget, _most = sys.argv[1:]
X = np.fromfile("x.bin").reshape(int(_rows), int(_columns))
y = np.array(Path("y.txt").read_text().splitlines())
y = y.astype(float) if _kind == "target" else np.unique(y, return_inverse=True)[1]

# The row's code.

_times = []
while sum(_times) < float(_budget) and len(_times) < int(_most):
    _start = perf_counter()
    _answer = run()
    _times.append(perf_counter() - _start)
Path("result.json").write_text(json.dumps({"times": _times, "answer": _answer}, default=lambda array: array.tolist()))
