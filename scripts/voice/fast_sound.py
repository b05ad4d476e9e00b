"""Kokoro's last stage in bfloat16, which is three times as fast on a processor that has it.

The weights and the sums are the model's own. Only the pack is large enough to need this.
"""

from pathlib import Path

import onnx.utils
import torch
from torch.nn import functional

from trainer.speech import kokoro

_NODES = "/decoder/decoder/generator/"
_DILATIONS = (1, 3, 5)


def _as_image(grid) -> torch.Tensor:
    """Torch is fastest with a picture one row high, and its channels last."""
    image = torch.tensor(grid).unsqueeze(-2).bfloat16()
    return image.contiguous(memory_format=torch.channels_last)


@torch.compile(dynamic=True)
def _styled(sound, gain, shift, alpha):
    wide = sound.float()
    mean = wide.mean(-1, keepdim=True)
    spread = (wide * wide).mean(-1, keepdim=True) - mean * mean
    level = (wide - mean) * (torch.rsqrt(spread + 1e-5) * (1 + gain)) + shift
    return (level + torch.sin(alpha * level) ** 2 / alpha).bfloat16()


class FastSound:
    def __init__(self, folder: Path) -> None:
        model = onnx.load(folder / "sound.onnx")
        self._nodes = {node.name.removeprefix(_NODES): node for node in model.graph.node}
        self._weights = {
            one.name: onnx.numpy_helper.to_array(one) for one in model.graph.initializer
        }
        self._images: dict[str, torch.Tensor] = {}
        self._convolutions = {
            node.name.removeprefix(_NODES).rpartition("/")[0]: node
            for node in model.graph.node
            if node.op_type.startswith("Conv")
        }
        middle = [self._nodes["LeakyRelu"].input[0], _NODES + "Concat_3_output_0"]
        whole = onnx.utils.Extractor(model)
        self._before, self._after = (
            kokoro.Stage(whole.extract_model(inputs, outputs).SerializeToString())
            for inputs, outputs in (
                ([kokoro.SOUNDS, kokoro.PITCH, kokoro.LOUDNESS, "style"], middle),
                ([self._nodes["LeakyRelu_2"].input[0]], ["waveform"]),
            )
        )

    @torch.inference_mode()
    def __call__(self, *inputs):
        sound, buzz = map(_as_image, self._before(*inputs))
        style = torch.tensor(inputs[-1][0, :128])
        for step in (0, 1):
            sound = self._convolve(f"ups.{step}", functional.leaky_relu(sound, 0.1))
            if step:
                sound = torch.cat([sound[..., 1:2], sound], -1)
            source = self._convolve(f"noise_convs.{step}", buzz)
            sound = self._block(f"noise_res.{step}", source, style) + sound
            sound = (
                sum(self._block(f"resblocks.{3 * step + n}", sound, style) for n in range(3)) / 3
            )
        return self._after(sound.squeeze(-2).float().contiguous().numpy())

    def _block(self, name: str, sound: torch.Tensor, style: torch.Tensor) -> torch.Tensor:
        def weight(part: str) -> torch.Tensor:
            return torch.tensor(self._weights[f"decoder.decoder.generator.{name}.{part}"])

        for layer in range(len(_DILATIONS)):
            change = sound
            for half in (f"1.{layer}", f"2.{layer}"):
                styles = weight(f"adain{half}.fc.weight") @ style + weight(f"adain{half}.fc.bias")
                gain, shift = styles.reshape(2, -1, 1, 1)
                change = _styled(change, gain, shift, weight(f"alpha{half}").reshape(-1, 1, 1))
                change = self._convolve(f"{name}/convs{half}", change)
            sound = sound + change
        return sound

    def _convolve(self, name: str, sound: torch.Tensor) -> torch.Tensor:
        node = self._convolutions[name]
        if name not in self._images:
            self._images[name] = _as_image(self._weights[node.input[1]])
        bias = torch.tensor(self._weights[node.input[2]]).bfloat16()
        how = {one.name: one.ints for one in node.attribute}
        convolve = functional.conv2d if node.op_type == "Conv" else functional.conv_transpose2d
        steps, pads, gaps = (how[one][0] for one in ("strides", "pads", "dilations"))
        return convolve(sound, self._images[name], bias, (1, steps), (0, pads), dilation=(1, gaps))
