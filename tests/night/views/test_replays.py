def test_a_past_hand_is_replayed_by_the_rules_that_it_was_played_by(three, data_dir):
    text = 'name = "Deuces Cross"\nextends = "fiery-cross"\nwild.ranks = ["2"]'
    three.club.library.add_game(text, three.club.catalogue.house())
    three.deal("Deuces Cross")
    three.play_out()
    ending = three.see("Bob")
    three.ready()
    three.play_hand("razz")
    (data_dir / "games/deuces-cross.toml").unlink()
    three.restart()
    replay = three.replay("Bob", 1)
    assert (replay.steps[-1].view, replay.showdown) == (ending.view, ending.showdown)
    assert [line for step in replay.steps for line in step.lines][-len(ending.lines) :] == ending.lines
    assert {sum(map(bool, step.view.board)) for step in replay.steps} == set(range(6))
    assert [hand.number for hand in three.table.past_hands()] == [2, 1]
    assert [hand.game for hand in three.table.past_hands(before=2)] == ["Deuces Cross"]
