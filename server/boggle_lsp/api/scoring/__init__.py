"""The parts of `boggle/score`: reading one board in full, and many plain ones at once."""
