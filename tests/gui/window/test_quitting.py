import subprocess
import sys

# The real app, whose card preview stays inside PDFium for good. The window is closed once it is there.
QUIT_WHILE_DRAWING = """
import atexit, sys, threading
import pypdfium2
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from listbuilder.__main__ import main

drawing, render, run = threading.Event(), pypdfium2.PdfPage.render, QApplication.exec

def render_for_ever(page, **options):
    while True:
        render(page, **options)
        drawing.set()

def run_until_drawing(application):
    timer = QTimer(interval=20)
    timer.timeout.connect(lambda: drawing.is_set() and application.closeAllWindows())
    timer.start()
    return run()

pypdfium2.PdfPage.render, QApplication.exec = render_for_ever, run_until_drawing
atexit.register(print, "PDFium is being closed under the preview")
sys.exit(main())
"""


def test_quitting_while_a_preview_is_drawn_ends_cleanly():
    command = [sys.executable, "-P", "-c", QUIT_WHILE_DRAWING, "Sky-men"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (result.returncode, result.stdout) == (0, ""), result.stderr
