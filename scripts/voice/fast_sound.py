"""Kokoro's last stage, nearly twice as fast. Only the pack is large enough to need this.

The weights and the sums are the model's own. It needs a C++ compiler, for `torch.compile`.
"""

from pathlib import Path

import numpy
import onnx.utils
import torch
from torch.nn import functional

from scripts.voice.fourier import Convolution
from trainer.speech import kokoro

_NODES = "/decoder/decoder/generator/"
_DILATIONS = (1, 3, 5)


@torch.compile(dynamic=True)
def _styled(sound, mean, gain, shift, alpha):
    level = (sound - mean) * gain + shift
    return level + torch.sin(alpha * level) ** 2 / alpha


class FastSound:
    """Within it, a sound has a row for each moment and a column for each channel."""

    def __init__(self, folder: Path) -> None:
        model = onnx.load(folder / "sound.onnx")
        nodes = {node.name.removeprefix(_NODES): node for node in model.graph.node}
        self._weights = {
            one.name: onnx.numpy_helper.to_array(one) for one in model.graph.initializer
        }
        self._layers = {
            name.rpartition("/")[0]: node
            for name, node in nodes.items()
            if node.op_type.startswith("Conv")
        }
        self._convolutions: dict[str, Convolution] = {}
        middle = [nodes["LeakyRelu"].input[0], _NODES + "Concat_3_output_0"]
        whole = onnx.utils.Extractor(model)
        self._before, self._after = (
            kokoro.Stage(whole.extract_model(inputs, outputs).SerializeToString())
            for inputs, outputs in (
                ([kokoro.SOUNDS, kokoro.PITCH, kokoro.LOUDNESS, "style"], middle),
                ([nodes["LeakyRelu_2"].input[0]], ["waveform"]),
            )
        )

    @torch.inference_mode()
    def __call__(self, *inputs):
        sound, buzz = (torch.tensor(grid[0]).T for grid in self._before(*inputs))
        style = torch.tensor(inputs[-1][0, :128])
        for step in (0, 1):
            sound = self._resample(f"ups.{step}", functional.leaky_relu(sound, 0.1))
            if step:
                sound = torch.cat([sound[1:2], sound])
            source = self._resample(f"noise_convs.{step}", buzz)
            sound = self._block(f"noise_res.{step}", source, style) + sound
            sound = (
                sum(self._block(f"resblocks.{3 * step + n}", sound, style) for n in range(3)) / 3
            )
        return self._after(sound.T[None].contiguous().numpy())

    def _block(self, name: str, sound: torch.Tensor, style: torch.Tensor) -> torch.Tensor:
        def weight(part: str) -> torch.Tensor:
            return torch.tensor(self._weights[f"decoder.decoder.generator.{name}.{part}"])

        for layer, dilation in enumerate(_DILATIONS):
            change = sound
            for half, gap in ((f"1.{layer}", dilation), (f"2.{layer}", 1)):
                styles = weight(f"adain{half}.fc.weight") @ style + weight(f"adain{half}.fc.bias")
                gain, shift = styles.reshape(2, -1)
                mean, spread = _levels(change)
                gain = torch.rsqrt(spread + 1e-5) * (1 + gain)
                change = _styled(change, mean, gain, shift, weight(f"alpha{half}").flatten())
                change = torch.from_numpy(
                    self._convolution(f"{name}/convs{half}", gap)(change.numpy())
                )
            sound = change.add_(sound)
        return sound

    def _convolution(self, name: str, dilation: int) -> Convolution:
        if name not in self._convolutions:
            weights, bias = (self._weights[one] for one in self._layers[name].input[1:])
            self._convolutions[name] = Convolution(weights, bias, dilation)
        return self._convolutions[name]

    def _resample(self, name: str, sound: torch.Tensor) -> torch.Tensor:
        node = self._layers[name]
        weights, bias = (torch.tensor(self._weights[one]) for one in node.input[1:])
        how = {one.name: one.ints[:1] for one in node.attribute}
        convolve = functional.conv1d if node.op_type == "Conv" else functional.conv_transpose1d
        return convolve(sound.T[None], weights, bias, how["strides"], how["pads"])[0].T.contiguous()


def _levels(sound: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Each channel's mean and variance."""
    rows = sound.numpy()
    mean = sound.mean(0)
    return mean, torch.from_numpy(numpy.einsum("tc,tc->c", rows, rows)) / len(rows) - mean * mean
