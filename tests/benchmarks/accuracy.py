"""How reliably `train_network` learns, given only `hidden` and `epochs`.

python tests/benchmarks/accuracy.py
"""

from perceptron_from_scratch import accuracy, logic_gate, moons, rings, spirals, train_network

if __name__ == "__main__":
    xor = logic_gate("XOR")
    for hidden in [(2,), (4,)]:
        fits = (train_network(xor, hidden, 1000, seed) for seed in range(100))
        solved = sum(accuracy(fit.network, xor) == 1 for fit in fits)
        print(f"XOR, hidden {hidden}: solved from {solved} of 100 seeds", flush=True)
    for dataset, hidden in [(moons, (8,)), (rings, (8,)), (spirals, (16, 16))]:
        fits = (train_network(dataset(200), hidden, 400, seed) for seed in range(10))
        scores = [accuracy(fit.network, dataset(1000, seed=1)) for fit in fits]
        print(
            f"{dataset.__name__}, hidden {hidden}: {min(scores):.1%} to {max(scores):.1%} of "
            "1,000 fresh points, over 10 seeds",
            flush=True,
        )
