from tablekeep_ui.kit.avatars import colour_of, colours_of


def test_lines_take_their_players_colours_unless_two_would_be_alike():
    names = ["Maximiliane", "Jo", "Ann"]
    assert colour_of("Ann") == colour_of("Maximiliane")
    colours = colours_of(names)
    assert colours[:2] == [colour_of("Maximiliane"), colour_of("Jo")]
    assert len(set(colours)) == 3
