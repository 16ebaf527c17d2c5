from listbuilder.app.replay_steps import Standing, steps_of
from listbuilder.tabletop.replay import Event, EventKind, Piece, Replay


def test_each_line_of_the_log_is_a_step_that_holds_the_whole_board():
    replay = Replay()
    replay.pieces += [Piece(0, "Ann", "sword", 0.5), Piece(1, "Bob", "paw", 0.5)]
    replay.events += [
        Event(EventKind.PLACE, "", 0, path=((1.0, 1.0),)),
        Event(EventKind.PLACE, "Bob arrives.", 1, path=((9.0, 9.0),)),
        Event(EventKind.HEADING, "Ann", 0),
        Event(EventKind.MOVE, "Ann moves.", 0, path=((1.0, 1.0), (2.0, 1.0), (2.0, 3.0))),
        Event(EventKind.SHOT, "Ann shoots.", 0, 1),
        Event(EventKind.STATE, "", 1, states=("stunned",)),
        Event(EventKind.REMOVE, "Bob falls.", 1),
    ]
    table, _, _, move, shot, fall = steps = steps_of(replay)
    assert (table.text, table.after) == ("The table is set.", (Standing((1, 1)), Standing()))
    assert (move.before[0].at, move.after[0].at) == ((1, 1), (2, 3))
    assert (shot.before[1].states, shot.after[1].states) == ((), ("stunned",))
    assert fall.after[1] == Standing((9, 9), (), fallen=True)
    assert [step.active for step in steps] == [-1, -1, 0, 0, 0, 0]
