"""Puts the binary that scripts/wheel names in the wheel, and tags that for the binary's platform."""

import os
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# A Linux binary is static, so it needs neither glibc nor musl. Go 1.26 needs macOS 12.
PLATFORMS = {
    "linux_amd64": ["manylinux2014_x86_64", "musllinux_1_1_x86_64"],
    "linux_arm64": ["manylinux2014_aarch64", "musllinux_1_1_aarch64"],
    "darwin_amd64": ["macosx_12_0_x86_64"],
    "darwin_arm64": ["macosx_12_0_arm64"],
    "windows_amd64": ["win_amd64"],
    "windows_arm64": ["win_arm64"],
}


class BinaryHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        binary = os.environ["MEMEVAL_BINARY"]
        build_data["pure_python"] = False
        build_data["tag"] = "py3-none-" + ".".join(PLATFORMS[os.environ["MEMEVAL_PLATFORM"]])
        build_data["shared_scripts"] = {binary: os.path.basename(binary)}
        build_data["extra_metadata"] = {
            os.path.join(self.root, "..", name): name for name in ("LICENSE", "THIRD_PARTY_NOTICES")
        }
