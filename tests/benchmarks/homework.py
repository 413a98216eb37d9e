"""The climb in the notebook "Write your own bot", on deals that its points were not tuned on."""

import bohnanza_widgets as bw
from tests.homework import IDEAS, STATED, ladder


def run(games=300, seeds=range(5000, 5015)):
    before = None
    for name, bot, stated in zip(("no ideas", *IDEAS), ladder(), STATED, strict=True):
        rates = [bw.simulate("beasty", [bot, "medium"], games, seed).win_rates[0] for seed in seeds]
        said = f"{name}: {sum(rates) / len(rates):.1%} of {games * len(rates)}, stated as {stated}%"
        said += f"; {min(rates):.0%} to {max(rates):.0%} by seed"
        rises = before and sum(now > then for now, then in zip(rates, before, strict=True))
        print(said + (f"; the bar grew with {rises} seeds of {len(rates)}" if before else ""), flush=True)
        before = rates
