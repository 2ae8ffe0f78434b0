//! Reads the log that the probes have written among a program's prints.

use std::collections::HashMap;

use crate::json::Json;
use crate::memory::{Part, add_parts_of_text};
use crate::probe::{CUT, END, FIELD, START, Shape};
use crate::trace::{Event, Panic, Seen, Sight, Stop, Trace};

impl Trace {
    /// Reads the trace in a process's two outputs. One that is cut short is read as far as it goes.
    pub fn read(stdout: &str, stderr: &str) -> Trace {
        let mut reader = Reader::default();
        let cut = reader.place(CUT);
        reader.trace.memory.put(cut, Part { shape: Shape::Cut, ..Part::default() });
        let mut complaints = stderr.split(START).skip(1);
        for part in stdout.split(START).skip(1) {
            let Some((record, printed)) = part.split_once(END) else { continue };
            let fields: Vec<&str> = record.split(FIELD).skip(1).collect();
            let complaint = match fields.first() {
                Some(&"finish") => break,
                None | Some(&("part" | "type" | "old" | "thread")) => "",
                Some(_) => complaints.next().unwrap_or_default(),
            };
            reader.read(&fields);
            reader.print(printed);
            reader.print(complaint);
        }
        reader.trace.memory.find_recursive_types();
        reader.trace
    }
}

#[derive(Default)]
struct Reader {
    trace: Trace,
    /// For each part's number in the log, its place in the memory.
    places: HashMap<usize, usize>,
    /// For each call that is under way: what gives its result, that result, and its last variables.
    endings: Vec<(Option<usize>, Option<usize>, Vec<Seen>)>,
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(' ').filter_map(|number| number.parse().ok()).collect()
}

impl Reader {
    /// Returns `None` for what is not a record.
    fn read(&mut self, fields: &[&str]) -> Option<()> {
        let event = match *fields {
            ["enter", function, site, ref seen @ ..] => {
                self.endings.push((None, None, Vec::new()));
                let sight = self.sight(seen)?;
                Event::Enter { function: function.parse().ok()?, site: site.parse().ok(), sight }
            }
            ["line", piece, _, ref seen @ ..] => {
                Event::Line { piece: piece.parse().ok()?, sight: self.sight(seen)? }
            }
            ["leave"] => {
                let (piece, result, seen) = self.endings.pop()?;
                Event::Leave { piece, result, sight: Sight { time: self.trace.memory.now(), seen } }
            }
            ["moves", variable, piece, is_partial] => Event::Moves {
                variable: variable.parse().ok()?,
                piece: piece.parse().ok()?,
                is_partial: is_partial == "true",
            },
            ["tested", condition, is_true] => {
                Event::Tested { condition: condition.parse().ok()?, is_true: is_true == "true" }
            }
            ["note", text] => Event::Note(text.to_string()),
            _ => return self.read_fact(fields),
        };
        self.trace.events.push(event);
        Some(())
    }

    /// Reads a record that is no event.
    fn read_fact(&mut self, fields: &[&str]) -> Option<()> {
        match *fields {
            ["type", name] => self.trace.memory.types.push(name.to_string()),
            ["part", ref rest @ ..] => self.read_part(rest)?,
            ["old", parts] => {
                for number in numbers(parts) {
                    let place = self.place(number);
                    let memory = &mut self.trace.memory;
                    if let Some((_, part)) = memory.get(place, memory.now()) {
                        memory.put(place, Part { is_old: true, ..part.clone() });
                    }
                }
            }
            ["return", piece, result, ref seen @ ..] => {
                let result = self.place(result.parse().ok()?);
                let seen = self.sight(seen)?.seen;
                *self.endings.last_mut()? = (piece.parse().ok(), Some(result), seen);
            }
            ["answer", part] => self.trace.answer = Some(self.place(part.parse().ok()?)),
            ["panic", message, file, line] => {
                let file = file.replace('\\', "/");
                self.trace.panic =
                    Some(Panic { message: message.to_string(), file, line: line.parse().ok()? });
            }
            ["thread", function] => self.trace.on_other_threads.push(function.parse().ok()?),
            ["steps"] => self.trace.stop = Some(Stop::Steps),
            ["depth"] => self.trace.stop = Some(Stop::Depth),
            ["input"] => self.trace.stop = Some(Stop::Input),
            _ => return None,
        }
        Some(())
    }

    fn read_part(&mut self, fields: &[&str]) -> Option<()> {
        let [facts, shape, text, names, children, own_text] = *fields else { return None };
        let [number, type_number, left_out, address, size] = numbers(facts)[..] else {
            return None;
        };
        let part = match Shape::from_json(&vec![shape].into())? {
            Shape::Plain if left_out == 0 => add_parts_of_text(&mut self.trace.memory, text),
            shape => Part {
                shape,
                text: text.to_string(),
                names: names.split_whitespace().map(String::from).collect(),
                children: numbers(children).into_iter().map(|child| self.place(child)).collect(),
                left_out,
                bytes: address..address.checked_add(size)?,
                own_text: own_text.to_string(),
                is_old: false,
            },
        };
        let place = self.place(number);
        self.trace.memory.set_type(place, type_number);
        self.trace.memory.put(place, part);
        Some(())
    }

    fn sight(&mut self, fields: &[&str]) -> Option<Sight> {
        let mut seen = Vec::new();
        for variable in fields.chunks(4) {
            let [variable, part, needs_drop, label] = *variable else { return None };
            seen.push(Seen {
                variable: variable.parse().ok()?,
                place: self.place(part.parse().ok()?),
                label: Some(label.to_string()).filter(|label| !label.is_empty()),
                needs_drop: !needs_drop.is_empty(),
            });
        }
        Some(Sight { time: self.trace.memory.now(), seen })
    }

    fn place(&mut self, number: usize) -> usize {
        *self.places.entry(number).or_insert_with(|| self.trace.memory.add_place())
    }

    fn print(&mut self, text: &str) {
        match self.trace.events.last_mut() {
            _ if text.is_empty() => {}
            Some(Event::Print(earlier)) => *earlier += text,
            _ => self.trace.events.push(Event::Print(text.to_string())),
        }
    }
}
