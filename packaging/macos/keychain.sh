#!/usr/bin/env bash
# For a build machine that is thrown away afterwards: puts the signing secrets into a new
# keychain, and prints the variables that make the build use them. With no secrets it does nothing.
set -euo pipefail
[ -n "${MACOS_CERTIFICATE:-}" ] || exit 0

folder=$(mktemp -d)
keychain=$folder/signing.keychain-db
password=$(uuidgen)
base64 --decode <<<"$MACOS_CERTIFICATE" >"$folder/certificate.p12"
{
    security create-keychain -p "$password" "$keychain"
    security set-keychain-settings "$keychain" # never lock
    security unlock-keychain -p "$password" "$keychain"
    security import "$folder/certificate.p12" -k "$keychain" -P "${MACOS_CERTIFICATE_PASSWORD:-}" \
        -T /usr/bin/codesign
    security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain"
    security list-keychains -d user -s "$keychain" login.keychain
} >/dev/null
rm "$folder/certificate.p12"

identity=$(security find-identity -v -p codesigning "$keychain" |
    awk '/Developer ID Application/ && !found++ { print $2 }')
echo "MACOS_SIGNING_IDENTITY=${identity:?MACOS_CERTIFICATE holds no Developer ID Application key}"

if [ -n "${APPLE_ID:-}" ]; then
    xcrun notarytool store-credentials tablekeep --keychain "$keychain" --apple-id "$APPLE_ID" \
        --team-id "${APPLE_TEAM_ID:?}" --password "${APPLE_APP_PASSWORD:?}" >&2
    echo "MACOS_NOTARY_PROFILE=tablekeep"
    echo "MACOS_NOTARY_KEYCHAIN=$keychain"
fi
