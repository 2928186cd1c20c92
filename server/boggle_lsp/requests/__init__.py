"""Each `boggle/*` method once: typed params in, a typed result out. It knows no transport."""
