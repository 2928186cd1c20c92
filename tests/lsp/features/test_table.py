"""pytest-lsp checks each reply against the capabilities of real editors. Its warnings fail."""

import pytest
import pytest_lsp
from lsprotocol import types

from tests.boards import SMALL
from tests.wire import COMMAND

pytestmark = [
    pytest.mark.asyncio,
    pytest.mark.filterwarnings("error::pytest_lsp.LspSpecificationWarning"),
]

URI = "untitled:a"
TEXT = f"dictionary: common\navoid-file: absent.txt\n{SMALL}\nwords:\ndog\nsat\ndog\n"


@pytest_lsp.fixture(
    params=["visual-studio-code", "neovim", "emacs"], config=pytest_lsp.ClientServerConfig(COMMAND)
)
async def client(request, lsp_client: pytest_lsp.LanguageClient):
    capabilities = pytest_lsp.client_capabilities(request.param)
    await lsp_client.initialize_session(types.InitializeParams(capabilities=capabilities))
    yield
    await lsp_client.shutdown_session()


async def test_every_feature(client):
    document = types.TextDocumentIdentifier(URI)
    word, tile = types.Position(7, 1), types.Position(3, 0)
    whole = types.Range(types.Position(0, 0), types.Position(10, 0))
    client.text_document_did_open(
        types.DidOpenTextDocumentParams(types.TextDocumentItem(URI, "boggle", 1, TEXT + "\n\n"))
    )
    for position in (word, types.Position(0, 13), types.Position(10, 0)):
        assert (
            await client.text_document_completion_async(types.CompletionParams(document, position))
        ).items
    assert await client.text_document_hover_async(types.HoverParams(document, word))
    assert await client.text_document_definition_async(types.DefinitionParams(document, word))
    assert await client.text_document_document_highlight_async(
        types.DocumentHighlightParams(document, word)
    )
    assert await client.text_document_references_async(
        types.ReferenceParams(types.ReferenceContext(True), document, tile)
    )
    assert await client.text_document_code_lens_async(types.CodeLensParams(document))
    assert await client.text_document_code_action_async(
        types.CodeActionParams(document, whole, types.CodeActionContext([]))
    )
    assert await client.text_document_document_symbol_async(types.DocumentSymbolParams(document))
    assert await client.text_document_folding_range_async(types.FoldingRangeParams(document))
    assert await client.text_document_document_link_async(types.DocumentLinkParams(document))
    assert (
        await client.text_document_semantic_tokens_full_async(types.SemanticTokensParams(document))
    ).data
    assert await client.text_document_formatting_async(
        types.DocumentFormattingParams(document, types.FormattingOptions(2, True))
    )
    pulled = await client.text_document_diagnostic_async(types.DocumentDiagnosticParams(document))
    assert {diagnostic.code for diagnostic in pulled.items} >= {
        "no-path",
        "duplicate",
        "dictionary-unreadable",
    }
