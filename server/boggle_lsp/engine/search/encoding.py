"""Puts a board into the numbers that backends work on."""

from collections.abc import Mapping

from boggle_lsp.engine.backends.encoded import EncodedBoard, encode_tile
from boggle_lsp.engine.model.board import Board


def encode_board(board: Board, codes: Mapping[str, int]) -> EncodedBoard:
    """Returns a board with each letter replaced by its number in `codes`."""
    face_of = {tile: number for number, tile in enumerate(set(board.tiles))}
    faces = [encode_tile(tile, codes) for tile in face_of]
    return EncodedBoard(board.topology.adjacency, faces, [face_of[tile] for tile in board.tiles])
