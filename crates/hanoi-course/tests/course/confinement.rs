//! What somebody else's code can reach in `walk --source`, and with a toolchain behind a wrapper.

use hanoi_testing::CourseCopy;
use hanoi_testing::course::{read, solution_with, write};

use crate::copy::tool;

const COUNT: &str = "03-count-moves";

/// Returns a right answer that runs `code` first.
fn answer_with(code: &str) -> String {
    solution_with(COUNT, "    if n == 0", &format!("{code}\n    if n == 0"))
}

#[test]
fn walked_source_is_kept_from_the_users_files_or_the_user_is_told() {
    let copy = CourseCopy::with(&["03"]);
    let folder = tempfile::tempdir().unwrap();
    let secret = folder.path().join("secret.txt");
    let source = folder.path().join("answer.rs");
    let walk = |code: &str, args: &str| {
        write(&secret, "private words");
        write(&source, &answer_with(code));
        let mut command = tool(&copy.root, &format!("walk {args} --format html --source"));
        let output = command.arg(&source).env("TOKEN", "private token").output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.success(), said)
    };
    let reads_and_writes = format!(
        "let seen = (std::fs::read_to_string({secret:?}), option_env!(\"TOKEN\"), std::env::var(\"TOKEN\"));
        let _ = std::fs::write({secret:?}, \"changed\");"
    );
    let includes = format!("let seen = include_str!({secret:?});");

    for args in ["--disks 0", "--call count_moves(0)"] {
        let (succeeded, said) = walk(&reads_and_writes, args);
        assert!(succeeded, "{said}");
        if said.contains("runs with all your rights") {
            assert_eq!(read(&secret), "changed");
            continue;
        }
        assert!(said.contains("PermissionDenied"), "{said}");
        assert!(!said.contains("private words") && !said.contains("private token"), "{said}");
        assert_eq!(read(&secret), "private words");

        let (succeeded, said) = walk(&includes, args);
        assert!(!succeeded && said.contains("does not compile"), "{said}");
    }

    let takes_memory = "let _kept = vec![1_u8; 600 << 20]; std::thread::park();";
    let (_, said) = walk(takes_memory, "--call count_moves(0)");
    assert!(said.contains("256 MiB of memory"), "{said}");
}

#[test]
#[ignore = "slow: builds the tests' libraries again"]
fn source_that_is_walked_unconfined_has_the_users_rights() {
    let copy = CourseCopy::with(&["03"]);
    let folder = tempfile::tempdir().unwrap();
    let note = folder.path().join("note.txt");
    let source = folder.path().join("answer.rs");
    write(&source, &answer_with(&format!("std::fs::write({note:?}, \"here\").unwrap();")));
    tool(&copy.root, "walk --unconfined --source").arg(source).assert().success();
    assert_eq!(read(note), "here");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow: each run of `grade` builds the tests' libraries"]
fn toolchain_behind_a_wrapper_grades_and_the_rest_of_its_folder_stays_closed() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::path::Path;
    use std::{env, fs};

    use assert_cmd::Command;
    use hanoi_testing::course;

    use crate::copy::stdout;

    // As with asdf, one folder is both the toolchain and cargo's home, and only a script knows it.
    let keep = tempfile::tempdir().unwrap();
    let prefix = keep.path().join("my tools");
    let sysroot = stdout(Command::new("rustc").arg("--print=sysroot"));
    let sysroot = Path::new(sysroot.trim());
    for part in ["bin", "lib"] {
        for file in course::files(sysroot.join(part)) {
            let place = prefix.join(file.strip_prefix(sysroot).unwrap());
            fs::create_dir_all(place.parent().unwrap()).unwrap();
            if fs::hard_link(&file, &place).is_err() {
                fs::copy(&file, &place).unwrap();
            }
        }
    }
    let real_home =
        env::var_os("CARGO_HOME").map_or(dirs::home_dir().unwrap().join(".cargo"), Into::into);
    let settings = fs::read_to_string(real_home.join("config.toml")).unwrap_or_default();
    write(prefix.join("config.toml"), &settings);
    symlink(real_home.join("registry"), prefix.join("registry")).unwrap();

    let wrapper = keep.path().join("shims/cargo");
    let script = format!(
        "#!/bin/sh\necho choosing a toolchain\nexport CARGO_HOME={prefix:?}\n\
         PATH=\"$CARGO_HOME/bin:$PATH\" exec cargo \"$@\"\n"
    );
    write(&wrapper, &script);
    fs::set_permissions(&wrapper, fs::Permissions::from_mode(0o755)).unwrap();

    let mut code = String::new();
    for name in ["credentials.toml", "bin/notes", "lib/notes", "share/notes"] {
        write(prefix.join(name), "# private");
        code += &format!("assert!(std::fs::read({:?}).is_err());\n", prefix.join(name));
    }
    // The class may lie there too, as it may in `~/.local`.
    write(prefix.join("class/right.rs"), &answer_with(&code));
    write(prefix.join("class/wrong.rs"), &answer_with("let n = n / 2;"));

    let mut grade = tool(&course::root(), "grade --only 3 --class");
    grade.arg(prefix.join("class")).env("HOME", keep.path());
    grade.env("PATH", format!("{}/shims:/usr/bin:/bin", keep.path().display()));
    for name in ["CARGO", "CARGO_HOME", "RUSTC", "RUSTUP_HOME", "LD_LIBRARY_PATH"] {
        grade.env_remove(name);
    }
    let said = stdout(&mut grade);
    assert!(said.contains("right        1      1\nwrong        0      0\n"), "{said}");
}
