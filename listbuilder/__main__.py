"""The entry point. Spawned workers import it too, so everything heavy is imported late."""

import contextlib
import gc
import os
import sys

_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main() -> int:
    """Run a command, or open the window."""
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # Or it reads every package's metadata.
    from listbuilder.cli.main import is_command, run

    arguments = sys.argv[1:]
    if is_command(arguments):
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)  # A command keeps most of what it loads.
        try:
            return run(arguments)
        except Exception as error:  # Python's own status would be 1, which says that a list is illegal.
            sys.excepthook(type(error), error, error.__traceback__)
            return 2
    from threading import Thread

    Thread(target=_unpack_the_windows_fonts, daemon=True).start()
    from listbuilder.gui.start import start

    return start(arguments)


def _unpack_the_windows_fonts() -> None:
    """Their package keeps what it has unpacked, and lzma lets Qt load meanwhile on another core."""
    with contextlib.suppress(ImportError):  # The window then says what is missing.
        import pymupdf_fonts

        for name in ("notos", "notosbo"):
            pymupdf_fonts.myfont(name)


if __name__ == "__main__":
    sys.exit(main())
