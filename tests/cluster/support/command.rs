//! Running the binary for the sake of what it prints.

use std::fs::File;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use weighroom_tests::{PATIENCE, binary};

/// The binary, in a folder of its own, with both outputs kept. It is killed when dropped.
pub struct Process {
    pub child: Child,
    folder: TempDir,
}

impl Process {
    pub fn start(args: &[&str], variables: &[(&str, &str)]) -> Self {
        Self::adjusted(|command| command.args(args).envs(variables.iter().copied()))
    }

    pub fn adjusted(adjust: impl FnOnce(&mut Command) -> &mut Command) -> Self {
        let folder = TempDir::new().unwrap();
        let output = File::create(folder.path().join("output")).unwrap();
        let mut command = Command::new(binary().canonicalize().unwrap());
        command.current_dir(&folder).env("WEIGHROOM_LISTEN", "127.0.0.1:0");
        command.stdout(output.try_clone().unwrap()).stderr(output);
        Self { child: adjust(&mut command).spawn().unwrap(), folder }
    }

    /// All that it has printed so far.
    pub fn output(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("output")).unwrap()
    }

    /// Waits for it to exit, and returns whether it succeeded and what it printed.
    pub fn finish(mut self) -> (bool, String) {
        let deadline = Instant::now() + PATIENCE;
        while self.child.try_wait().unwrap().is_none() {
            assert!(Instant::now() < deadline, "still running after: {}", self.output());
            std::thread::sleep(Duration::from_millis(5));
        }
        let (output, files) = (self.output(), self.folder.path().read_dir().unwrap().count());
        assert!(!output.contains("panicked"), "{output}");
        assert_eq!(files, 1, "something was taken for a path: {output}");
        (self.child.wait().unwrap().success(), output)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// Runs the binary, which must succeed, and returns what it printed.
pub fn report(args: &[&str]) -> String {
    let (succeeded, output) = Process::start(args, &[]).finish();
    assert!(succeeded, "{output}");
    output
}

/// Runs the binary, which must fail, and returns what it printed.
pub fn complaint(args: &[&str]) -> String {
    let (succeeded, output) = Process::start(args, &[]).finish();
    assert!(!succeeded, "{output}");
    output
}

/// Why a server won't start on this database.
pub fn start_up_complaint(url: &str) -> String {
    complaint(&["--database", url])
}
