from aces_up.play.table.events import Timer
from tests.support.folders import Folder
from tests.support.games import WIN
from tests.support.player import playing


async def test_a_win_that_an_import_brings_to_the_table_is_judged_without_a_key(home, tmp_path):
    here, there = Folder(home), Folder(tmp_path / "there")
    async with playing(24) as player:
        await player.skip(WIN.moves[:2])
        here.sync_to(there)
        with there.window() as window:
            window.play(WIN.moves[2:])
        there.sync_to(here)
        await player.send(*[Timer.SECOND] * 5)
        await player.until(lambda: player.table.analysis.judgement)
        assert player.state.record == WIN
