"""Authenticode signatures, by signtool or osslsigncode. `installer.make` lists the variables."""

import os
import shutil
import subprocess
import sys
from base64 import b64decode
from pathlib import Path
from tempfile import TemporaryDirectory

from layout import BuildError


def is_wanted() -> bool:
    return bool(os.environ.get("WINDOWS_CERTIFICATE"))


def sign(program: Path) -> None:
    try:
        certificate = b64decode("".join(os.environ["WINDOWS_CERTIFICATE"].split()), validate=True)
    except ValueError:
        raise BuildError("WINDOWS_CERTIFICATE must hold a .pfx file in base64.") from None
    password = os.environ.get("WINDOWS_CERTIFICATE_PASSWORD", "")
    timestamp = os.environ.get("WINDOWS_TIMESTAMP_URL", "")

    with TemporaryDirectory() as scratch:
        pfx, signed = Path(scratch, "certificate.pfx"), Path(scratch, program.name)
        pfx.write_bytes(certificate)
        command: list[str | Path]
        if sys.platform == "win32":
            shutil.copyfile(program, signed)
            command = [_signtool(), "sign", "/fd", "SHA256", "/d", "Tablekeep", "/f", pfx]
            command += ["/p", password] if password else []
            command += ["/tr", timestamp, "/td", "SHA256"] if timestamp else []
        else:
            command = ["osslsigncode", "sign", "-h", "sha256", "-n", "Tablekeep", "-pkcs12", pfx]
            command += ["-pass", password]
            command += ["-ts", timestamp] if timestamp else []
            command += ["-in", program, "-out"]
        # Not `check`, whose error would show the password.
        if subprocess.run([*command, signed], stdin=subprocess.DEVNULL).returncode != 0:
            raise BuildError(f"{program.name} could not be signed; the reason is above.")
        shutil.copyfile(signed, program)


def _signtool() -> Path:
    kits = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Windows Kits")
    found = shutil.which("signtool") or max(kits.glob("10/bin/*/x64/signtool.exe"), default=None)
    if found is None:
        raise BuildError("Signing needs signtool, which comes with the Windows SDK.")
    return Path(found)


if __name__ == "__main__":  # as installer.nsi calls it
    sign(Path(sys.argv[1]))
