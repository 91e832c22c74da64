import multiprocessing
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import wait
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest
from reading_documents import letter, pdf

from umbenenner_application.errors import DocumentFault, Unavailable
from umbenenner_files.reading.processes.findings import MOST_FINDINGS, merge
from umbenenner_files.reading.processes.limits import Limits, workers_for
from umbenenner_files.reading.processes.pool import Pool
from umbenenner_files.reading.workers import PdfWorkers

OBEY = "reading_stand_ins:obey"
PATIENCE = 60
GB = 1 << 30


@pytest.fixture
def start():
    started = []

    def start(task=OBEY, **limits):
        started.append(PdfWorkers(Limits(**{"workers": 1, **limits}), task))
        return started[-1]

    yield start
    for workers in started:
        workers.close()


def ask(workers, command, order=()):
    return workers.examine(command.encode(), list(order))


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


def busy_worker(marker):
    return psutil.Process(int(eventually(lambda: marker.exists() and marker.read_text())))


def ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def worker_count():
    return len(multiprocessing.active_children())


@pytest.mark.parametrize(
    ("command", "limits", "code", "words"),
    [
        ("hang", {"seconds": 0.5}, "reading_too_slow", "0.5 seconds"),
        ("hoard", {"memory_bytes": 200 << 20}, "reading_out_of_memory", "200 MB"),
        ("crash", {}, "reading_crashed", "crashed"),
        ("raise", {}, "reading_error", "ValueError"),
    ],
)
def test_a_bad_document_fails_alone_and_says_why(start, command, limits, code, words):
    workers = start(**limits)
    futures = [ask(workers, text) for text in ["fine", "fine", command, *["fine".ljust(1 << 20)] * 5]]
    fault = futures.pop(2).exception(PATIENCE)
    assert (type(fault), fault.reason.code, fault.final) == (DocumentFault, code, False)
    assert words in fault.reason.text()
    assert "words from the document" not in fault.reason.text()
    assert [future.result(PATIENCE)[1][-1] for future in futures] == ["fine"] * 7


def test_each_document_gets_its_own_answer(start):
    workers = start(workers=2)
    futures = [ask(workers, f"document{number}") for number in range(200)]
    assert [future.result(PATIENCE)[1][-1] for future in futures] == [f"document{number}" for number in range(200)]


def test_one_document_at_a_time_needs_one_worker_and_the_order_is_sent_once(start, capfd):
    workers = start(workers=4)
    answers = [ask(workers, "shout", order).result(PATIENCE)[1] for order in (["a"], ["a"], ["b"])]
    assert answers == [["a", "shout"], ["a", "shout", "shout"], ["b", "shout"]]
    assert (worker_count(), capfd.readouterr()) == (1, ("", ""))


def test_the_order_is_not_sent_again_with_each_page():
    with closing(Pool(OBEY, Limits(workers=1))) as pool:
        answers = [pool.follow_up(OBEY, b"x", [], *pages).result(PATIENCE)[1] for pages in ([1], [2, 3], [], [2])]
    assert answers == [["x", 1], ["x", "x", 2, 3], ["x", "x", "x"], ["x", "x", "x", "x", 2]]


def test_warming_up_starts_workers_and_closing_leaves_none(start):
    workers = start(workers=2)
    workers.warm_up(50)
    eventually(lambda: worker_count() == 2)
    started = [psutil.Process(child.pid) for child in multiprocessing.active_children()]
    workers.close()
    assert [process.is_running() for process in started] == [False, False]
    assert ask(workers, "late").cancelled()


def test_only_a_worker_that_was_warmed_up_loads_ocr_unasked(start):
    warm, cold = start(), start()
    warm.warm_up(1)
    (worker,) = eventually(multiprocessing.active_children)
    eventually(lambda: any("onnxruntime" in part.path for part in psutil.Process(worker.pid).memory_maps()))
    assert ["numpy" in ask(workers, "modules").result(PATIENCE) for workers in (warm, cold)] == [True, False]


def test_an_idle_worker_leaves_and_another_comes_when_needed(start):
    workers = start(idle_seconds=0.05)
    first, _ = ask(workers, "fine").result(PATIENCE)
    eventually(lambda: not psutil.pid_exists(first))
    assert ask(workers, "again").result(PATIENCE)[1] == ["again"]


def test_a_worker_ended_from_outside_costs_no_document(start):
    workers = start()
    psutil.Process(ask(workers, "fine").result(PATIENCE)[0]).kill()
    assert ask(workers, "next").result(PATIENCE)[1] == ["next"]


def test_a_preview_overtakes_reading_and_abandoning_cancels_it_all(start, tmp_path):
    workers = start()
    futures = [ask(workers, f"hang {tmp_path / 'pid'}"), ask(workers, "queued")]
    stuck = busy_worker(tmp_path / "pid")
    assert workers.render(pdf(letter), 1, 200, ()).width == 200
    with pytest.raises(DocumentFault, match="no_such_page"):
        workers.render(pdf(letter), 2, 200, ())
    workers.abandon()
    assert not wait(futures, timeout=0).not_done
    assert all(future.cancelled() for future in futures)
    eventually(lambda: ended(stuck))
    assert ask(workers, "next").result(PATIENCE)[1] == ["next"]


@pytest.mark.parametrize(("task", "cause"), [("no_such_library:read", "no_such_library"), (OBEY, "DLL load failed")])
def test_a_broken_installation_is_no_documents_fault(start, task, cause):
    with pytest.raises(Unavailable, match=cause):
        ask(start(task), "import").result(PATIENCE)


@pytest.mark.parametrize(("cores", "free", "workers"), [(2, 16 * GB, 2), (8, 2 * GB, 3), (4, 0, 1), (64, 99 * GB, 6)])
def test_workers_follow_cores_and_free_memory(cores, free, workers):
    assert workers_for(cores, free) == workers


@pytest.fixture
def parent(tmp_path):
    """A program of its own that outlasts SIGINT and SIGTERM, has one document read, and never calls `close`."""
    script = f"""
import signal, sys
from umbenenner_files.reading.processes.pool import Pool
from umbenenner_files.reading.workers import PdfWorkers
for number in (signal.SIGINT, signal.SIGTERM):
    signal.signal(number, lambda *_: None)
pid, _ = PdfWorkers(task="{OBEY}").examine(sys.argv[1].encode(), []).result()
print(pid, *{{"pypdfium2", "numpy", "onnxruntime"}} & set(sys.modules))
"""
    started = []

    def run(command):
        process = subprocess.Popen(
            [sys.executable, "-c", script, f"{command} {tmp_path / 'pid'}"],
            cwd=Path(__file__).parent,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        started.append(process)
        return process, busy_worker(tmp_path / "pid")

    yield run
    for process in started:
        with closing(process.stdout):
            process.kill()
            process.wait()


def test_no_child_survives_a_killed_parent_even_when_stuck_in_native_code(parent):
    _, worker = parent("hang")
    children = worker.parent().children(recursive=True)
    worker.parent().kill()
    assert worker in children
    eventually(lambda: all(map(ended, children)))


@pytest.mark.skipif(sys.platform == "win32", reason="process groups take no signals there")
def test_a_signal_to_the_whole_group_is_the_parents_business(parent, tmp_path):
    process, worker = parent("wait")
    for number in (signal.SIGINT, signal.SIGTERM):
        os.killpg(process.pid, number)
    (tmp_path / "pid").unlink()
    assert process.communicate(timeout=PATIENCE)[0].split() == [str(worker.pid).encode()]
    assert ended(worker)


def test_what_a_worker_has_found_is_known_to_the_one_beside_it_and_to_its_successor(start, tmp_path):
    workers, markers = start(workers=2), [tmp_path / "one", tmp_path / "two"]
    held = [ask(workers, f"wait {marker}") for marker in markers]
    finder, other = map(busy_worker, markers)
    markers[0].unlink()
    held[0].result(PATIENCE)
    assert ask(workers, "find").result(PATIENCE) == (finder.pid, finder.pid)

    ask(workers, f"wait {markers[0]}")
    busy_worker(markers[0])
    markers[1].unlink()
    assert ask(workers, "find").result(PATIENCE) == (other.pid, finder.pid)

    other.kill()
    eventually(lambda: ended(other))
    successor, found = ask(workers, "find").result(PATIENCE)
    assert successor not in (finder.pid, other.pid)
    assert found == finder.pid


def test_the_oldest_findings_make_room():
    findings = dict.fromkeys(range(MOST_FINDINGS))
    merge(findings, {"new": 1, "newer": 2})
    assert list(findings) == [*range(2, MOST_FINDINGS), "new", "newer"]
