#!/bin/sh
# Double-click this on a Mac to start the table. The first start sets everything up.

cd "$(dirname "$0")" || exit 1

if [ ! -f run.py ]; then
    echo "This file must stay in the homegame folder, beside run.py. Put it back, and double-click it there."
    exit 1
fi

for name in python3 python3.15 python3.14 python3.13 python3.12 python3.11; do
    python=$(command -v "$name") || continue
    # Apple's own is too old, and trying it offers to install the developer tools.
    [ "$python" = /usr/bin/python3 ] && [ -d /System/Library ] && continue
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" run.py "$@"
    fi
done

echo "homegame needs a free program called Python, version 3.11 or later, and this Mac does not have it."
echo
echo "  1. Go to https://www.python.org/downloads/ and download it."
echo "  2. Open the download, and agree to what it suggests."
echo "  3. Double-click this file again."
exit 1
