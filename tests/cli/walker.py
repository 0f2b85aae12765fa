"""Walks through a course, as a program would."""
import json
import subprocess

from support import Case


class Walker(Case):
    course = "nim"

    def begin(self, *words, seed=5):
        self.process = self.start("lesson", "--course", self.course, "--json", "--seed", seed, "--progress",
                                  "/dev/null", *words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.state = json.loads(self.process.stdout.readline())

    def send(self, line):
        print(line, file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def say(self, line):
        self.state = self.send(line)
        self.assertNotIn("error", self.state, line)
        return " ".join(block.get("text", "") for block in self.state["reply"])

    def go_to(self, chapter, step_id):
        self.begin(chapter)
        while self.state["step_id"] != step_id:
            self.say("skip")
        self.assertEqual(self.state["chapter"], chapter)

    def steps(self):
        """Stops at each step of the course."""
        self.begin()
        while self.state["wants"] != "nothing":
            yield self.state
            self.say("skip")
