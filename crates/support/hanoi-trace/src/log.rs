//! Reads the log that the probes have written among a program's prints.

use crate::probe::{END, FIELD, START};
use crate::trace::{Event, Panic, Seen, Stop, Trace};

impl Trace {
    /// Reads the trace in a process's two outputs. One that is cut short is read as far as it goes.
    pub fn read(stdout: &str, stderr: &str) -> Trace {
        let mut reader = Reader::default();
        let mut complaints = stderr.split(START).skip(1);
        for part in stdout.split(START).skip(1) {
            let Some((record, printed)) = part.split_once(END) else { continue };
            let fields: Vec<&str> = record.split(FIELD).skip(1).collect();
            let complaint = match fields.first() {
                Some(&"finish") => break,
                None | Some(&"value") => "",
                Some(_) => complaints.next().unwrap_or_default(),
            };
            reader.read(&fields);
            reader.print(printed);
            reader.print(complaint);
        }
        reader.trace
    }
}

#[derive(Default)]
struct Reader {
    trace: Trace,
    /// How each call that is under way will end, as far as that is known.
    endings: Vec<Event>,
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(' ').filter_map(|number| number.parse().ok()).collect()
}

impl Reader {
    /// Returns `None` for what is not a record.
    fn read(&mut self, fields: &[&str]) -> Option<()> {
        let Trace { events, values, stop, panic, answer } = &mut self.trace;
        match *fields {
            ["value", variable, place, type_name, needs_drop, label, ref text @ ..] => {
                values.push(Seen {
                    variable: variable.parse().ok()?,
                    text: text.first().map(|text| text.to_string()),
                    label: Some(label.to_string()).filter(|label| !label.is_empty()),
                    place: place.to_string(),
                    type_name: type_name.to_string(),
                    needs_drop: needs_drop == "true",
                });
            }
            ["enter", function, seen, site] => {
                let function = function.parse().ok()?;
                events.push(Event::Enter {
                    function,
                    site: site.parse().ok(),
                    seen: numbers(seen),
                });
                self.endings.push(Event::Leave { piece: None, result: None, seen: Vec::new() });
            }
            ["line", piece, seen, _] => {
                events.push(Event::Line { piece: piece.parse().ok()?, seen: numbers(seen) });
            }
            ["return", piece, seen, _] => {
                let mut seen = numbers(seen);
                let result = values.get(seen.pop()?)?.text.clone();
                *self.endings.last_mut()? =
                    Event::Leave { piece: piece.parse().ok(), result, seen };
            }
            ["leave"] => events.push(self.endings.pop()?),
            ["moves", variable, piece, is_partial] => events.push(Event::Moves {
                variable: variable.parse().ok()?,
                piece: piece.parse().ok()?,
                is_partial: is_partial == "true",
            }),
            ["tested", condition, is_true] => events.push(Event::Tested {
                condition: condition.parse().ok()?,
                is_true: is_true == "true",
            }),
            ["note", text] => events.push(Event::Note(text.to_string())),
            ["answer", seen] => *answer = values.get(numbers(seen).pop()?)?.text.clone(),
            ["panic", message, file, line] => {
                let file = file.replace('\\', "/");
                *panic =
                    Some(Panic { message: message.to_string(), file, line: line.parse().ok()? });
            }
            ["steps"] => *stop = Some(Stop::Steps),
            ["depth"] => *stop = Some(Stop::Depth),
            ["input"] => *stop = Some(Stop::Input),
            _ => return None,
        }
        Some(())
    }

    fn print(&mut self, text: &str) {
        match self.trace.events.last_mut() {
            _ if text.is_empty() => {}
            Some(Event::Print(earlier)) => *earlier += text,
            _ => self.trace.events.push(Event::Print(text.to_string())),
        }
    }
}
