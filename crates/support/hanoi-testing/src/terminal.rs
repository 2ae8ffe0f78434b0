//! Runs a program in a real pseudo-terminal, and reads its screen through a terminal emulator.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a test that is about to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(180);

/// Windows asks a new terminal where its cursor is, and waits for the answer.
const WHERE_IS_THE_CURSOR: &[u8] = b"\x1b[6n";

/// A running program and its screen. Sizes are columns and then rows.
pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
}

impl Terminal {
    /// Starts `binary` with `args`, which are split at spaces.
    pub fn run(binary: &str, args: &str, size: (u16, u16)) -> Terminal {
        let mut command = CommandBuilder::new(binary);
        command.args(args.split_whitespace());
        Terminal::spawn(command, size)
    }

    /// Starts `command`.
    pub fn spawn(mut command: CommandBuilder, (cols, rows): (u16, u16)) -> Terminal {
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        let pty =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let child = pty.slave.spawn_command(command).unwrap();
        let keyboard = pty.master.take_writer().unwrap();

        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                if sender.send(buffer[..count].to_vec()).is_err() {
                    break;
                }
            }
        });
        let emulator = vt100::Parser::new(rows, cols, 0);
        Terminal { master: pty.master, child, keyboard, output, emulator }
    }

    /// Types `keys`.
    pub fn press(&mut self, keys: &str) -> &mut Terminal {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Changes the window's size.
    pub fn resize(&mut self, (cols, rows): (u16, u16)) -> &mut Terminal {
        self.emulator.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Returns the screen as it was last read.
    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    /// Waits until `text` has been on the screen.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Terminal {
        let start = Instant::now();
        let mut seen = self.screen().contents().contains(text);
        while !seen {
            assert!(start.elapsed() < PATIENCE, "no {text:?} in:\n{}", self.screen().contents());
            // Line by line, so that nothing scrolls past unseen.
            for line in self.read().split_inclusive(|&byte| byte == b'\n') {
                self.emulator.process(line);
                seen |= self.screen().contents().contains(text);
            }
        }
        self
    }

    /// Gives the program a second to finish drawing.
    pub fn settle(&mut self) -> &mut Terminal {
        let start = Instant::now();
        while start.elapsed() < Duration::from_secs(1) {
            let bytes = self.read();
            self.emulator.process(&bytes);
        }
        self
    }

    /// Waits until the program has ended and all its output is on the screen.
    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        let start = Instant::now();
        loop {
            assert!(start.elapsed() < PATIENCE, "still running:\n{}", self.screen().contents());
            let bytes = self.read();
            self.emulator.process(&bytes);
            if let Some(status) = self.child.try_wait().unwrap() {
                // On a busy machine the last bytes come late. Windows never says that they are the last.
                while let Ok(bytes) = self.output.recv_timeout(Duration::from_secs(3)) {
                    self.emulator.process(&bytes);
                }
                return status.exit_code();
            }
        }
    }

    /// Checks that the usual screen and the cursor are back, and that typing shows again.
    #[track_caller]
    pub fn assert_restored(&self) {
        assert!(!self.screen().alternate_screen() && !self.screen().hide_cursor());
        #[cfg(unix)]
        {
            let flags = format!("{:?}", self.master.get_termios().unwrap().local_flags);
            assert!(flags.contains("ICANON"), "{flags}");
        }
    }

    /// Returns the program's process id.
    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    fn read(&mut self) -> Vec<u8> {
        let bytes = self.output.recv_timeout(Duration::from_millis(200)).unwrap_or_default();
        if bytes.windows(WHERE_IS_THE_CURSOR.len()).any(|part| part == WHERE_IS_THE_CURSOR) {
            self.press("\x1b[1;1R");
        }
        bytes
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
            // On Windows, its folder can be deleted only once it has ended.
            let _ = self.child.wait();
        }
    }
}
