"""Trying actions in worlds, with every seat following the habits from only its own cards."""

from euchre_server.bots.any_table import referee
from euchre_server.bots.any_table.cards import NO_TRUMP, arranged
from euchre_server.bots.any_table.habits import habit
from euchre_server.bots.any_table.stakes import ending_of
from euchre_server.bots.any_table.state import DECLARE, OVER, strain_of
from euchre_server.bots.kernel.compiler import Doubles, Integers, Structs, compiled


@compiled
def roll_out(
    states: Structs, worlds: Integers, boldness: Doubles, actions: Integers, endings: Integers
) -> None:
    """Fills in [world, action] how the deal ends. Of two `states`, the second is room to work."""
    start, trial = states[0], states[1]
    strain = strain_of(start.call) if start.phase >= DECLARE else NO_TRUMP
    for world in range(len(worlds)):
        for seat in range(start.seats):
            if seat != start.seat:
                start.hands[seat] = arranged(worlds[world, seat], strain, start.copies)
        for column in range(len(actions)):
            states[1] = states[0]
            action = actions[column]
            while True:
                referee.apply(trial, action)
                if trial.phase == OVER:
                    break
                action = habit(trial, boldness[world, trial.seat])
            endings[world, column] = ending_of(trial)
