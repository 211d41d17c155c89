"""Plays the table without a screen: on `update` alone, or with a session and its saved games."""

from aces_up import Deck, GameState
from aces_up.analysis.puzzles import puzzle_of
from aces_up.core.record import Record
from aces_up.core.rules import RULE_SETS
from aces_up.engine.link import Engine
from aces_up.messages.keys import footer
from aces_up.messages.names import setting_choices
from aces_up.model.clock import Clock
from aces_up.model.game import Game
from aces_up.model.puzzle import PuzzleAttempt
from aces_up.model.settings import Settings
from aces_up.play.derived.questions import FindDeal, questions
from aces_up.play.keys.keymap import keymap_for
from aces_up.play.modes.game import GameMode, OpenGame
from aces_up.play.modes.puzzle import OpenPuzzle
from aces_up.play.reducer.moves import step_delay
from aces_up.play.reducer.update import update
from aces_up.play.session.mode_finder import find_mode
from aces_up.play.session.session import Services, Session
from aces_up.play.table.events import Answered, Open, RequestFound, RunCommand, Timer
from aces_up.play.table.requests import BestLineRequest, GameRequest, LessonRequest, Request, ReviewRequest
from aces_up.play.table.state import Profile, TableState
from aces_up.storage import history
from aces_up.storage.statistics import statistics
from aces_up.tui.table_message import message
from tests.support.games import keys_for
from tests.support.services import TODAY, ClockAtNoon, InProcessEngine, answer_to


class ReducerDriver:
    """Plays on `update` alone. Time passes only in `run`, and questions are answered only in `wait`."""

    def __init__(self, cards=24, rules="classic", profile=None, usual_accuracy=None, **settings):
        record = Record(Deck.numbered(cards), RULE_SETS[rules]) if isinstance(cards, int) else cards
        state = GameState.replaying(record)
        game = Game(state).with_state(state, moved=bool(record.moves))
        self.table = TableState((GameMode(game),), settings=Settings(**settings))
        self.send(RequestFound(OpenGame(game, profile or Profile(), usual_accuracy=usual_accuracy)))

    @property
    def record(self):
        return self.table.cards.record

    @property
    def position(self):
        return self.table.position

    @property
    def moves(self):
        return " ".join(map(str, self.record.moves))

    @property
    def said(self):
        """The text under the cards, with keys between backticks."""
        return " ".join(sentence.text for sentence in message(self.table))

    @property
    def tones(self):
        return {sentence.tone for sentence in message(self.table)}

    @property
    def footer(self):
        return {key.command: key.key for key in footer(self.table)}

    @property
    def questions(self):
        return list(filter(None, questions(self.table)))

    def send(self, *events):
        for event in events:
            self.table = update(self.table, event)
            request = self.table.request
            if isinstance(request, LessonRequest | ReviewRequest | BestLineRequest):  # These need no history.
                self.send(RequestFound(find_mode(None, self.table, request)))
        return self

    def type(self, keys):
        for key in keys.split() if isinstance(keys, str) else keys:
            if self.table.dialog and key == "escape":
                self.send(Open(None))
            elif command := keymap_for(self.table.settings).command_for(key):
                self.send(RunCommand(command))
        return self

    def play(self, moves):
        return self.type(keys_for(moves))

    def follow(self, moves):
        """Play these moves, except those that are made automatically."""
        start = self.table.cards.cursor
        while (done := self.run().table.cards.cursor - start) < len(moves):
            assert self.play(moves[done : done + 1]).table.cards.cursor > start + done, self.said
        return self

    def run(self):
        """Send the timer's events until no automatic move is due."""
        while step_delay(self.table):
            self.send(Timer.STEP)
        return self

    def wait(self, but_for=()):
        """Answer all the pending questions, except those of the types in `but_for`."""
        asked = set()
        while question := next((one for one in self.questions if one not in asked), None):
            asked.add(question)
            if not isinstance(question, but_for):
                self.send(Answered(question, answer_to(question)))
        return self

    def open_puzzle(self, record):
        puzzle = puzzle_of(record)
        saved = PuzzleAttempt(GameState.replaying(puzzle.record), len(puzzle.record.moves), puzzle.grade)
        return self.send(RequestFound(OpenPuzzle(saved, ())))


class SessionDriver(ReducerDriver):
    """Plays through a real session, which saves the games in the test's data folder."""

    def __init__(self, cards=None, rules=None, level=None, real_engines=False, clock=None, **flags):
        cards = Deck.numbered(cards) if isinstance(cards, int) else cards
        request = cards if isinstance(cards, Request) else GameRequest(cards, rules, level)
        self._engines, self.inbox, self.unsaved = [], [], None
        new_engine = Engine if real_engines else self._new_engine
        self.session = Session(self.inbox.append, Services(new_engine, clock or Clock()))
        self.table = self.session.open(request, flags, setting_choices())
        self._think()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.unsaved = self.session.close(self.table)

    @property
    def statistics(self):
        return statistics(self.session.saves.database, ClockAtNoon(TODAY))

    @property
    def counts(self):
        """Games played, won, and won clean."""
        figures = self.statistics.overall
        return figures.played, figures.won, figures.won_clean

    @property
    def history(self):
        return history.recent(self.session.saves.database, 100)

    def send(self, *events):
        for event in events:
            self.table = self.session.save_and_fetch(update(self.table, event), event)
            self._think()
        return self

    def wait(self, answer=answer_to):
        """Answer the questions that the session has sent to its engines."""
        while engine := next((engine for engine in self._engines if engine.asked), None):
            (question, reply), engine.asked = engine.asked, None
            reply(answer(question))
            self.send(self.inbox.pop())
        return self

    def _think(self):
        """A search for a puzzle or a daily deal is answered at once. One for a level needs `wait`."""
        self.session.think(self.table)
        search = self.table.request and self.table.searches.awaited
        if search and self._engines and not isinstance(search, FindDeal):
            self.send(Answered(search, answer_to(search)))

    def _new_engine(self, *args):
        self._engines.append(InProcessEngine(answers_at_once=False))
        return self._engines[-1]
