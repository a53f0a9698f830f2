"""What the app bundle tells macOS about itself."""

import os

from layout import APP_ID, MIME_TYPE
from tablekeep.core.user_data import SUFFIX

OLDEST_MACOS = "14.0"  # as the locked PySide6 wheel requires


def signing_identity() -> str | None:
    """Without one, PyInstaller signs ad hoc, which is enough for Apple silicon to run the app."""
    return os.environ.get("MACOS_SIGNING_IDENTITY") or None


def info(version: str) -> dict[str, object]:
    """Entries for Info.plist."""
    document = f"{APP_ID}.game"
    return {
        "CFBundleShortVersionString": version,
        "CFBundleVersion": version,
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSHighResolutionCapable": True,
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Tablekeep game",
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [document],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": document,
                "UTTypeDescription": "Tablekeep game",
                "UTTypeConformsTo": ["public.plain-text"],
                "UTTypeIconFile": "tablekeep.icns",
                "UTTypeTagSpecification": {
                    "public.filename-extension": [SUFFIX.removeprefix(".")],
                    "public.mime-type": [MIME_TYPE],
                },
            }
        ],
    }
