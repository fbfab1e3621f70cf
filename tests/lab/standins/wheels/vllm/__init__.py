"""A stand-in for vllm. A model is a folder, whose answer.txt is what it generates."""

from pathlib import Path
from types import SimpleNamespace

import torch

from .platforms import current_platform

SamplingParams = SimpleNamespace


class LLM:
    def __init__(self, model, **_options):
        if current_platform.device_type != "npu":
            raise RuntimeError("Failed to infer device type")
        self.answer = Path(model, "answer.txt").read_text()

    def generate(self, prompts, _sampling):
        runtime = torch._runtime()
        runtime.log("vllm", runtime.open_device(0), "npu")
        return [SimpleNamespace(outputs=[SimpleNamespace(text=self.answer, cumulative_logprob=-1.0)]) for _ in prompts]
