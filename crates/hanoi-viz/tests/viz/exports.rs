//! `--depth`, `tree`, and the files for slides and handouts.

use std::fs;

use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::{printed, refused, viz};

fn captions(args: &str) -> Vec<String> {
    let text = printed(&mut viz(args));
    text.lines().filter(|line| line.starts_with("Move")).map(String::from).collect()
}

fn objects(args: &str) -> Vec<Value> {
    let text = printed(viz(args).args(["--format", "json"]));
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn depth_1_is_the_lectures_three_steps() {
    let expected = [
        "Moves 1 to 7 of 15: 3 disks, 1 --> 2",
        "Move 8 of 15: disk 4, 1 --> 3",
        "Moves 9 to 15 of 15: 3 disks, 2 --> 3",
    ];
    assert_eq!(captions("4 --depth 1"), expected);
    assert!(printed(&mut viz("64 --depth 1 --ascii")).ends_with("3 | 64 >63..1<\n"));
}

#[test]
fn steps_at_any_depth_cover_every_move_once_and_show_its_position() {
    let every_move = objects("5");
    for (depth, steps) in [(0, 1), (1, 3), (2, 7), (3, 15), (4, 31), (99, 31)] {
        let outline = objects(&format!("5 --depth {depth}"));
        assert_eq!((outline.len(), &outline[steps]["move"]), (steps + 1, &Value::from(31)));
        for pair in outline.windows(2) {
            let first = pair[1].get("first_move").unwrap_or(&pair[1]["move"]);
            assert_eq!(first, pair[0]["move"].as_u64().unwrap() + 1);
            assert_eq!(
                pair[1]["pegs"],
                every_move[pair[1]["move"].as_u64().unwrap() as usize]["pegs"]
            );
        }
    }
}

#[test]
fn tree_shows_calls_and_numbered_moves_down_to_the_depth() {
    let expected = "\
hanoi(4, fr=1, to=3, h=2)
|- hanoi(3, fr=1, to=2, h=3)
|  |- hanoi(2, fr=1, to=3, h=2)  moves 1 to 3
|  |- move 4: disk 3, 1 --> 2
|  `- hanoi(2, fr=3, to=2, h=1)  moves 5 to 7
|- move 8: disk 4, 1 --> 3
`- hanoi(3, fr=2, to=3, h=1)
   |- hanoi(2, fr=2, to=1, h=3)  moves 9 to 11
   |- move 12: disk 3, 2 --> 3
   `- hanoi(2, fr=1, to=3, h=2)  moves 13 to 15
";
    assert_eq!(printed(&mut viz("tree --depth 2 --lesson string --ascii")), expected);
    assert_eq!(printed(&mut viz("tree 0")), "hanoi(0, src=1, spr=2, dst=3)  no moves\n");
}

#[test]
fn moves_in_the_tree_are_those_of_lesson_1() {
    let tree = printed(&mut viz("tree 6"));
    let moves =
        tree.lines().filter(|line| line.contains("-->")).map(|line| &line[line.len() - 7..]);
    assert!(moves.eq(hanoi_string::hanoi(6, 1, 3, 2).lines()));
}

#[test]
fn svg_is_well_formed_and_has_every_disk_of_every_step() {
    for (args, steps, disks) in
        [("3", 8, 3), ("64 --depth 1", 4, 64), ("5 --at 9", 1, 5), ("0", 1, 0)]
    {
        let svg = printed(viz(args).args(["--format", "svg"]));
        let document = roxmltree::Document::parse(&svg).unwrap();
        let groups = document.root_element().children().filter(|node| node.has_tag_name("g"));
        let counts =
            groups.map(|node| node.children().filter(|node| node.has_tag_name("rect")).count());
        assert_eq!(counts.collect::<Vec<usize>>(), vec![disks; steps], "{args}");
    }
}

#[test]
fn svg_looks_as_it_should() {
    insta::assert_snapshot!(printed(&mut viz("2 --depth 0 --format svg")));
}

#[test]
fn page_holds_the_steps_that_were_asked_for() {
    for (args, count) in [
        ("8", 1783),
        ("2 --lesson string", 14),
        ("64 --depth 1", 9),
        ("9 --depth 0", 2),
        ("64 --at 5", 1),
    ] {
        let page = printed(viz(args).args(["--format", "html"]));
        let data = page.split_once("application/json\">").unwrap().1.split_once('<').unwrap().0;
        let data: Value = serde_json::from_str(data).unwrap();
        assert_eq!(data["steps"].as_array().unwrap().len(), count, "{args}");
    }
}

#[test]
fn export_past_its_limit_is_refused_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for args in
        ["9 --format svg", "64 --format svg", "9 --format html", "64 --format html", "21", "64"]
    {
        let run = viz(args).arg("-o").arg(folder.path().join("out")).assert().code(2);
        assert!(
            String::from_utf8_lossy(&run.get_output().stderr)
                .contains("--depth, or one move with --at")
        );
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn file_gets_what_standard_output_would() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("étape 1");
    for args in ["8 --format svg", "3", "2 --format json", "1 --color always"] {
        viz(args).arg("-o").arg(&path).assert().success().stdout("");
        assert_eq!(fs::read_to_string(&path).unwrap(), printed(&mut viz(args)));
        fs::remove_file(&path).unwrap();
    }
    fs::write(&path, "my notes").unwrap();
    let run = viz("3 -o").arg(&path).assert().success();
    let kept = folder.path().join("étape 1.old-1");
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains(kept.to_str().unwrap()));
    assert_eq!(fs::read_to_string(kept).unwrap(), "my notes");
}

#[test]
fn page_or_picture_is_replaced_until_somebody_edits_it() {
    for format in ["html", "svg"] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("index");
        let export = |disks: &str| {
            viz(disks).args(["--format", format, "-o"]).arg(&path).assert().success();
            fs::read_dir(&folder).unwrap().count()
        };
        assert_eq!([export("1"), export("2")], [1, 1]);

        let edited = fs::read_to_string(&path).unwrap().replace("<title>", "<title>Week 1: ");
        fs::write(&path, &edited).unwrap();
        assert_eq!(export("2"), 2);
        assert_eq!(fs::read_to_string(folder.path().join("index.old-1")).unwrap(), edited);
    }
}

#[test]
fn flags_that_cannot_apply_are_refused() {
    assert!(refused("--format svg --step").contains("leave out --step"));
    assert!(refused("--format html --delay 5").contains("leave out --step"));
    assert!(refused("--lesson string").contains("--lesson changes nothing"));
    assert!(refused("--at 1 --depth 1").contains("cannot be used with"));
    assert!(refused("-o no/such/folder.txt").contains("can't write"));
}

#[test]
#[cfg(unix)]
fn file_keeps_its_permissions_and_ctrl_c_leaves_no_draft() {
    use std::os::unix::fs::PermissionsExt;

    use rustix::process::{Pid, Signal, kill_process};

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("steps.txt");
    std::fs::write(&path, "old").unwrap();
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o640)).unwrap();
    let files = || std::fs::read_dir(&folder).unwrap().count();

    let mut command = std::process::Command::new(crate::BINARY);
    let mut long_run = command.args(["20", "-o"]).arg(&path).spawn().unwrap();
    while files() < 2 {
        std::thread::yield_now();
    }
    kill_process(Pid::from_child(&long_run), Signal::INT).unwrap();
    assert_eq!(long_run.wait().unwrap().code(), Some(2));
    assert_eq!((files(), std::fs::read_to_string(&path).unwrap()), (1, "old".to_string()));

    printed(viz("1 -o").arg(&path));
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}
