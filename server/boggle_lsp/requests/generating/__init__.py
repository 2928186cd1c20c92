"""The parts of `boggle/generate`: reading its params, and writing its puzzles."""
