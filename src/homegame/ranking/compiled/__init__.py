"""The fast twin of `ranking`: kernels that deal, score and settle thousands of deals in a call.

Importing a module that holds kernels compiles them, or loads them from the disk; see `readiness`.
"""
