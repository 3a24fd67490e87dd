"""A template about reading the curves of a training run."""

from random import Random

from ... import drawing as draw
from ...vector import Vector
from ..figure import Figure
from ..notation import paragraphs, table
from ..problem import Problem


def early_stop(random: Random, single: bool) -> Problem | None:
    every = random.choice([5, 10, 20, 50])
    epochs = range(every, 11 * every, every)
    best = random.randint(4, 8)
    dip, luckiest = random.randint(1, best - 3), random.randint(3, 8)

    def valley(lowest: int) -> list[float]:
        floor = random.uniform(0.3, 0.45)
        return [floor + 0.07 * abs(i - lowest) + random.uniform(0, 0.02) for i in range(10)]

    losses = {
        "training": [0.05 + 0.5 * 0.8**i for i in range(10)],
        "validation": (validation := valley(best)),
        "test": (test := valley(luckiest)),
    }
    validation[dip] = validation[dip + 1] - 0.05
    gaps = [abs(a - b) for a, b in zip(validation, test)]
    if abs(best - luckiest) < 2 or min(gaps) < 0.03 or gaps[-1] < 0.08:  # room for the names
        return None

    def sketch() -> None:
        [panel] = draw.figure("The loss on three sets", size=(5.4, 3.5))
        draw.series(panel, losses, ("epoch", "loss"), at=epochs)
        panel.set(xlim=(0.5 * every, 12.5 * every), xticks=epochs, axisbelow=True)
        panel.grid(color="#CCCCCC")
        for name, curve in losses.items():
            draw.note(panel, Vector([11.3 * every, curve[-1]]), name)

    rows = [[e, *(f"{loss:.2f}" for loss in row)] for e, *row in zip(epochs, *losses.values())]
    return Problem(
        f"A network was trained for all {epochs[-1]} epochs, and saved every {every}. Each time, "
        "its loss was measured on the training, validation and test sets. Now you will keep the "
        "best of the saved networks, and report an honest score for it. From which epoch should "
        "you keep the network?",
        f"Keep the one with the lowest validation loss, which is {validation[best]:.2f}, at epoch "
        f"{epochs[best]}. The test set must play no part in the choice. Then its loss there, "
        f"{test[best]:.2f}, is the honest score.",
        [epochs[best]],
        {
            "The training loss goes on falling while the network overfits.": [epochs[-1]],
            "If the test set makes the choice, its score is no longer honest.": [epochs[luckiest]],
            "The validation loss rises after that, but later it falls lower.": [epochs[dip]],
        },
        figure=Figure(
            paragraphs("Three curves join these losses.", table(["epoch", *losses], *rows)), sketch
        ),
    )
