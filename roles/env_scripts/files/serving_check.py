"""Check one part of a serving environment on one NPU.

. env_setup.sh && python serving_check.py {plugin,triton,generation} --device LOGICAL_ID
"""

# No `from __future__ import annotations`: Triton reads the kernel's annotations as objects.

import argparse
import json
import math
import os
import sys

from softmax_check import NPU_TOLERANCE, SHAPE, largest_error, reference, sample

PROMPT = "The first five letters of the alphabet are"


def check_plugin(device: int) -> None:
    """The first steps of vllm-ascend's worker. vllm itself only warns when a plugin or its operators do not load."""
    import torch
    from torch_npu.op_plugin.atb._atb_ops import _register_atb_extensions
    from vllm.platforms import current_platform

    if current_platform.device_type != "npu":
        sys.exit(f"vllm chose the platform {type(current_platform).__name__}, so it did not load vllm-ascend.")
    from vllm_ascend import utils

    torch.npu.set_device(device)
    _register_atb_extensions()
    if hasattr(utils, "check_ascend_device_type"):  # from 0.12 on
        utils.check_ascend_device_type()
    if not utils.enable_custom_op():
        sys.exit("vllm-ascend's compiled operators do not load.")


def check_triton(device: int) -> None:
    import torch
    import torch_npu  # noqa: F401
    import triton
    import triton.language as tl

    globals()["tl"] = tl  # Triton looks a kernel's names up among the module's

    @triton.jit  # type: ignore[untyped-decorator]
    def softmax_kernel(source, result, columns: tl.constexpr):  # type: ignore  # noqa: ANN001, ANN202
        places = tl.program_id(0) * columns + tl.arange(0, columns)
        row = tl.load(source + places)
        powers = tl.exp(row - tl.max(row, axis=0))
        tl.store(result + places, powers / tl.sum(powers, axis=0))

    torch.npu.set_device(device)
    source = torch.tensor(sample(), dtype=torch.float32, device=f"npu:{device}")
    result = torch.full(SHAPE, math.nan, dtype=torch.float32, device=source.device)
    softmax_kernel[(SHAPE[0],)](source, result, SHAPE[1])
    torch.npu.synchronize()
    error = largest_error(result.cpu().tolist(), reference(sample()))
    print(f"\nsoftmax: {json.dumps({'max_error': error})}", flush=True)
    if error is None:
        sys.exit("Wrong result: Triton left the output untouched, or wrote NaN.")
    if error >= NPU_TOLERANCE:
        sys.exit(f"Wrong result: Triton is off by {error:.3g}; the limit is {NPU_TOLERANCE:g}.")


def check_generation(device: int) -> None:
    model = os.path.expanduser(os.environ["NPUOPS_VLLM_MODEL"])
    if not os.path.isdir(model):
        sys.exit(f"vllm_model is {model}, which is no folder that this user can read. Put the model's files there.")
    # vllm takes the first chip that it sees.
    visible = os.environ.get("ASCEND_RT_VISIBLE_DEVICES")
    os.environ["ASCEND_RT_VISIBLE_DEVICES"] = visible.split(",")[device] if visible else str(device)
    os.environ.update(HF_HUB_OFFLINE="1", VLLM_NO_USAGE_STATS="1")
    from vllm import LLM, SamplingParams

    engine = LLM(model=model, max_model_len=256, enforce_eager=True)
    greedy = SamplingParams(temperature=0, min_tokens=8, max_tokens=16, logprobs=0)
    answer = engine.generate([PROMPT], greedy)[0].outputs[0]
    print(f"{PROMPT}: {answer.text!r}")
    if not answer.text.strip() or not math.isfinite(answer.cumulative_logprob):
        sys.exit("Wrong result: the model gave no text, or NaN for its probabilities.")


def main() -> None:
    checks = {"plugin": check_plugin, "triton": check_triton, "generation": check_generation}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("part", choices=list(checks))
    parser.add_argument("--device", type=int, required=True)
    arguments = parser.parse_args()
    os.environ.pop("TRITON_INTERPRET", None)  # it would compute on the CPU
    checks[arguments.part](arguments.device)
    print("Serving test passed")


if __name__ == "__main__":
    main()
