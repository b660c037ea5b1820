"""JupyterHub for a room of learners. docs/hub.md has the recipe."""

import os
import subprocess
import sys
from pathlib import Path

c = get_config()  # type: ignore[name-defined]  # noqa: F821

HERE = Path(__file__).resolve().parent
PROGRAMS = Path(sys.executable).parent
PRIVATE = HERE / "private"  # The hub's secrets, which only root may read.
PRIVATE.mkdir(mode=0o700, exist_ok=True)

# Only the members of this Unix group get in, each with their own password. Nobody is an admin.
c.JupyterHub.authenticator_class = "pam"
c.PAMAuthenticator.allowed_groups = {"nbkit-learners"}
c.Authenticator.allow_all = False
c.Authenticator.allow_existing_users = False
c.Authenticator.delete_invalid_users = True  # Forget an account that has been removed.

# Passwords cross the network only under TLS. Without it, the hub stays on this machine.
certificate, key = PRIVATE / "certificate.pem", PRIVATE / "key.pem"
if certificate.exists() and key.exists():
    c.JupyterHub.ssl_cert, c.JupyterHub.ssl_key = str(certificate), str(key)
    c.JupyterHub.bind_url = "https://:443"
else:
    c.JupyterHub.bind_url = "http://127.0.0.1:8000"

c.JupyterHub.db_url = f"sqlite:///{PRIVATE / 'jupyterhub.sqlite'}"
c.JupyterHub.cookie_secret_file = str(PRIVATE / "cookie-secret")
c.ConfigurableHTTPProxy.pid_file = str(PRIVATE / "proxy.pid")
c.ConfigurableHTTPProxy.command = [str(PROGRAMS / "configurable-http-proxy")]

# Each learner's server runs under their own account.
c.Spawner.cmd = [sys.executable, str(HERE / "learner_server.py")]
c.Spawner.disable_user_config = True
c.Spawner.http_timeout = 300  # Seconds. A whole room logs in at the same moment.
c.Spawner.environment = {
    "PATH": os.pathsep.join([str(PROGRAMS), os.defpath]),
    "OMP_NUM_THREADS": "1",  # The learners share the cores.
    "OPENBLAS_NUM_THREADS": "1",
}
c.LocalProcessSpawner.popen_kwargs = {"stdin": subprocess.DEVNULL, "umask": 0o077}
