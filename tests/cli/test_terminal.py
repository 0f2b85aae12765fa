"""The prompts, on a real pseudo-terminal."""
import os
import pty
import resource
import select
import signal
import termios
import time
import unittest
from pathlib import Path

from support import NIMTIX, Case, Terminal

LOCALES = ({}, {"LC_ALL": "C"}, {"LANG": "C.UTF-8"}, {"LANG": "xx_XX.UTF-8"}, {"LC_ALL": "de_DE.UTF-8"})


class Game(Terminal):
    """A game at its first prompt. The terminal stays open here, so that its modes outlast the program."""

    def __init__(self, case, ignored=()):
        def prepare():
            os.setpgrp()
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT, signal.SIGTSTP):
                signal.signal(number, signal.SIG_IGN if number in ignored else signal.SIG_DFL)

        self.fd, self.other = pty.openpty()
        case.addCleanup(os.close, self.fd)
        case.addCleanup(os.close, self.other)
        self.found, self.unread = self.modes(), ""
        self.process = case.start("play", "4x4", "--players", 2, stdin=self.other, stdout=self.other,
                                  stderr=self.other, preexec_fn=prepare)
        self.expect("> ")
        deadline = time.monotonic() + 60  # the editor takes the terminal over just after it prompts
        while self.modes()[3] & termios.ICANON and time.monotonic() < deadline:
            time.sleep(0.005)
        self.type("zq")
        self.expect("zq")
        self.type("\x15")

    def modes(self):
        return termios.tcgetattr(self.other)

    def say(self, keys, reply):
        os.write(self.fd, keys + b"\n")
        before = self.expect(reply)
        self.expect("> ")
        return before


class Prompts(Case):
    def in_each_locale(self):
        plain = {name: value for name, value in self.env.items() if not name.startswith(("LC_", "LANG"))}
        for locale in LOCALES:
            self.env = {**plain, **locale, "LANGUAGE": "en"}
            yield locale

    def test_a_dash_or_a_tab_between_numbers_parts_them(self):
        for _ in self.in_each_locale():
            game = Game(self)
            game.say("1\u20132\n5\t6\n9\u00a010\nsave -".encode(), "nimtix game 1")
            game.type("moves\n")
            game.expect("Played: ")
            self.assertEqual(game.expect("\r"), "1-2 5-6 9-10")

    def test_every_typed_byte_arrives(self):
        names = ("a\u2013\u00e9\u00f1\u4e09\U0001f600e\u0301\u200b\u0085z".encode(), b"b\xff\xe9z\x80\xe2\x80",
                 b"c\xed\xb3\xbf\xc0\xaf\xf4\x90\x80\x80", b"d" + bytes(range(128, 256)))
        for locale in self.in_each_locale():
            game = Game(self)
            for name in names:
                game.say(b"save " + name, "Saved")
                self.assertEqual(os.listdir(bytes(self.folder)), [name], locale)
                os.unlink(bytes(self.folder) + b"/" + name)

    def test_numbers_do_not_change_with_the_locale(self):
        answers = {self.out("solve", "1234567", "89", "--memory", "1.5G") for _ in self.in_each_locale()}
        self.assertEqual(len(answers), 1)

    def test_a_fatal_signal_leaves_the_terminal_as_it_was(self):
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT, signal.SIGINT):
            game = Game(self)
            game.process.send_signal(number)
            self.assertEqual(game.process.wait(60), 130 if number == signal.SIGINT else -number)
            self.assertEqual(game.modes(), game.found, number)

    def test_an_ignored_hangup_stays_ignored(self):
        game = Game(self, ignored=[signal.SIGHUP])
        game.process.send_signal(signal.SIGHUP)
        game.type("quit\n")
        self.assertEqual((game.process.wait(60), game.modes()), (0, game.found))

    def test_a_stop_gives_the_terminal_back_and_the_line_goes_on_afterwards(self):
        game = Game(self)
        editing = game.modes()
        self.assertEqual(editing[6][termios.VSUSP], b"\x1a")
        for keys in ("mo", "ve"):
            game.type(keys)
            game.expect(keys)
            game.process.send_signal(signal.SIGTSTP)
            self.assertTrue(os.WIFSTOPPED(os.waitpid(game.process.pid, os.WUNTRACED)[1]))
            self.assertEqual(game.modes(), game.found)
            game.process.send_signal(signal.SIGCONT)
            deadline = time.monotonic() + 60
            while game.modes() != editing and time.monotonic() < deadline:
                select.select([], [], [], 0.01)
            self.assertEqual(game.modes(), editing)
        game.say(b"s", "Played: nothing yet")


class Browser(Case):
    @unittest.skipUnless(Path("/proc/self/status").exists(), "needs /proc")
    def test_the_browser_inherits_no_ignored_signal(self):
        program, browser = self.folder / "nimtix", self.folder / "browser"
        program.write_bytes(Path(NIMTIX).read_bytes())
        browser.write_text("#!/bin/sh\nexec grep SigIgn /proc/self/status\n")
        (self.folder / "nimtix.html").touch()
        program.chmod(0o755)
        browser.chmod(0o755)
        self.env["BROWSER"] = str(browser)
        ignored = int(self.out("web", executable=program).split()[-1], 16)
        self.assertEqual([number for number in (signal.SIGPIPE, signal.SIGXFSZ) if ignored >> (number - 1) & 1], [])
