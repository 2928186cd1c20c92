"""The parts of `boggle/export`."""
