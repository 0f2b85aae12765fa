"""Times a census of 6x6 in memory, on disk and on two MPI ranks, in turns, and prints the medians."""
import json
import os
import statistics
import subprocess
import tempfile
import time

ROUNDS = 9
CENSUS = ["census", "6x6", "--json", "--quiet"]
MPI = ["mpiexec.mpich", "-launcher", "fork", "-hosts", "127.0.0.1", "-iface", "lo", "-n", "2"]
WAYS = {
    "in memory, two threads": ["build/nimtix", *CENSUS, "--threads", "2"],
    "two ranks of one thread": [*MPI, "build/nimtix-mpi", *CENSUS, "--threads", "1"],
    "on disk, --memory 512M": ["build/nimtix", *CENSUS, "--threads", "2", "--memory", "512M", "--work-dir"],
}


def measure(words: list[str]) -> dict[str, float]:
    start = time.monotonic()
    with subprocess.Popen(words, stdout=subprocess.PIPE, env={**os.environ, "UCX_TLS": "self,sm"}) as job:
        assert job.stdout
        answer = json.load(job.stdout)
        peak = os.wait4(job.pid, 0)[2].ru_maxrss
    return {"seconds": time.monotonic() - start, "peak MiB": peak / 1024,
            "MiB read": answer.get("bytes_read", 0) / 2**20,
            "MiB exchanged": answer.get("bytes_exchanged", 0) / 2**20}


def main() -> None:
    runs: dict[str, list[dict[str, float]]] = {}
    for _ in range(ROUNDS):
        for name, words in WAYS.items():
            with tempfile.TemporaryDirectory(dir="build") as folder:
                result = measure(words + [folder] * (words[-1] == "--work-dir"))
            runs.setdefault(name, []).append(result)
    for name, results in runs.items():
        medians = {key: statistics.median(result[key] for result in results) for key in results[0]}
        fastest = min(result["seconds"] for result in results)
        print(f"{name}: fastest {fastest:.2f} s; median",
              ", ".join(f"{value:.2f} {key}" for key, value in medians.items()))


if __name__ == "__main__":
    main()
