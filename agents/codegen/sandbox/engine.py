"""The one configuration of Wasmtime: code compiled under one does not load under another."""

import wasmtime

# The most that Wasmtime's C interface allows. It bounds recursion that passes through C code.
STACK_BYTES = 2 << 20


def engine() -> wasmtime.Engine:
    config = wasmtime.Config()
    config.max_wasm_stack = STACK_BYTES
    return wasmtime.Engine(config)
