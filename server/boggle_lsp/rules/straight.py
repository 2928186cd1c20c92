"""`straight`: words run in straight lines. The board's own path rule holds every search to it."""

import math

from boggle_lsp.base.wording import counted
from boggle_lsp.engine.budget import Cancel, until_stopped
from boggle_lsp.engine.filling.premises import Premises
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.topology import COMPASS, Direction, Topology
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.rule import Impossible, Plan, Rule

DIRECTION_NAMES = {
    COMPASS["e"]: "right",
    COMPASS["s"]: "down",
    COMPASS["w"]: "left",
    COMPASS["n"]: "up",
    COMPASS["se"]: "down-right",
    COMPASS["ne"]: "up-right",
    COMPASS["sw"]: "down-left",
    COMPASS["nw"]: "up-left",
}


class Straight(Rule):
    key = "straight"

    def plan(self, plan: Plan) -> Plan:
        return plan

    def refute(self, plan: Plan, premises: Premises, cancel: Cancel) -> None:
        """Each theme word needs a line with room for it."""
        board = plan.board
        directions = board.path_rule.directions_of(())
        longest = max((_longest_line(board.topology, each) for each in directions), default=1)
        for splits in until_stopped(premises.theme, cancel):
            if splits.tile_counts[0] > longest:
                raise Impossible(
                    f"{plan.name_of(splits.word)} needs {counted(splits.tile_counts[0], 'tile')} "
                    f"in a line, and the longest line has {longest}. "
                    "Use a larger board, or remove the word"
                )
        if board.wildcard_count == len(board.tiles):
            return
        finder = premises.solver.finder(board)
        for splits in until_stopped(premises.theme, cancel):
            # A wildcard spells one letter, whereas the tile that fills it may spell more.
            takes_single_letters = splits.tile_counts[0] == len(splits.options)
            if takes_single_letters and not finder.witness(splits.word, cancel):
                raise Impossible(
                    f"the fixed tiles and blocks leave no line for {plan.name_of(splits.word)}. "
                    "Put ? in the place of some, or remove the word"
                )

    def instruction(self, analysis: PuzzleAnalysis, board: Board) -> str | None:
        tr = analysis.game.translator
        directions = board.path_rule.directions_of(())
        if len(directions) == len(COMPASS):
            return tr(
                "Words run in straight lines: across, down or diagonally, forwards or backwards."
            )
        names = [tr(name) for direction, name in DIRECTION_NAMES.items() if direction in directions]
        if not names:
            return None
        return tr("Words run in straight lines, going {directions}.", directions=tr.either(names))


def _longest_line(topology: Topology, direction: Direction) -> int:
    sides = [topology.height] if direction.down else []
    sides += [topology.width] if direction.across else []
    return math.lcm(*sides) if topology.wrap else min(sides)
