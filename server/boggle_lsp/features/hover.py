"""What to say about the word, tile or setting under the cursor."""

from boggle_lsp.base.json_types import JsonValue
from boggle_lsp.base.wording import clip
from boggle_lsp.document.puzzle import Entry
from boggle_lsp.document.setting_text import value_to_text
from boggle_lsp.document.settings import SETTING_SCHEMAS
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.definitions import definitions_of, wiktionary_address
from boggle_lsp.features.explanations import points_sum, verdict_text
from boggle_lsp.features.tile_hover import Card, tile_hover
from boggle_lsp.features.why_not import why_not
from boggle_lsp.game.answer_key import shown_path
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.game.drawing import draw_path
from boggle_lsp.game.list_files import FILE_SETTINGS
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.vocabulary import is_searchable


def hover(
    analysis: DocumentAnalysis, offset: int, cancel: Cancel, *, show_totals: bool = True
) -> Card | None:
    """Returns the card for what is at `offset`, if anything is."""
    subject = analysis.puzzle_at(offset)
    if listed := subject.listed_at(offset):
        return _word_card(subject, listed, cancel)
    if card := tile_hover(subject, offset, cancel, show_totals=show_totals):
        return card
    for part in (analysis.document.defaults, subject.puzzle.syntax):
        for key, setting in part.settings.items():
            if (span := setting.key_span.to(setting.span)).holds(offset):
                paragraphs = _about_setting(subject, key, setting.value)
                return Card(span, analysis.document.key_name(key), paragraphs)
    return None


def _word_card(analysis: PuzzleAnalysis, listed: Entry, cancel: Cancel) -> Card:
    board = analysis.puzzle.board
    verdict = next((each for each in analysis.verdicts(cancel) if each.listed == listed), None)
    paragraphs = [verdict_text(analysis, verdict)] if verdict else []
    if verdict and verdict.points and verdict.best_path and board:
        scoring = analysis.game.word_rules.scoring
        paragraphs.append(points_sum(scoring.breakdown(listed.word, board, verdict.best_path)))
    path = shown_path(analysis, listed.word, cancel)
    if path:
        remarks = (rule.remark(analysis, listed.word, path) for rule in analysis.game.rules)
        paragraphs += filter(None, remarks)
    if path == () and board and is_searchable(listed.word):
        cause = why_not(analysis, listed.word, cancel).message.replace("`", "")
        paragraphs.append(f"No path: {cause}.")
    if analysis.vocabulary.is_bonus(listed.word):
        paragraphs.append("It is a bonus word: not required, and worth no points.")
    if (rude := analysis.game.rude_words) and listed.word in rude.words:
        paragraphs.append("It is a rude word.")
    address = None
    if is_searchable(listed.word):
        if definition := definitions_of(analysis, [listed.spelling]).get(listed.spelling):
            paragraphs.append(clip(definition, 1000))
        else:
            address = wiktionary_address(analysis, listed.word)
    drawing = draw_path(board, path) if board and path else ()
    return Card(listed.span, clip(listed.word), paragraphs, drawing, address)


def _about_setting(analysis: PuzzleAnalysis, key: str, value: JsonValue) -> list[str]:
    schema = SETTING_SCHEMAS[key]
    paragraphs = [schema.description]
    if about_value := schema.choices.get(value_to_text(value)):
        paragraphs.append(about_value)
    in_force = analysis.puzzle.given.get(key)
    names_no_list = (key, value) in (("dictionary", "none"), ("required", "all"))
    if key in FILE_SETTINGS and not names_no_list and in_force and in_force.value == value:
        wordlist, diagnostics = analysis.lists.load(key)
        if wordlist:
            paragraphs.append(f"{wordlist.summary()}.")
        paragraphs += [diagnostic.message for diagnostic in diagnostics if diagnostic.is_serious]
    return paragraphs
