import pickle
from itertools import islice

import pytest

import bohnanza_widgets as bw
from bohnanza_widgets import beasty, bohnanza
from bohnanza_widgets.core import study
from tests.core.test_study import rich_tree
from tests.helpers import random_game

SAMPLE = """game: Beasty Bar
players: red Ann, blue Ben

1. Ann: zebra
2. Ben: parrot 1 {the zebra is gone}
3. Ann: crocodile (Ann: seal)
"""


def whole(tree):
    nodes = [
        (
            node.depth,
            node.kind,
            node.move,
            node.seat,
            node.state,
            node.unknown,
            node.before,
            node.before_unknown,
            node.comment,
            node.chapter,
            node.arrows,
            node is tree.current,
        )
        for node in tree.root.subtree()
    ]
    return tree.title, dict(tree.names), nodes


def check_travels(tree):
    again = bw.read_game(tree.as_text())
    assert whole(again) == whole(tree)
    assert again.root.state.dealt == tree.root.state.dealt
    assert whole(study.loads(study.dumps(tree), "study")) == whole(tree)


def test_the_sample_has_one_node_a_move():
    tree = bw.read_game(SAMPLE)
    assert [node.move for node in tree.root.subtree()] == [None, "zebra", "parrot 1", "crocodile", "seal"]
    assert (tree.current.move, tree.current.parent.comment) == ("crocodile", "the zebra is gone")
    assert (tree.names, tree.current.state.out) == ({"red": "Ann", "blue": "Ben"}, ("red zebra", "blue parrot"))
    assert tree.as_text() == SAMPLE.replace("(Ann", "(3. Ann")
    assert whole(pickle.loads(pickle.dumps(tree))) == whole(tree)


@pytest.mark.parametrize(
    "typed",
    [
        "Ann: zebra; Ben: parrot 1; Ann: crocodile",
        "players: Ann Lee, Ben Lee\nAnn: zebra; Ben Lee: parrot 1; Ann crocodile",
        "zebra, parrot 1, crocodile",
        "1. red zebra 2. blue parrot red zebra 3. red crocodile.",
        "\ufeffGAME : “beasty bar”\r\nPlayers: Ann (Red) and Ben (Blue)\r\n"
        "1) ANN: Zebra!\r\n2) blue: PARROT 1\r\n3) ann plays crocodile",
        "ゲーム：Beasty Bar\nプレイヤー：赤　アン、青　ベン\n１．アン：シマウマ；２．ベン：オウム１｛あ｝\n３．わに",
        "Friday\n> game: beasty\n> date: 3 May\n> - zebra\n> - parrot 1\n> - crocodile",
    ],
)
def test_it_reads_as_people_type(typed):
    assert bw.read_game(typed).current.state == bw.read_game(SAMPLE).current.state


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("Ben: parot", 'Did you mean "parrot"'),
        ("Ben: parrot 1", "cannot hold the blue parrot"),
        ("Ann: lion", "must wait"),
        ("Bob: lion", "not a player"),
        ("{never closed", "no partner"),
        ("[nice]", "means nothing"),
    ],
)
def test_an_error_names_its_line_and_keeps_the_rest(fault, message):
    with pytest.raises(bw.InvalidInput, match=f"line 7: .*{message}") as caught:
        bw.read_game(SAMPLE + fault)
    assert whole(caught.value.tree) == whole(bw.read_game(SAMPLE))


@pytest.mark.parametrize("text", ["zebra " + "(seal " * 101, "zebra;" * 400_000], ids=range(2))
def test_the_limits(text):
    with pytest.raises(bw.InvalidInput, match=r"limit|at most"):
        bw.read_game(text)


@pytest.mark.parametrize(
    "start",
    [beasty.new_game(3, 1), beasty.new_game(2, 1, "advanced"), bohnanza.new_game(["A b", "1. (x)", "and [y"], 1)],
    ids=range(3),
)
def test_nothing_is_lost(start):
    tree = rich_tree(start, 60)
    tree.title, tree.names = "“Last {night}”", {start.seats[0]: "Tom and Jo: (1)", start.seats[1]: "2. 王"}
    tree.root.comment = " a } b {\n\n# c\\ \r"
    tree.current.chapter, tree.current.arrows = "The [end", [("hand", start.seats[1])]
    tree.goto(tree.root.children[0])
    check_travels(tree)


@pytest.mark.parametrize(
    "start",
    [
        beasty.new_game(4, 2),
        beasty.new_game(2, 2, "advanced"),
        bohnanza.new_game(4, 3),
        bohnanza.new_game(2, 3, "rio-grande"),
    ],
    ids=range(4),
)
def test_a_whole_game_reads_without_its_deal(start):
    real = bw.Tree(start)
    for _, move, seat in islice(random_game(start, 2), 330):
        real.play(move, seat)
    moves = real.as_text().partition("\n\n")[2]
    tree = bw.read_game(f"players: {len(start.seats)}\nrules: {start.rules.name}\n{moves}")
    assert (len(tree), tree.current.state.scores()) == (len(real), real.current.state.scores())
    assert all(node.before.play(node.move, node.seat) == node.state for node in tree.root.onward())
    assert whole(bw.read_game(tree.as_text())) == whole(tree)


def test_cards_can_be_placed_at_the_start_and_on_the_way():
    tree = bw.read_game("players: Ann, Ben\nhand Ann: lion, seal\nlion; zebra; [hand Ann: snake, seal] seal")
    assert "red snake" in tree.current.state.hand("red")
    assert tree.current.unknown["hand:red"].count(False) == 1
    check_travels(tree)


def test_bohnanza_asks_for_the_cards_that_are_turned_up():
    opening = "players: A Ann, B Ben, C Cy\nAnn: plant soy\nnext"
    with pytest.raises(bw.InvalidInput, match="line 3: This move turns up cards"):
        bw.read_game(opening)
    tree = bw.read_game(opening + " [2 red]; Ann: offer red for blue to Ben; Ben: accept")
    assert (tree.current.state.waiting("A"), tree.current.state.revealed) == (("blue",), ("red",))
    check_travels(tree)


def test_load_opens_a_record(tmp_path):
    (tmp_path / "game.txt").write_bytes(SAMPLE.replace("\n", "\r\n").encode("utf-16"))
    assert whole(bw.load(tmp_path / "game.txt")) == whole(bw.read_game(SAMPLE))


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("zebra; Ann: seal", "It is Ben's turn, so Ann must wait."),
        ("hand Ann: blue lion\nseal", "Ann cannot hold the blue lion"),
        ("hand Ann: lion, seal, zebra, hippo\nsnake", "Ann has no snake"),
        ("Xavier: seal", "Choose from Ann or Ben."),
        ("seal [deck: lion]", '"deck Ben"'),
    ],
)
def test_an_error_calls_the_players_by_their_names(moves, said):
    with pytest.raises(bw.InvalidInput, match=said):
        bw.read_game(f"players: Ann, Ben\n{moves}")


ROUND = """game: Bohnanza
players: Ann, Ben, Cy
Ann: plant soy; next [turns up red, blue]
Ben: offer soy for red
Ann: accept; next; plant soy; plant blue
Ben: plant red
Ben: plant red; plant chili"""


@pytest.mark.parametrize("ending", ["; next [turns up green, chili]", "\nBen: Next [green, chili]"])
def test_cards_may_be_listed_on_a_needless_next(ending):
    tree = bw.read_game(ROUND + ending)
    assert (tree.current.state.phase, tree.current.state.revealed) == ("trade", ("green", "chili"))
    assert tree.as_text() == bw.read_game(ROUND + " [turns up green, chili]").as_text()


@pytest.mark.parametrize(
    ("ending", "error"),
    [
        ("", r'line 7: .* as in "plant chili \[turns up [\w-]+, [\w-]+\]"'),
        ("; Cy: next [green, chili]", "line 7: This move turns up cards"),
        (" [green]", r'Too few cards are listed. This move turns up 2, as in "plant chili \[turns up green, '),
        ("; next [green]", "Too few cards are listed"),
    ],
)
def test_missing_cards_get_the_line_to_write(ending, error):
    with pytest.raises(bw.InvalidInput, match=error):
        bw.read_game(ROUND + ending)


def test_spaces_that_a_web_page_made_unbreakable_read_as_spaces():
    record = "game: Bohnanza\nplayers: Ann, Ben, Cy\nAnn: plant soy; next [turns up red, blue]"
    assert bw.read_game(record.replace(" ", "\xa0")).current.state.revealed == ("red", "blue")
