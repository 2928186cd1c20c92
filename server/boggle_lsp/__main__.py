import sys

from boggle_lsp.cli.main import main

sys.exit(main())
