"""The compiled searches, in Cython and C. `backends/reference` has the same ones in Python."""
