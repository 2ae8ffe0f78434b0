//! The stepper against a real recursion.

use hanoi_towers::{Peg, Puzzle};
use hanoi_walk::Direction::{Back, Forward};
use hanoi_walk::Place;
use pretty_assertions::assert_eq;

use super::slide::Phase;
use super::{Lesson, Stepper};

/// For each call on the stack: the call, and the text of the line at which it is.
type Stack = Vec<(String, String)>;

/// The two lecture functions once more, noting the real stack at each line that they run.
#[derive(Default)]
struct Tracer {
    stack: Stack,
    seen: Vec<Stack>,
}

impl Tracer {
    fn at(&mut self, line: &str) {
        self.stack.last_mut().unwrap().1 = line.to_string();
        self.seen.push(self.stack.clone());
    }

    fn calling(&mut self, line: &str, call: impl FnOnce(&mut Tracer)) {
        self.at(line);
        call(self);
        self.stack.pop();
        self.at(line);
    }

    fn string(&mut self, n: u32, fr: u8, to: u8, h: u8) {
        self.stack.push((format!("hanoi({n}, fr={fr}, to={to}, h={h})"), String::new()));
        self.at("pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {");
        self.at("if n == 1 {");
        if n == 1 {
            return self.at(r#"format!("{fr} --> {to}\n")"#);
        }
        self.calling("let help_sol1 = hanoi(n - 1, fr, h, to);", |tracer| {
            tracer.string(n - 1, fr, h, to)
        });
        self.calling("let help_sol2 = hanoi(n - 1, h, to, fr);", |tracer| {
            tracer.string(n - 1, h, to, fr)
        });
        self.at(r#"let my_move = format!("{fr} --> {to}\n");"#);
        self.at("help_sol1 + &my_move + &help_sol2");
    }

    fn towers(&mut self, n: u32, src: u8, spr: u8, dst: u8) {
        self.stack.push((format!("hanoi({n}, src={src}, spr={spr}, dst={dst})"), String::new()));
        self.at(Lesson::Towers.source()[0]);
        self.at("if n > 1 {");
        if n > 1 {
            self.calling("hanoi(n - 1, src, dst, spr)?;", |tracer| {
                tracer.towers(n - 1, src, dst, spr)
            });
        }
        self.at("dst.place_ring(src.take_ring()?)?;");
        self.at("if n > 1 {");
        if n > 1 {
            self.calling("hanoi(n - 1, spr, src, dst)?;", |tracer| {
                tracer.towers(n - 1, spr, src, dst)
            });
        }
        self.at("Ok(())");
    }
}

fn every_step(lesson: Lesson, disks: u32) -> Vec<Stepper> {
    let puzzle = Puzzle::new(disks, Peg::Middle, Peg::Left).unwrap();
    let next = |&step: &Stepper| Some(step.step_in(Forward)).filter(|&next| next != step);
    std::iter::successors(Some(Stepper::at_move(lesson, puzzle, 0)), next).collect()
}

fn shown_stack(step: Stepper) -> Stack {
    let source = step.lesson.source();
    step.scene()
        .frames
        .into_iter()
        .map(|frame| (frame.to_string(), source[frame.line].trim().into()))
        .collect()
}

#[test]
fn call_stack_at_every_step_is_that_of_the_real_recursion() {
    for disks in 1..=5 {
        let (mut string, mut towers) = (Tracer::default(), Tracer::default());
        string.string(disks, 2, 1, 3);
        towers.towers(disks, 2, 3, 1);
        for (lesson, real) in [(Lesson::String, string), (Lesson::Towers, towers)] {
            let shown: Vec<Stack> =
                every_step(lesson, disks).into_iter().map(shown_stack).collect();
            assert_eq!(shown, real.seen);
        }
    }
}

#[test]
fn slides_function_is_not_called_for_no_disks() {
    for lesson in [Lesson::String, Lesson::Towers] {
        let [only] = every_step(lesson, 0)[..] else { panic!("there should be one step") };
        assert!(only.scene().narration.ends_with("this function is not called."));
    }
}

#[test]
fn jumps_land_where_single_steps_would() {
    for lesson in [Lesson::String, Lesson::Towers] {
        let mut steps = every_step(lesson, 4);
        for direction in [Forward, Back] {
            for (index, &step) in steps.iter().enumerate() {
                let first = |wanted: &dyn Fn(&Stepper) -> bool| {
                    steps[index + 1..]
                        .iter()
                        .copied()
                        .find(wanted)
                        .unwrap_or(steps[steps.len() - 1])
                };
                let depth = step.stack().len();
                assert_eq!(step.step_in(direction), first(&|_| true));
                assert_eq!(step.step_over(direction), first(&|later| later.stack().len() <= depth));
                assert_eq!(step.step_out(direction), first(&|later| later.stack().len() < depth));
                assert_eq!(step.next_move(direction), first(&|later| later.phase == Phase::Move));
                assert_eq!(step.far_end(direction), first(&|_| false));
            }
            steps.reverse();
        }
    }
}

#[test]
fn strings_in_their_order_are_what_lesson_1_returns() {
    let values = every_step(Lesson::String, 4).last().unwrap().scene().values;
    let lines: Vec<String> = values.into_iter().flat_map(|value| value.lines).collect();
    assert_eq!(lines.join("\n") + "\n", hanoi_string::hanoi(4, 2, 1, 3));
}
