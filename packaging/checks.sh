# shellcheck shell=bash
# The words of the scripts that try an installer. A failure leaves a screenshot in $PICTURES.

# expect SENTENCE COMMAND...
expect() {
    if "${@:2}"; then
        echo "ok      $1"
    else
        import -window root "$PICTURES/failure.png"
        echo "FAILED  $1"
        exit 1
    fi
}

not() { ! "$@"; }

# Try a command again and again, for up to two minutes.
soon() {
    local limit=$((SECONDS + 120))
    until "$@"; do
        ((SECONDS < limit)) || return 1
        sleep 0.2
    done
}
