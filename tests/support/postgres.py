"""Real PostgreSQL, PgBouncer and nginx, on loopback, in folders of their own."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import tempfile
import uuid
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil
import psycopg

from tests.support.server import wait_until

SCHOOL = Path(__file__).parents[2] / "scripts" / "school"
PASSWORD = "only-for-tests"
USER = "postgres" if os.name == "posix" and os.geteuid() == 0 else None  # neither runs as root


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def program(name):
    folders = [
        os.environ["PATH"],
        "/usr/sbin",
        *map(str, Path("/usr/lib/postgresql").glob("*/bin")),
    ]
    found = shutil.which(name, path=os.pathsep.join(folders))
    assert found, f"{name} is not installed; scripts/test installs it"
    return found


class Postgres:
    """As docs/programmer/school.md sets it up, with PgBouncer in front.

    Only a `durable` one calls fsync. The trainer's role owns its databases, and is no superuser.
    """

    def __init__(self, *, durable=False):
        self._durable = durable

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="trainer-postgres-"))
        self.port = free_port()
        if USER:
            shutil.chown(self.folder, USER)
        logins = ["--auth-local=trust", "--auth-host=scram-sha-256"]
        self._run("initdb", "--no-sync", "-U", "postgres", "-E", "UTF8", *logins)
        with ExitStack() as running:
            running.callback(shutil.rmtree, self.folder)
            self.start()
            running.callback(self.stop)
            self.ask(f"CREATE ROLE trainer LOGIN PASSWORD '{PASSWORD}'")
            self.pgbouncer = PgBouncer(self.folder, self.port)
            self.pgbouncer.start()
            running.callback(self.pgbouncer.stop)
            self._running = running.pop_all()
        return self

    def __exit__(self, *_):
        self._running.close()

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -c wal_recycle=off"
        options += "" if self._durable else " -F"
        self._run("pg_ctl", "start", "-w", "-l", self.folder / "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-w", "-m", "fast")

    def address(self, database, *, direct=False):
        port = self.port if direct else self.pgbouncer.port
        return f"postgresql://trainer:{PASSWORD}@127.0.0.1:{port}/{database}"

    def administrator(self, database="postgres"):
        where = {"host": str(self.folder), "port": self.port, "dbname": database}
        return psycopg.connect(**where, user="postgres", autocommit=True)

    def ask(self, query, *values):
        with self.administrator() as connection:
            cursor = connection.execute(query, values)
            return cursor.fetchone()[0] if cursor.description else None

    def new_database(self, *, direct=False):
        name = f"school_{uuid.uuid4().hex}"
        self.ask(f"CREATE DATABASE {name} OWNER trainer")
        return self.address(name, direct=direct)

    def drop(self, address):
        self.ask(f"DROP DATABASE {address.rpartition('/')[2]} WITH (FORCE)")

    def connections(self, server):
        """Counted at the clients' end: the server's own count lags behind those that close."""
        theirs = {process.pid for process in server.processes()}
        ports = (self.port, self.pgbouncer.port)
        return sum(
            one.status == "ESTABLISHED" and one.pid in theirs and one.raddr.port in ports
            for one in psutil.net_connections("tcp4")
        )

    def _run(self, name, *arguments):
        line = [program(name), "-D", self.folder / "data", *arguments]
        subprocess.run(line, user=USER, cwd="/", check=True, stdout=subprocess.DEVNULL)


class PgBouncer:
    """Runs the file that we ship, changed only in ports and paths, and to pass on any database."""

    def __init__(self, folder, postgres_port):
        self.port = free_port()
        self._file, self._log = folder / "pgbouncer.ini", folder / "pgbouncer.log"
        settings = (SCHOOL / "pgbouncer.ini").read_text(encoding="utf-8")
        settings = settings.replace("\ntrainer = ", "\n* = ")
        settings = settings.replace("5432", "{0}").replace("6432", "{1}")
        settings = re.sub(r"/(etc/pgbouncer|var/log/postgresql)", "{2}", settings)
        self._file.write_text(settings.format(postgres_port, self.port, folder), encoding="utf-8")
        (folder / "userlist.txt").write_text(f'"trainer" "{PASSWORD}"\n', encoding="utf-8")

    def start(self):
        line = [program("pgbouncer"), "--quiet", self._file]
        self._process = subprocess.Popen(line, user=USER, cwd="/")
        wait_until(lambda: self._process.poll() is not None or self._is_listening())
        assert self._process.poll() is None, self._log.read_text(encoding="utf-8")

    def stop(self):
        self._process.kill()  # what SIGTERM means depends on its version
        self._process.wait()

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


def service_flags(address):
    """The flags in the systemd unit that we ship, but for the port."""
    unit = (SCHOOL / "trainer@.service").read_text(encoding="utf-8")
    return re.search(r"--port %i (.*)", unit)[1].replace("${TRAINER_URL}", address).split()


@contextmanager
def nginx(folder, port, servers):
    """Runs the file that we ship, changed only in ports and paths. Gives a client's TLS context."""
    certificate = folder / "certificate.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", folder / "key.pem", "-out", certificate]
    subprocess.run(["openssl", *request.split(), *files], check=True, capture_output=True)
    site = (SCHOOL / "nginx.conf").read_text(encoding="utf-8")
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}")
    site = site.replace("/etc/ssl/trainer", str(folder))
    ports = iter(server.port for server in servers)
    site = re.sub(r":880\d\b(?= fail)", lambda _: f":{next(ports)}", site)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{ worker_connections 2048; }}"
        f"http {{ access_log off; {scratch}\n{site} }}",
        encoding="utf-8",
    )
    line = [program("nginx"), "-e", folder / "errors", "-c", folder / "nginx.conf"]
    with subprocess.Popen(line) as process:
        try:
            wait_until(lambda: (folder / "pid").exists() or process.poll() is not None)
            assert process.poll() is None, (folder / "errors").read_text(encoding="utf-8")
            yield ssl.create_default_context(cafile=certificate)
        finally:
            process.terminate()
