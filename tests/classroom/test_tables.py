from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from bohnanza_widgets.classroom.live import polls, tables
from bohnanza_widgets.classroom.live.tables import SharedTable
from bohnanza_widgets.learn.puzzles.generator import new_prediction
from bohnanza_widgets.text.errors import IllegalMove, InvalidInput
from tests.together import move, new_class, trading_table


def settle(table):
    while len(table.moves) < 80 and table.move_bot():
        pass


@pytest.mark.parametrize("count", [0, 1, 4, 5, 30])
def test_everyone_is_seated_once_and_evenly(count):
    parties = tables.arrange(range(count), 4, seed=1)
    sizes = [4 - party.count(None) for party in parties] or [0]
    assert sorted(student for party in parties for student in party if student is not None) == list(range(count))
    assert len(parties) == -(-count // 4) and max(sizes) - min(sizes) <= 1


def test_of_two_who_accept_at_once_one_gets_it_and_the_other_is_told_why(tmp_path):
    class_file, barrier = new_class(tmp_path), Barrier(2)

    def accept(table, seat):
        barrier.wait()
        try:
            table.play("accept 1", seat, 1)
        except IllegalMove as error:
            return str(error)

    for _ in range(10):
        table = trading_table(class_file)
        move(table, "offer soy for red", "Ann")
        with ThreadPoolExecutor(2) as pool:
            told = list(pool.map(accept, [SharedTable(class_file, table.id) for _ in "12"], ["Bo", "Cy"]))
        table.refresh()
        ((_, winner),), (why,) = table.moves[1:], filter(None, told)
        assert told[["Bo", "Cy"].index(winner)] is None and table.state.waiting(winner) == ("soy",)
        assert why.startswith("Too late") and winner in why
        table.end()


def test_a_late_accept_does_not_take_a_later_offer_of_the_same_number(tmp_path):
    table = trading_table(new_class(tmp_path))
    move(table, "offer soy for red", "Ann")
    move(table, "next", "Ann")
    while not table.game.closing(table.state):
        move(table, table.state.legal_moves()[0], table.state.to_move)
    move(table, f"offer {table.state.revealed[0]}", "Bo")
    assert "accept 1" in table.state.legal_moves("Cy")
    with pytest.raises(IllegalMove, match="Too late"):
        table.play("accept 1", "Cy", 1)


@pytest.mark.parametrize(("game", "box"), [("beasty", "standard"), ("bohnanza", "classic")])
def test_bots_play_the_same_game_however_many_processes_move_them(tmp_path, game, box):
    logs = []
    for kernels in (1, 3):
        (folder := tmp_path / str(kernels)).mkdir()
        class_file = new_class(folder)
        (id,) = tables.start(class_file, game, box, [[1, None, None]], seed=2)
        table = SharedTable(class_file, id)
        table.hand_to_bot(table.state.seats[0])
        with ThreadPoolExecutor(kernels) as pool:
            list(pool.map(settle, [SharedTable(class_file, id) for _ in range(kernels)]))
        table.refresh()
        assert table.state.is_over or len(table.moves) == 80
        logs.append(table.moves)
    assert logs[0] == logs[1]


def test_a_bot_ends_its_trading_only_when_everyone_has_passed(tmp_path):
    table = trading_table(new_class(tmp_path), (None, 2, 3))
    for _ in range(3):
        settle(table)
        table.let_pass("Bo", len(table.moves))
    assert table.game.closing(table.state) and table.yet_to_pass() == ["Cy"]
    move(table, "offer stink for 3 green", "Bo")
    assert table.yet_to_pass() == ["Bo", "Cy"]
    settle(table)
    assert table.game.closing(table.state)
    while table.state.active == "A":
        for seat in table.yet_to_pass():
            table.let_pass(seat, len(table.moves))
        settle(table)
    assert ("next", "A") in table.moves


def test_a_seat_that_a_bot_has_and_an_ended_table_take_no_move(tmp_path):
    table = trading_table(new_class(tmp_path))
    table.hand_to_bot("Bo")
    with pytest.raises(IllegalMove, match="no longer"):
        move(table, "offer red", "Bo")
    table.hand_back("Bo")
    move(table, "offer red", "Bo")
    table.end()
    with pytest.raises(IllegalMove, match="no longer"):
        move(table, "accept 1", "Ann")


def test_starting_tables_takes_a_question_down(tmp_path):
    class_file = new_class(tmp_path)
    polls.put_up(class_file, new_prediction("beasty", 1).steps[0])
    tables.start(class_file, "beasty", "standard", [[1, 2]])
    with class_file.reading() as database:
        assert polls.current(database) is None


def test_nobody_sits_at_two_tables(tmp_path):
    class_file = new_class(tmp_path)
    with pytest.raises(InvalidInput, match="Ann is at a table already"):
        tables.start(class_file, "beasty", "standard", [[1, 2], [3, 1]])
    assert tables.running(class_file) == []


@pytest.mark.parametrize(
    "names", [("Ann", "ann", "ANN"), ("x" * 40, "x" * 39, "?"), ("a to b", "c: d|e", "山田　花子")]
)
def test_any_names_can_trade(tmp_path, names):
    table = trading_table(new_class(tmp_path, names))
    for seat in table.state.seats[1:]:
        move(table, f"offer soy to {seat}", table.state.seats[0])
        assert table.state.offers[-1].to == seat
