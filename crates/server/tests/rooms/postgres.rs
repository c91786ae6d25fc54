//! A real PostgreSQL of the test's own, on loopback.

use std::{
    fs,
    net::TcpListener,
    os::unix::{
        fs::{MetadataExt, chown},
        process::CommandExt,
    },
    path::PathBuf,
    process::{Command, Stdio},
};

use tempfile::TempDir;

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

pub struct Postgres {
    folder: TempDir,
    port: u16,
}

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

impl Postgres {
    pub fn start() -> Self {
        let postgres = Self { folder: tempfile::tempdir().unwrap(), port: free_port() };
        if postgres.folder.path().metadata().unwrap().uid() == 0 {
            chown(&postgres.folder, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        assert!(postgres.run("initdb", &["--no-sync", "--auth=trust", "--username=ghostball", "--encoding=UTF8"]));
        assert!(postgres.control("start"));
        postgres
    }

    pub fn url(&self) -> String {
        format!("postgres://ghostball@127.0.0.1:{}/postgres", self.port)
    }

    /// `start`, or `stop` as if it had crashed.
    pub fn control(&self, verb: &str) -> bool {
        let options = format!("-h 127.0.0.1 -p {} -k ''", self.port);
        self.run("pg_ctl", &[verb, "--wait", "--mode=immediate", "--log=log", "-o", &options])
    }

    fn run(&self, program: &str, arguments: &[&str]) -> bool {
        // Debian keeps them off the path.
        let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let file = versions.map(|version| version.path().join("bin").join(program)).filter(|file| file.exists()).max();
        let (mut command, owner) =
            (Command::new(file.unwrap_or(PathBuf::from(program))), self.folder.path().metadata().unwrap());
        command.args(arguments).env("PGDATA", self.folder.path().join("data")).current_dir(&self.folder);
        let status = command.uid(owner.uid()).gid(owner.gid()).stdout(Stdio::null()).status();
        status.expect("PostgreSQL is missing; `sh scripts/setup.sh test` installs it").success()
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.control("stop");
    }
}
