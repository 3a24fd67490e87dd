"""Time the playground from a slider's move to the finished picture. It needs a display.

python tests/benchmarks/redraw.py
"""

from statistics import median
from time import perf_counter

import matplotlib.pyplot as plt

from perceptron_from_scratch.drawing import Playground

if __name__ == "__main__":
    playground = Playground()
    plt.pause(1)
    for activation in range(3):
        for data_set in (0, 2):
            playground.activation.set_active(activation)
            playground.data_set.set_active(data_set)
            plt.pause(0.5)
            times = []
            for step in range(40):
                start = perf_counter()
                playground.sliders[0, 0].set_val(2 + step / 4)
                playground.figure.canvas.flush_events()
                times.append(1000 * (perf_counter() - start))
            state = playground.state
            print(
                f"{state.activation:8}{state.data_set:10}"
                f"median {median(times):.0f} ms, worst {max(times):.0f} ms"
            )
