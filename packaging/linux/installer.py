"""A portable tarball and, where Debian's tools are at hand, a .deb."""

import platform
import shutil
import sys
import tarfile
from pathlib import Path

from layout import ICONS
from linux import deb


def make(frozen: Path, dist: Path, version: str) -> list[Path]:
    made = [make_tarball(frozen, dist, version)]
    if shutil.which("dpkg-shlibdeps"):
        made.append(deb.make(frozen, dist, version))
    else:
        print("No .deb was made, since that needs Debian's package dpkg-dev.", file=sys.stderr)
    return made


def make_tarball(frozen: Path, dist: Path, version: str) -> Path:
    top = f"tablekeep-{version}"
    tarball = dist / f"{top}-linux-{platform.machine()}.tar.xz"
    licences = tarfile.TarInfo(f"{top}/licences")
    licences.type, licences.linkname = tarfile.SYMTYPE, deb.LICENCES_INSIDE
    with tarfile.open(tarball, "w:xz") as archive:
        archive.add(frozen, top, filter=_without_owner)
        archive.add(ICONS / "256.png", f"{top}/tablekeep.png", filter=_without_owner)
        archive.addfile(licences)
    return tarball


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    return member
