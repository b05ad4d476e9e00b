"""A teacher's own process. For a kernel's id it is sent a request, then messages, then None."""

import asyncio

from trainer.server.jupyter.kernel import Kernel, host_kernels_here
from trainer.server.worker import Parent
from trainer.ui.request import PageRequest


async def main(server: Parent) -> None:
    def start(kernel_id: str, request: PageRequest) -> Kernel:
        return Kernel(request, lambda channel, parts: server.send((kernel_id, channel, parts)))

    host_kernels_here()
    kernels: dict[str, Kernel] = {}
    while True:
        match await asyncio.to_thread(server.receive):
            case kernel_id, PageRequest() as request:
                kernels[kernel_id] = start(kernel_id, request)
            case kernel_id, None:
                kernels.pop(kernel_id).close()
            case kernel_id, message if kernel_id in kernels:
                kernels[kernel_id].receive(message)


if __name__ == "__main__":
    asyncio.run(main(Parent()))
