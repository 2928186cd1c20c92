- id: boggle-check
  name: check Boggle puzzles
  entry: boggle-lsp check
  language: python
  files: \.boggle$
- id: boggle-format
  name: format Boggle puzzles
  entry: boggle-lsp format
  language: python
  files: \.boggle$
