"""The Debian package. It has no scripts: the desktop's own triggers register it."""

import gzip
import hashlib
import os
import platform
import re
import shutil
import subprocess
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from xml.sax.saxutils import escape

from icons import PNG_SIZES
from layout import APP_ID, BUILD, ICON_SVG, ICONS, ROOT, BuildError

LICENCES_INSIDE = "_internal/tablekeep_resources/licences"
_HERE = Path(__file__).parent
_PROGRAM = "usr/lib/tablekeep"


def debian_version(version: str) -> str:
    """Without a tilde, Debian would rank 1.2rc1 above 1.2, and never upgrade from it."""
    return re.sub(r"(?<=\d)\.?(?=a|b|rc|dev)", "~", version)


def make(frozen: Path, dist: Path, version: str) -> Path:
    version = debian_version(version)
    work = BUILD / "deb"
    shutil.rmtree(work, ignore_errors=True)
    tree = work / "debian" / "tablekeep"  # where dpkg-shlibdeps expects a package
    shutil.copytree(frozen, tree / _PROGRAM, symlinks=True)
    _link(tree / "usr/bin/tablekeep", "../lib/tablekeep/tablekeep")
    _add_desktop_files(tree / "usr/share", version)
    _add_documents(tree / "usr/share", version)
    architecture = _output("dpkg", "--print-architecture")
    _add_control_files(tree, version, architecture)
    _set_modes(tree)
    package = dist / f"tablekeep_{version}_{architecture}.deb"
    _output("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, package)
    return package


def _add_desktop_files(share: Path, version: str) -> None:
    homepage = escape(os.environ.get("TABLEKEEP_HOMEPAGE", ""))
    metainfo = _filled(
        "metainfo.xml",
        app_id=APP_ID,
        version=version,
        date=datetime.now(UTC).date(),
        homepage=homepage and f'<url type="homepage">{homepage}</url>',
    )
    _write(share / f"metainfo/{APP_ID}.metainfo.xml", metainfo)
    _write(share / "applications/tablekeep.desktop", _filled("tablekeep.desktop"))
    _write(share / "mime/packages/tablekeep.xml", _filled("mime.xml"))
    _write(share / "icons/hicolor/scalable/apps/tablekeep.svg", ICON_SVG.read_bytes())
    for size in PNG_SIZES:
        picture = (ICONS / f"{size}.png").read_bytes()
        _write(share / f"icons/hicolor/{size}x{size}/apps/tablekeep.png", picture)


def _add_documents(share: Path, version: str) -> None:
    others = f"\nThe licences of Qt and all else in the package: /{_PROGRAM}/{LICENCES_INSIDE}\n"
    _write(share / "doc/tablekeep/copyright", (ROOT / "LICENSE").read_bytes() + others.encode())
    changelog = (
        f"tablekeep ({version}) stable; urgency=medium\n\n  * Release {version}.\n\n"
        f" -- {_maintainer()}  {format_datetime(datetime.now(UTC))}\n"
    )
    _write(share / "doc/tablekeep/changelog.gz", gzip.compress(changelog.encode(), mtime=0))
    _write(share / "lintian/overrides/tablekeep", _filled("lintian-overrides"))


def _add_control_files(tree: Path, version: str, architecture: str) -> None:
    files = _files(tree)
    sums = (
        f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(tree)}\n"
        for file in files
    )
    _write(tree / "DEBIAN/md5sums", "".join(sums).encode())
    control = _filled(
        "control",
        version=version,
        architecture=architecture,
        maintainer=_maintainer(),
        kibibytes=sum(file.stat().st_size // 1024 + 1 for file in files),
        depends=_depends(tree),
    )
    _write(tree / "DEBIAN/control", control)


def _depends(tree: Path) -> str:
    """What the program links to. Qt does without its GTK theme where there is no GTK."""
    program = tree / _PROGRAM
    binaries = [file for file in _files(program) if _is_elf(file) and "gtk" not in file.name]
    _write(tree.parent / "control", b"Source: tablekeep\n")
    search = ["-O", "--warnings=0", f"-l{program / '_internal'}"]
    found = _output("dpkg-shlibdeps", *search, *binaries, folder=tree.parent.parent)
    # Only the glibc of the build has been tried, though the symbols might allow an older one.
    glibc = f"libc6 (>= {platform.libc_ver()[1]})"
    return re.sub(r"libc6 \(>= [^)]+\)", glibc, found.removeprefix("shlibs:Depends="))


def _set_modes(tree: Path) -> None:
    for path in (tree, *tree.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == tree / _PROGRAM / "tablekeep" else 0o644)


def _maintainer() -> str:
    return os.environ.get("TABLEKEEP_MAINTAINER") or "The Tablekeep authors"


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def _is_elf(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"


def _filled(template: str, **fields: object) -> bytes:
    return (_HERE / template).read_text("utf-8").format(**fields).encode()


def _write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def _link(link: Path, target: str) -> None:
    link.parent.mkdir(parents=True, exist_ok=True)
    link.symlink_to(target)


def _output(*command: str | Path, folder: Path | None = None) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise BuildError(f"{command[0]} failed:\n{done.stderr}")
    return done.stdout.strip()
