"""`euchre train`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from euchre_server.cli.failure import fail


def train(
    folder: Annotated[Path, Argument(help="Holds the checkpoint and weights.npy.")],
    seed: Annotated[int, Option(min=0)] = 1,
    rounds: Annotated[int, Option(min=1, help="Each one is gated and saved.")] = 56,
    steps: Annotated[int, Option(min=1, help="In a round. A step is 400 deals.")] = 2500,
) -> None:
    """Train the net that the strong and expert bots use. Run it again to resume."""
    from euchre_server.training import run  # Loads numba.

    try:
        for done, kept, over_last, over_rules in run.train(run.Plan(seed, rounds, steps), folder):
            print(
                f"Round {done}/{rounds} {'kept' if kept else 'dropped'}: "
                f"{over_last.points_per_hand:+.3f} ± {over_last.ci95:.3f} against the last, "
                f"{over_rules.points_per_hand:+.3f} ± {over_rules.ci95:.3f} against a rule bot",
                flush=True,
            )
    except (run.OtherPlan, OSError) as error:
        fail(str(error))
