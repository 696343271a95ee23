"""Running one function for each of many rounds, on a CUDA GPU or on the processor."""

from collections.abc import Callable
from typing import Any

import numba
import torch
from numpy.typing import NDArray

from marias.search.compiler import Ints, for_game, jit

_THREADS = 128


def _claim(counts: Ints, index: int) -> int:
    counts[index] += 1
    return int(counts[index]) - 1


class Device:
    """`claim(counts, index)` is compiled. It adds 1 to a count, and returns what that was before."""

    def __init__(self, name: str) -> None:
        self.torch, self.is_gpu = torch.device(name), name != "cpu"
        self.claim: Callable[[Ints, int], int] = jit(_claim)
        if self.is_gpu:
            import gpu
            from numba import cuda

            self._cuda, self.claim = cuda, gpu.claim

    def shared(self, tensor: torch.Tensor) -> Any:
        """The same memory, as compiled code takes it."""
        return self._cuda.as_cuda_array(tensor, sync=False) if self.is_gpu else tensor.numpy()

    def copied(self, array: NDArray[Any]) -> Any:
        return self._cuda.to_device(array) if self.is_gpu else array.copy()

    def for_each(self, function: Callable[[int, Any], None], game: Any) -> Callable[[int, Any], None]:
        """Turns `function(index, data)` into `run(size, data)`, a call for each index below `size`."""
        compiled = for_game(function, game)
        if not self.is_gpu:

            def loop(size: int, data: Any) -> None:
                for index in range(size):
                    compiled(index, data)

            run: Callable[[int, Any], None] = numba.njit(loop, _nrt=False)
            return run
        cuda = self._cuda

        def thread(size: int, data: Any) -> None:
            index = cuda.grid(1)
            if index < size:
                compiled(index, data)

        kernel = cuda.jit(thread)
        return lambda size, data: kernel[size // _THREADS + 1, _THREADS](size, data)
