"""Two tables that differ only in a secret must be the same in every item and every pixel."""

from tablekeep.core.game import Seat
from tablekeep.core.match import Match
from tablekeep_ui.table.picture import render_table
from tests.games.circadia.positions import dealt, position, staged

ROW = ["day 5/5"] * 3


def twins(**ann):
    """Bo's hand, the deck below its top card and the forest's deck differ."""
    return [
        staged(position(rival=rival, deck=deck, forest=ROW + forest, **ann), open_hands=False)
        for rival, deck, forest in [
            ("G1 B5 B5", "A1 G3 G4", ["day 9/9", "night 8/8"]),
            ("G1 G3 G4", "A1 B5 B5", ["night 8/8", "day 9/9"]),
        ]
    ]


def shown(hand):
    items = [
        (
            s.sceneBoundingRect(),
            s.look.paint,
            repr(s.look.args),
            s.toolTip(),
            s.touch and s.touch.name,
        )
        for s in hand.sprites()
    ]
    return sorted(map(repr, items)), hand.scene.log.entries, hand.view.grab().toImage()


def held(hand):
    return sorted(name for name in hand.names() if name.endswith("in hand"))


def test_the_screen_is_handed_over_with_the_news_and_no_hand(sit):
    hand = sit(twins(hand="B1 A4")[0])
    assert (held(hand), "Ann’s turn" in hand.names()) == ([], True)
    hand.click("Show my hand")
    assert held(hand) == ["Axolotl 4 in hand", "Bear 1 in hand"]
    hand.carry("Bear 1 in hand", "New set")
    hand.click("Axolotl 2 in the display")
    assert held(hand) == []
    assert "Ann played Bear" in repr(hand.find("Bo’s turn").look.args)
    hand.click("Show my hand")
    assert held(hand) == ["Bear 5 in hand", "Bear 5 in hand", "Goose 1 in hand"]


def test_nothing_on_the_table_holds_another_seats_secret(sit):
    seen = []
    for match in twins(hand="B1 A4", sets=["B1 B1"]):
        hand = sit(match)
        hand.session.animation_ms = 600_000
        steps = [
            lambda h: None,
            lambda h: h.click("Show my hand"),
            lambda h: h.click("Bo"),
            lambda h: h.click("Deck"),
            lambda h: h.carry("Bear 1 in hand", "Set 1 of Ann"),
            lambda h: h.click("Wild Forest face down", "Claim Wild Forest face down, as day"),
            lambda h: h.click("Axolotl 2 in the display"),
            lambda h: h.session.undo(agreed=True),
        ]
        seen.append([])
        for step in steps:
            step(hand)
            if hand.scene.motion.is_running:
                clock = hand.scene.motion.clock
                clock.pause()
                clock.setCurrentTime(clock.duration() // 2)
            seen[-1].append(shown(hand))
            hand.scene.motion.finish_now()
        assert (hand.session.awaited, held(hand)) == (0, [])
        seen[-1].append(shown(sit(Match.of(match.playthrough()))))
    assert seen[0] == seen[1]


def test_a_picture_shows_no_hand():
    one, other = twins(hand="B1 A4")[0], twins(hand="G2 G5")[1]
    assert render_table(one, 1280, 720) == render_table(other, 1280, 720)


def test_a_lone_person_keeps_their_hand_in_sight_while_bots_play(sit):
    match = dealt(3)
    match.seats[0] = match.seats[2] = Seat("Bot", "random")
    hand = sit(match)
    assert (len(held(hand)), "Show my hand" in hand.names()) == (5, False)


def test_a_click_straight_after_a_turn_does_not_show_the_next_hand(sit):
    hand = sit(dealt(2))
    hand.session.animation_ms = 60_000
    hand.session.seek(0)
    hand.click("Show my hand")
    assert (hand.session.awaited, held(hand)) == (0, [])


def test_a_turn_resumed_half_way_is_its_own_news(sit):
    match = dealt(2)
    match.play([match.game.moves(match.state)[0]])
    news = sit(match).find("Ann’s turn").look.args[-1]
    assert [entry.text.split()[:2] for entry in news] == [["Ann", "played"]]
