"""Method `boggle/NAME` is the function `NAME` of the module `NAME`, with schemas of that name."""
