"""A window that has fallen behind must still get to the player's clicks."""

import threading

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from listbuilder.gui.kit.task import Task
from listbuilder.gui.window.application import keep_input_moving


def test_of_the_reports_that_piled_up_only_the_latest_is_shown(qtbot):
    owner, seen, reported = QWidget(), [], threading.Event()
    qtbot.addWidget(owner)
    task = Task(owner)
    task.progress.connect(seen.append)
    task.done.connect(seen.append)

    def work(job):
        for number in range(500):
            job.report(number)
        reported.set()
        return "done"

    with qtbot.waitSignal(task.done):
        task.start(work)
        assert reported.wait(30)
    assert seen == [499, "done"]


def test_qt_is_told_again_and_again_to_stop_reading_the_systems_queue(qtbot):
    class Application(QObject):
        interrupted = 0

        def eventDispatcher(self):
            return self

        def interrupt(self):
            self.interrupted += 1

    application = Application()
    keep_input_moving(application)
    qtbot.waitUntil(lambda: application.interrupted > 1)
    timer = application.findChild(QTimer)
    timer.stop()
    assert timer.interval() >= 20  # Qt would not send a quicker timer through that queue.
